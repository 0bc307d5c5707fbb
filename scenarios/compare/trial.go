package compare

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/scenarios/score"
	"example.com/scopelab/tissue"
)

// runsAtOnce is low enough for a hosted model's rate limit.
const runsAtOnce = 4

// spareCores holds all offline runs to one core fewer than there are, so that keys are answered however many learners are waiting on a result.
var spareCores = sync.OnceValue(func() chan struct{} { return make(chan struct{}, max(runtime.GOMAXPROCS(0)-1, 1)) })

// A Trial is what one version did with one slide.
type Trial struct {
	// Report is the subagent's, or the main agent's reply if it delegated nothing.
	Report string `json:"report"`
	// Score is nil if the subagent measured nothing and claimed no result.
	Score      *score.Score `json:"score"`
	Measured   bool         `json:"measured"`
	Classified bool         `json:"classified"`
	// Unread are the lines that the offline model could not read, and so may not have followed.
	Unread []run.Line `json:"unread,omitempty"`
}

// Unscored is what to say in place of the verdicts on a [Trial] that has no score.
const Unscored = "The subagent measured nothing, so there is nothing to score."

// Try runs a version on each case, which is a slide's short name or its path.
func Try(ctx context.Context, ws *store.Workspace, options bench.Options, v Version, cases ...string) ([]Trial, error) {
	slides, err := findSlides(ws, cases)
	if err != nil {
		return nil, err
	}
	s, err := newSubject(ws, options, v)
	if err != nil {
		return nil, err
	}
	return s.tryAll(ctx, slides)
}

// A subject is a version that is installed in a scratch copy of a workspace.
type subject struct {
	agent   agents.Agent
	ws      *store.Workspace
	options bench.Options
}

func newSubject(ws *store.Workspace, options bench.Options, v Version) (subject, error) {
	agent, err := agents.Parse(v.Name, v.Text)
	if err != nil {
		return subject{}, err
	}
	// Under another name the version would otherwise compete with the agent that it replaces.
	scratch := store.Scratch(store.Snapshot(ws.FS()))
	if err := scratch.Remove(data.AgentPath); err != nil {
		return subject{}, err
	}
	// Nobody is there to answer a question, and an experiment leaves no transcript.
	options.Approve, options.AskServer, options.Transcripts = nil, false, false
	options.AgentFiles = map[string]string{v.Name: v.Text}
	return subject{agent: agent, ws: scratch, options: options}, nil
}

func (s subject) tryAll(ctx context.Context, slides []string) ([]Trial, error) {
	trials := make([]Trial, len(slides))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runsAtOnce)
	for i, slide := range slides {
		group.Go(func() (err error) {
			trials[i], err = s.try(ctx, slide)
			return err
		})
	}
	return trials, group.Wait()
}

func (s subject) try(ctx context.Context, slide string) (Trial, error) {
	turn, err := s.ask(ctx, analyzePrompt(s.agent.Name, slide))
	if errors.Is(err, run.ErrStuck) { // That is the agent's doing, unlike a failure of the service.
		return Trial{Report: "No report, because " + err.Error() + "."}, nil
	}
	if err != nil {
		return Trial{}, err
	}
	d, ok := s.delegationIn(turn)
	if !ok {
		return Trial{Report: turn.Reply}, nil
	}
	trial := Trial{Report: d.Report, Unread: d.Unread}
	if scores := score.Delegation(turn, d); len(scores) > 0 {
		trial.Score = &scores[0].Score
		trial.Measured = scores[0].Result.Measurement != nil
	}
	trial.Classified = slices.ContainsFunc(turn.CallsIn(d.Context), func(c run.Call) bool {
		return c.Is(tissue.ClassifyTool) && c.Outcome == run.OK
	})
	return trial, nil
}

// picked reports whether a request that names no agent is delegated to this one.
func (s subject) picked(ctx context.Context, slide string) (bool, error) {
	turn, err := s.ask(ctx, "Classify "+wording.Word(slide))
	if errors.Is(err, run.ErrStuck) {
		err = nil // It had made its choice by then.
	}
	_, ok := s.delegationIn(turn)
	return ok, err
}

func (s subject) ask(ctx context.Context, prompt string) (run.Turn, error) {
	if s.options.Offline() {
		spareCores() <- struct{}{}
		defer func() { <-spareCores() }()
	}
	if err := ctx.Err(); err != nil {
		return run.Turn{}, err
	}
	session, err := bench.Open(ctx, store.Scratch(s.ws.FS()), s.options)
	if err != nil {
		return run.Turn{}, err
	}
	defer session.Close()
	return session.Ask(ctx, prompt)
}

// delegationIn returns the last task that went to the subject.
func (s subject) delegationIn(turn run.Turn) (run.Delegation, bool) {
	for _, d := range slices.Backward(turn.Delegations) {
		if d.Agent == s.agent.Name {
			return d, true
		}
	}
	return run.Delegation{}, false
}

func analyzePrompt(agent, slide string) string {
	o := tissue.Defaults()
	return fmt.Sprintf("Use the %s subagent to analyze %s with magnification %d and damage_threshold_fraction %g.",
		agent, wording.Word(slide), o.Magnification, o.DamageThreshold)
}
