package lessons

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/newagent"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/scenarios/sweep"
	"example.com/scopelab/scenarios/trial"
)

// A Design interviews the learner, and makes an agent of their own with its cases and its suite.
type Design struct {
	// Answers gives, for a topic of the interview, the id of the question in which
	// the learner has already written on it.
	Answers map[newagent.Topic]string `yaml:"answers"`
	// Example holds the replies of someone who has no tool in mind, in order for each topic.
	Example map[string][]string `yaml:"example"`
}

// An Asker puts a question to the learner, and waits for the reply.
type Asker = func(context.Context, newagent.Question) (string, error)

// The ways into the interview.
const (
	withExample = "Start from a worked example, and change what I like"
	withOwnTool = "Use a tool, script or instrument of my own"
)

// NewAgent holds the task's interview, and tries the agent that comes of it on unseen cases.
// If ask fails, the replies so far are offered again next time.
func (t *Tutor) NewAgent(ctx context.Context, ask Asker) error {
	return t.act(func() error {
		if t.action() != Interview {
			return nil
		}
		task := t.task()
		interview, err := t.prepareInterview(ctx, task.Design, ask)
		if err != nil {
			return err
		}
		made, err := interview.Run(ctx)
		if err != nil {
			return err
		}
		if err := t.updateStep(func(s *progress.Step) { s.Made, s.Replies = made.Cases.Agent, nil }); err != nil {
			return err
		}
		if err := t.tick(task, run.Turn{}); err != nil {
			return err
		}
		return t.tryMade(ctx, made)
	})
}

func (t *Tutor) prepareInterview(ctx context.Context, design *Design, ask Asker) (*newagent.Interview, error) {
	interview := &newagent.Interview{Workspace: t.ws}
	r := &recorder{tutor: t, ask: ask, offered: t.record().Replies}
	interview.Ask = r.put
	own, err := chooseOwnTool(ctx, ask, len(r.offered) > 0)
	if err != nil {
		return nil, err
	}
	if !own {
		r.offered = design.Example
		return interview, nil
	}
	r.written, interview.Defaults = map[newagent.Topic]string{}, map[newagent.Topic]string{}
	for topic, id := range design.Answers {
		r.written[topic] = wording.OneLine(t.progress.Answers[id].Final())
	}
	// Only these two take prose. At the others, what the learner wrote is a reminder.
	interview.Defaults[newagent.Job], _, _ = strings.Cut(r.written[newagent.Job], ". ")
	if refused := refusedWork.FindStringSubmatch(r.written[newagent.Refuse]); refused != nil {
		interview.Defaults[newagent.Refuse] = refused[1]
	}
	return interview, nil
}

// refusedWork finds "diagnose patients" in "It must refuse to diagnose patients, and say why".
var refusedWork = regexp.MustCompile(`(?i)\b(?:refuses?|declines?) (?:any request |requests )?to ([^.,;:]+)`)

func chooseOwnTool(ctx context.Context, ask Asker, resuming bool) (bool, error) {
	q := newagent.Question{
		Text:    "Do you have a tool in mind for your agent?",
		Help:    "A tool is any step of your work that gives a result. You need only an example of that result.",
		Choices: []string{withExample, withOwnTool}, Default: withExample,
	}
	if resuming {
		q.Help, q.Default = "The second choice offers the replies that you gave before.", withOwnTool
	}
	for {
		reply, err := ask(ctx, q)
		switch reply = strings.ToLower(strings.TrimSpace(reply)); reply {
		case "":
			return resuming, err
		case "1", "n", "no", strings.ToLower(withExample):
			return false, err
		case "2", "y", "yes", strings.ToLower(withOwnTool):
			return true, err
		}
		q.Problem = "choose 1 or 2"
	}
}

// A recorder stands between the interview and the learner. It offers replies, and stores each that is given.
type recorder struct {
	tutor   *Tutor
	ask     Asker
	offered map[string][]string
	written map[newagent.Topic]string
}

func (r *recorder) put(ctx context.Context, q newagent.Question) (string, error) {
	topic, place := string(q.Topic), q.Round
	if offered := r.offered[topic]; place < len(offered) {
		q.Default = offered[place]
	}
	if q.Topic == newagent.Name {
		q.Default = r.tutor.freeName(q.Default)
	}
	if written := r.written[q.Topic]; written != "" && written != q.Default {
		q.Help = strings.TrimSpace(q.Help + "\nYou wrote: " + wording.Shorten(written, 300))
	}
	reply, err := r.ask(ctx, q)
	if err != nil {
		return "", err
	}
	if strings.TrimSpace(reply) == "" {
		reply = q.Default
	}
	if len(reply) > store.MaxTyped || strings.EqualFold(strings.TrimSpace(reply), newagent.Back) {
		return reply, nil // Neither is an answer to keep.
	}
	return reply, r.tutor.updateStep(func(s *progress.Step) { s.SetReply(topic, place, reply) })
}

// freeName numbers a name that an agent of the workspace already has.
func (t *Tutor) freeName(name string) string {
	free := name
	for n := 2; store.Exists(t.ws.FS(), agents.PathFor(free)); n++ {
		free = fmt.Sprintf("%s-%d", name, n)
	}
	return free
}

// tryMade turns the bench to the new agent, and says how it does on unseen cases.
func (t *Tutor) tryMade(ctx context.Context, made newagent.Made) error {
	if err := t.turnToAgent(ctx); err != nil {
		return err
	}
	version, err := trial.Load(t.ws, made.Agent)
	if err != nil || !t.options.Offline() { // A live sweep costs money, so it waits to be asked for.
		return err
	}
	m, err := sweep.Run(ctx, t.ws, t.options, version)
	if err == nil {
		t.notice = m.Summary()
	}
	return err
}
