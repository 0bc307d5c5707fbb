package live

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"

	"example.com/scopelab/agents/harness"
)

const (
	maxRetries = 3
	// longestWait is the most that Retry-After may ask for and still be waited out.
	longestWait = time.Minute
	// maxBodyBytes allows for a long train of thought, at a line of JSON for each word.
	maxBodyBytes = 64 << 20
)

// A transport sends one request, and sends it again while the server is busy.
// This cannot be done above go-openai, whose errors drop the headers.
type transport struct {
	client *retryablehttp.Client
	// messages go into the body of the request, and workspace, if set, into Anthropic's header for it.
	messages  []message
	workspace string
}

// direct follows no redirect, which would take the text, and perhaps the key, to a place that the screen does not name.
var direct = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

func (m *Model) transport(request harness.Request, alive func()) transport {
	onWait := request.OnWait
	return transport{messages: encodeMessages(request), workspace: m.endpoint.workspace, client: &retryablehttp.Client{
		HTTPClient:   direct,
		RetryMax:     maxRetries,
		RetryWaitMin: m.patience.firstWait,
		RetryWaitMax: longestWait,
		ErrorHandler: retryablehttp.PassthroughErrorHandler,
		CheckRetry:   worthRetrying,
		Backoff: func(first, _ time.Duration, attempt int, response *http.Response) time.Duration {
			alive()
			wait := waitAfter(response, first, attempt)
			if onWait != nil && response != nil {
				onWait(fmt.Sprintf("%s answered HTTP %d; trying again in %s.",
					m.endpoint.url.Host, response.StatusCode, wait.Round(time.Second)))
			}
			return wait
		},
	}}
}

func worthRetrying(ctx context.Context, response *http.Response, err error) (bool, error) {
	if connecting, ok := errors.AsType[*net.OpError](err); ok && connecting.Op == "dial" {
		return false, err // No server is there, and the learner should hear so at once.
	}
	if err != nil { // llama.cpp, for one, closes a connection that it has offered to keep.
		return retryablehttp.DefaultRetryPolicy(ctx, nil, err)
	}
	if response.StatusCode == http.StatusInternalServerError {
		said, _ := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes)) // What was read is enough to tell.
		response.Body.Close()
		if response.Body = io.NopCloser(bytes.NewReader(said)); unreadableCall.Match(said) {
			return false, errMalformed
		}
	}
	if wait := waitAfter(response, 0, 0); passing(response.StatusCode) && wait > longestWait {
		response.Body.Close()
		return false, failure(fmt.Sprintf("is busy (HTTP %d) and asks for a wait of %s; try again after that",
			response.StatusCode, wait.Round(time.Second)))
	}
	return passing(response.StatusCode), nil
}

// passing reports whether a status stands for trouble that may pass.
func passing(status int) bool {
	return status == http.StatusRequestTimeout || status == http.StatusTooManyRequests ||
		status >= http.StatusInternalServerError
}

// waitAfter honours Retry-After on any status. The library reads it only on 429 and 503, and Anthropic's is 529.
func waitAfter(response *http.Response, first time.Duration, attempt int) time.Duration {
	if response != nil {
		response = &http.Response{StatusCode: http.StatusTooManyRequests, Header: response.Header}
	}
	return retryablehttp.DefaultBackoff(first, longestWait, attempt, response)
}

func (t transport) Do(request *http.Request) (*http.Response, error) {
	var body map[string]json.RawMessage
	if err := json.NewDecoder(request.Body).Decode(&body); err != nil {
		return nil, err
	}
	body["messages"] = harness.Input(t.messages)
	repeatable := &retryablehttp.Request{Request: request}
	if err := repeatable.SetBody([]byte(harness.Input(body))); err != nil {
		return nil, err
	}
	if t.workspace != "" {
		request.Header.Set(workspaceHeader, t.workspace)
	}
	response, err := t.client.Do(repeatable)
	if err != nil {
		return nil, err
	}
	if response.StatusCode/100 == 3 {
		response.Body.Close()
		return nil, errRedirected
	}
	response.Body = http.MaxBytesReader(nil, response.Body, maxBodyBytes)
	return response, nil
}
