package claudecode

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
)

func onDisk(t *testing.T) *store.Workspace {
	ws := must(store.Create(t.TempDir(), data.Starter()))
	t.Cleanup(func() { _ = ws.Close() })
	return ws
}

func inMemory() *store.Workspace { return store.Scratch(data.Starter()) }

func ask(t *testing.T, r *Runner, prompt string) run.Turn {
	t.Helper()
	var turn run.Turn
	if err := r.Run(t.Context(), prompt, turn.Add); err != nil {
		t.Fatal(err)
	}
	return turn
}

func save(t *testing.T, ws *store.Workspace, name, text string) {
	t.Helper()
	if err := ws.Save(name, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

func contains(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func answering(answer harness.Answer, questions *[]string) func(context.Context, harness.Approval) harness.Answer {
	return func(_ context.Context, a harness.Approval) harness.Answer {
		*questions = append(*questions, a.Question)
		return answer
	}
}

func request(tool, input string) string {
	return fmt.Sprintf(`{"type":"control_request","request_id":"r1",`+
		`"request":{"subtype":"can_use_tool","tool_name":%q,"input":%s}}`, tool, input)
}

func TestConversationGoesOnUntilCleared(t *testing.T) {
	claude, ws := newFake(t), onDisk(t)
	r := claude.runner(Config{Workspace: ws})
	claude.plays("delegation-background.jsonl")
	turn := ask(t, r, `--help "quoted" $HOME`)
	contains(t, turn.Delegations[0].Report, "probability 0.7")
	first := claude.visit()
	contains(t, first.Input[0], `"content":"--help \"quoted\" $HOME"`)
	contains(t, first.Files["--mcp-config"], `"lab":{"name":"lab","type":"sdk"}`)
	contains(t, first.Files["--settings"], `"allow":["mcp__lab__save"]`)
	if !os.SameFile(must(os.Stat(first.Dir)), must(os.Stat(ws.Dir()))) ||
		!slices.Contains(first.Args, "--strict-mcp-config") {
		t.Errorf("ran in %s with %v", first.Dir, first.Args)
	}

	ask(t, r, "again")
	second := claude.visit().flag("--resume")
	r.Clear()
	ask(t, r, "afresh")
	got := []string{first.flag("--resume"), second, claude.visit().flag("--resume")}
	if !slices.Equal(got, []string{"", "ed0df498-1ed7-4564-ace7-fccaabb6af66", ""}) {
		t.Errorf("resumed %q", got)
	}
}

func TestDeclinedServerIsNotGiven(t *testing.T) {
	claude := newFake(t)
	claude.plays("denied-read.jsonl")
	none := func() harness.Server { return nil }
	ask(t, claude.runner(Config{Workspace: inMemory(), Servers: none}), "hello")
	if v := claude.visit(); strings.Contains(v.Files["--mcp-config"]+v.Files["--settings"], "lab") {
		t.Errorf("got %v", v.Files["--mcp-config"])
	}
}

func TestToolsAreServedThroughTheStream(t *testing.T) {
	claude, ws := newFake(t), inMemory()
	claude.plays(`{"type":"control_request","request_id":"r1","request":{"subtype":"mcp_message","server_name":"lab",`+
		`"message":{"jsonrpc":"2.0","id":7,"method":"tools/call","params":{"name":"save","arguments":{"n":1.50}}}}}`,
		"need results/saved.json", "denied-read.jsonl")
	ask(t, claude.runner(Config{Workspace: ws}), "go")
	contains(t, claude.visit().Input[1], `"mcp_response":{"jsonrpc":"2.0","id":7,`, `"text":"saved"`)
	contains(t, must(ws.ReadText("results/saved.json")), `{"n":1.50}`)
}

func TestBackgroundSubagentCanAskAfterTheFirstResult(t *testing.T) {
	claude := newFake(t)
	lines := strings.Split(strings.TrimSpace(string(must(os.ReadFile("stream/testdata/result-before-report.jsonl")))),
		"\n")
	result := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, `"type":"result"`) })
	claude.plays(slices.Insert(lines, result+1, request("Bash", `{"command":"ls"}`))...)
	contains(t, ask(t, claude.runner(Config{Workspace: inMemory()}), "go").Reply, "done 21")
	contains(t, claude.visit().Input[1], `"behavior":"deny"`)
}

