package handin

import (
	"context"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/offline/reader"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/scenarios/sweep"
	"example.com/scopelab/scenarios/trial"
)

// An agentFile is one that was handed in, with the place for its mark.
type agentFile struct {
	text   string
	unread []run.Line
	mark   *grading.Mark
}

// Rerun marks agent files by running them on cases that the learners have not seen: offline, in memory
// and with no shell. A file with an unread line that could matter is never trusted, and goes to review.
// progress, unless it is nil, is told what share has been begun.
func Rerun(
	ctx context.Context, course *lessons.Course, texts []string, progress func(float64),
) ([]grading.Mark, error) {
	marks, alike := make([]grading.Mark, len(texts)), map[string][]agentFile{}
	for i, text := range texts {
		switch agent, err := agents.Parse(course.AgentPath, text); {
		case text == "":
			marks[i] = gradebook.AgentMark(false, "No agent file was handed in.", "")
		case err != nil:
			marks[i] = gradebook.AgentMark(false, "Claude Code would not load it: "+err.Error(), "")
		default:
			plan := reader.Read(agent.Body, agent.BodyLine, course.Cases.Vocabulary)
			key := behaviour(agent, plan)
			alike[key] = append(alike[key], agentFile{text, plan.Unread(), &marks[i]})
		}
	}
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	begun := 0
	for _, files := range alike {
		workers.Go(func() error { return markAlike(ctx, course, files) })
		if begun++; progress != nil {
			progress(float64(begun) / float64(len(alike)))
		}
	}
	return marks, workers.Wait()
}

// behaviour is the same for two files that differ only in their wording, so that one run does for both.
// The description is wording too, since each request of a sweep names the agent.
func behaviour(agent agents.Agent, plan reader.Plan) string {
	servers := agent.OwnServers()
	agent.Description, agent.Body, agent.BodyLine, agent.Frontmatter = "", "", 0, agents.Frontmatter{}
	return fmt.Sprintf("%#v %#v\n%s", agent, servers, plan.Behaviour())
}

func markAlike(ctx context.Context, course *lessons.Course, files []agentFile) error {
	options := course.Options(bench.Options{Limits: bench.Limits{NoShell: true}})
	version := trial.Version{Name: course.AgentPath, Text: files[0].text}
	swept, err := sweep.Abridged(ctx, store.Scratch(course.Starter), options, version)
	for _, file := range files {
		if err != nil { // One file must not hold up its class.
			*file.mark = gradebook.AgentMark(false, "", "it could not be run: "+err.Error())
			continue
		}
		swept.Unread = file.unread
		*file.mark = gradebook.AgentMark(swept.Trusted(), swept.Summary(), describeUnread(swept.Doubts()))
	}
	return ctx.Err()
}

func describeUnread(lines []run.Line) string {
	if len(lines) == 0 {
		return ""
	}
	return fmt.Sprintf("the offline model could not read %s, from line %d: %q",
		wording.Count(len(lines), "line"), lines[0].Number, wording.Shorten(lines[0].Text, 120))
}
