package intake

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/scopelab/data"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/handin"
	"example.com/scopelab/lessons/gradebook/lms/table"
)

// readArchive reads a zip file of hand-ins or, if it has none, the sheet in it.
func (r *reader) readArchive(named string) error {
	archive, err := zip.OpenReader(named)
	if err != nil {
		return fmt.Errorf("cannot read %s: %w; download it again", named, err)
	}
	defer archive.Close()
	if err := table.CheckUnpacked(&archive.Reader); err != nil {
		return fmt.Errorf("cannot read %s: %w", named, err)
	}
	hasJSON := slices.ContainsFunc(archive.File, func(member *zip.File) bool { return isJSON(member.Name) })
	if !hasJSON && len(table.ZippedSheets(&archive.Reader)) > 0 {
		return r.readSheet(named)
	}
	return r.readHandIns(archive, named)
}

func isJSON(name string) bool { return strings.EqualFold(path.Ext(name), ".json") }

// readHandIns reads all in a folder or zip file, at any depth.
// A bad one among many is reported, and does not hold up the rest.
func (r *reader) readHandIns(files fs.FS, named string) error {
	var others []string
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name != "." && strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir(), strings.HasPrefix(entry.Name(), "."):
			return nil
		}
		switch h, err := readHandIn(files, name); {
		case errors.Is(err, handin.ErrNotOne):
			others = append(others, name)
		case err != nil:
			r.Unread = append(r.Unread, fmt.Sprintf("%s: %v", filepath.Join(named, name), err))
		default:
			return r.addHandIn(h, filepath.Join(named, name))
		}
		return nil
	})
	if len(others) > 0 {
		r.Notes = append(r.Notes, fmt.Sprintf("passed over in %s, as not hand-ins: %s", named, gradebook.List(others)))
	}
	return err
}

func (r *reader) readOneHandIn(named string) error {
	h, err := readHandIn(os.DirFS(filepath.Dir(named)), filepath.Base(named))
	if err != nil {
		r.Unread = append(r.Unread, fmt.Sprintf("%s: %v", named, err))
		return nil
	}
	return r.addHandIn(h, named)
}

func readHandIn(files fs.FS, name string) (handin.HandIn, error) {
	if info, err := fs.Stat(files, name); !isJSON(name) || err == nil && !info.Mode().IsRegular() {
		return handin.HandIn{}, handin.ErrNotOne
	}
	file, err := files.Open(name)
	if err != nil {
		return handin.HandIn{}, err
	}
	defer file.Close()
	return handin.Read(file)
}

func (r *reader) addHandIn(h handin.HandIn, from string) error {
	if agent := cmp.Or(h.Course, data.AgentName); agent != cmp.Or(r.course.Agent, data.AgentName) {
		const other = "%s: it is from a course whose agent is %q; name that course with --course"
		r.Unread = append(r.Unread, fmt.Sprintf(other, from, agent))
		return nil
	}
	var questions []string
	for _, q := range r.options.Rubric.Questions {
		questions = append(questions, q.ID)
	}
	for question := range h.Answers {
		if !slices.Contains(questions, question) {
			r.strays[question] = true
		}
	}
	s := h.Submission(questions)
	r.HandIns++
	return r.add(&r.handIns, from, s)
}

func (r *reader) noteStrays() {
	if len(r.strays) > 0 {
		r.Notes = append(r.Notes, "answers to questions that the rubric lacks were not graded; "+
			"name their rubric with --rubric: "+gradebook.List(slices.Sorted(maps.Keys(r.strays))))
	}
}
