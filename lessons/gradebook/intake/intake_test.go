package intake

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/class"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/lms/table"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/lessons/talk"
)

const rubric = `questions:
  - {id: q1, prompt: Why delegate, reference: To spare the context, criteria: [{id: sound, description: says why}]}
  - {id: q2, prompt: Which tool, reference: Not the shell, criteria: [{id: sound, description: names one}]}
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func handIn(day int, answer string) string {
	return fmt.Sprintf(`{"kind": "scopelab hand-in", "format": 1, "learner": {"id": "s1"},
		"written": "2026-10-%02dT09:00:00Z", "answers": {"q1": {"last": %q}}}`, day, answer)
}

type files map[string]string

func (f files) fs() fstest.MapFS {
	all := fstest.MapFS{}
	for name, content := range f {
		all[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return all
}

func (f files) zipped() string {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	must(0, archive.AddFS(f.fs()))
	must(0, archive.Close())
	return content.String()
}

// workIn makes a folder of some files and the rubric the current one, and returns an empty shelf.
func workIn(t *testing.T, f files) gradebook.Shelf {
	t.Chdir(t.TempDir())
	f["rubric.yaml"] = rubric
	must(0, os.CopyFS(".", f.fs()))
	return gradebook.Shelf{Folder: store.Scratch(fstest.MapFS{})}
}

var builtin = must(lessons.Load(lessons.Builtin()))

func inCourse(request Request) Request {
	request.Course = builtin
	return request
}

// grade returns the class's name, each answer to q1, and then all that was reported.
func grade(t *testing.T, shelf gradebook.Shelf, request Request) string {
	book, report, err := Grade(t.Context(), shelf, inCourse(request))
	if err != nil {
		return err.Error()
	}
	got := book.Name + ":"
	for l, a := range book.Answers("q1") {
		got += fmt.Sprintf(" %s=%s", l, a.Text)
	}
	return fmt.Sprintf("%s; %d sheets, %d hand-ins %s %s",
		got, len(report.Sheets), report.HandIns, report.Unread, report.Notes)
}

func TestWhateverIsNamedIsRead(t *testing.T) {
	folder := files{
		"b/s1.json": handIn(1, "old"), "a.JSON": handIn(2, "new"), ".git/x.json": "{", "._a.json": "{",
	}
	all := files{
		"week.csv": "id,q1\ns1,sheet", "week.csv.zip": files{"Week.csv": "id,q1\ns1,zipped"}.zipped(),
		"all.zip":     files{"a.json": handIn(2, "new"), "list.csv": "id,q1\ns2,x"}.zipped(),
		"cut.zip":     folder.zipped()[:40],
		"bad/s1.json": handIn(1, "kept"), "bad/cut.json": "{", "bad/other.json": "[]",
		"stray.json":  strings.Replace(handIn(1, "x"), "q1", "q9", 1),
		"qpcr.json":   strings.Replace(handIn(1, "x"), "{", `{"course_agent": "qpcr",`, 1),
		"empty/a.txt": "",
	}
	for name, content := range folder {
		all["work/"+name] = content
	}
	for paths, want := range map[string]string{
		"week.csv":                    "week: s1=sheet; 1 sheets, 0 hand-ins [] []",
		"week.csv.zip":                "week: s1=zipped; 1 sheets",
		"work":                        "work: s1=new; 0 sheets, 2 hand-ins [] []",
		"work/a.JSON work/b/s1.json":  "work: s1=new; 0 sheets, 2 hand-ins [] []",
		"all.zip":                     "all: s1=new; 0 sheets, 1 hand-ins [] [passed over in all.zip",
		"bad":                         "bad: s1=kept; 0 sheets, 1 hand-ins [bad",
		"week.csv bad/cut.json":       "[bad/cut.json: it is damaged",
		"stray.json":                  "name their rubric with --rubric: q9",
		"qpcr.json":                   "name that course with --course",
		"cut.zip":                     "download it again",
		"empty":                       "found no hand-in to grade",
		"week.csv no-such-sheet.xlsx": "there is no file or folder no-such-sheet.xlsx",
	} {
		t.Run(paths, func(t *testing.T) {
			shelf := workIn(t, all)
			got := grade(t, shelf, Request{Paths: strings.Fields(paths), RubricFile: "rubric.yaml"})
			if !strings.Contains(got, want) {
				t.Errorf("got %s\nwant %s", got, want)
			}
			if graded := strings.Contains(got, " sheets, "); graded != (len(shelf.Names()) == 1) {
				t.Errorf("the shelf holds %v", shelf.Names())
			}
		})
	}
}

func TestAClassKeepsItsOwnRubricAndTakesARosterLater(t *testing.T) {
	shelf := workIn(t, files{"week.csv": "id,q1\ns1,x", "late.csv": "id,q1\ns2,y", "class.csv": "name,id\nZo\xeb,s1"})
	grade(t, shelf, Request{Paths: []string{"week.csv"}, RubricFile: "rubric.yaml"})
	got := grade(t, shelf, Request{Paths: []string{"late.csv"}, Class: "Week"})
	if !strings.Contains(got, "s1=x s2=y") {
		t.Error(got)
	}
	book, report, err := Grade(t.Context(), shelf, inCourse(Request{RosterFile: "class.csv"}))
	if err != nil || len(book.Attendance().Unknown) != 1 || !strings.HasPrefix(report.Roster, "windows-1252") {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestAClassFolderGivesItsSeatsAndWhatItReached(t *testing.T) {
	shelf := workIn(t, files{"class.csv": "Student,ID,SIS User ID,SIS Login ID,Section\nZoe,501,s01,zoe@example.com,A"})
	c := must(class.Host("room", ""))
	defer c.Close()
	step := func(id, answer string) *lessons.Step {
		return &lessons.Step{ID: id, Tasks: []lessons.Task{{ID: "write", Answer: answer}}}
	}
	must(0, c.Follow(talk.Plan{Steps: talk.Order{step("1", "q1"), step("2", "q2")}}))
	save := func(name, stored string) {
		seat := must(store.OpenOrMake(must(c.Seat(name)).Dir))
		defer seat.Close()
		must(0, seat.Put(progress.Path, []byte(stored)))
	}
	for _, name := range []string{"zoe", "kim", "sam", "damaged"} {
		must(c.Join(name, "", 4))
		save(name, `{"step": "1", "answers": {"q1": {"last": "first"}}}`)
	}
	save("zoe", `{"step": "2", "answers": {"q1": {"last": "first"}, "q2": {"last": "ahead"}}}`)
	save("damaged", "{")

	request := Request{Paths: []string{"room"}, RubricFile: "rubric.yaml", RosterFile: "class.csv"}
	book, report, err := Grade(t.Context(), shelf, inCourse(request))
	if err != nil || len(report.Unread) != 1 || fmt.Sprint(book.Asked.IDs) != "[q1]" {
		t.Fatalf("got %+v, %v", report, err)
	}
	if listed := book.Attendance().Listed[0]; listed == nil || listed.ID != "s01" || listed.Login != "" {
		t.Errorf("the seat is exported as %#v", listed)
	}
	for _, name := range []string{"zoe", "kim", "sam"} {
		save(name, `{"answers": {"q1": {"last": "second"}}}`)
	}
	if got := grade(t, shelf, request); !strings.Contains(got, book.Name+": zoe=second") {
		t.Error(got)
	}
}

func TestAllFilesTogetherHaveALimit(t *testing.T) {
	r := reader{size: table.MaxSize - 2}
	s := gradebook.Submission{Answers: map[string]gradebook.Response{"q1": {Text: "a", Earlier: []string{"b"}}}}
	if first, second := r.add(&r.rows, "a", s), r.add(&r.rows, "b", s); first != nil || second == nil {
		t.Errorf("got %v, then %v", first, second)
	}
}

func BenchmarkTenThousandAnswers(b *testing.B) {
	course, rows := must(LoadRubric("")), [][]table.Cell{table.Texts("learner", "question", "answer")}
	for i := range 10_000 {
		q := course.Questions[i%len(course.Questions)]
		rows = append(rows, table.Texts(fmt.Sprint(i), q.ID, fmt.Sprint(q.Examples[i%len(q.Examples)].Text, " ", i)))
	}
	path := filepath.Join(b.TempDir(), "week.csv")
	must(0, os.WriteFile(path, table.CSV(rows), 0o600))
	for b.Loop() {
		shelf := gradebook.Shelf{Folder: store.Scratch(fstest.MapFS{})}
		if _, _, err := Grade(b.Context(), shelf, inCourse(Request{Paths: []string{path}})); err != nil {
			b.Fatal(err)
		}
	}
}
