package capabilities

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/lint"
	"example.com/scopelab/data/store"
)

// An Outcome is what became of one file or entry.
type Outcome string

// The outcomes.
const (
	Created   Outcome = "created"
	Updated   Outcome = "updated"
	Unchanged Outcome = "unchanged"
	Removed   Outcome = "removed"
	Kept      Outcome = "kept"    // due to be removed, but no longer ours
	Blocked   Outcome = "blocked" // due to be written, but something that is not ours is there
	inPlace   Outcome = "source"  // a skill that is declared where it would be installed
)

// A Change is the outcome for one file, or for one MCP entry of a file.
type Change struct {
	Path    string  `json:"path"`
	Entry   string  `json:"entry,omitempty"`
	Outcome Outcome `json:"outcome"`
	Reason  string  `json:"reason,omitempty"`
}

// A Report says what [Install] or [Clean] did.
type Report struct {
	Changes []Change `json:"changes"`
	// Notes say what in the capabilities file has no effect, and what each provider cannot enforce.
	Notes []string `json:"notes,omitempty"`
	// Findings are lint's, on the agent files that were installed for Claude Code.
	Findings []lint.File `json:"lint,omitempty"`
}

// Failed reports whether something could not be installed, or will not work as it is.
func (r Report) Failed() bool {
	blocked := slices.ContainsFunc(r.Changes, func(c Change) bool { return c.Outcome == Blocked })
	return blocked || lint.Count(r.Findings, lint.Error) > 0
}

// String renders the report as plain text, which may quote the user's own.
func (r Report) String() string {
	var text strings.Builder
	if len(r.Changes) == 0 {
		text.WriteString("There was nothing to write or remove.\n")
	}
	for _, c := range r.Changes {
		fmt.Fprintf(&text, "%-10s %s", c.Outcome, c.Path)
		if c.Entry != "" {
			text.WriteString(": " + c.Entry)
		}
		if c.Reason != "" {
			fmt.Fprintf(&text, "\n%-10s %s", "", c.Reason)
		}
		text.WriteString("\n")
	}
	if len(r.Notes)+len(r.Findings) > 0 {
		text.WriteString("\n")
	}
	for _, note := range r.Notes {
		text.WriteString("note: " + note + "\n")
	}
	for _, file := range r.Findings {
		for _, f := range file.Findings {
			fmt.Fprintf(&text, "lint: %s:%d: %s: %s; %s\n", file.Path, f.Line, f.Severity, f.Problem, f.Remedy)
		}
	}
	return text.String()
}

// providerNotes say how far each provider holds a subagent to its list.
func (c Config) providerNotes() []string {
	var notes []string
	for _, p := range c.providers {
		for _, s := range c.subagents {
			if s.model != "" && s.modelFor(p) != s.model {
				notes = append(notes, fmt.Sprintf("%s has no model called %s, so there %s inherits the main agent's", p,
					s.model, s.id))
			}
		}
		if p == cursor && len(c.subagents) > 0 {
			notes = append(notes, "Cursor cannot enforce a subagent's list of tools. One that only reads is installed "+
				"read-only, and each endpoint still rejects what it does not list. Any other Cursor agent keeps the "+
				"built-in tools and can call any MCP entry, another agent's too. There the list is only a request.")
		}
	}
	return notes
}

// lintInstalled judges the user's own words, such as a description, in the files that now hold them.
func lintInstalled(ctx context.Context, ws *store.Workspace, changes []Change) []lint.File {
	project := lint.Open(ws.FS(), lint.Options{})
	var files []lint.File
	for _, c := range changes {
		installed := slices.Contains([]Outcome{Created, Updated, Unchanged}, c.Outcome)
		if path.Dir(c.Path) != agents.Dir || !installed || ctx.Err() != nil {
			continue
		}
		text, _ := ws.ReadText(c.Path) // If it cannot be read, lint says that it does not load.
		if file := project.Check(c.Path, text); len(file.Findings) > 0 {
			files = append(files, file)
		}
	}
	return files
}
