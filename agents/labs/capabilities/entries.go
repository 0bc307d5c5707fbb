package capabilities

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/store"
)

const (
	serversKey = "mcpServers"
	noServers  = "{\n  \"" + serversKey + "\": {}\n}\n"
)

// A serversFile is .mcp.json or Cursor's mcp.json. It is held as a syntax tree,
// so that a change to one entry leaves the others byte for byte.
type serversFile struct {
	root    hujson.Value
	servers *hujson.Object
	newline string
	// places holds the index of each entry as it was read. Of repeats, the last one counts.
	places map[string]int
}

func readServersFile(ws *store.Workspace, path string) (*serversFile, error) {
	text, err := store.ReadOptional(ws.FS(), path)
	if err != nil {
		return nil, err
	}
	return parseServersFile(path, text)
}

func parseServersFile(path, text string) (*serversFile, error) {
	// Cursor takes comments. Claude Code ignores a file that has one, and our entries with it.
	if path == agents.ServersPath {
		if _, err := agents.ParseServers(text); err != nil {
			return nil, err
		}
	}
	if strings.TrimSpace(text) == "" {
		text = noServers
	}
	root, err := hujson.Parse([]byte(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %s; mend that file first", path, strings.TrimPrefix(err.Error(), "hujson: "))
	}
	f := &serversFile{root: root, newline: "\n", places: map[string]int{}}
	if strings.Contains(text, "\r\n") {
		f.newline = "\r\n"
	}
	if top, ok := root.Value.(*hujson.Object); ok {
		if indexOf(top, serversKey) < 0 {
			f.add(top, serversKey, &hujson.Object{}, "")
		}
		f.servers, _ = top.Members[indexOf(top, serversKey)].Value.Value.(*hujson.Object)
	}
	if f.servers == nil {
		return nil, fmt.Errorf(`%s does not have the shape {"%s": {...}}; mend that file first`, path, serversKey)
	}
	for i, member := range f.servers.Members {
		f.places[nameOf(member)] = i
	}
	return f, nil
}

func nameOf(member hujson.ObjectMember) string {
	name, _ := member.Name.Value.(hujson.Literal)
	return name.String()
}

// indexOf finds a key, or gives -1. Of repeats, the last one counts.
func indexOf(object *hujson.Object, key string) int {
	for i, member := range slices.Backward(object.Members) {
		if nameOf(member) == key {
			return i
		}
	}
	return -1
}

// get returns an entry in its canonical form, so that a formatter's work is not taken for an edit.
func (f *serversFile) get(name string) (entry string, found bool) {
	i, found := f.places[name]
	if !found {
		return "", false
	}
	written := hujson.Value{Value: f.servers.Members[i].Value.Value}.String()
	decoder := json.NewDecoder(strings.NewReader(written))
	decoder.DisallowUnknownFields()
	var server agents.Server
	if decoder.Decode(&server) != nil {
		return written, true // It has a key or a comment that we never write.
	}
	return canonical(server), true
}

// canonical writes an entry on one line with its keys in order.
func canonical(entry agents.Server) string {
	text, _ := json.Marshal(entry) // It holds only text, so this cannot fail.
	return string(text)
}

// change replaces or adds each entry, by its name. An empty one is removed.
func (f *serversFile) change(entries map[string]string) error {
	gone := map[int]bool{}
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		if entries[name] != "" {
			if err := f.set(name, entries[name]); err != nil {
				return err
			}
		} else if i, found := f.places[name]; found {
			gone[i] = true
		}
	}
	f.remove(gone)
	return nil
}

func (f *serversFile) set(name, entry string) error {
	var indented bytes.Buffer
	if err := json.Indent(&indented, []byte(entry), "    ", "  "); err != nil {
		return err
	}
	value, err := hujson.Parse(bytes.ReplaceAll(indented.Bytes(), []byte("\n"), []byte(f.newline)))
	if err != nil {
		return err
	}
	if i, found := f.places[name]; found {
		f.servers.Members[i].Value.Value = value.Value
	} else {
		f.add(f.servers, name, value.Value, "  ")
	}
	return nil
}

// add appends a member to an object whose own braces have that indent.
func (f *serversFile) add(object *hujson.Object, key string, value hujson.ValueTrimmed, indent string) {
	if len(object.Members)+len(object.AfterExtra) == 0 {
		object.AfterExtra = hujson.Extra(f.newline + indent)
	}
	object.Members = append(object.Members, hujson.ObjectMember{
		Name:  hujson.Value{BeforeExtra: hujson.Extra(f.newline + indent + "  "), Value: hujson.String(key)},
		Value: hujson.Value{BeforeExtra: hujson.Extra(" "), Value: value},
	})
}

// remove takes out the entries at some indexes, and keeps any comment that stood round them.
func (f *serversFile) remove(gone map[int]bool) {
	var kept []hujson.ObjectMember
	var comments hujson.Extra
	for i, m := range f.servers.Members {
		around := slices.Concat(m.Name.BeforeExtra, m.Name.AfterExtra, m.Value.BeforeExtra, m.Value.AfterExtra)
		if !gone[i] {
			m.Name.BeforeExtra = slices.Concat(comments, m.Name.BeforeExtra)
			kept, comments = append(kept, m), nil
		} else if len(bytes.TrimSpace(around)) > 0 {
			comments = append(comments, around...)
		}
	}
	f.servers.Members, f.servers.AfterExtra = kept, slices.Concat(comments, f.servers.AfterExtra)
	if len(kept) == 0 && len(bytes.TrimSpace(f.servers.AfterExtra)) == 0 {
		f.servers.AfterExtra = nil
	}
}

// changeEntries keeps no earlier version: it leaves the user's entries as they are, and ours can be installed again.
func changeEntries(ws *store.Workspace, name string, entries map[string]string) error {
	var content []byte
	err := ws.Update(name, func(old []byte) ([]byte, error) {
		file, err := parseServersFile(name, store.Decode(old))
		if err != nil {
			return nil, err
		}
		if err := file.change(entries); err != nil {
			return nil, err
		}
		if content = file.root.Pack(); len(content) > store.MaxTextFile {
			return nil, errors.New("it would pass the limit of 1 MiB; declare fewer subagents")
		}
		return content, nil
	})
	if err != nil || string(content) != noServers {
		return err
	}
	defer ws.Prune(path.Dir(name))
	return ws.Remove(name)
}
