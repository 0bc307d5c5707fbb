package lint

import (
	"slices"
	"strings"

	"example.com/scopelab/agents"
)

// An editor is another client whose agent files get copied into Claude Code.
type editor struct {
	name string
	// tools has its names, in lower case, under their equivalent here. Those under "" have none.
	tools map[string]string
}

func editors() []editor {
	return []editor{
		{"GitHub Copilot", map[string]string{
			"Read": "read readfile", "Grep": "search codebase usages searchresults textsearch",
			"Glob": "filesearch findtestfiles listdirectory", "Edit": "edit editfiles", "Write": "new createfile",
			"Bash":     "execute runcommands runinterminal runtasks runtests terminalcommand changes",
			"WebFetch": "fetch web githubrepo", "Agent": "agent runsubagent",
			"": `problems extensions vscodeapi vscode opensimplebrowser terminallastcommand terminalselection
				testfailure runnotebooks todo todos think`,
		}},
		{"Gemini CLI", map[string]string{
			"Read": "read_file read_many_files", "Grep": "search_file_content grep_search",
			"Glob": "glob list_directory",
			"Edit": "replace", "Write": "write_file", "Bash": "run_shell_command", "WebFetch": "web_fetch",
			"WebSearch": "google_web_search",
		}},
		{"Cursor", map[string]string{
			"Read": "read_file", "Grep": "codebase_search grep_search", "Glob": "file_search list_dir",
			"Edit": "edit_file search_replace", "Bash": "run_terminal_cmd delete_file", "WebSearch": "web_search",
		}},
	}
}

// equivalent looks a name up. Copilot also writes a tool after its set, as in edit/editFiles.
func (e editor) equivalent(name string) (tool string, known bool) {
	for _, part := range slices.Backward(strings.Split(strings.ToLower(name), "/")) {
		for tool, names := range e.tools {
			if slices.Contains(strings.Fields(names), part) {
				return tool, true
			}
		}
	}
	return "", false
}

// foreignList tells whether some unknown names come from another editor, and what they are here.
func foreignList(names []string) (from string, equivalents []string) {
	const enough = 2
	most := enough - 1
	for _, e := range editors() {
		var tools []string
		telling := 0
		for _, name := range names {
			tool, known := e.equivalent(name)
			if known && agents.Fold(name) != agents.Fold(tool) { // `read` alone is as likely a slip
				telling++
			}
			if tool != "" && !slices.Contains(tools, tool) {
				tools = append(tools, tool)
			}
		}
		if telling > most {
			from, equivalents, most = e.name, tools, telling
		}
	}
	return from, equivalents
}
