// Package intake takes whatever an instructor names for grading, be it sheets,
// hand-ins, or folders or zip files of hand-ins, into a gradebook.
package intake

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/lms/sheet"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/lessons/roster"
)

// A Request says what to grade. Any of its fields may be empty.
type Request struct {
	// Paths are read in order, and a learner's last answer counts. With none,
	// the class is marked again as it is.
	Paths []string
	// Class is chosen, if it is not given, as [gradebook.Shelf.Deliver] says.
	Class                  string
	RubricFile, RosterFile string
	// Sheets says how to read sheets. Its rubric is filled in.
	Sheets sheet.Options
	By     string
	// Progress is told what share of the handed-in agent files has been run.
	Progress func(share float64)
}

// A Report says what was read.
type Report struct {
	Sheets  []sheet.Sheet `json:"sheets"`
	HandIns int           `json:"hand_ins"`
	Notes   []string      `json:"notes"`
	// Unread names each hand-in that could not be read, and says why.
	Unread []string `json:"unread"`
}

// Grade reads all that a request names, and only then changes the shelf.
func Grade(ctx context.Context, shelf gradebook.Shelf, request Request) (*gradebook.Book, Report, error) {
	report := Report{Sheets: []sheet.Sheet{}, Notes: []string{}, Unread: []string{}}
	delivery := gradebook.Delivery{NewRubric: request.RubricFile != "", By: request.By}
	var err error
	if delivery.Rubric, err = LoadRubric(request.RubricFile); err != nil {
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
		if delivery.Roster, err = roster.ReadFile(request.RosterFile, request.Sheets.Encoding); err != nil {
			return nil, report, err
		}
	}
	request.Sheets.Rubric = delivery.Rubric
	if delivery.Submissions, err = report.read(request); err != nil {
		return nil, report, err
	}
	if err := runAgents(ctx, delivery.Submissions, request.Progress); err != nil {
		return nil, report, err
	}
	book, notes, err := shelf.Deliver(ctx, delivery, request.Class, title(request.Paths))
	report.Notes = append(report.Notes, notes...)
	return book, report, err
}

// LoadRubric reads a rubric file or, given "", the course's own.
func LoadRubric(path string) (grading.Rubric, error) {
	if path == "" {
		return grading.LoadRubric(lessons.Builtin(), lessons.RubricPath)
	}
	return grading.LoadRubric(os.DirFS(filepath.Dir(path)), filepath.Base(path))
}

// read returns one submission for each learner.
func (r *Report) read(request Request) ([]gradebook.Submission, error) {
	var submissions []gradebook.Submission
	var received []received
	for _, path := range request.Paths {
		info, err := os.Stat(path)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("there is no file or folder %s; check its name", path)
		} else if err != nil {
			return nil, err
		}
		if ext := strings.ToLower(filepath.Ext(path)); info.IsDir() || ext == ".json" || ext == ".zip" {
			found, err := r.readHandIns(path, info.IsDir())
			if err != nil {
				return nil, err
			}
			received = append(received, found...)
			continue
		}
		s, err := sheet.ReadFile(path, request.Sheets)
		if err != nil {
			return nil, err
		}
		for i := range s.Submissions {
			s.Submissions[i].Source = source(path)
		}
		submissions, r.Sheets = append(submissions, s.Submissions...), append(r.Sheets, s)
	}
	r.HandIns = len(received)
	submissions = append(submissions, r.submissions(received, request.Sheets.Rubric)...)
	if len(request.Paths) > 0 && len(submissions) == 0 {
		return nil, errors.New(strings.Join(slices.Concat(
			[]string{"found no hand-in to grade; name a folder of the files that scopelab handin writes, or a CSV or .xlsx file"}, r.Unread, r.Notes), "\n  "))
	}
	return gradebook.Merge(submissions), nil
}

// source names a path in the same way from whatever folder it is given.
func source(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

// title is what a new class is named after: the first path or, for a hand-in, its folder.
func title(paths []string) string {
	if len(paths) == 0 {
		return ""
	}
	path := source(paths[0])
	if strings.EqualFold(filepath.Ext(path), ".json") {
		path = filepath.Dir(path)
	}
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}