func TestQuestionsGoToTheLearner(t *testing.T) {
	for _, tc := range []struct {
		name, script string
		answer       harness.Answer
		noShell      bool
		question     string
		reply        string
	}{
		{"yes", "asks-for-bash.jsonl", harness.Once, false, "Allow the main agent to run this command on your " +
			"computer: cat CLAUDE.md", `"allow","updatedInput":{"command":"cat CLAUDE.md"}`},
		{"no", "asks-in-subagent.jsonl", harness.No, false, "Allow tissue-analyst to use analyze_tissue", `"deny"`},
		{"no shell", "asks-for-bash.jsonl", harness.Always, true, "", `"deny"`},
		{"outside", request("Read", `{"file_path":"../notes.txt"}`), harness.Always, false, "",
			"outside the workspace"},
		{"not a tool", `{"type":"control_request","request_id":"r1","request":{"subtype":"novelty"}}`, harness.Always,
			false, "", `"subtype":"error","request_id":"r1"`},
	} {
		t.Run(tc.name, func(t *testing.T) {
			claude := newFake(t)
			claude.plays(tc.script, "denied-read.jsonl")
			var questions []string
			ask(t, claude.runner(Config{Workspace: inMemory(), Approve: answering(tc.answer, &questions),
				NoShell: tc.noShell}), "go")
			asked := strings.Join(questions, "")
			if !strings.HasPrefix(asked, tc.question) || tc.question == "" && asked != "" {
				t.Errorf("asked %q", asked)
			}
			contains(t, claude.visit().Input[1], tc.reply)
		})
	}
}

func TestApprovedWriteKeepsACopy(t *testing.T) {
	claude, ws := newFake(t), onDisk(t)
	claude.plays(request("Write", `{"file_path":"CLAUDE.md"}`), "write CLAUDE.md", "denied-read.jsonl")
	ask(t, claude.runner(Config{Workspace: ws, Approve: answering(harness.Once, new([]string))}), "go")
	versions := must(ws.Versions())
	if len(versions) != 1 {
		t.Fatalf("kept %v", versions)
	}
	contains(t, must(ws.ReadText(versions[0].Path())), "# Tissue lab")
}

func TestAWriteThatTheRulesAllowKeepsACopyToo(t *testing.T) {
	claude, ws := newFake(t), onDisk(t)
	path := harness.Input(filepath.Join(ws.Dir(), data.V1Path))
	claude.plays(request("Edit", `{"file_path":`+string(path)+`}`), "denied-read.jsonl")
	ask(t, claude.runner(Config{Workspace: ws}), "go")
	contains(t, claude.visit().Files["--settings"], `"Write","Edit"`)
	contains(t, claude.visit().Input[1], `"behavior":"allow"`)
	if versions := must(ws.Versions()); len(versions) != 1 {
		t.Errorf("kept %v", versions)
	}
}

func TestNoShellTakesTheToolsAndHooksAway(t *testing.T) {
	claude := newFake(t)
	claude.plays("denied-read.jsonl")
	ask(t, claude.runner(Config{Workspace: inMemory(), NoShell: true}), "go")
	v := claude.visit()
	if tools := v.flag("--tools"); tools == "" || strings.Contains(tools, "Bash") {
		t.Errorf("--tools %q", tools)
	}
	contains(t, v.Files["--settings"], `"disableAllHooks":true`, "Edit(.claude/**)")
}

func TestProjectCommandsNeedAYes(t *testing.T) {
	for name, text := range map[string]string{
		data.SettingsPath:             `{"hooks": {}}`,
		".claude/settings.local.json": `{"apiKeyHelper": "echo made-up"}`,
		".claude/skills/a/SKILL.md":   "---\nhooks: {}\n---\n",
		".claude/agents/other.md": "---\nname: other\ndescription: d\nmcpServers:\n  - x: {command: " +
			"echo}\n---\nbody",
	} {
		claude, ws := newFake(t), inMemory()
		claude.plays("denied-read.jsonl")
		save(t, ws, name, text)
		yes := answering(harness.Once, new([]string))
		for _, config := range []Config{{Workspace: ws}, {Workspace: ws, Approve: yes, NoShell: true}} {
			contains(t, fmt.Sprint(claude.runner(config).Run(t.Context(), "go", func(run.Event) {})), "nothing was run")
		}
		if _, err := os.Stat(os.Getenv(visitVariable)); err == nil {
			t.Errorf("claude was started in spite of %s", name)
		}
		ask(t, claude.runner(Config{Workspace: ws, Approve: yes}), "go")
	}
}

