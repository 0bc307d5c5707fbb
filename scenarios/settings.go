package scenarios

import (
	"encoding/json"
	"errors"
	"io/fs"
	"slices"

	"example.com/scopelab/agents"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
)

// addDenyRules keeps all else that the settings hold, including keys that we do not know.
func (c Change) addDenyRules(ws *store.Workspace) error {
	text, err := ws.ReadText(data.SettingsPath)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	settings := map[string]json.RawMessage{}
	if err := agents.DecodeJSON(data.SettingsPath, text, &settings); err != nil {
		return err
	}
	permissions := map[string]json.RawMessage{}
	var deny []string
	if err := agents.DecodeJSON(data.SettingsPath, string(settings["permissions"]), &permissions); err != nil {
		return err
	}
	if err := agents.DecodeJSON(data.SettingsPath, string(permissions["deny"]), &deny); err != nil {
		return err
	}
	for _, rule := range c.Deny {
		if !slices.Contains(deny, rule) {
			deny = append(deny, rule)
		}
	}
	content, err := json.MarshalIndent(with(settings, "permissions", with(permissions, "deny", deny)), "", "  ")
	if err != nil {
		return err
	}
	return ws.Save(data.SettingsPath, append(content, '\n'))
}

// with returns a JSON object with one key set.
func with(object map[string]json.RawMessage, key string, value any) map[string]any {
	changed := map[string]any{}
	for name, raw := range object {
		changed[name] = raw
	}
	changed[key] = value
	return changed
}
