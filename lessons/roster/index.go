package roster

import (
	"slices"
	"strings"
)

// crowd is how many may share a name or an identifier, such as "n/a" for an id,
// before it tells no one apart. It keeps each search short.
const crowd = 16

// An Index finds people by what is known of them. Its zero value is empty.
type Index struct {
	people []Person
	exact  map[Person]int
	// byIdentifier mixes the kinds, since one system's login is another's email.
	byIdentifier map[string][]int
	byName       map[string][]int
	// byMailbox holds the part of an email before the @, which is often a login.
	byMailbox map[string][]int
}

// Put records a person at a position of the caller's list: the next one, or one that is taken.
func (x *Index) Put(position int, p Person) {
	if x.byName == nil {
		x.exact, x.byIdentifier = map[Person]int{}, map[string][]int{}
		x.byName, x.byMailbox = map[string][]int{}, map[string][]int{}
	}
	if position == len(x.people) {
		x.people = append(x.people, p)
	}
	x.people[position] = p
	file := func(under map[string][]int, key string) {
		if positions := under[key]; key != "" && !slices.Contains(positions[:min(len(positions), crowd+1)], position) {
			under[key] = append(positions, position)
		}
	}
	for _, identifier := range p.lookups() {
		file(x.byIdentifier, identifier)
	}
	file(x.byName, anyOrder(p.Name))
	mailbox, _, _ := strings.Cut(p.Email, "@")
	file(x.byMailbox, fold(mailbox))
	x.exact[p] = position
}

// Same returns the position of the person who is surely p. Two are the same if
// they share an identifier, unless another differs and so do their names. A name
// alone joins only those who have nothing else, and only in the same order.
func (x *Index) Same(p Person) (int, bool) {
	if p.NameOnly() {
		return x.only(x.byName[anyOrder(p.Name)], func(other Person) bool {
			return other.NameOnly() && inOrder(other.Name) == inOrder(p.Name)
		})
	}
	if position, found := x.exact[p]; found {
		return position, true
	}
	for _, identifier := range p.lookups() {
		position, found := x.only(x.byIdentifier[identifier], func(other Person) bool {
			return !p.Contradicts(other) || SameName(p.Name, other.Name)
		})
		if found {
			return position, true
		}
	}
	return 0, false
}

// likely is [Index.Same] or, failing that, the one person of p's name whom no identifier rules out.
func (x *Index) likely(p Person) (int, bool) {
	if position, found := x.Same(p); found {
		return position, true
	}
	if handle := p.handle(); handle != "" {
		anyone := func(Person) bool { return true }
		if position, found := x.only(x.byIdentifier[fold(handle)], anyone); found {
			return position, true
		}
		if position, found := x.only(x.byMailbox[fold(handle)], anyone); found {
			return position, true
		}
		p = Person{Name: handle}
	}
	namesakes := x.byName[anyOrder(p.Name)]
	fits := func(other Person) bool { return !p.Contradicts(other) }
	if position, found := x.only(namesakes, fits); found {
		return position, true
	}
	return x.only(namesakes, func(other Person) bool { return fits(other) && inOrder(other.Name) == inOrder(p.Name) })
}

// only returns the one position whose person fits, if there is exactly one.
func (x *Index) only(positions []int, fits func(Person) bool) (int, bool) {
	if len(positions) > crowd {
		return 0, false
	}
	first := slices.IndexFunc(positions, func(i int) bool { return fits(x.people[i]) })
	if first < 0 {
		return 0, false
	}
	another := slices.ContainsFunc(positions[first+1:], func(i int) bool { return fits(x.people[i]) })
	return positions[first], !another
}

// lookups returns the keys under which a person is filed. Canvas's own number
// is kept apart, for it may equal someone else's student id.
func (p Person) lookups() [4]string {
	keys := p.identifiers()
	if p.CanvasID != "" {
		keys[len(keys)-1] = "canvas\x00" + p.CanvasID
	}
	return keys
}
