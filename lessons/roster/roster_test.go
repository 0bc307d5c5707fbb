package roster

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/lessons/gradebook/lms/table"
)

func TestColumnsReadAPerson(t *testing.T) {
	for row, want := range map[string]Person{
		"What's your name?|2. Student ID=Learner  One|007":  {Name: "Learner One", ID: "007"},
		"Nom|Prénom|Courriel=One|Learner|a@example.com":     {Name: "Learner One", Email: "a@example.com"},
		"Email|Name|Name2=anonymous||Learner One":           {Name: "Learner One"},
		"name|id|sis_id=Learner One|501|s01":                {Name: "Learner One", ID: "s01", CanvasID: "501"},
		"Name|ID|SISID=Learner One|501|":                    {Name: "Learner One", CanvasID: "501"},
		"Student|ID|Section=Learner One|501|A":              {Name: "Learner One", CanvasID: "501", Section: "A"},
		"LastName|FirstName|ID|Section=One|Learner|501|A":   {Name: "Learner One", CanvasID: "501", Section: "A"},
		"Last name|First name|ID|Section=One|Learner|s01|A": {Name: "Learner One", ID: "s01", Section: "A"},
		"learner=a@example.com":                             {Email: "a@example.com"},
		"name|id=Learner One|N/A":                           {Name: "Learner One"},
	} {
		header, cells, _ := strings.Cut(row, "=")
		got := FindColumns(strings.Split(header, "|")).Person(table.Row{Cells: strings.Split(cells, "|")})
		if got != want {
			t.Errorf("%q: got %#v, want %#v", header, got, want)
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

func readRoster(t *testing.T, content string) Roster {
	t.Helper()
	path := filepath.Join(t.TempDir(), "class.csv")
	err := os.WriteFile(path, []byte(content), 0o600)
	list, _, readErr := ReadFile(path, "")
	if err != nil || readErr != nil {
		t.Fatal(err, readErr)
	}
	return list
}

const canvasRoster = `Student,ID,SIS User ID,SIS Login ID,Section
    Points Possible,,,,
"One, Zoë",501,s01,zoe@example.com,A
"Two, Learner",502,s02,ltwo,A
"Three, Learner",503,s03,c@example.com,A
"Three, Learner",503,s03,c@example.com,A
"Student, Test",599,,x,A
`

func TestCanvasRosterWithNamesInTwoColumns(t *testing.T) {
	got := readRoster(t, `LastName,FirstName,ID,SIS User ID,SIS Login ID,Section
    Points Possible,,,,,
Two,Learner,502,s02,ltwo,A
Student,Test,599,,x,A
`)
	want := Roster{{Name: "Learner Two", ID: "s02", Login: "ltwo", CanvasID: "502", Section: "A"}}
	if !slices.Equal(got, want) {
		t.Errorf("got %#v", got)
	}
}

func TestCheckFindsMissingUnknownAndTwice(t *testing.T) {
	list := readRoster(t, canvasRoster)
	present := []Person{{Name: "zoe one"}, {Login: "ltwo"}, {ID: "s02"}, {Name: "Learner Three", ID: "s09"}}
	want := Attendance{Missing: list[2:3], Unknown: present[3:], Twice: present[1:3]}
	want.Listed = []*Person{&list[0], nil, nil, nil}
	if got := list.Check(present); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestASeatTakesTheRostersIDs(t *testing.T) {
	list := readRoster(t, canvasRoster)
	for typed, line := range map[string]int{"zoe": 0, "S01": 0, "Zoe One": 0, "ltwo": 1, "s02": 1, "Learner Two": 1} {
		got := list.Check([]Person{{Name: typed, Login: typed}})
		if got.Listed[0] == nil || *got.Listed[0] != list[line] || got.Reversed != nil {
			t.Errorf("%s: got %+v", typed, got)
		}
	}
}

func TestNamesInAnotherOrder(t *testing.T) {
	both := Roster{{Name: "Alpha Beta", ID: "1"}, {Name: "Alpha, Beta", ID: "2"}}
	if got := both.Check([]Person{{Name: "Beta Alpha"}}); got.Listed[0].ID != "2" || got.Reversed != nil {
		t.Errorf("got %+v", got)
	}
	if got := both[:1].Check([]Person{{Name: "Beta Alpha"}}); got.Listed[0].ID != "1" || len(got.Reversed) != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestASeatsWordIsNoName(t *testing.T) {
	seat, named := Person{Name: "s01", Login: "s01"}, Person{Name: "Learner One", ID: "s01"}
	if NamesDiffer(seat, named) || seat.Fill(named).Name != named.Name || named.Fill(seat).Name != named.Name {
		t.Errorf("got %#v", seat.Fill(named))
	}
}
