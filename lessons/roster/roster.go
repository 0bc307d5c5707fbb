package roster

import (
	"fmt"
	"slices"

	"example.com/scopelab/lessons/gradebook/lms/table"
)

// A Roster is the list of who should be in a class.
type Roster []Person

// ReadFile reads a class list: a CSV file or workbook with a column of names, ids
// or emails. Canvas's gradebook export and Moodle's participant list are such files.
// It also returns how the file was read.
func ReadFile(path, encoding string) (list Roster, form string, err error) {
	t, err := table.ReadFile(path, table.Options{Encoding: encoding, Known: func(cells []string) int {
		return len(slices.DeleteFunc(FindColumns(cells), func(f Field) bool { return f == "" }))
	}})
	if err != nil {
		return nil, "", err
	}
	columns := FindColumns(t.Header)
	if !columns.Identify() {
		return nil, "", fmt.Errorf("%s has no column that says who a row is; head one name, id or email", path)
	}
	var seen Index
	for _, row := range t.Rows {
		p := columns.Person(row)
		// Canvas adds a row of maxima and a pretend student.
		if p.Key() == "" || SameName(p.Name, "Points Possible") || SameName(p.Name, "Test Student") {
			continue
		}
		if _, twice := seen.Same(p); !twice || p.NameOnly() {
			seen.Put(len(list), p)
			list = append(list, p)
		}
	}
	if len(list) == 0 {
		return nil, "", fmt.Errorf("%s lists no one; export the class list again", path)
	}
	return list, t.Form, nil
}

// Unique returns a test of whether exactly one line of the roster has a name.
func (r Roster) Unique() func(name string) bool {
	lines := map[string]int{}
	for _, p := range r {
		lines[anyOrder(p.Name)]++
	}
	return func(name string) bool { return len(r) > 0 && lines[anyOrder(name)] == 1 }
}

// Attendance compares those who handed in with a roster.
type Attendance struct {
	// Missing are on the roster and handed in nothing. Unknown handed in and are not on it.
	Missing []Person `json:"missing"`
	Unknown []Person `json:"unknown"`
	// Twice handed in under two identities that both fit one line of the roster.
	Twice []Person `json:"twice"`
	// Reversed are matched by name alone to a line that has its parts in another order.
	Reversed []Person `json:"reversed,omitempty"`
	// Listed has each who handed in as the roster has them; nil if Unknown or Twice.
	Listed []*Person `json:"-"`
}

// Check finds each of those who handed in on the roster. An empty roster lists everyone as they are.
func (r Roster) Check(present []Person) Attendance {
	var index Index
	for i, p := range r {
		index.Put(i, p)
	}
	a := Attendance{Missing: []Person{}, Unknown: []Person{}, Twice: []Person{}}
	a.Listed = make([]*Person, len(present))
	claims := make([][]int, len(r))
	for i, p := range present {
		switch line, found := index.likely(p); {
		case len(r) == 0:
			a.Listed[i] = &present[i]
		case found:
			claims[line] = append(claims[line], i)
		default:
			a.Unknown = append(a.Unknown, p)
		}
	}
	for line, claimants := range claims {
		switch len(claimants) {
		case 0:
			a.Missing = append(a.Missing, r[line])
		case 1:
			p, listed := present[claimants[0]], r[line]
			byName := p.NameOnly() || SameName(p.handle(), listed.Name)
			if byName && inOrder(p.Key()) != inOrder(listed.Name) {
				a.Reversed = append(a.Reversed, p)
			}
			if p.handle() == "" {
				listed = listed.Fill(p)
			}
			a.Listed[claimants[0]] = &listed
		default:
			for _, i := range claimants {
				a.Twice = append(a.Twice, present[i])
			}
		}
	}
	return a
}
