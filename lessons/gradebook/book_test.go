package gradebook

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/lessons/roster"
)

// novel is an answer like none of the rubric's examples.
const novel = "the chatter is parked elsewhere and only a digest comes home"

func newShelf() Shelf { return Shelf{Folder: store.Scratch(fstest.MapFS{})} }

// deliver grades one answer to 8a from each of learner-1, learner-2 and so on.
func deliver(t *testing.T, shelf Shelf, source string, answers ...string) *Book {
	t.Helper()
	rubric, err := grading.LoadRubric(os.DirFS("lms/sheet/testdata"), "rubric.yaml")
	if err != nil {
		t.Fatal(err)
	}
	d := Delivery{Rubric: rubric, By: "tester"}
	for i, text := range answers {
		person := roster.Person{ID: fmt.Sprint("learner-", i+1)}
		d.Submissions = append(d.Submissions, Submission{Person: person, Source: source, Answers: map[string]Attempts{"8a": {Text: text}}})
	}
	b, _, err := shelf.Deliver(t.Context(), d, "", source)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func rule(t *testing.T, shelf Shelf, learner int, met string) *Book {
	t.Helper()
	b, err := shelf.Update("week", func(b *Book) error {
		return b.Rule(Ruling{Learner: fmt.Sprint("learner-", learner), Question: "8a", Met: []string{met}}, "tester")
	})
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func answer(b *Book, learner int) *Answer { return b.Learners[learner-1].Answers["8a"] }

func TestDecisionTeachesAndSurvivesARenamedExport(t *testing.T) {
	shelf := newShelf()
	if a := answer(deliver(t, shelf, "week", novel, novel), 2); !a.Pending() {
		t.Fatalf("a novel answer stands at %+v", a.Mark)
	}
	for met, points := range map[string]int{"sound": 1, "none": 0} {
		if got := answer(rule(t, shelf, 1, met), 2).Result(); got.Points != points {
			t.Errorf("taught %s, the same answer gets %+v", met, got)
		}
	}
	rule(t, shelf, 1, "sound")
	b := deliver(t, shelf, "week (1)", novel, novel, "late")
	if a := answer(b, 1); b.Name != "week" || len(b.Learners) != 3 || a.DecidedBy() != "tester" || a.Result().Points != 1 {
		t.Errorf("class %s, %d learners, answer %+v", b.Name, len(b.Learners), a)
	}
}

func TestAnotherClassInTheSameFileGetsItsOwnBook(t *testing.T) {
	shelf := newShelf()
	deliver(t, shelf, "week", "one", "two", "no idea")
	want := rule(t, shelf, 1, "sound")
	if other := deliver(t, shelf, "week", "three", "four", "no idea"); other.Name != "week-2" || !answer(other, 1).Decision.IsZero() {
		t.Errorf("the second class is %s, with %+v", other.Name, answer(other, 1))
	}
	if got, err := shelf.Open("week"); err != nil || !reflect.DeepEqual(got.Learners, want.Learners) {
		t.Errorf("the first class changed: %v", err)
	}
	if _, err := shelf.Open(""); err == nil {
		t.Error("one of two classes was chosen unasked")
	}
}

func TestDecisionBelongsToTheTextThatWasRead(t *testing.T) {
	shelf := newShelf()
	deliver(t, shelf, "week", "a", "b", "c")
	stale := rule(t, shelf, 3, "sound").Learners[2].Change("8a", Decision{Comment: "late"}, Now("tester"))
	b := deliver(t, shelf, "week", "a", "b", "it is faster")
	if a := answer(b, 3); !a.Pending() || b.Apply([]Change{stale}, "tester") != 1 {
		t.Errorf("a decision carried over to a new text: %+v", a)
	}
	if a := answer(deliver(t, shelf, "week", "a", "b", "c"), 3); a.Pending() || a.Result().Points != 1 {
		t.Errorf("the decision did not come back with its text: %+v", a)
	}
}

func TestRemovedRowLeavesUnlessDecided(t *testing.T) {
	shelf := newShelf()
	deliver(t, shelf, "week", "a", "b", "c")
	rule(t, shelf, 3, "none")
	if b := deliver(t, shelf, "week", "a"); len(b.Learners) != 2 || b.Learners[1].ID != "learner-3" {
		t.Errorf("got %v", b.Learners)
	}
}

func TestAnotherSectionAddedByNameRemovesNoOne(t *testing.T) {
	shelf := newShelf()
	deliver(t, shelf, "week", "a", "b")
	late := Submission{Person: roster.Person{ID: "other"}, Source: "week", Answers: map[string]Attempts{"8a": {Text: "c"}}}
	if b, _, err := shelf.Deliver(t.Context(), Delivery{Submissions: []Submission{late}}, "week", ""); err != nil || len(b.Learners) != 3 {
		t.Errorf("got %v, %v", b, err)
	}
}

func TestFinalisingFreezes(t *testing.T) {
	shelf, finalise := newShelf(), func(b *Book) error { return b.Finalise("tester") }
	deliver(t, shelf, "week", novel, novel, "")
	if _, err := shelf.Update("week", finalise); err == nil {
		t.Fatal("finalised with answers still to review")
	}
	rule(t, shelf, 1, "sound")
	frozen, err := shelf.Update("week", finalise)
	if err != nil {
		t.Fatal(err)
	}
	rule(t, shelf, 1, "none")
	b := deliver(t, shelf, "week", novel, novel, "it spares the main context")
	if !reflect.DeepEqual(b.Learners[1:], frozen.Learners[1:]) {
		t.Errorf("frozen marks moved: %+v, %+v", answer(b, 2), answer(b, 3))
	}
	if len(b.Log) != 1 || b.Log[0].What != "sound is now not met; points 1 to 0" || b.Log[0].By != "tester" {
		t.Errorf("log: %+v", b.Log)
	}
}

func TestOverlongAnswerGoesToAPerson(t *testing.T) {
	if a := answer(deliver(t, newShelf(), "week", strings.Repeat("x", store.MaxTyped+1)), 1); !a.Pending() || a.Result().Points != 0 {
		t.Errorf("got %+v", a.Mark)
	}
}

func TestStoredFormats(t *testing.T) {
	sample, err := os.ReadFile("testdata/format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	if b, err := decode("week", sample); err != nil || b.Finalised == nil || answer(b, 1).DecidedBy() != "tester" || len(b.Log) != 1 {
		t.Errorf("format 1: %+v, %v", b, err)
	}
	for content, want := range map[string]string{`{"format": 2, "learners": 3}`: "newer", `{"format": 1`: "damaged", `{"learners": [null]}`: "damaged"} {
		shelf := Shelf{Folder: store.Scratch(fstest.MapFS{Path("week"): {Data: []byte(content)}})}
		_, err := shelf.Update("week", func(*Book) error { return nil })
		if kept, _ := shelf.Folder.ReadText(Path("week")); err == nil || !strings.Contains(err.Error(), want) || kept != content {
			t.Errorf("%s: got %v, and the file holds %s", content, err, kept)
		}
	}
}

func BenchmarkTenThousandAnswers(b *testing.B) {
	rubric, err := grading.LoadRubric(lessons.Builtin(), "rubric.yaml")
	if err != nil {
		b.Fatal(err)
	}
	d := Delivery{Rubric: rubric}
	for i := range 10_000 {
		q := rubric.Questions[i%len(rubric.Questions)]
		answers := map[string]Attempts{q.ID: {Text: fmt.Sprint(q.Examples[i%len(q.Examples)].Text, " ", i)}}
		d.Submissions = append(d.Submissions, Submission{Person: roster.Person{ID: fmt.Sprint(i)}, Answers: answers})
	}
	for b.Loop() {
		if _, _, err := newShelf().Deliver(b.Context(), d, "", "week"); err != nil {
			b.Fatal(err)
		}
	}
}
