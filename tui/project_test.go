package tui

import (
	"context"
	"fmt"
	"io/fs"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"example.com/scopelab/data/cases/casestest"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tui/screen/screentest"
)

const (
	qcPath  = ".claude/agents/run-qc.md"
	qcCases = "cases/run-qc.yaml"
	// qcAgent misses half of what should be flagged.
	qcAgent = `---
name: run-qc
description: Use to check a sequencing run.
tools: mcp__seqqc__run_metrics, mcp__seqqc__grade_run
---
Call run_metrics, then grade_run.
If complete is false, stop and report the notes.
If q30 is below 80, begin the report with a warning and the notes.
`
	qcFix = "If index_hopping is above 0.02, begin the report with a warning and the notes."
)

// openProject opens the workbench on a folder that holds only some files.
func openProject(t *testing.T, files map[string]string, width, height int) (*screentest.Driver, *store.Workspace) {
	dir, folder := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(dir, folder); err != nil {
		t.Fatal(err)
	}
	ws, err := store.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	workbench, err := OpenProject(t.Context(), testConfig(t, ws, ""))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := workbench.Close(); err != nil {
			t.Error(err)
		}
		ws.Close()
	})
	return screentest.Start(t, workbench, width, height), ws
}

func TestAnOwnAgentGoesFromAHiddenGapToAProvenFix(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {160, 48}} {
		files := map[string]string{
			".claude/agents/another.md": "---\nname: another\ndescription: Use for chores.\n---\nTidy up.\n",
			qcPath:                      qcAgent, qcCases: casestest.Text(t, "run-qc"),
			".mcp.json": `{"mcpServers": {"seqqc": {"command": "never-started"}}}`,
		}
		d, ws := openProject(t, files, size[0], size[1])
		d.Sees("run-qc · one of 2 agents", "▸ clean").Press("enter").Sees("✓ clean: handled rightly")
		d.Press("enter", "enter").Sees("✗ flagged: missing warning")
		d.Press("b").Sees("Scoreboard", "flagged [✗]").Press("esc", "d").Sees("no earlier version")
		if entries, _ := fs.ReadDir(ws.FS(), "."); len(entries) != 3 {
			t.Errorf("looking has left %v in the project", entries)
		}

		d.Press("g").Sees("mishandled", "index_hopping").Press("s").Sees("It is saved as the case")
		d.Press("e").Paste(qcFix).Press("esc", "g").Sees("are handled rightly")
		d.Press("esc", "d").Sees("old: 1 edit ago", "✗ trust", "✓ trust").Press("tab").Sees("▸ 9 + If index_hopping")
		d.Press("esc", "a", "1").Sees("no cases yet").Press("g").Sees("that needs cases")
	}
}

func TestARealResultIsRecordedOnlyAfterAYesToEachStep(t *testing.T) {
	var calls atomic.Int32
	tools := server.NewMCPServer("seqqc", "1")
	tools.AddTool(mcp.NewTool("run_metrics", mcp.WithString("run_id")),
		func(context.Context, mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			calls.Add(1)
			return mcp.NewToolResultText(`{"complete": true, "q30": 77.5}`), nil
		})
	site := httptest.NewServer(server.NewStreamableHTTPServer(tools))
	t.Cleanup(site.Close)
	declared := fmt.Sprintf(`{"mcpServers": {"seqqc": {"type": "http", "url": %q}}}`, site.URL)
	d, ws := openProject(t, map[string]string{qcPath: qcAgent, ".mcp.json": declared}, 160, 48)

	d.Press("r").Sees("S starts them").Press("S").Sees("approval needed", site.URL).Press("enter").Sees("you said no")
	d.Settle().Press("S").Sees("approval needed").Press("2").Sees("! real servers")
	d.Paste("/call run_metrics run_id=R-7").Press("enter").Sees("77.5").Settle()
	d.Press("r", "low", "enter").Sees("This will be saved", "77.5").Press("enter").Sees("Nothing was saved").Settle()
	if store.Exists(ws.FS(), qcCases) {
		t.Fatal("Enter alone saved it")
	}
	d.Press("r", "low", "enter").Sees("approval needed").Press("2").Sees("1 case", "▸ low")
	d.Press("g").Sees(`no "report:" block`).Press("esc", "S").Lacks("! real servers").Press("enter").Settle()
	if text, _ := ws.ReadText(qcCases); !strings.Contains(text, "77.5") || calls.Load() != 1 {
		t.Errorf("after %d real calls the cases are:\n%s", calls.Load(), text)
	}
}

func TestABrokenProjectSaysWhereAndEnterOpensIt(t *testing.T) {
	d, _ := openProject(t, map[string]string{".claude/settings.json": "{}"}, 80, 24)
	d.Sees("no subagent yet").Press("e", "g", "a").Sees("n makes one")

	d, _ = openProject(t, map[string]string{qcPath: "no frontmatter"}, 80, 24)
	d.Sees("run-qc.md:1", "enter edit it").Press("enter").Sees("how line 1 is read")

	broken := strings.Replace(casestest.Text(t, "run-qc"), "not complete", "not finished", 1)
	d, _ = openProject(t, map[string]string{qcPath: qcAgent, qcCases: broken}, 80, 24)
	d.Sees("run-qc.yaml:", "finished", "enter edit cases").Press("b").Lacks("Scoreboard").Press("enter").Sees("ctrl+s")
}

func TestAnInterviewThatIsBrokenOffKeepsItsAnswers(t *testing.T) {
	d, ws := openProject(t, map[string]string{".claude/settings.json": "{}"}, 80, 24)
	d.Press("enter").Sees("its job").Paste("Check the quality of a run").Press("enter")
	d.Sees("work on").Paste("run").Press("esc").Sees("no subagent yet")

	d.Press("n").Sees("its job", "Check the quality of a run")
	for _, text := range []string{"", "", "run-qc", "run_metrics", "run_id=R-1"} {
		answer(d, text)
	}
	d.Paste("grade: pass").Press("enter").Paste("q30: 91.2").Sees("an empty one ends", "grade: pass").Press("enter")
	answer(d, "")
	for d.Has("a new agent") {
		answer(d, "")
	}
	d.Settle().Press("esc").Sees("run-qc", "run this case")
	if text, _ := ws.ReadText(qcPath); !strings.Contains(text, "quality of a run") {
		t.Errorf("the agent is:\n%s", text)
	}
}

// answer replies to an interview's question, and waits for whatever follows.
func answer(d *screentest.Driver, text string) {
	if text != "" {
		d.Paste(text)
	}
	before := d.Press("enter").Updates
	d.Until("the next question", func() bool { return d.Updates > before })
}
