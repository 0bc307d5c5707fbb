package capabilities

import (
	"bytes"
	"encoding/json"
	"fmt"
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
	f := &serversFile{root: root, newline: "\n"}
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
	return f, nil
}

// indexOf finds a key, or gives -1. Of repeats, the last one counts.
func indexOf(object *hujson.Object, key string) int {
	for i, member := range slices.Backward(object.Members) {
		if name, _ := member.Name.Value.(hujson.Literal); name.String() == key {
			return i
		}
	}
	return -1
}

// get returns an entry in its canonical form, so that a formatter's work is not taken for an edit.
func (f *serversFile) get(name string) (entry string, found bool) {
	i := indexOf(f.servers, name)
	if i < 0 {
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

// set replaces or adds an entry. An empty one is removed.
func (f *serversFile) set(name, entry string) error {
	i := indexOf(f.servers, name)
	if entry == "" {
		f.remove(i)
		return nil
	}
	var indented bytes.Buffer
	if err := json.Indent(&indented, []byte(entry), "    ", "  "); err != nil {
		return err
	}
	value, err := hujson.Parse(bytes.ReplaceAll(indented.Bytes(), []byte("\n"), []byte(f.newline)))
	if err != nil {
		return err
	}
	if i < 0 {
		f.add(f.servers, name, value.Value, "  ")
	} else {
		f.servers.Members[i].Value.Value = value.Value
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

// remove takes out an entry, and keeps any comment that stood round it.
func (f *serversFile) remove(i int) {
	if i < 0 {
		return
	}
	gone := f.servers.Members[i]
	f.servers.Members = slices.Delete(f.servers.Members, i, i+1)
	next := &f.servers.AfterExtra
	if i < len(f.servers.Members) {
		next = &f.servers.Members[i].Name.BeforeExtra
	}
	around := slices.Concat(gone.Name.BeforeExtra, gone.Name.AfterExtra, gone.Value.BeforeExtra, gone.Value.AfterExtra)
	if len(bytes.TrimSpace(around)) > 0 {
		*next = slices.Concat(around, *next)
	}
	if len(f.servers.Members) == 0 && len(bytes.TrimSpace(*next)) == 0 {
		*next = nil
	}
}

// writeEntry changes one entry. The file's other entries may hold keys, so no
// earlier version of it is kept; what is replaced can be installed again.
func writeEntry(ws *store.Workspace, at place, entry string) error {
	var isEmpty bool
	err := ws.Update(at.path, func(old []byte) ([]byte, error) {
		text, err := store.DecodeText(bytes.NewReader(old), at.path)
		if err != nil {
			return nil, err
		}
		file, err := parseServersFile(at.path, text)
		if err != nil {
			return nil, err
		}
		err = file.set(at.entry, entry)
		isEmpty = file.root.String() == noServers
		return file.root.Pack(), err
	})
	if err == nil && isEmpty {
		return ws.Remove(at.path)
	}
	return err
}
