// Package export writes a gradebook out: as tables for people and for learning
// platforms, as feedback for each learner, and as a summary of the class. An
// answer that waits for a person has no points in any of them.
package export

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/lms/table"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/lessons/roster"
)

// DefaultTitle names the assignment in the files that Canvas and Moodle import.
const DefaultTitle = "Design questions"

// byteOrderMark makes Excel read a CSV file as UTF-8.
const byteOrderMark = "\ufeff"

// A Result says what was written, and who was left out of it.
type Result struct {
	Files []string `json:"files"`
	Notes []string `json:"notes,omitempty"`
}

type file struct {
	name    string
	content []byte
}

// Write exports a book to a path. A .csv or .xlsx path gets the gradebook alone.
// Any other is a folder that gets everything, under names that begin with the
// class's. Each file is for its owner alone, and one that it replaces is kept as an earlier version.
func Write(b *gradebook.Book, path, title string) (Result, error) {
	c := newClass(b, cmp.Or(title, DefaultTitle))
	marks := append([]byte(byteOrderMark), table.CSV(c.marks())...)
	if strings.EqualFold(filepath.Ext(path), ".csv") {
		return Result{Files: []string{path}}, save(filepath.Dir(path), "", file{filepath.Base(path), marks})
	}
	workbook, err := table.XLSX(
		table.Worksheet{Name: "Marks", Rows: c.marks()}, table.Worksheet{Name: "Answers", Rows: c.answers()})
	if err != nil {
		return Result{}, err
	}
	if strings.EqualFold(filepath.Ext(path), ".xlsx") {
		return Result{Files: []string{path}}, save(filepath.Dir(path), "", file{filepath.Base(path), workbook})
	}

	page, err := summaryPage(b)
	if err != nil {
		return Result{}, err
	}
	canvas, canvasNotes := c.canvas()
	moodle, moodleNotes := c.moodle()
	result := Result{Notes: slices.Concat(canvasNotes, moodleNotes)}
	files := []file{
		{b.Name + "-gradebook.csv", marks},
		{b.Name + "-gradebook.xlsx", workbook},
		{b.Name + "-canvas.csv", table.CSV(canvas)},
		{b.Name + "-moodle.csv", table.CSV(moodle)},
		{b.Name + "-summary.html", page},
	}
	for _, f := range files {
		result.Files = append(result.Files, filepath.Join(path, f.name))
	}
	feedbackDir := b.Name + "-feedback"
	result.Files = append(result.Files, filepath.Join(path, feedbackDir)+string(filepath.Separator))
	for _, m := range c.members {
		// The number keeps namesakes apart, and keeps clear of Windows's reserved names.
		name := fmt.Sprintf("%s/%s-%d.txt", feedbackDir, gradebook.Slug(cmp.Or(m.Name, m.Key())), m.Number)
		files = append(files, file{name, []byte(c.letter(m))})
	}
	return result, save(path, feedbackDir, files...)
}

// save writes files, and removes the letters of an earlier export that are not among them.
func save(dir, feedbackDir string, files ...file) error {
	folder, err := store.OpenOrMakePrivate(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	var earlier []string
	if feedbackDir != "" {
		if err := folder.MakePrivate(feedbackDir); err != nil {
			return err
		}
		earlier, _ = fs.Glob(folder.FS(), feedbackDir+"/*-[0-9]*.txt") // A slug cannot spoil the pattern.
	}
	written := map[string]bool{}
	for _, f := range files {
		if err := folder.SavePrivate(f.name, f.content); err != nil {
			return err
		}
		written[f.name] = true
	}
	for _, name := range slices.DeleteFunc(earlier, func(name string) bool { return written[name] }) {
		if err := folder.Remove(name); err != nil {
			return err
		}
	}
	return nil
}

// A class is a book with what every export needs worked out once.
type class struct {
	book  *gradebook.Book
	title string
	// parts are all that is marked. counted make up the total, and beside is an agent file that does not.
	parts, counted, beside []grading.Question
	outOf                  float64
	members                []member
	missing                []roster.Person
}

type member struct {
	*gradebook.Learner
	// person is the learner as the roster has them. If they are not listed, it is their own word.
	person roster.Person
	listed bool
	total  gradebook.Total
}

func newClass(b *gradebook.Book, title string) class {
	attendance := b.Attendance()
	c := class{book: b, title: title, parts: b.Parts(), counted: b.Counted(), missing: attendance.Missing}
	c.outOf = b.Total(&gradebook.Learner{}).OutOf
	if b.Rubric.FixWeight == 0 {
		c.beside = c.parts[len(b.Questions()):]
	}
	for i, l := range b.Learners {
		listed := attendance.Listed[i]
		c.members = append(c.members, member{l, *cmp.Or(listed, &l.Person), listed != nil, b.Total(l)})
	}
	return c
}
