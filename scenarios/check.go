// Package scenarios is the one vocabulary in which a lesson step and a test
// suite say what to set up ([Change]) and what must then be seen ([Check]).
// Checks read events and files, never keystrokes, so any wording and any runner can pass them.
package scenarios

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/sweep"
)

// A Check demands one thing. Exactly one of the fields after Surprise is set.
type Check struct {
	// Want replaces the generated wording of what the check looks for.
	Want string `yaml:"want"`
	// Surprise marks a check that a reasonable live model may fail, and explains that outcome.
	Surprise string `yaml:"surprise"`

	Prompt *Words `yaml:"prompt"`
	Reply  *Words `yaml:"reply"`
	// Report is the last report of a subagent.
	Report *Words `yaml:"report"`
	// Expanded demands that the prompt was a slash command of the project.
	Expanded bool `yaml:"expanded"`
	// Delegated is the name of a subagent that must be given a task, or "none".
	Delegated string        `yaml:"delegated"`
	Called    *CallCheck    `yaml:"called"`
	Context   *ContextCheck `yaml:"context"`
	// QuotesHandOff demands that the reply repeats the task and the report of an earlier delegation.
	QuotesHandOff bool        `yaml:"quotes_hand_off"`
	Fact          FactCheck   `yaml:"fact"`
	Score         *ScoreCheck `yaml:"score"`

	File           *FileCheck   `yaml:"file"`
	Lint           *LintCheck   `yaml:"lint"`
	Access         *AccessCheck `yaml:"access"`
	ServerApproved *bool        `yaml:"server_approved"`
	// Handled demands that the turn's case is handled as the cases' report says.
	Handled bool `yaml:"handled"`
	// UnseenCases demands that the agent handles every case of a sweep rightly.
	// UnseenSlides is the course's word for it.
	UnseenCases  bool `yaml:"unseen_cases"`
	UnseenSlides bool `yaml:"unseen_slides"`
}

// Evidence is all that a check may look at.
type Evidence struct {
	Workspace *store.Workspace
	// Options are those of the conversation, for checks that run the agent again.
	Options bench.Options
	// Turn is the one under test, and Earlier are those before it in its conversation.
	Turn    run.Turn
	Earlier []run.Turn
}

// A Result is the verdict on a list of checks.
type Result struct {
	Failed bool `json:"failed"`
	// Wanted and Saw describe the first check that failed.
	Wanted string `json:"wanted,omitempty"`
	Saw    string `json:"saw,omitempty"`
	// Unread are lines that the offline model could not read. With any, a failure may be its fault and not the agent's.
	Unread []run.Line `json:"unread,omitempty"`
	// Case is the name of a case on which the agent fails, and Slide its subject.
	Case  string `json:"case,omitempty"`
	Slide string `json:"slide,omitempty"`
	// Sweep is the map behind a failed check on unseen cases.
	Sweep *sweep.Map `json:"-"`
	// Notes explain each check that was let off: a live model's surprise, or something not observable.
	Notes     []string `json:"notes,omitempty"`
	Surprised bool     `json:"surprised,omitempty"`
}

// A finding is what one check made of the evidence.
type finding struct {
	holds       bool
	hidden      bool // the runner cannot show it
	wanted, saw string
	unread      []run.Line
	failing     cases.Case
	sweep       *sweep.Map
}

// A test looks at evidence. Its error means that it could not look, and is no verdict on the agent.
type test func(context.Context, Evidence) (finding, error)

// Verify applies checks in order, as far as the first that fails.
func Verify(ctx context.Context, checks []Check, e Evidence) (Result, error) {
	var result Result
	for _, check := range checks {
		if err := check.Validate(); err != nil {
			return Result{}, err
		}
		if err := check.checkNames(e); err != nil {
			return Result{}, err
		}
		f, err := check.tests()[0](ctx, e)
		wanted := cmp.Or(check.Want, f.wanted)
		switch {
		case err != nil:
			return Result{}, err
		case f.holds:
		case f.hidden:
			result.Notes = append(result.Notes, "Not observable in this run: "+wanted+".")
		case check.Surprise != "" && !e.Options.Offline():
			result.Surprised = true
			result.Notes = append(result.Notes, "Expected "+wanted+". "+check.Surprise)
		default:
			return Result{
				Failed: true, Wanted: wanted, Saw: f.saw, Unread: f.unread,
				Case: f.failing.Name, Slide: f.failing.Subject, Sweep: f.sweep,
			}, nil
		}
	}
	return result, nil
}

