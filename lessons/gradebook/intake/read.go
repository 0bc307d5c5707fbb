package intake

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/class"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/lms/sheet"
	"example.com/scopelab/lessons/gradebook/lms/table"
)

var errTooMuch = errors.New("the answers pass the limit of 100 MiB; grade them in parts, each with its own --class")

// A reader gathers the submissions in all that a request names.
type reader struct {
	*Report
	course        *lessons.Course
	options       sheet.Options
	rows, handIns []gradebook.Submission
	// strays are the questions that were answered, and that the rubric lacks.
	strays map[string]bool
	// reached is what a class's register says of each question.
	reached map[string]bool
	// size counts the bytes of all the answers.
	size int
}

// readAll returns the sheets' rows in the order given, and then the hand-ins, oldest first.
func (r *reader) readAll(paths []string) ([]gradebook.Submission, error) {
	for _, path := range paths {
		if err := r.read(path); err != nil {
			return nil, err
		}
	}
	r.noteStrays()
	if len(paths) > 0 && len(r.rows)+len(r.handIns) == 0 {
		const nothing = "found no hand-in to grade; name a folder of the files that scopelab handin writes, or a sheet"
		return nil, errors.New(strings.Join(slices.Concat([]string{nothing}, r.Unread, r.Notes), "\n  "))
	}
	slices.SortStableFunc(r.handIns, func(a, b gradebook.Submission) int { return a.Sent.At.Compare(b.Sent.At) })
	return append(r.rows, r.handIns...), nil
}

func (r *reader) read(path string) error {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no file or folder %s; check its name", path)
	case err != nil:
		return err
	case info.IsDir() && class.Is(path):
		return r.readClass(path)
	case info.IsDir():
		return r.readHandIns(os.DirFS(path), path)
	case strings.EqualFold(filepath.Ext(path), ".zip"):
		return r.readArchive(path)
	case isJSON(path):
		return r.readOneHandIn(path)
	default:
		return r.readSheet(path)
	}
}

func (r *reader) readSheet(path string) error {
	s, err := sheet.ReadFile(path, r.options)
	if err != nil {
		return err
	}
	rows := s.Submissions
	s.Submissions = nil
	r.Sheets = append(r.Sheets, s)
	return r.add(&r.rows, path, rows...)
}

// add puts one file's submissions on a list, within the limit on all files together.
func (r *reader) add(list *[]gradebook.Submission, path string, submissions ...gradebook.Submission) error {
	source := absolute(path)
	for _, s := range submissions {
		for _, response := range s.Answers {
			r.size += len(response.Text) + len(strings.Join(response.Earlier, ""))
		}
		if r.size > table.MaxSize {
			return errTooMuch
		}
		s.Source = source
		*list = append(*list, s)
	}
	return nil
}

// absolute names a path in the same way from whatever folder it is given.
func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}
