package permissions

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"example.com/scopelab/agents"
)

// Settings is the permissions object of a settings file.
type Settings struct {
	Allow, Ask, Deny      []string
	AdditionalDirectories []string
	DefaultMode           string
	// Keys holds every key of that object, known or not, and TopKeys those of the file.
	Keys, TopKeys []string
}

// ParseSettings reads a settings file. A fault that makes Claude Code ignore the
// whole file gives an [*agents.JSONError].
func ParseSettings(path, text string) (Settings, error) {
	// Maps, since a struct would take "Deny" for "deny" and Claude Code does not.
	var top, fields map[string]json.RawMessage
	if err := agents.DecodeJSON(path, text, &top); err != nil {
		return Settings{}, err
	}
	var fault error
	decode := func(from map[string]json.RawMessage, key string, into any, shape string) {
		if raw, ok := from[key]; ok && json.Unmarshal(raw, into) != nil && fault == nil {
			fault = agents.JSONFault(path, text, key, "`"+key+"` is not "+shape, "make it "+shape)
		}
	}
	list := func(key string) (texts []string) {
		var items []any
		decode(fields, key, &items, `a list, such as ["first", "second"]`)
		for _, item := range items {
			if text, ok := item.(string); ok {
				texts = append(texts, text)
			}
		}
		return texts
	}
	decode(top, "permissions", &fields, `an object, such as {"deny": []}`)
	settings := Settings{
		Allow: list("allow"), Ask: list("ask"), Deny: list("deny"), AdditionalDirectories: list("additionalDirectories"),
		Keys: slices.Sorted(maps.Keys(fields)), TopKeys: slices.Sorted(maps.Keys(top)),
	}
	decode(fields, "defaultMode", &settings.DefaultMode, "text in double quotes")
	if modes, _ := agents.LookupField("permissionMode"); settings.DefaultMode != "" && !slices.Contains(modes.Values, settings.DefaultMode) {
		fault = agents.JSONFault(path, text, "defaultMode", "there is no mode "+settings.DefaultMode, "use one of "+strings.Join(modes.Values, ", "))
	}
	if fault != nil {
		return Settings{}, fault
	}
	return settings, nil
}
