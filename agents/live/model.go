// Package live reaches real models through the one protocol that Anthropic,
// OpenAI, Ollama and llama.cpp all speak: streamed chat completions.
//
// A reply counts only if the server says that it is whole. Anything less is an
// error that names the cause and the remedy, so that it can never be scored.
package live

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/sashabaranov/go-openai"

	"example.com/scopelab/agents/harness"
)

// patience says how long a server is waited for.
type patience struct {
	silence   time.Duration // before a reply, and between its pieces
	firstWait time.Duration // before the first retry; it doubles each time
}

// A Model is a [harness.Model] on a server. It is safe for concurrent use.
type Model struct {
	endpoint endpoint
	patience patience
}

// New returns the model that the values of --model and --base-url name, with its
// key from the environment. It sends nothing.
func New(choice, baseURL string) (*Model, error) {
	e, err := findEndpoint(choice, baseURL)
	if err != nil {
		return nil, err
	}
	m := &Model{endpoint: e, patience: patience{silence: 3 * time.Minute, firstWait: time.Second}}
	if e.local() {
		m.patience.silence = 10 * time.Minute // A laptop may have to load the model, and serves requests in turn.
	}
	return m, nil
}

// Name returns the model's name, as its server knows it.
func (m *Model) Name() string { return m.endpoint.model }

// Label names the model and the place that text is sent to.
func (m *Model) Label() string { return m.Name() + " at " + m.endpoint.url.Host }

// Respond sends one context to the server, and streams the reply.
func (m *Model) Respond(ctx context.Context, request harness.Request) (harness.Response, error) {
	if err := checkProgress(request.Messages); err != nil {
		return harness.Response{}, err
	}
	watched, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	watchdog := time.AfterFunc(m.patience.silence, func() { giveUp(errSilent) })
	defer watchdog.Stop()

	response, err := m.stream(watched, request, func() { watchdog.Reset(m.patience.silence) })
	switch {
	case err == nil:
		return response, nil
	case ctx.Err() != nil:
		return harness.Response{}, ctx.Err()
	case watched.Err() != nil:
		err = context.Cause(watched)
	}
	return harness.Response{}, m.explain(err)
}

// stream calls alive whenever the server shows that it is there.
func (m *Model) stream(ctx context.Context, request harness.Request, alive func()) (harness.Response, error) {
	config := openai.DefaultConfig(m.endpoint.key)
	config.BaseURL = m.endpoint.url.String()
	config.HTTPClient = m.transport(request.OnWait, alive)
	client, chat := openai.NewClientWithConfig(config), encode(m.Name(), request)

	stream, err := client.CreateChatCompletionStream(ctx, chat)
	if errors.Is(err, openai.ErrReasoningToolsRequireResponses) {
		chat.ReasoningEffort = openai.ReasoningEffortNone
		stream, err = client.CreateChatCompletionStream(ctx, chat)
	}
	if err != nil {
		return harness.Response{}, err
	}
	defer stream.Close()

	r := reply{onText: request.OnText}
	for {
		chunk, err := stream.Recv()
		switch {
		case errors.Is(err, io.EOF), err != nil && r.finish != "": // Only the token counts follow the finish.
			return r.whole()
		case err != nil:
			return harness.Response{}, errors.Join(errCut, err)
		}
		alive()
		if err := r.add(chunk); err != nil {
			return harness.Response{}, err
		}
	}
}
