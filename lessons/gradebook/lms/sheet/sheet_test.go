package sheet

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/lms/table"
	"example.com/scopelab/lessons/grading"
)

func testRubric(t testing.TB) grading.Rubric {
	t.Helper()
	rubric, err := grading.LoadRubric(os.DirFS("testdata"), "rubric.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return rubric
}

// digest reads a sheet into "learner/question=text" items, with a question mark on each doubt.
func digest(content string, options Options) (string, error) {
	m := newMatcher(options)
	rows, err := table.Parse([]byte(content), table.Options{Known: m.known})
	if err != nil {
		return "", err
	}
	s, err := m.read(rows)
	var items []string
	for _, submission := range gradebook.Merge(s.Submissions) {
		for _, id := range m.ids {
			if a, asked := submission.Answers[id]; asked {
				items = append(items, fmt.Sprintf("%s/%s=%s%s", submission.Key(), id, a.Text, "?"[:min(len(a.Doubt), 1)]))
			}
		}
	}
	return strings.Join(items, " "), err
}

func TestEachPlatformsExportGivesTheSameAnswers(t *testing.T) {
	want := []gradebook.Attempts{
		{Text: "It keeps the main context small, so the café's logs stay out.", First: "I do not know yet."},
		{Text: "It is faster.\nThat is all."},
	}
	for file, platform := range map[string]string{
		"plain": "a row for each answer", "google": "Google Forms", "microsoft": "Microsoft Forms", "canvas": "Canvas", "moodle": "Moodle",
	} {
		s, err := ReadFile("testdata/"+file+".csv", Options{Rubric: testRubric(t)})
		if err != nil {
			t.Fatal(err)
		}
		var got []gradebook.Attempts
		learners := gradebook.Merge(s.Submissions)
		for _, l := range learners {
			got = append(got, l.Answers["8a"])
		}
		if !reflect.DeepEqual(got, want) || !strings.HasPrefix(s.Form, platform) || learners[1].Answers["17.1"].Text != "" {
			t.Errorf("%s: read as %s: %+v", file, s.Form, learners)
		}
	}
}

func TestReading(t *testing.T) {
	const noisy, withhold = "Why delegate a noisy job to a subagent?", "Which tool would you withhold and why?"
	for _, tc := range []struct {
		name, sheet, want string
		told              map[string]string
	}{
		{name: "ids however written", sheet: "id,Q8(a),17.1 Tools\na,x,y", want: "a/8a=x a/17.1=y"},
		{name: "wording outranks a number", sheet: "id,8a. " + withhold + "\na,x", want: "a/17.1=x"},
		{name: "a blank attempt erases nothing", sheet: "id,8a,17.1\na,x,y\na,z,", want: "a/8a=z a/17.1=y"},
		{name: "a footer is no learner", sheet: "id,8a\na,x\nTotal,1\n```", want: "a/8a=x"},
		{name: "anonymous rows stay apart", sheet: "Timestamp,8a\n2027-01-02,x\n2027-01-02,y", want: "anonymous 1/8a=x anonymous 2/8a=y"},
		{name: "namesakes are doubted", sheet: "name,8a\nSam,x\nSam,y", want: "Sam/8a=y?"},
		{name: "a shared id is doubted", sheet: "name,id,8a\nSam,1,x\nKim,1,y", want: "1/8a=y?"},
		{name: "day first", sheet: "id,submitted,8a\na,13/02/2027 09:00,x\na,02/02/2027 09:00,y", want: "a/8a=x"},
		{name: "dates that read two ways", sheet: "id,submitted,8a\nb,09/09/2027,z\na,01/02/2027,x\na,02/01/2027,y", want: "a/8a=y? b/8a=z"},
		{name: "dates that cannot be read", sheet: "id,submitted,8a\na,3 mars 2027,x\na,2 mars 2027,y", want: "a/8a=y?"},
		{name: "questions drawn at random", sheet: "id,Question 1,Response 1\na," + noisy + ",x\nb," + withhold + ",y", want: "a/8a=x b/17.1=y"},
		{name: "told", sheet: "wer,one,two\na,x,y", told: map[string]string{"1": "id", "two": "8a", Rest: Skip}, want: "a/8a=y"},
		{name: "by content", sheet: "id,Response 1\n" + strings.Repeat("a,I withhold Bash as it can delete\n", 5), want: "a/17.1=I withhold Bash as it can delete"},
	} {
		if got, err := digest(tc.sheet, Options{Rubric: testRubric(t), Told: tc.told}); got != tc.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", tc.name, got, err, tc.want)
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
	if got, err := digest("id,8a,Response 2\na,x,y", Options{Rubric: testRubric(t), Ask: ask}); got != "a/8a=x a/17.1=y" {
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
