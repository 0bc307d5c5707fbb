// Package progress stores how far a learner has come and what they have written.
package progress

import (
	"cmp"
	"time"
)

// Progress is one learner's record. Steps, tasks and questions are keyed by
// name, so a course can change without disturbing it.
type Progress struct {
	Format int `json:"format"`
	// Step is where the workbench opens.
	Step    string            `json:"step"`
	Steps   map[string]Step   `json:"steps"`
	Answers map[string]Answer `json:"answers"`
	// Experiment is set while the learner's files are changed for one.
	Experiment *Experiment `json:"experiment,omitempty"`
	Theme      string      `json:"theme,omitempty"`
	Updated    time.Time   `json:"updated,omitzero"`
}

// Step is the record of one step.
type Step struct {
	// Prediction is the text of the option that the learner committed to.
	Prediction string `json:"prediction,omitempty"`
	// NoGuess is set if they went on without one.
	NoGuess  bool            `json:"no_guess,omitempty"`
	Done     map[string]Task `json:"done,omitempty"`
	Finished bool            `json:"finished,omitempty"`
	// Hints and Misses count those of the task in hand; Stuck is its last failed check.
	Hints  int    `json:"hints,omitempty"`
	Misses int    `json:"misses,omitempty"`
	Stuck  string `json:"stuck,omitempty"`
	// Tried is the prompt or the option that failed that check, and Saw is what the check found.
	Tried string `json:"tried,omitempty"`
	Saw   string `json:"saw,omitempty"`
}

// IsDone reports whether a task of the step is done.
func (s Step) IsDone(taskID string) bool {
	_, done := s.Done[taskID]
	return done
}

// Task is the record of a finished task: the size that each context reached, if it ran a prompt.
type Task struct {
	MainTokens     int `json:"main_tokens,omitempty"`
	SubagentTokens int `json:"subagent_tokens,omitempty"`
}

// An Answer is what the learner wrote for one design question.
type Answer struct {
	// Draft is saved as it is typed. First and Last are the attempts that were submitted.
	Draft string `json:"draft"`
	First string `json:"first,omitempty"`
	Last  string `json:"last,omitempty"`
}

// Final returns the text to grade: the last attempt or, with none, the draft.
func (a Answer) Final() string { return cmp.Or(a.Last, a.Draft) }

// An Experiment remembers how to put the learner's files back, even after a crash.
type Experiment struct {
	Step string `json:"step"`
	Name string `json:"name"`
	// Files holds each file's bytes from before, whatever their encoding; nil stands for a file that did not exist.
	Files map[string][]byte `json:"files"`
}

// ChangeStep edits the record of one step.
func (p *Progress) ChangeStep(id string, change func(*Step)) {
	step := p.Steps[id]
	if step.Done == nil {
		step.Done = map[string]Task{}
	}
	change(&step)
	p.Steps[id] = step
}
