// Package intake takes whatever an instructor names for grading, be it sheets,
// hand-ins, or folders or zip files of hand-ins, into a gradebook.
package intake

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/handin"
	"example.com/scopelab/lessons/gradebook/lms/sheet"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/lessons/roster"
)

// A Request says what to grade. Any of its fields but Course may be empty.
type Request struct {
	// Course gives the rubric, unless a file does, and the cases on which agent files are run.
	Course *lessons.Course
	// Paths are the files and folders to read. With none, the class is marked again as it is.
	Paths []string
	// Class is chosen, if it is not given, as [gradebook.Shelf.Deliver] says.
	Class                  string
	RubricFile, RosterFile string
	// Sheets says how to read sheets. Its rubric is filled in.
	Sheets sheet.Options
	// Asked, By and Version are those of [gradebook.Delivery].
	Asked       []string
	By, Version string
	// Progress is told what share of the handed-in agent files has been run.
	Progress func(share float64)
}

// A Report says what was read.
type Report struct {
	Sheets  []sheet.Sheet `json:"sheets"`
	HandIns int           `json:"hand_ins"`
	// Roster says how the class list was read, if one was.
	Roster string   `json:"roster,omitempty"`
	Notes  []string `json:"notes"`
	// Unread names each hand-in that could not be read, and says why.
	Unread []string `json:"unread"`
}

// Grade reads all that a request names, and only then changes the shelf.
func Grade(ctx context.Context, shelf gradebook.Shelf, request Request) (*gradebook.Book, Report, error) {
	report := Report{Sheets: []sheet.Sheet{}, Notes: []string{}, Unread: []string{}}
	delivery := gradebook.Delivery{
		NewRubric: request.RubricFile != "", Asked: request.Asked, By: request.By,
		RunAgents: func(ctx context.Context, texts []string) ([]grading.Mark, error) {
			return handin.Rerun(ctx, request.Course, texts, request.Progress)
		},
	}
	var err error
	if delivery.NewRubric {
		delivery.Rubric, err = LoadRubric(request.RubricFile)
	} else {
		delivery.Rubric, err = request.Course.Rubric()
	}
	if err != nil {
		return nil, report, err
	}
	if request.Class == "" {
		if request.Class, err = className(request.Paths); err != nil {
			return nil, report, err
		}
	}
	if len(request.Paths) == 0 || request.Class != "" && slices.Contains(shelf.Names(), gradebook.Slug(request.Class)) {
		book, err := shelf.Open(request.Class)
		if err != nil {
			return nil, report, err
		}
		if request.Class = book.Name; !delivery.NewRubric {
			delivery.Rubric = book.Rubric
		}
	}
	if request.RosterFile != "" {
		delivery.Roster, report.Roster, err = roster.ReadFile(request.RosterFile, request.Sheets.Encoding)
		if err != nil {
			return nil, report, err
		}
	}
	request.Sheets.Rubric = delivery.Rubric
	r := reader{Report: &report, options: request.Sheets, course: request.Course, strays: map[string]bool{}}
	if delivery.Submissions, err = r.readAll(request.Paths); err != nil {
		return nil, report, err
	}
	delivery.Reached = r.reached
	// Only hand-ins show that this is the course on which the class's agent files should be run.
	if report.HandIns > 0 {
		casesFile, _ := store.ReadOptional(request.Course.Starter, request.Course.Cases.Path) // Ours has none.
		delivery.Version = request.Version + " " + store.Digest(casesFile)
	}
	book, notes, err := shelf.Deliver(ctx, delivery, request.Class, title(request.Paths))
	report.Notes = append(report.Notes, notes...)
	return book, report, err
}

// LoadRubric reads a rubric file or, given "", the course's own.
func LoadRubric(path string) (grading.Rubric, error) {
	files, name := lessons.Builtin(), lessons.RubricPath
	if path != "" {
		files, name = os.DirFS(filepath.Dir(path)), filepath.Base(path)
	}
	rubric, err := grading.LoadRubric(files, name)
	if err != nil {
		return rubric, err
	}
	return lessons.WithHandouts(rubric, lessons.Builtin())
}

// title is what a new class is named after: the first path or, for a hand-in, its folder.
func title(paths []string) string {
	if len(paths) == 0 {
		return ""
	}
	path := absolute(paths[0])
	if isJSON(path) {
		path = filepath.Dir(path)
	}
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return strings.TrimSuffix(name, ".csv") // of a .csv.zip
}
