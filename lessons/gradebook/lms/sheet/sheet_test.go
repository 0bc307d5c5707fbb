package sheet

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/lms/table"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/lessons/roster"
)

func testRubric(t testing.TB) grading.Rubric {
	t.Helper()
	rubric, err := grading.LoadRubric(os.DirFS("testdata"), "rubric.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return rubric
}

// digest gives each last answer as "learner/question=text", with a question mark on each doubt.
func digest(content string, options Options) (string, error) {
	m := newMatcher(options)
	rows, err := table.Parse([]byte(content), table.Options{Known: m.known})
	if err != nil {
		return "", err
	}
	s, err := m.read(rows)
	last := map[string]string{}
	for _, submission := range s.Submissions {
		for id, r := range submission.Answers {
			if item := submission.Key() + "/" + id; r.Text != "" {
				last[item] = item + "=" + r.Text + "?"[:min(len(r.Doubt), 1)]
			}
		}
	}
	return strings.Join(slices.Sorted(maps.Values(last)), " "), err
}

func TestEachPlatformsExportGivesTheSameAnswers(t *testing.T) {
	want := []string{
		"I do not know yet.", "It is faster.\nThat is all.",
		"It keeps the main context small, so the café's logs stay out.",
	}
	for file, platform := range map[string]string{
		"plain": "a row for each answer", "google": "Google Forms", "microsoft": "Microsoft Forms",
		"canvas": "Canvas", "new-quizzes": "Canvas", "moodle": "Moodle",
	} {
		s, err := ReadFile("testdata/"+file+".csv", Options{Rubric: testRubric(t)})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, submission := range s.Submissions {
			if r, answered := submission.Answers["8a"]; answered {
				got = append(got, r.Text)
			}
		}
		inOrder := slices.Index(got, want[0]) < slices.Index(got, want[2])
		if slices.Sort(got); !inOrder || !slices.Equal(got, want) || !strings.HasPrefix(s.Form, platform) {
			t.Errorf("%s: read as %s: %+v", file, s.Form, s.Submissions)
		}
	}
}

func TestCanvasOwnIDIsNoStudentID(t *testing.T) {
	for _, file := range []string{"canvas", "new-quizzes"} {
		s, err := ReadFile("testdata/"+file+".csv", Options{Rubric: testRubric(t)})
		want := roster.Person{Name: "Zoë One", ID: "s01", CanvasID: "501", Section: "A"}
		if err != nil || s.Submissions[2].Person != want || s.Submissions[2].Sent.String() != "2027-01-02 09:15" {
			t.Errorf("%s: got %+v, %v", file, s.Submissions, err)
		}
	}
}

func TestADateThatReadsTwoWaysIsShownAsWritten(t *testing.T) {
	for cell, want := range map[string]string{
		"13/02/2027 9:05 PM": "2027-02-13 21:05", "2027-01-02T09:30:00Z": "2027-01-02 09:30",
		"01/02/2027 09:00": "1/2/2027 09:00", "yesterday": "undated", "": "undated",
	} {
		m := newMatcher(Options{Rubric: testRubric(t)})
		rows := []table.Row{{Cells: []string{"a", cell, "x"}}, {Cells: []string{"b", "2027-03-04", "x"}}}
		s, err := m.read(table.Table{Header: []string{"id", "submitted", "8a"}, Rows: rows})
		at := slices.IndexFunc(s.Submissions, func(s gradebook.Submission) bool { return s.ID == "a" })
		if err != nil || s.Submissions[at].Sent.String() != want {
			t.Errorf("%q: got %+v, %v", cell, s.Submissions, err)
		}
	}
}

func TestAFormerWordingStillMatches(t *testing.T) {
	rubric := testRubric(t)
	rubric.Questions[0].FormerPrompts = []string{"What is gained by handing work over?"}
	if got, err := digest("id,What is gained by handing work over?\na,x", Options{Rubric: rubric}); got != "a/8a=x" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestReading(t *testing.T) {
	const noisy, withhold = "Why delegate a noisy job to a subagent?", "Which tool would you withhold and why?"
	for name, tc := range map[string]struct{ sheet, want string }{
		"ids however written":       {"id,Q8(a),17.1 Tools\na,x,y", "a/17.1=y a/8a=x"},
		"wording outranks a number": {"id,8a. " + withhold + "\na,x", "a/17.1=x"},
		"a footer is no learner":    {"id,8a\na,x\nTotal,1\n```", "a/8a=x"},
		"day first":                 {"id,submitted,8a\na,13/02/2027 09:00,x\na,02/02/2027 09:00,y", "a/8a=x"},
		"dates that read two ways":  {"id,date,8a\nb,09/09/2027,z\na,01/02/2027,x\na,02/01/2027,y", "a/8a=y? b/8a=z"},
		"dates that cannot be read": {"id,submitted,8a\na,3 mars 2027,x\na,2 mars 2027,y", "a/8a=y?"},
		"no dates at all":           {"id,8a\na,x\na,y", "a/8a=y"},
		"dates that can be rising":  {"id,date,8a\na,01/02/2027,x\na,02/01/2027,y", "a/8a=y"},
		"an unfinished attempt":     {"id,date,8a\na,2027-01-02,x\na,-,y", "a/8a=x"},
		"attempt outranks date":     {"id,date,attempt,8a\na,2027-01-01,2,x\na,2027-01-02,1,y", "a/8a=x"},
		"emails under any heading":  {"wer,8a\na@example.com,x", "a@example.com/8a=x"},
		"questions drawn at random": {
			"id,Question 1,Response 1\na," + noisy + ",x\nb," + withhold + ",y", "a/8a=x b/17.1=y",
		},
		"by content": {
			"id,Response 1\n" + strings.Repeat("a,I withhold Bash as it can delete\n", 5),
			"a/17.1=I withhold Bash as it can delete",
		},
	} {
		if got, err := digest(tc.sheet, Options{Rubric: testRubric(t)}); got != tc.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, tc.want)
		}
	}
}