// Validate reports a check that demands nothing, more than one thing, or a value that cannot occur.
func (c Check) Validate() error {
	if len(c.tests()) != 1 {
		return errors.New("each check must demand exactly one thing, such as reply, called or file; " +
			"start each with its own dash")
	}
	for _, words := range []*Words{c.Prompt, c.Reply, c.Report} {
		if words != nil && words.empty() {
			return errDemandsNothing
		}
	}
	switch {
	case c.Score != nil && *c.Score == ScoreCheck{},
		c.Context != nil && c.Context.empty() && len(c.Context.Holds)+len(c.Context.Without) == 0:
		return errDemandsNothing
	case c.Called != nil && c.Called.Outcome != "":
		return oneOf("a call's outcome", c.Called.Outcome, "ok|error|denied|absent")
	case c.Fact != "" && !slices.Contains([]FactCheck{Told, Recalled, Unknown}, c.Fact):
		return fmt.Errorf("a fact is told, recalled or unknown, not %q", c.Fact)
	case c.Lint != nil:
		return c.Lint.validate()
	case c.Access != nil && (c.Access.Tool == "" || c.Access.Outcome == ""),
		c.File != nil && c.File.Absent && c.File.Path == "":
		return errDemandsNothing
	case c.Access != nil:
		return oneOf("an access check's outcome", c.Access.Outcome, "allow|ask|deny|absent")
	case c.Context != nil:
		return oneOf("a context's `of`", c.Context.Of, "main|subagent")
	case c.Score != nil && c.Score.Warning != "":
		return oneOf("a warning", string(c.Score.Warning), "leads|buried|missing")
	}
	return nil
}

var errDemandsNothing = errors.New("a check demands nothing, so it could never fail")

func oneOf(what, entry, allowed string) error {
	for value := range strings.SplitSeq(entry, "|") {
		if !isAny(value, allowed) {
			return fmt.Errorf("%s is %s, not %q", what, sayAny(allowed), value)
		}
	}
	return nil
}

func (c Check) tests() []test {
	var tests []test
	add := func(set bool, t test) {
		if set {
			tests = append(tests, t)
		}
	}
	add(c.Prompt != nil, ofTurn(func(t run.Turn) finding { return c.Prompt.in("a prompt", t.Prompt) }))
	add(c.Reply != nil, ofTurn(func(t run.Turn) finding { return c.Reply.in("a reply", t.Reply) }))
	add(c.Report != nil, ofDelegation(func(_ run.Turn, d run.Delegation) finding {
		return c.Report.in("a report", d.Report)
	}))
	add(c.Expanded, ofTurn(expanded))
	add(c.Delegated != "", ofTurn(func(t run.Turn) finding { return delegated(t, c.Delegated) }))
	add(c.Called != nil, ofTurn(c.Called.in))
	add(c.Context != nil, c.Context.test)
	add(c.QuotesHandOff, quotesHandOff)
	add(c.Fact != "", c.Fact.test)
	add(c.Score != nil, c.Score.test)
	add(c.Handled, handled)
	add(c.File != nil, c.File.test)
	add(c.Lint != nil, c.Lint.test)
	add(c.Access != nil, c.Access.test)
	add(c.ServerApproved != nil, c.serverApproved)
	add(c.Sweeps(), unseenCases)
	return tests
}

// Sweeps reports whether the check runs the agent on unseen cases.
func (c Check) Sweeps() bool { return c.UnseenCases || c.UnseenSlides }

func ofTurn(look func(run.Turn) finding) test {
	return func(_ context.Context, e Evidence) (finding, error) { return look(e.Turn), nil }
}

// ofDelegation makes a test of the turn's last delegation.
func ofDelegation(look func(run.Turn, run.Delegation) finding) test {
	return ofTurn(func(t run.Turn) finding {
		d, found := t.LastDelegation()
		if !found {
			return finding{wanted: "a subagent's report", saw: "no delegation"}
		}
		f := look(t, d)
		f.unread = d.Unread
		return f
	})
}
