package permissions

import (
	"encoding/json"
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data"
)

// A Holder is an agent, as far as permissions care: a name and the tools that it holds.
type Holder struct {
	Name  string
	Tools []string
}

// MainAgent is the name of the first of [Holders].
const MainAgent = run.Main

// Holders returns the main agent and then each subagent, given the full names of
// the connected servers' tools.
func Holders(subagents []agents.Agent, mcpTools []string) []Holder {
	holders := []Holder{{Name: MainAgent, Tools: agents.MainTools(mcpTools)}}
	for _, agent := range subagents {
		holders = append(holders, Holder{Name: agent.Name, Tools: agent.EffectiveTools(mcpTools)})
	}
	return holders
}

// A Table says who can reach the files of one folder, and by which route.
type Table struct {
	Folder string `json:"folder"`
	// Agents heads the columns: the main agent, then each subagent.
	Agents []string `json:"agents"`
	Routes []Route  `json:"routes"`
}

// A Route is one way to a file's contents.
type Route struct {
	// Label is at most 10 columns wide.
	Label string `json:"label"`
	Tool  string `json:"tool"`
	// Input is the call that was tried.
	Input json.RawMessage `json:"input"`
	// Cells has a decision for each of the table's agents.
	Cells []Decision `json:"cells"`
}

// Matrix tries the usual routes to data/ for the main agent and each subagent,
// given the full names of the connected servers' tools.
func Matrix(rules Rules, subagents []agents.Agent, mcpTools []string) Table {
	const folder, file = "data", "data/case_001.pgm"
	holders := Holders(subagents, mcpTools)
	table := Table{Folder: folder + "/"}
	for _, holder := range holders {
		table.Agents = append(table.Agents, holder.Name)
	}
	try := func(label, tool, arguments, loophole string, aliases ...string) {
		route := Route{Label: label, Tool: tool, Input: json.RawMessage(arguments)}
		for _, holder := range holders {
			cell := rules.DecideFor(holder, tool, route.Input)
			for _, alias := range aliases {
				if other := rules.DecideFor(holder, alias, route.Input); !cell.isOpen() && other.Outcome != Absent {
					cell = other
				}
			}
			if loophole != "" && cell.isOpen() && rules.Hides(file) {
				cell.Why += "; " + loophole
			}
			route.Cells = append(route.Cells, cell)
		}
		table.Routes = append(table.Routes, route)
	}
	try("Read", "Read", `{"file_path":"`+file+`"}`, "")
	try("Grep", "Grep", `{"pattern":"P2","path":"`+file+`"}`, "")
	try("cat", "Bash", `{"command":"cat `+file+`"}`, "")
	try("python3", "Bash", `{"command":"python3 script.py"}`, "path rules cannot see what a script opens")
	try("grep -r", "Bash", `{"command":"grep -r P2 ."}`, "the command never names the folder, so no path rule fires")
	// A filtered endpoint offers the same tool under another server's name.
	opener := data.OwnTools()[0]
	endpoints := slices.DeleteFunc(slices.Clone(mcpTools), func(tool string) bool { return !strings.HasSuffix(tool, "__"+run.ShortName(opener)) })
	try("MCP server", opener, `{"slide":"`+file+`"}`,
		"path rules do not bind a server, which is a separate program", endpoints...)
	return table
}

// isOpen reports whether the call runs, at once or after a yes.
func (d Decision) isOpen() bool { return d.Outcome == Allow || d.Outcome == Ask }

// Label is the outcome in at most 7 columns, for a cell of the table.
func (d Decision) Label() string {
	return map[Outcome]string{Allow: "reads", Ask: "asks", Deny: "denied", Absent: "no tool"}[d.Outcome]
}

// Summary names the routes that are still open. It never calls the folder
// sealed, since the table tries only the commonest routes.
func (t Table) Summary() string {
	var open []string
	for _, route := range t.Routes {
		if slices.ContainsFunc(route.Cells, Decision.isOpen) {
			open = append(open, route.Label)
		}
	}
	if len(open) == 0 {
		return "None of these routes reaches " + t.Folder + ", but rules bind only tool calls: any other program can still read it."
	}
	return t.Folder + " can still be reached by: " + strings.Join(open, ", ") + "."
}
