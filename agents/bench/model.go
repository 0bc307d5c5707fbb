package bench

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/live"
	"example.com/scopelab/agents/offline"
	"example.com/scopelab/agents/replay"
	"example.com/scopelab/agents/run"
)

// OfflineModel is the name of the default model.
const OfflineModel = "offline"

const replayPrefix = "replay:"

// Offline reports whether the options choose the offline model, whose runs are instant, free and always the same.
func (o Options) Offline() bool { return o.Model == "" || o.Model == OfflineModel }

// Replays reports whether the options choose a recording.
func (o Options) Replays() bool { return strings.HasPrefix(o.Model, replayPrefix) }

// Live reports whether the options choose a real model, whose runs take time and may cost money.
func (o Options) Live() bool { return !o.Offline() && !o.Replays() }

// WithModel returns the options with another model, or the reason that it cannot
// be used. It sends nothing. A recording is read here, once for all conversations.
func (o Options) WithModel(model, baseURL string) (Options, error) {
	o.Model, o.BaseURL = model, baseURL
	p, err := choosePlayer(o)
	if err != nil {
		return Options{}, err
	}
	p.model, p.baseURL, o.player = model, baseURL, &p
	return o, nil
}

// Label names the model for the screen, and says where text goes. It is empty if the model cannot be used.
func (o Options) Label() string {
	p, _ := o.chosenPlayer()
	return p.label
}

// callsPerPrompt is what a job with two tools takes: two calls by the main agent, and three by its subagent.
const callsPerPrompt = 5

// Spending says how many calls on a live model so many prompts will make.
func (o Options) Spending(prompts int) string {
	return fmt.Sprintf("This makes about %d model calls, and %d at most (%s).",
		prompts*callsPerPrompt, prompts*harness.MaxRequests, o.Label())
}

// A player is what --model names: something that can play the agents.
type player struct {
	// name is what a recording calls it.
	name, label string
	// start opens one conversation.
	start func(*Session) run.Runner
	// model and baseURL are the options that it was chosen for.
	model, baseURL string
}

func (o Options) chosenPlayer() (player, error) {
	if o.player != nil && o.player.model == o.Model && o.player.baseURL == o.BaseURL {
		return *o.player, nil
	}
	return choosePlayer(o)
}

func choosePlayer(o Options) (player, error) {
	switch {
	case live.Serves(o.Model):
		model, err := live.New(o.Model, o.BaseURL)
		if err != nil {
			return player{}, err
		}
		return player{name: model.Name(), label: model.Label(), start: inHarness(model)}, nil
	case o.BaseURL != "":
		return player{}, errors.New("--base-url needs the name of a model on that server; " +
			"add --model openai:NAME, or leave it out")
	case o.Offline():
		return player{name: "the offline model", label: "offline model", start: startOffline}, nil
	case o.Model == claudeCodeModel:
		return claudeCode()
	case o.Replays():
		recording, err := replay.Load(strings.TrimPrefix(o.Model, replayPrefix))
		if err != nil {
			return player{}, err
		}
		start := func(s *Session) run.Runner { return recording.Play(s.scene) }
		return player{label: recording.Label(), start: start}, nil
	default:
		return player{}, fmt.Errorf("there is no model %q; "+
			"choose offline, anthropic:NAME, openai:NAME, ollama:NAME, claude-code or replay:FILE", o.Model)
	}
}

func startOffline(s *Session) run.Runner {
	return inHarness(offline.Model{Vocabulary: s.options.Vocabulary()})(s)
}

func inHarness(model harness.Model) func(*Session) run.Runner {
	return func(s *Session) run.Runner {
		config := harness.Config{
			Workspace: s.ws, Model: model,
			Approve: s.options.Approve, NoShell: s.options.NoShell, Supervisor: s.options.Supervisor,
		}
		if s.options.MayCall != nil && s.options.Live() {
			config.Model = metered{model: model, mayCall: s.options.MayCall}
		}
		s.conversation = harness.New(config)
		return harnessRunner{s}
	}
}

// payForPrompt asks leave for the calls that a prompt usually takes, where the harness is not there to count them.
func (s *Session) payForPrompt() error {
	if s.conversation != nil || s.options.MayCall == nil || !s.options.Live() {
		return nil
	}
	for range callsPerPrompt {
		if err := s.options.MayCall(); err != nil {
			return err
		}
	}
	return nil
}

// metered asks leave for each request to a model.
type metered struct {
	model   harness.Model
	mayCall func() error
}

func (m metered) Respond(ctx context.Context, request harness.Request) (harness.Response, error) {
	if err := m.mayCall(); err != nil {
		return harness.Response{}, err
	}
	return m.model.Respond(ctx, request)
}