// columns says what each column was taken for, and whether any was asked about.
func columns(t *testing.T, rubric grading.Rubric, content string) string {
	t.Helper()
	var got []string
	m := newMatcher(Options{Rubric: rubric, Ask: func(d Doubt) (string, error) {
		got = append(got, fmt.Sprintf("asks:%d(%s)", d.Column, d.Guess))
		return Skip, nil
	}})
	rows, err := table.Parse([]byte(content), table.Options{Known: m.known})
	if err != nil {
		t.Fatal(err)
	}
	s, _ := m.read(rows)
	for _, match := range s.Matches {
		if match.Holds != Skip {
			got = append(got, fmt.Sprintf("%d=%s", match.Column, match.Holds))
		}
	}
	return strings.Join(append(got, s.Notes...), " ")
}

func TestWhatEachColumnIsTakenFor(t *testing.T) {
	const bash, only8a = "I withhold Bash as it can delete", " it has no answers to 17.1"
	five := func(row string) string { return strings.Repeat(row+"\n", 5) }
	for content, want := range map[string]string{
		"sis_id,id,41: 8a,1.0\na,1,x,none":       "1=id 2=Canvas id 3=8a" + only8a,
		"id,8a,1.0\na,x,none":                    "asks:3() 1=id 2=8a" + only8a,
		"id,8a,5: 17.1\na,x,y":                   "asks:3() 1=id 2=8a" + only8a,
		"sis_id,id,8a,Part: 17.1\na,1,x,y":       "asks:4() 1=id 2=Canvas id 3=8a" + only8a,
		"id,8a,Answer\na,x,y":                    "asks:3() 1=id 2=8a" + only8a,
		"id,8a,Question\na,x,y":                  "1=id 2=8a" + only8a,
		"id,8a,Age\na,x,31":                      "1=id 2=8a" + only8a,
		"id,8a,Q2\n" + five("a,x,"+bash):         "1=id 2=8a 3=17.1",
		"id,8a,Part 2\n" + five("a,x,"+bash):     "asks:3(17.1) 1=id 2=8a" + only8a,
		"id,8a,Q2\na,x," + bash:                  "asks:3(17.1) 1=id 2=8a" + only8a,
		"id,8a,8A\na,,x":                         "1=id 3=8a" + only8a,
		"Name,Id\nid,8a,17.1\na,x,y":             "1=id 2=8a 3=17.1",
		"ID,a,b,Email,8a\n1,x,,a@example.com,x":  "asks:2() 1=id 4=email 5=8a" + only8a,
		"ID,a,b,Email,8a\n1,2027-01-02,,a@b.c,x": "4=email 5=8a" + only8a,
		"8a,17.1\nx,y": "1=8a 2=17.1 no name, id or email is given in 1 row; " +
			"each is one anonymous learner",
		"id,8a,17.1\na,x,y\nb\nthis was exported by the quiz tool": `1=id 2=8a 3=17.1 row 4, ` +
			`"this was exported by the quiz tool", was taken for a footer`,
	} {
		if got := columns(t, testRubric(t), content); got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", content, got, want)
		}
	}
}

