package capabilities

import (
	"example.com/scopelab/agents"
)

// A provider is a client that subagents are installed for.
type provider string

const (
	claudeCode provider = "claude-code"
	cursor     provider = "cursor"
)

func (p provider) supported() bool { return p == claudeCode || p == cursor }

func (p provider) agentPath(id string) string {
	if p == cursor {
		return ".cursor/agents/" + id + ".md"
	}
	return agents.Dir + "/" + id + ".md"
}

func (p provider) skillPath(id string) string {
	if p == cursor {
		return ".cursor/skills/" + id + "/" + skillFile
	}
	return ".claude/skills/" + id + "/" + skillFile
}

func (p provider) serversPath() string {
	if p == cursor {
		return ".cursor/mcp.json"
	}
	return agents.ServersPath
}

// entry returns the MCP entry that starts a subagent's endpoint. It holds nothing
// of the declared servers: the endpoint reads those from the capabilities file.
func (p provider) entry(program, id string) agents.Server {
	entry := agents.Server{Command: program, Args: []string{"mcp", "--agent", id}}
	if p == cursor {
		// Cursor need not start a server in the project's folder.
		entry.Args = append(entry.Args, "-C", "${workspaceFolder}")
	}
	return entry
}

// servedAgent undoes entry: it returns the subagent whose endpoint an entry of .mcp.json starts.
func servedAgent(entry agents.Server) (id string, ok bool) {
	if len(entry.Args) < 3 || entry.Args[1] != "--agent" {
		return "", false
	}
	return entry.Args[2], entry.Name == endpointName(entry.Args[2])
}
