package live

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/sashabaranov/go-openai"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/wording"
)

// A failure is the rest of a sentence that begins with the server's name.
type failure string

func (f failure) Error() string { return string(f) }

const (
	errSilent   failure = "has sent nothing for too long; try again, or choose a quicker model"
	errCut      failure = "broke off in the middle of a reply; try again"
	errNoStream failure = "did not answer with a stream of chat completions; " +
		"check --base-url, which usually ends in /v1"
	errRedirected failure = "points to another address, which scopelab does not follow; " +
		"give the final one with --base-url"
	errOutOfRoom failure = "cut the reply short at its limit of tokens; " +
		"/clear the conversation, or raise the server's limits on context and reply"
	errFiltered failure = "withheld the reply with its content filter; reword the prompt"
)

var errEndless = fmt.Errorf("%w: its reply went on without end; reword the prompt, or choose a more capable model",
	run.ErrStuck)

// explain says what went wrong and what to do. It wraps no error of the
// server's, so that a key which the server repeats cannot be dug out again.
func (m *Model) explain(err error) error {
	for _, modelsDoing := range []error{errMalformed, errEndless} {
		if errors.Is(err, modelsDoing) {
			return modelsDoing
		}
	}
	if errors.Is(err, openai.ErrReasoningEffortUnsupported) || errors.Is(err, openai.ErrChatCompletionInvalidModel) {
		return fmt.Errorf("%s cannot call tools through chat completions; choose another model", m.Name())
	}
	return errors.New(m.endpoint.url.Host + " " + m.describe(err))
}

func (m *Model) describe(err error) string {
	if api, ok := errors.AsType[*openai.APIError](err); ok {
		return m.describeStatus(api.HTTPStatusCode, m.quote(api.Message))
	}
	if bare, ok := errors.AsType[*openai.RequestError](err); ok {
		return m.describeStatus(bare.HTTPStatusCode, m.quote(string(bare.Body)))
	}
	if known, ok := errors.AsType[failure](err); ok {
		return string(known)
	}
	if sending, ok := errors.AsType[*url.Error](err); ok {
		err = sending.Err
	}
	if m.endpoint.local() {
		return "cannot be reached" + m.quote(err.Error()) + "; start the model's server, or check --base-url"
	}
	return "cannot be reached" + m.quote(err.Error()) + "; check the network, or use the offline model"
}

func (m *Model) describeStatus(status int, said string) string {
	e := m.endpoint
	switch {
	case status == 0:
		return "failed in the middle of a reply" + said + "; try again"
	case status == http.StatusUnauthorized && e.key == "":
		return "wants a key (HTTP 401); give its address with --base-url, and the key in " + otherKeyVariable
	case status == http.StatusUnauthorized: // Its words are left out, since some servers quote a part of the key.
		return "refused the key (HTTP 401); check " + e.keyVariable
	case strings.Contains(said, workspaceHeader):
		return "wants to know the key's workspace; set " + workspaceVariable + " to its id"
	case status == http.StatusNotFound:
		return fmt.Sprintf("has no model %s at %s (HTTP 404)%s; check the name and the address",
			e.model, e.url.Path, said)
	case status == http.StatusTooManyRequests:
		return fmt.Sprintf("is still limiting requests after %d tries (HTTP 429)%s; "+
			"wait a minute, or check the account's quota", maxRetries+1, said)
	case passing(status):
		return fmt.Sprintf("is still failing after %d tries (HTTP %d)%s; try again later", maxRetries+1, status, said)
	default:
		return fmt.Sprintf("refused the request (HTTP %d)%s; "+
			"choose a model that can call tools, or /clear a long conversation", status, said)
	}
}

// quote returns the start of a server's words on one line, without the key.
func (m *Model) quote(said string) string {
	if m.endpoint.key != "" {
		said = strings.ReplaceAll(said, m.endpoint.key, "[key]")
	}
	if said = wording.OneLine(fmt.Sprintf("%.300s", said)); said == "" {
		return ""
	}
	return ": “" + said + "”"
}
