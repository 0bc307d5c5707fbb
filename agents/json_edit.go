package agents

import (
	"encoding/json"

	"example.com/scopelab/data/store"
)

// EditJSON changes the value that some keys lead to in one of Claude Code's JSON files, and keeps
// all else, including keys that we do not know. Neither the file nor the keys need exist.
func EditJSON[Value any](ws *store.Workspace, path string, keys []string, change func(*Value)) error {
	text, err := store.ReadOptional(ws.FS(), path)
	if err != nil {
		return err
	}
	edited, err := editValue(path, text, keys, change)
	if err != nil {
		return err
	}
	content, err := store.EncodeJSON(edited)
	if err != nil {
		return err
	}
	return ws.Save(path, content)
}

func editValue[Value any](path, text string, keys []string, change func(*Value)) (json.RawMessage, error) {
	if len(keys) == 0 {
		var value Value
		if err := DecodeJSON(path, text, &value); err != nil {
			return nil, err
		}
		change(&value)
		return json.Marshal(value)
	}
	var object map[string]json.RawMessage
	err := DecodeJSON(path, text, &object)
	if err != nil {
		return nil, err
	}
	if object == nil {
		object = map[string]json.RawMessage{}
	}
	if object[keys[0]], err = editValue(path, string(object[keys[0]]), keys[1:], change); err != nil {
		return nil, err
	}
	return json.Marshal(object)
}