func TestTheLongestIDThatAHeadingBeginsWithIsMeant(t *testing.T) {
	var rubric grading.Rubric
	for _, id := range []string{"2a i", "2a", "3b", "3B"} {
		rubric.Questions = append(rubric.Questions, grading.Question{ID: id, Prompt: "Why?"})
	}
	m := newMatcher(Options{Rubric: rubric})
	for heading, want := range map[string]string{"2a i tools": "2a i", "Q2(a)": "2a", "3b": "3b", "3 b": "", "2": ""} {
		if got, _ := m.byText(heading); got != want {
			t.Errorf("%q is taken for %q, want %q", heading, got, want)
		}
	}
}

func TestDoesAsItIsTold(t *testing.T) {
	for want, told := range map[string]map[string]string{
		"a/8a=y":                  {"1": "id", "two": "8a", Rest: Skip},
		`no column "9"`:           {"9": "8a"},
		`cannot hold "8z"`:        {"2": "8z"},
		"two columns cannot both": {"2": "8a", "3": "8a"},
		"none of the rubric's":    {Rest: Skip},
	} {
		got, err := digest("wer,one,two\na,x,y", Options{Rubric: testRubric(t), Told: told})
		if !strings.Contains(fmt.Sprint(got, err), want) {
			t.Errorf("%v: got %q, %v; want %q", told, got, err, want)
		}
	}
}

func TestAsksWhenItCannotTell(t *testing.T) {
	for sheet, want := range map[string]string{
		"id,8a,Response 2\na,x,y":              "--column 3=",
		"id,8a,8A,17.1\na,x,y,z":               "--column 2=",
		"wer,8a,17.1\na,x,y":                   "name, id, email, skip",
		"learner,question,answer\na,17.10,x":   `--column "17.10=`,
		"id,17.1.2,8a\na,some words,the other": "--column 2=",
	} {
		if _, err := digest(sheet, Options{Rubric: testRubric(t)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", sheet, err, want)
		}
	}
	ask := func(d Doubt) (string, error) { return d.Choices[0], nil }
	got, err := digest("id,8a,Response 2\na,x,y", Options{Rubric: testRubric(t), Ask: ask})
	if got != "a/17.1=y a/8a=x" {
		t.Errorf("got %q, %v", got, err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("id,submitted,Question 1,Response 1\na,1/2/27 9:00,8a,x\na,2/1/27,17.1,y")
	options := Options{Rubric: testRubric(f), Told: map[string]string{Rest: Skip}}
	f.Fuzz(func(t *testing.T, content string) {
		first, _ := digest(content, options)
		if second, _ := digest(content, options); first != second {
			t.Errorf("read as %q, then as %q", first, second)
		}
	})
}
