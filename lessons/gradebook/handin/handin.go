// Package handin is the one file in which a learner hands in their work: how it
// is made from a workspace, and how it is read and its agent run again.
package handin

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/scopelab/agents"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/lessons/roster"
)

const (
	kind   = "scopelab hand-in"
	format = 1
	// maxSize leaves room for the largest agent file and answers, even fully escaped.
	maxSize = 16 << 20
)

// ErrNotOne reports a file that is JSON, but no hand-in.
var ErrNotOne = errors.New("it is not a hand-in")

// A HandIn is a learner's work. All of it is their own word.
type HandIn struct {
	Kind    string            `json:"kind"`
	Format  int               `json:"format"`
	Learner roster.Person     `json:"learner"`
	Written time.Time         `json:"written"`
	Answers map[string]Answer `json:"answers"`
	// Agent is the text of the agent file.
	Agent string `json:"agent"`
	// Course names the agent of a course that brings its own. It is empty for the tissue course.
	Course string `json:"course_agent,omitempty"`
	// Finished lists the steps that the learner finished.
	Finished []string `json:"finished_steps"`
	// Unearned says, by "step/task", how they went past each task that they did not do.
	Unearned map[string]string `json:"unearned,omitempty"`
}

// An Answer holds the first and the last attempt at a question.
type Answer struct {
	First string `json:"first"`
	Last  string `json:"last"`
	// Entered is the last attempt that was submitted, where Last is a revision that was only typed.
	Entered string `json:"entered,omitempty"`
}

// Build gathers a learner's work from their workspace, and changes nothing there.
func Build(workspace fs.FS, learner roster.Person) (HandIn, error) {
	p, err := progress.Load(workspace)
	if err != nil {
		return HandIn{}, err
	}
	h := HandIn{Kind: kind, Format: format, Learner: learner, Written: time.Now().UTC(), Course: p.Agent}
	h.Answers, h.Finished, h.Unearned = map[string]Answer{}, []string{}, map[string]string{}
	for question, a := range p.Answers {
		last := tidy(a.Final())
		if last == "" {
			continue
		}
		answer := Answer{First: cmp.Or(tidy(a.First), last), Last: last}
		if tidy(a.Last) != last {
			answer.Entered = tidy(a.Last)
		}
		h.Answers[question] = answer
	}
	for _, id := range slices.Sorted(maps.Keys(p.Steps)) {
		step := p.Steps[id]
		if step.Finished && !step.Excused {
			h.Finished = append(h.Finished, id)
		}
		for name, task := range step.Done {
			if task.Unearned != "" {
				h.Unearned[id+"/"+name] = task.Unearned
			}
		}
	}
	agentPath := agents.Locate(workspace, cmp.Or(p.Agent, data.AgentName))
	// An experiment breaks the agent on purpose; the learner's own is the one from before it.
	if p.Experiment != nil {
		if own, changed := p.Experiment.Files[agentPath]; changed {
			h.Agent = store.Decode(own)
			return h, nil
		}
	}
	if h.Agent, err = store.ReadOptional(workspace, agentPath); err != nil {
		return HandIn{}, err
	}
	return h, nil
}

// fileName returns a name that is safe on any system, and that no other learner's hand-in has.
func (h HandIn) fileName() string {
	digest := sha256.Sum256([]byte(h.Learner.Name + "\x00" + h.Learner.Key()))
	return fmt.Sprintf("handin-%s-%x.json", gradebook.Slug(cmp.Or(h.Learner.Name, h.Learner.Key())), digest[:3])
}

// Save writes the hand-in into a folder, which keeps any file that it replaces as an earlier version.
func (h HandIn) Save(folder *store.Workspace, name string) error {
	content, err := store.EncodeJSON(h)
	if err != nil {
		return err
	}
	return folder.SavePrivate(name, content)
}

// SaveAt saves the hand-in at a .json path or, under its own name, in a folder. It returns the path.
func (h HandIn) SaveAt(path string) (string, error) {
	if !strings.EqualFold(filepath.Ext(path), ".json") {
		path = filepath.Join(path, h.fileName())
	}
	folder, err := store.OpenOrMakePrivate(filepath.Dir(path))
	if err != nil {
		return "", err
	}
	defer folder.Close()
	return path, h.Save(folder, filepath.Base(path))
}

// Read reads a hand-in.
func Read(r io.Reader) (HandIn, error) {
	content, err := io.ReadAll(io.LimitReader(store.Decoding(r), maxSize+1))
	if err != nil {
		return HandIn{}, err
	}
	if len(content) > maxSize {
		return HandIn{}, errors.New("it is larger than the limit of 16 MiB; ask the learner to hand in again")
	}
	var h HandIn
	err = json.Unmarshal(content, &h)
	switch newer := store.CheckFormat("it", h.Format, format); {
	case h.Kind != kind && json.Valid(content):
		return HandIn{}, ErrNotOne
	case newer != nil:
		return HandIn{}, newer
	case err != nil:
		return HandIn{}, fmt.Errorf("it is damaged (%w); ask the learner to run scopelab handin again", err)
	case h.Learner.Key() == "":
		return HandIn{}, errors.New("it does not say whose it is; ask the learner to run scopelab handin again")
	case len(h.Agent) > store.MaxTextFile:
		return HandIn{}, errors.New("its agent file is larger than the limit of 1 MiB; ask the learner to shorten it")
	}
	return h, nil
}

// Submission returns the hand-in's answers to some questions, and its agent file, not yet run.
func (h HandIn) Submission(questions []string) gradebook.Submission {
	s := gradebook.Submission{Person: h.Learner, Claimed: h.Finished, Answers: map[string]gradebook.Response{}}
	// A date that has not come is a wrong clock's, and would outrank every later hand-in.
	if h.Written.Before(time.Now().Add(time.Hour)) {
		s.Sent.At = h.Written
	}
	for _, question := range questions {
		s.Answers[question] = h.Answers[question].response()
	}
	s.Answers[gradebook.AgentFile] = gradebook.Response{Text: h.Agent}
	return s
}

func (a Answer) response() gradebook.Response {
	r := gradebook.Response{Text: tidy(a.Last)}
	for _, text := range []string{tidy(a.First), tidy(a.Entered)} {
		if text != "" && text != r.Text {
			r.Earlier = append(r.Earlier, text)
		}
	}
	if len(r.Text) < len(tidy(a.Entered)) {
		r.Doubt = "this revision was typed and not submitted, and is shorter than what was; it may be unfinished"
	}
	return r
}

func tidy(text string) string { return strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n")) }
