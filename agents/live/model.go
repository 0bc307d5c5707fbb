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
	"net/http"
	"strings"
	"sync/atomic"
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
	// noReasoning is set once the model has refused to call tools while it reasons.
	noReasoning atomic.Bool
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
	reasons := !m.noReasoning.Load()
	stream, err := m.open(ctx, request, alive)
	if reasons && refusesReasoning(err) {
		m.noReasoning.Store(true)
		stream, err = m.open(ctx, request, alive)
	}
	if err != nil {
		return harness.Response{}, err
	}
	defer stream.Close()

	r := reply{onText: request.OnText}
	for {
		piece, err := stream.RecvRaw()
		if err == nil {
			alive()
			err = r.add(piece)
		}
		switch {
		case err == nil:
		case errors.Is(err, io.EOF) && r.fromOllama && r.finish == "" && len(request.Tools) > 0:
			return harness.Response{}, errMalformed // It ends the stream in good order, with no finish.
		case errors.Is(err, io.EOF), r.finish != "": // Only the token counts follow the finish.
			return m.finish(ctx, request, &r)
		case unreadableCall.MatchString(err.Error()) && errors.As(err, new(*openai.APIError)):
			return harness.Response{}, errMalformed
		default:
			return harness.Response{}, errors.Join(errCut, err)
		}
	}
}

func (m *Model) open(ctx context.Context, request harness.Request, alive func()) (*openai.ChatCompletionStream, error) {
	config := openai.DefaultConfig(m.endpoint.key)
	config.BaseURL = m.endpoint.url.String()
	config.HTTPClient = m.transport(request, alive)
	chat := encode(m.Name(), request)
	if m.noReasoning.Load() {
		chat.ReasoningEffort = openai.ReasoningEffortNone
	}
	return openai.NewClientWithConfig(config).CreateChatCompletionStream(ctx, chat)
}

// refusesReasoning reports whether the library or the server will take tools only with reasoning switched off.
func refusesReasoning(err error) bool {
	if refusal, ok := errors.AsType[*openai.APIError](err); ok && refusal.HTTPStatusCode == http.StatusBadRequest {
		const name = "reasoning_effort"
		return strings.Contains(refusal.Message, name) || refusal.Param != nil && *refusal.Param == name
	}
	return errors.Is(err, openai.ErrReasoningToolsRequireResponses)
}

func (m *Model) finish(ctx context.Context, request harness.Request, r *reply) (harness.Response, error) {
	if r.fromOllama {
		if err := m.checkFit(ctx, request, r.usage); err != nil {
			return harness.Response{}, err
		}
	}
	return r.whole()
}
