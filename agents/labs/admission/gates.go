// Package admission decides whether a subagent may be launched, and whether its
// report may be acted on. There are four gates: the definition, the invocation,
// each tool call, and the hand-off packet.
//
// The gates apply a project's own [Policy]. That is stricter than Claude Code,
// which loads and runs much that is refused here. They read files and a head
// that the caller supplies; only [Open] runs git.
package admission

import (
	"errors"
	"io/fs"

	"example.com/scopelab/data/store"
)

// Gates are the four gates of one project at one revision.
type Gates struct {
	Policy Policy
	Files  fs.FS
	// Head is the full id of the commit that is checked out.
	Head string
	// Uncommitted are the files that differ from Head.
	Uncommitted []string
	// Home holds the user's own agents, under .claude/agents. It may be nil.
	Home fs.FS

	// resolve turns a path as written into the name of a file in Files.
	resolve func(written string) (string, error)
	// committed reports whether Head holds a file. In doubt, it does.
	committed func(name string) bool
	// headless says why Head is empty.
	headless error
}

// New returns the gates of a project, under its own policy or else the built-in
// one. It takes paths at face value; [Open] follows the links of a real folder.
func New(files fs.FS, head string) (Gates, error) {
	policy, err := loadPolicy(files)
	return Gates{
		Policy: policy, Files: files, Head: head,
		resolve:   store.Scratch(files).Resolve,
		committed: func(name string) bool { return store.Exists(files, name) },
		headless:  errors.New("this project has no head; put it in a git repository, and commit it"),
	}, err
}

// A Submission is what is put to the gates about one run.
type Submission struct {
	Manifest Manifest
	Task     string
	// Calls are those of a run made elsewhere, and are judged by the third gate.
	Calls []Call
	// HandOff is the subagent's last message, or nil to leave out the fourth gate.
	HandOff *string
}

// ReadWork fills in the calls and the hand-off from their files. Either name may be "".
func (s *Submission) ReadWork(read func(name string) (string, error), calls, packet string) (err error) {
	if calls != "" {
		text, err := read(calls)
		if err != nil {
			return err
		}
		if s.Calls, err = parseCalls(calls, text); err != nil {
			return err
		}
	}
	if packet != "" {
		s.HandOff = new(string)
		*s.HandOff, err = read(packet)
	}
	return err
}

// Admit takes a run through each gate for which there is something to judge.
func (g Gates) Admit(s Submission) Report {
	report := g.report(g.Definition(s.Manifest.AgentName), g.Invocation(s.Manifest, s.Task))
	lease := g.Lease(s.Manifest)
	lease.recorded = true
	for _, call := range s.Calls {
		report.Verdicts = append(report.Verdicts, lease.ToolUse(call))
	}
	if s.HandOff != nil {
		report.Verdicts = append(report.Verdicts, g.HandOff(s.Manifest, *s.HandOff))
	}
	return report
}

func (g Gates) report(verdicts ...Verdict) Report {
	return Report{Policy: g.Policy.Label(), Verdicts: verdicts}
}
