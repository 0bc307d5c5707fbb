package claudecode

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"example.com/scopelab/agents/harness"
)

// Toolless is the user's Claude Code as a plain [harness.Model], for text that is not to be trusted.
// It runs in an empty folder with no tools, servers, hooks or memory, and keeps no transcript.
type Toolless struct {
	// Program is the path of claude; see [Find].
	Program string
}

// Name is what --model calls it.
func (Toolless) Name() string { return "claude-code" }

// Label says where text goes.
func (Toolless) Label() string { return "your Claude Code" }

// Respond answers the request's last message. Claude Code attaches the file that an @path in a prompt
// names, tools or no tools, so each @ is sent as its JSON escape.
func (t Toolless) Respond(ctx context.Context, request harness.Request) (harness.Response, error) {
	const patience = 5 * time.Minute
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	dir, err := os.MkdirTemp("", "scopelab-claude-")
	if err != nil {
		return harness.Response{}, fmt.Errorf("cannot make a temporary folder for Claude Code: %w", err)
	}
	defer os.RemoveAll(dir)
	brief, settings := filepath.Join(dir, "brief.txt"), filepath.Join(dir, "settings.json")
	if err := errors.Join(
		os.WriteFile(brief, []byte(request.Instructions), 0o600),
		os.WriteFile(settings, []byte(`{"disableAllHooks": true}`), 0o600),
	); err != nil {
		return harness.Response{}, err
	}
	cmd := exec.CommandContext(ctx, t.Program, "-p", "--output-format", "json", "--tools=", "--strict-mcp-config",
		"--disable-slash-commands", "--no-session-persistence", "--setting-sources", "user",
		"--settings", settings, "--system-prompt-file", brief)
	cmd.Dir, cmd.WaitDelay = dir, grace
	cmd.Env = append(cmd.Environ(), "CLAUDE_CODE_DISABLE_AUTO_MEMORY=1", "CLAUDE_CODE_DISABLE_CLAUDE_MDS=1")
	cmd.Stdin = strings.NewReader(strings.ReplaceAll(request.Messages[len(request.Messages)-1].Text, "@", `\u0040`))
	var complaints lastWords
	cmd.Stderr = &complaints
	output, exit := cmd.Output()

	var reply struct {
		Result string `json:"result"`
		Failed bool   `json:"is_error"`
	}
	err = cmp.Or(exit, json.Unmarshal(output, &reply))
	switch {
	case ctx.Err() != nil:
		return harness.Response{}, fmt.Errorf("`claude` did not finish: %w", ctx.Err())
	case err != nil || reply.Failed:
		cause := cmp.Or(reply.Result, strings.TrimSpace(string(complaints)), fmt.Sprint(err))
		return harness.Response{}, fmt.Errorf("`claude` gave no answer (%s); check that it works in a terminal", cause)
	}
	return harness.Response{Text: reply.Result}, nil
}
