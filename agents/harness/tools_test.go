package harness_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
)

// answering gives one answer to every question, and keeps the questions.
func answering(answer harness.Answer, questions *[]string) func(context.Context, harness.Approval) harness.Answer {
	return func(_ context.Context, a harness.Approval) harness.Answer {
		*questions = append(*questions, a.Question)
		return answer
	}
}

func onDisk(t *testing.T, texts map[string]string) *store.Workspace {
	ws, err := store.Create(t.TempDir(), files(texts))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { ws.Close() })
	return ws
}

func TestFileTools(t *testing.T) {
	for _, tc := range []struct {
		tool, input string
		outcome     run.Outcome
		output      string
	}{
		{"Read", `{"file_path":"notes.md","offset":2,"limit":1}`, run.OK, "     2\ttwo"},
		{"Read", `{"file_path":"utf16.txt"}`, run.OK, "     1\thi"},
		{"Read", `{"file_path":"windows.txt"}`, run.OK, "     1\ta\n     2\tb"},
		{"Read", `{"file_path":"wide.txt"}`, run.OK,
			"     1\t" + strings.Repeat("x", 2000) + " " + harness.CutMark + "\n     2\tend"},
		{"Read", `{"file_path":"data"}`, run.Failed, "data is not a file; name a file in the project"},
		{"Glob", `{"pattern":"**/*.txt"}`, run.OK, "data/x.txt\nutf16.txt\nwide.txt\nwindows.txt"},
		{"Glob", `{"pattern":"*","path":"data"}`, run.OK, "data/x.txt"},
		{"Grep", `{"pattern":"pix.ls"}`, run.OK, "data/x.txt:1:raw pixels"},
		{"Edit", `{"file_path":"notes.md","old_string":"two","new_string":"2"}`, run.Failed,
			`notes.md contains "two" 2 times; quote more of the text, or set replace_all`},
		{"Write", `{"file_path":".scopelab/progress.json"}`, run.Failed,
			".scopelab holds scopelab's own records, and agents do not write there"},
	} {
		texts := helper("tools: Read, Write, Edit, Glob, Grep")
		texts["utf16.txt"] = "\xff\xfeh\x00i\x00"
		texts["windows.txt"] = "\uFEFFa\r\nb\r\n"
		texts["wide.txt"] = strings.Repeat("x", 9000) + "\nend"
		texts["private/y.txt"], texts[".scopelab/z.txt"] = "pixels", "pixels"
		texts[".claude/settings.json"] = `{"permissions":{"deny":["Read(./private/**)"]}}`
		config := harness.Config{
			Model:   calling([]harness.ToolCall{delegation("helper")}, call(tc.tool, tc.input)),
			Approve: answering(harness.Once, new([]string)),
		}
		if got := newRig(t, config, texts).ask("go").Calls[1]; got.Outcome != tc.outcome || got.Output != tc.output {
			t.Errorf("%s %s gives %s %q, want %s %q", tc.tool, tc.input, got.Outcome, got.Output, tc.outcome, tc.output)
		}
	}
}

func TestALongFileIsCut(t *testing.T) {
	config := harness.Config{Model: calling([]harness.ToolCall{call("Read", `{"file_path":"long.txt"}`)})}
	got := newRig(t, config, map[string]string{"long.txt": strings.Repeat("line\n", 1e6)}).ask("go").Calls[0].Output
	if len(got) > 31_000 || !strings.HasSuffix(got, "\n"+harness.CutMark) {
		t.Errorf("read %d bytes, ending %q", len(got), got[len(got)-30:])
	}
}

