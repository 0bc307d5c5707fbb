package intake

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/scopelab/lessons/class"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/gradebook/handin"
	"example.com/scopelab/lessons/gradebook/lms/table"
	"example.com/scopelab/lessons/grading"
)

type received struct {
	handin.HandIn
	source string
}

// readHandIns reads one hand-in, or all in a folder or zip file at any depth.
// A bad one among many is reported, and does not hold up the rest.
func (r *Report) readHandIns(named string, isDir bool) ([]received, error) {
	files := os.DirFS(named)
	switch {
	case isDir && class.Is(named):
		return r.readClass(named)
	case isDir:
	case strings.EqualFold(filepath.Ext(named), ".zip"):
		archive, err := zip.OpenReader(named)
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w; download it again", named, err)
		}
		defer archive.Close()
		if err := table.CheckUnpacked(&archive.Reader); err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", named, err)
		}
		files = archive
	default:
		h, err := readHandIn(os.DirFS(filepath.Dir(named)), filepath.Base(named))
		if err != nil {
			r.Unread = append(r.Unread, fmt.Sprintf("%s: %v", named, err))
			return nil, nil
		}
		return []received{{h, source(named)}}, nil
	}

	var found []received
	var others []string
	unread := len(r.Unread)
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
			found = append(found, received{HandIn: h})
		}
		return nil
	})
	if len(others) > 0 {
		r.Notes = append(r.Notes, fmt.Sprintf("passed over in %s, as not hand-ins: %s", named, gradebook.List(others)))
	}
	// With a file unread, a learner who is absent from the folder may not have left it.
	for i := range found {
		if len(r.Unread) == unread {
			found[i].source = source(named)
		}
	}
	return found, err
}

func readHandIn(files fs.FS, name string) (handin.HandIn, error) {
	if info, err := fs.Stat(files, name); err == nil && !info.Mode().IsRegular() || !strings.EqualFold(path.Ext(name), ".json") {
		return handin.HandIn{}, handin.ErrNotOne
	}
	file, err := files.Open(name)
	if err != nil {
		return handin.HandIn{}, err
	}
	defer file.Close()
	return handin.Read(file)
}

// submissions returns the hand-ins oldest first.
func (r *Report) submissions(all []received, rubric grading.Rubric) []gradebook.Submission {
	var questions []string
	for _, q := range rubric.Questions {
		questions = append(questions, q.ID)
	}
	slices.SortStableFunc(all, func(a, b received) int { return a.Written.Compare(b.Written) })
	submissions, strays := make([]gradebook.Submission, len(all)), map[string]bool{}
	for i, h := range all {
		submissions[i] = h.Submission(questions)
		submissions[i].Source = h.source
		for question := range h.Answers {
			if !slices.Contains(questions, question) {
				strays[question] = true
			}
		}
	}
	if len(strays) > 0 {
		r.Notes = append(r.Notes, "answers to questions that the rubric lacks were not graded; name their rubric with --rubric: "+
			gradebook.List(slices.Sorted(maps.Keys(strays))))
	}
	return submissions
}

// runAgents runs each different agent file once.
func runAgents(ctx context.Context, submissions []gradebook.Submission, progress func(float64)) error {
	owners := map[string][]int{}
	for i, s := range submissions {
		if agent, handedIn := s.Answers[gradebook.AgentFile]; handedIn {
			owners[agent.Text] = append(owners[agent.Text], i)
		}
	}
	done := 0
	for text, positions := range owners {
		mark, err := handin.Rerun(ctx, text)
		if err != nil {
			return err
		}
		for _, i := range positions {
			submissions[i].AgentMark = mark
		}
		if done++; progress != nil {
			progress(float64(done) / float64(len(owners)))
		}
	}
	return nil
}
