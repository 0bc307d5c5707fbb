// Package roster says who is who: which columns of a sheet identify a learner,
// when two rows are one person, and who on a class list is missing.
package roster

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Person is whatever is known of a learner's identity.
type Person struct {
	Name string `json:"name,omitempty"`
	// ID is the institution's student id, and Login a user name.
	ID    string `json:"id,omitempty"`
	Email string `json:"email,omitempty"`
	Login string `json:"login,omitempty"`
	// CanvasID and Section are kept for Canvas's gradebook import.
	CanvasID string `json:"canvas_id,omitempty"`
	Section  string `json:"section,omitempty"`
}

// Key returns the best single way to refer to the person.
func (p Person) Key() string { return cmp.Or(p.ID, p.Email, p.Login, p.CanvasID, p.Name) }

// String returns the name with the key, where the two differ.
func (p Person) String() string {
	if p.Name == "" || p.Name == p.Key() {
		return p.Key()
	}
	return p.Name + " (" + p.Key() + ")"
}

// NameOnly reports whether nothing tells this person from a namesake.
func (p Person) NameOnly() bool { return p.identifiers() == [4]string{} }

// MayBeNamesake is [Person.NameOnly], or a name such as "Sam Lee" in a sheet's one "learner" column.
func (p Person) MayBeNamesake() bool {
	nameForID := p == Person{ID: p.ID} && strings.Contains(p.ID, " ") && !strings.ContainsFunc(p.ID, unicode.IsDigit)
	return p.NameOnly() || nameForID
}

// Fill returns p with whatever it lacks taken from other.
func (p Person) Fill(other Person) Person {
	if p.handle() != "" && other.Name != "" {
		p.Name = ""
	}
	return Person{
		Name: cmp.Or(p.Name, other.Name), ID: cmp.Or(p.ID, other.ID),
		Email: cmp.Or(p.Email, other.Email), Login: cmp.Or(p.Login, other.Login),
		CanvasID: cmp.Or(p.CanvasID, other.CanvasID), Section: cmp.Or(p.Section, other.Section),
	}
}

// Is reports whether text is the person's name or one of their identifiers.
func (p Person) Is(text string) bool {
	identifiers := p.identifiers()
	return text != "" && (slices.Contains(identifiers[:], fold(text)) || SameName(p.Name, text))
}

// handle returns the one word by which a person is known, if that could be an identifier of
// any kind or a name: a sheet's one "learner" column, or what they typed to join a class.
func (p Person) handle() string {
	switch p {
	case Person{ID: p.ID}, Person{Login: p.Login}, Person{Name: p.Login, Login: p.Login}:
		return p.Key()
	default:
		return ""
	}
}

// SameName ignores case, accents, punctuation and the order of a name's parts.
func SameName(a, b string) bool { return a != "" && anyOrder(a) == anyOrder(b) }

// NamesDiffer reports whether both give a name, and not the same one.
func NamesDiffer(a, b Person) bool {
	named := func(p Person) bool { return p.Name != "" && p.handle() == "" }
	return named(a) && named(b) && !SameName(a.Name, b.Name)
}

// Reversed returns the positions of those known only by a name that an earlier one has in another order.
func Reversed(people []Person) (positions []int) {
	seen := map[string]bool{}
	for i, p := range people {
		if !p.NameOnly() {
			continue
		}
		key := anyOrder(p.Name)
		if seen[key] {
			positions = append(positions, i)
		}
		seen[key] = true
	}
	return positions
}

func (p Person) identifiers() [4]string {
	return [4]string{fold(p.ID), fold(p.Email), fold(p.Login), fold(p.CanvasID)}
}

// Contradicts reports whether the two give different values for one kind of identifier.
func (p Person) Contradicts(other Person) bool {
	theirs := other.identifiers()
	for kind, mine := range p.identifiers() {
		if mine != "" && theirs[kind] != "" && mine != theirs[kind] {
			return true
		}
	}
	return false
}

func fold(identifier string) string { return strings.ToLower(norm.NFC.String(identifier)) }

// inOrder returns a name's key, in which "Family, Given" is "Given Family".
func inOrder(name string) string {
	family, given, _ := strings.Cut(name, ",")
	return cmp.Or(strings.Join(Words(given+" "+family), " "), name)
}

// anyOrder returns a key that every order of a name's parts shares.
func anyOrder(name string) string {
	parts := Words(name)
	slices.Sort(parts)
	return cmp.Or(strings.Join(parts, " "), name)
}

// Words returns the runs of letters and digits in text, in lower case and without accents.
func Words(text string) []string {
	bare := strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' { // Only these marks are accents; other scripts spell with theirs.
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
	return strings.FieldsFunc(norm.NFC.String(bare), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
}