func TestAnEditKeepsTheLineEndsAndTheEarlierVersion(t *testing.T) {
	edit := call("Edit", `{"file_path":"a.md","old_string":"a\nb","new_string":"a\nc"}`)
	config := harness.Config{Model: calling([]harness.ToolCall{edit}), Approve: answering(harness.Once, new([]string))}
	config.Workspace = onDisk(t, map[string]string{"a.md": "\uFEFFa\r\nb\r\n"})
	newRig(t, config, nil).ask("go")
	content, _ := os.ReadFile(filepath.Join(config.Workspace.Dir(), "a.md"))
	if versions, _ := config.Workspace.Versions(); string(content) != "\uFEFFa\r\nc\r\n" || len(versions) != 1 {
		t.Errorf("the file holds %q, with %d earlier versions", content, len(versions))
	}
}

func TestALinkDoesNotGetRoundARule(t *testing.T) {
	ws := onDisk(t, map[string]string{
		"data/x.txt": "raw", ".claude/settings.json": `{"permissions":{"deny":["Read(./data/**)"]}}`,
	})
	if err := os.Symlink(filepath.Join("data", "x.txt"), filepath.Join(ws.Dir(), "link.txt")); err != nil {
		t.Skip("this system makes no links:", err)
	}
	model := calling([]harness.ToolCall{call("Read", `{"file_path":"link.txt"}`)})
	config := harness.Config{Workspace: ws, Model: model}
	if got := newRig(t, config, nil).ask("go").Calls[0]; got.Outcome != run.Denied || got.Rule != "Read(./data/**)" {
		t.Errorf("got %+v", got)
	}
}

func TestWhatAnAnswerCovers(t *testing.T) {
	write := func(name string) harness.ToolCall { return call("Write", `{"file_path":"`+name+`"}`) }
	echo := func(word string) harness.ToolCall { return call("Bash", `{"command":"echo `+word+`"}`) }
	for _, tc := range []struct {
		name      string
		calls     []harness.ToolCall
		answer    harness.Answer
		noShell   bool
		questions int
		outcome   run.Outcome
	}{
		{"no", []harness.ToolCall{write("a"), write("a")}, harness.No, false, 2, run.Denied},
		{"once", []harness.ToolCall{write("a"), write("a")}, harness.Once, false, 2, run.OK},
		{"always", []harness.ToolCall{write("a"), write("b")}, harness.Always, false, 1, run.OK},
		{"always, but not for the rules", []harness.ToolCall{write("a"), write(".claude/settings.json")},
			harness.Always, false, 2, run.OK},
		{"Bash asks although it is allowed", []harness.ToolCall{echo("a")}, harness.No, false, 1, run.Denied},
		{"always is for one command", []harness.ToolCall{echo("a"), echo("a"), echo("b")},
			harness.Always, false, 2, run.OK},
		{"no shell", []harness.ToolCall{echo("a")}, harness.Always, true, 0, run.Denied},
	} {
		t.Run(tc.name, func(t *testing.T) {
			var questions []string
			config := harness.Config{
				Model: calling(tc.calls), Approve: answering(tc.answer, &questions), NoShell: tc.noShell,
			}
			config.Workspace = onDisk(t, map[string]string{
				".claude/settings.json": `{"permissions":{"allow":["Bash"]}}`,
			})
			turn := newRig(t, config, nil).ask("go")
			if last := turn.Calls[len(turn.Calls)-1]; len(questions) != tc.questions || last.Outcome != tc.outcome {
				t.Errorf("asked %q, and ended %s: %s", questions, last.Outcome, last.Output)
			}
		})
	}
}

func TestACommandSeesNoKeys(t *testing.T) {
	t.Setenv("EXAMPLE_API_KEY", "made-up")
	t.Setenv("EXAMPLE_NAME", "shown")
	config := harness.Config{
		Workspace: onDisk(t, nil),
		Model: calling([]harness.ToolCall{
			call("Bash", `{"command":"echo $EXAMPLE_NAME:$EXAMPLE_API_KEY"}`), call("Bash", `{"command":"exit 3"}`),
		}),
		Approve: answering(harness.Once, new([]string)),
	}
	if calls := newRig(t, config, nil).ask("go").Calls; calls[0].Output != "shown:" || calls[1].Outcome != run.Failed {
		t.Errorf("calls: %+v", calls)
	}
}
