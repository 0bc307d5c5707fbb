package bench

import (
	"encoding/json"
	"io/fs"
	"slices"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/harness"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue"
)

// serverChoices is the part of the local settings that concerns .mcp.json.
type serverChoices struct {
	All      bool     `json:"enableAllProjectMcpServers"`
	Enabled  []string `json:"enabledMcpjsonServers"`
	Disabled []string `json:"disabledMcpjsonServers"`
}

// ServerApproved reports whether the learner has approved the tissue server in a workspace.
func ServerApproved(workspace fs.FS) bool { return choice(workspace) == approved }

// ApproveServer records a yes to the tissue server, as the learner's answer would.
func ApproveServer(ws *store.Workspace) error { return choose(ws, approved) }

// ResetServer forgets the learner's answer, as /mcp reset does.
func ResetServer(ws *store.Workspace) error { return choose(ws, undecided) }

func readChoices(workspace fs.FS) (choices serverChoices, err error) {
	text, err := store.ReadOptional(workspace, data.LocalSettingsPath)
	if err == nil {
		err = agents.DecodeJSON(data.LocalSettingsPath, text, &choices)
	}
	return choices, err
}

func choice(workspace fs.FS) serverState {
	switch choices, err := readChoices(workspace); {
	case err != nil:
		return undecided
	case slices.Contains(choices.Disabled, tissue.ServerName):
		return declined
	case choices.All || slices.Contains(choices.Enabled, tissue.ServerName):
		return approved
	default:
		return undecided
	}
}

// choose records a choice, and keeps the rest of the local settings.
func choose(ws *store.Workspace, state serverState) error {
	choices, err := readChoices(ws.FS())
	if err != nil || choice(ws.FS()) == state {
		return err
	}
	return agents.EditJSON(ws, data.LocalSettingsPath, nil, func(settings *map[string]json.RawMessage) {
		if *settings == nil {
			*settings = map[string]json.RawMessage{}
		}
		setListed(*settings, "enabledMcpjsonServers", choices.Enabled, state == approved)
		setListed(*settings, "disabledMcpjsonServers", choices.Disabled, state == declined)
		if state == undecided {
			delete(*settings, "enableAllProjectMcpServers")
		}
	})
}

// setListed puts the tissue server on a list of names or takes it off, and leaves no empty list.
func setListed(settings map[string]json.RawMessage, key string, names []string, listed bool) {
	names = slices.DeleteFunc(names, func(name string) bool { return name == tissue.ServerName })
	if listed {
		names = append(names, tissue.ServerName)
	}
	if settings[key] = harness.Input(names); len(names) == 0 {
		delete(settings, key)
	}
}
