package admission

import (
	"encoding/json"
	"slices"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/permissions"
	"example.com/scopelab/data/store"
)

// checkSettings looks at what the project's settings do to every agent in it.
func (g Gates) checkSettings(v *Verdict) {
	if _, err := permissions.Load(g.Files, ""); err != nil {
		v.refuse("broken-settings", "the project's rules cannot be told: "+err.Error(), "repair that file")
		return
	}
	for _, name := range permissions.SettingsPaths() {
		var settings struct {
			Hooks       map[string]json.RawMessage
			Permissions struct{ DefaultMode string }
		}
		text, _ := store.ReadOptional(g.Files, name) // It has just been loaded.
		_ = agents.DecodeJSON(name, text, &settings)
		if mode := settings.Permissions.DefaultMode; mode != "" && !slices.Contains(g.Policy.PermissionModes, mode) {
			v.refuse("refused-mode", name+" asks for the mode "+mode+", which lets calls through unasked",
				"remove its defaultMode, or "+g.Policy.amend("permission_modes"))
		}
		if len(settings.Hooks) > 0 && !g.Policy.AllowPrograms {
			v.refuse("starts-programs", "its calls can start programs through the hooks in "+name,
				"remove them, or "+g.Policy.amend("allow_programs"))
		}
	}
}
