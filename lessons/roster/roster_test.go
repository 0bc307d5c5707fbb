package roster

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"example.com/scopelab/lessons/gradebook/lms/table"
)

func TestColumnsReadAPerson(t *testing.T) {
	for _, tc := range []struct {
		header, cells []string
		want          Person
	}{
		{[]string{"What's your name?", "2. Student ID"}, []string{"Learner  One", "007"}, Person{Name: "Learner One", ID: "007"}},
		{[]string{"Nom", "Prénom", "Adresse de courriel"}, []string{"One", "Learner", "a@example.com"}, Person{Name: "Learner One", Email: "a@example.com"}},
		{[]string{"Email", "Name", "Name2"}, []string{"anonymous", "", "Learner One"}, Person{Name: "Learner One"}},
		{[]string{"name", "id", "sis_id"}, []string{"Learner One", "501", "s01"}, Person{Name: "Learner One", ID: "s01", CanvasID: "501"}},
		{[]string{"learner"}, []string{"a@example.com"}, Person{Email: "a@example.com"}},
		{[]string{"name", "id"}, []string{"Learner One", "N/A"}, Person{Name: "Learner One"}},
	} {
		if got := FindColumns(tc.header).Person(table.Row{Cells: tc.cells}); got != tc.want {
			t.Errorf("%q: got %#v, want %#v", tc.header, got, tc.want)
		}
	}
}

func TestSameNeedsAnIdentifierThatNothingContradicts(t *testing.T) {
	var index Index
	index.Put(0, Person{Name: "Zoë One", ID: "s01", Email: "a@example.com", CanvasID: "501"})
	for p, want := range map[Person]bool{
		{Email: "A@Example.com"}:                                  true,
		{Name: "One, Zoe", ID: "s01", Email: "other@example.com"}: true,
		{Name: "Learner Two", ID: "s01", Email: "b@example.com"}:  false,
		{Name: "Zoë One"}:                                         false,
		{Name: "Zoë One", ID: "s02"}:                              false,
		{ID: "501"}:                                               false,
	} {
		if _, got := index.Same(p); got != want {
			t.Errorf("Same(%#v) = %v", p, got)
		}
	}
}

func TestCheckFindsMissingUnknownAndTwice(t *testing.T) {
	path := filepath.Join(t.TempDir(), "class.csv")
	err := os.WriteFile(path, []byte(`Student,ID,SIS User ID,SIS Login ID,Section
    Points Possible,,,,
"One, Zoë",501,s01,a@example.com,A
"Two, Learner",502,s02,b@example.com,A
"Three, Learner",503,s03,c@example.com,A
"Student, Test",599,,x,A
`), 0o600)
	list, readErr := ReadFile(path, "")
	if err != nil || readErr != nil {
		t.Fatal(err, readErr)
	}
	present := []Person{{Name: "zoe one"}, {Email: "b@example.com"}, {ID: "s02"}, {Name: "Learner Three", ID: "s09"}}
	want := Attendance{Missing: list[2:], Unknown: present[3:], Twice: present[1:3], Listed: []*Person{&list[0], nil, nil, nil}}
	if got := list.Check(present); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
