package claudecode

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/scopelab/agents/harness"
)

func askToolless(t *testing.T, script, message string) (string, error) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for claude is a shell script")
	}
	program := filepath.Join(t.TempDir(), "claude")
	if err := os.WriteFile(program, []byte("#!/bin/sh\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
	request := harness.Request{Messages: []harness.Message{{Text: message}}}
	response, err := Toolless{program}.Respond(t.Context(), request)
	return response.Text, err
}

func TestToollessOffersNoToolsAndAttachesNoFile(t *testing.T) {
	got, err := askToolless(t, `printf '{"result": "%s %s"}' "$(grep -c @)" "$*"`, "See @notes.txt")
	if err != nil || !strings.HasPrefix(got, "0 ") || !strings.Contains(got, " --tools= --strict-mcp-config ") {
		t.Errorf("got %q, %v; want no line with an @, no tools and no servers", got, err)
	}
}

func TestToollessTakesNoFailureForAReply(t *testing.T) {
	for script, want := range map[string]string{
		`echo '{"is_error": true, "result": "Not logged in"}'`: "Not logged in",
		`echo unknown option >&2; exit 1`:                      "unknown option",
	} {
		if got, err := askToolless(t, script, "hello"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %q, %v; want an error with %q", got, err, want)
		}
	}
}