func TestFailuresAreErrorsAndNotAnswers(t *testing.T) {
	var loop []string
	for i := range harness.MaxRequests + 2 {
		loop = append(loop, fmt.Sprintf(`{"type":"assistant","message":{"id":"m%d","content":"again"}}`, i))
	}
	for want, script := range map[string][]string{
		"sign in with /login":   {"signed-out.jsonl"},
		"no fault of the agent": {"subagent-fails.jsonl"},
		"unknown option":        {"crash error: unknown option"},
		"cut short or damaged":  {`{"type":"assis`, "hang"},
		"stopped after 50":      append(loop, "hang"),
		"could not connect to the lab": {
			`{"type":"system","subtype":"init","mcp_servers":[{"name":"lab","status":"failed"}]}`, "hang",
		},
	} {
		claude := newFake(t)
		claude.plays(script...)
		err := claude.runner(Config{Workspace: inMemory()}).Run(t.Context(), "go", func(run.Event) {})
		contains(t, fmt.Sprint(err), want)
	}
}

func TestLostConversationStartsAfresh(t *testing.T) {
	claude := newFake(t)
	r := claude.runner(Config{Workspace: inMemory()})
	claude.plays("delegation.jsonl")
	ask(t, r, "first")
	claude.plays("lost-conversation.jsonl")
	contains(t, fmt.Sprint(r.Run(t.Context(), "second", func(run.Event) {})), "No conversation found", "fresh one")
	claude.plays("delegation.jsonl")
	if ask(t, r, "third"); claude.visit().flag("--resume") != "" {
		t.Error("it tried the lost conversation again")
	}
}

func TestCancelEndsTheTurnAndTheConversationGoesOn(t *testing.T) {
	claude := newFake(t)
	r := claude.runner(Config{Workspace: inMemory()})
	claude.plays(`{"type":"assistant","message":{"id":"m1","content":"working"}}`, "hang")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := r.Run(ctx, "go", func(run.Event) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	claude.plays("delegation.jsonl")
	contains(t, ask(t, r, "again").Reply, "mild_injury")
}

func TestWorkspaceInMemoryIsCopiedForEachTurn(t *testing.T) {
	claude, ws := newFake(t), inMemory()
	r := claude.runner(Config{Workspace: ws})
	save(t, ws, store.StateDir+"/answers.md", "private")
	claude.plays("write results/a.json", "remove CLAUDE.md", "delegation.jsonl")
	ask(t, r, "first")
	first := claude.visit()
	if must(ws.ReadText("results/a.json")) != "written" || store.Exists(ws.FS(), "CLAUDE.md") ||
		len(must(ws.Versions())) != 1 {
		t.Errorf("the changes did not come back as they were made; versions: %v", must(ws.Versions()))
	}

	save(t, ws, data.AgentPath, "edited")
	claude.plays("delegation.jsonl")
	ask(t, r, "second")
	v := claude.visit()
	if v.Dir != first.Dir || v.Files[data.AgentPath] != "edited" || v.Files[store.StateDir+"/answers.md"] != "" {
		t.Errorf("the second turn ran in %s, with %v", v.Dir, v.Files)
	}
	if left := must(os.ReadDir(claude.temp)); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestAgentFileRunsInPlaceOfItsNamesake(t *testing.T) {
	claude, ws := newFake(t), onDisk(t)
	v1, v2 := must(ws.ReadText(data.AgentPath)), must(ws.ReadText(data.V2Path))
	claude.plays("delegation.jsonl")
	ask(t, claude.runner(Config{Workspace: ws, AgentFiles: map[string]string{"v2.md": v2}}), "go")
	var seen []string
	for name, text := range claude.visit().Files {
		if strings.HasPrefix(name, ".claude/agents/") {
			seen = append(seen, text)
		}
	}
	if !slices.Equal(seen, []string{v2}) || must(ws.ReadText(data.AgentPath)) != v1 ||
		store.Exists(ws.FS(), standInsDir) {
		t.Errorf("claude saw %q, or the workspace changed", seen)
	}
}

func TestLargeFileIsCopiedOnlyWhenNamed(t *testing.T) {
	claude, ws := newFake(t), onDisk(t)
	save(t, ws, "data/huge.pgm", "")
	if err := os.Truncate(ws.Dir()+"/data/huge.pgm", largeFile+1); err != nil {
		t.Fatal(err)
	}
	for prompt, want := range map[string]bool{"Analyze case_001": false, "Analyze data/huge.pgm": true} {
		m := must(newMirror(claude.temp+"/"+fmt.Sprint(want), ws, nil, prompt))
		if got := store.Exists(m.FS(), "data/huge.pgm"); got != want {
			t.Errorf("%q: copied is %v", prompt, got)
		}
		_ = m.Close()
	}
}

func TestMissingClaude(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := Find()
	contains(t, fmt.Sprint(err), "no `claude` on your PATH", Install)
}
