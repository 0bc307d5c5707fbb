package claudecode

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/claudecode/stream"
	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
)

// A turn is one run of claude.
type turn struct {
	*Runner
	ws      *store.Workspace // on disk
	emit    func(run.Event)
	servers servers

	input    io.WriteCloser
	decoder  *stream.Decoder
	session  string
	began    bool // claude has got as far as the prompt
	requests int
}

func (t *turn) run(ctx context.Context, arguments []string, prompt string) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	cmd := t.command(ctx, arguments)
	var complaints lastWords
	cmd.Stderr = &complaints
	output, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if t.input, err = cmd.StdinPipe(); err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return cmp.Or(ctx.Err(), fmt.Errorf("cannot start Claude Code: %w", err))
	}

	t.decoder = stream.NewDecoder(t.count)
	t.send(userMessage(prompt))
	if err := t.listen(ctx, output); err != nil {
		stop(err)
	}
	exit := cmd.Wait()

	switch fault := t.decoder.Err(); {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case fault != nil && !errors.Is(fault, stream.ErrUnfinished):
		return fault
	case !t.decoder.Done():
		return fmt.Errorf("`claude` ended without an answer (%w). %s\nCheck that `claude` works in a terminal; "+
			"scopelab is tested with version %s",
			cmp.Or(exit, io.ErrUnexpectedEOF), strings.TrimSpace(string(complaints)), agents.ClaudeCodeVersion)
	default:
		return nil
	}
}

// listen decodes claude's output to its end, and answers its questions.
func (t *turn) listen(ctx context.Context, output io.Reader) error {
	for row, err := range stream.Rows(output) {
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			return fmt.Errorf("cannot read Claude Code's output: %w", err)
		case t.requests > harness.MaxRequests:
			return harness.ErrTooManyRequests
		case row.Type == "control_request":
			t.send(t.answer(ctx, row))
		case row.Subtype == "init":
			t.session, t.began = row.SessionID, true
			for _, server := range row.Servers {
				if t.servers[server.Name] != nil && server.Status == "failed" {
					return fmt.Errorf("`claude` could not connect to the %s server, so nothing was run; "+
						"scopelab is tested with version %s", server.Name, agents.ClaudeCodeVersion)
				}
			}
		default:
			// claude waits for another prompt until its input is closed.
			if t.decoder.Add(row); t.decoder.Done() {
				_ = t.input.Close() // It may be closed already.
			}
		}
	}
	return nil
}

func (t *turn) count(event run.Event) {
	if event.Kind == run.Counted {
		t.requests++
	}
	t.emit(event)
}

func (t *turn) send(line json.RawMessage) {
	// If claude has gone, its output and its exit say why.
	_, _ = t.input.Write(append(line, '\n'))
}

func userMessage(prompt string) json.RawMessage {
	return fmt.Appendf(nil, `{"type":"user","message":{"role":"user","content":%s}}`, harness.Input(prompt))
}

// answer replies to a control request.
func (t *turn) answer(ctx context.Context, row stream.Row) json.RawMessage {
	reply := func(subtype, key string, value json.RawMessage) json.RawMessage {
		return fmt.Appendf(nil, `{"type":"control_response","response":{"subtype":%q,"request_id":%s,%q:%s}}`,
			subtype, harness.Input(row.RequestID), key, value)
	}
	if row.Request.Subtype == "mcp_message" && t.servers[row.Request.Server] != nil {
		answer := t.servers.answer(ctx, row.Request.Server, row.Request.Message)
		return reply("success", "response", fmt.Appendf(nil, `{"mcp_response":%s}`, answer))
	}
	if row.Request.Subtype != "can_use_tool" {
		return reply("error", "error", harness.Input("scopelab does not handle "+row.Request.Subtype))
	}
	call, ok := t.decoder.Running(row.Request.CallID)
	if !ok {
		call = run.Call{ID: row.Request.CallID, By: "an agent"}
	}
	// What is asked for is what will run, even if a hook has changed it since the call was shown.
	call.Tool, call.Input = row.Request.Tool, row.Request.Input
	if err := t.permit(ctx, call); err != nil {
		return reply("success", "response",
			fmt.Appendf(nil, `{"behavior":"deny","message":%s}`, harness.Input(err.Error())))
	}
	return reply("success", "response", fmt.Appendf(nil, `{"behavior":"allow","updatedInput":%s}`, call.Input))
}

// permit holds Claude Code to the workbench's promises: its file tools stay in the
// workspace, the learner says yes first, and a file that changes can be restored.
func (t *turn) permit(ctx context.Context, call run.Call) error {
	if slices.Contains(t.servers.tools(), call.Tool) { // Its arguments are the server's affair.
		return t.consent.AskCall(ctx, t.ws, call)
	}
	var input struct {
		File     string `json:"file_path"`
		Notebook string `json:"notebook_path"`
		Path     string `json:"path"`
	}
	if err := json.Unmarshal(call.Input, &input); err != nil {
		return fmt.Errorf("the input of %s cannot be read: %w", call.Tool, err)
	}
	name, err := t.ws.Resolve(cmp.Or(input.File, input.Notebook, input.Path))
	switch {
	case err != nil:
		return err
	case call.Tool == harness.BashTool && t.config.NoShell:
		return harness.ErrNoShell
	}
	if !slices.Contains(editingTools, call.Tool) {
		return t.consent.AskCall(ctx, t.ws, call)
	}
	// The rules know the file by its name, and not by its path in a copy of the workspace.
	if !t.config.Allows(call.Tool, harness.Input(map[string]string{"file_path": name, "notebook_path": name})) {
		if err := t.consent.AskCall(ctx, t.ws, call); err != nil {
			return err
		}
	}
	return t.ws.Keep(name)
}

// lastWords keeps the end of what is written to it.
type lastWords []byte

func (w *lastWords) Write(p []byte) (int, error) {
	const most = 1 << 10
	*w = append(*w, p...)
	*w = (*w)[max(0, len(*w)-most):]
	return len(p), nil
}
