package handin

import (
	"context"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/scenarios/sweep"
	"example.com/scopelab/scenarios/trial"
	"example.com/scopelab/tissue/histology"
)

// RerunAll is [Rerun] for many files at once. progress, unless it is nil, is told what share is done.
func RerunAll(ctx context.Context, texts []string, progress func(share float64)) ([]grading.Mark, error) {
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	marks := make([]grading.Mark, len(texts))
	for i, text := range texts {
		workers.Go(func() (err error) {
			marks[i], err = Rerun(ctx, text)
			return err
		})
		if progress != nil {
			progress(float64(i) / float64(len(texts)))
		}
	}
	return marks, workers.Wait()
}

// Rerun marks an agent file by running it on slides that the learner has not seen: offline, in memory
// and with no shell. A file with an unread line that could matter is never trusted, and goes to review.
func Rerun(ctx context.Context, agentText string) (grading.Mark, error) {
	if agentText == "" {
		return gradebook.AgentMark(false, "No agent file was handed in.", ""), nil
	}
	if _, refusal := agents.Parse(data.AgentPath, agentText); refusal != nil {
		why := "Claude Code would not load it: " + refusal.Error()
		return gradebook.AgentMark(false, why, ""), nil //nolint:nilerr // That is the mark.
	}
	var options bench.Options
	options.NoShell, options.Cases = true, histology.Cases()
	version := trial.Version{Name: data.AgentPath, Text: agentText}
	swept, err := sweep.Run(ctx, store.Scratch(data.Starter()), options, version)
	if err != nil {
		// One file must not hold up its class.
		return gradebook.AgentMark(false, "", "it could not be run: "+err.Error()), ctx.Err()
	}
	doubt := ""
	if unread := swept.Doubts(); len(unread) > 0 {
		doubt = fmt.Sprintf("the offline model could not read %s, from line %d: %q",
			wording.Count(len(unread), "line"), unread[0].Number, wording.Shorten(unread[0].Text, 120))
	}
	return gradebook.AgentMark(swept.Trusted(), swept.Summary(), doubt), ctx.Err()
}
