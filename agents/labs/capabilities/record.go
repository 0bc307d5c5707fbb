package capabilities

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"example.com/scopelab/data/store"
)

const (
	recordPath   = store.StateDir + "/installed.json"
	recordFormat = 2
)

// A kind is a sort of thing that is installed.
type kind string

const (
	agentKind kind = "agent"
	skillKind kind = "skill"
	entryKind kind = "entry"
)

// An item is one installed file or MCP entry. Its place is worked out and never
// stored, so that an altered record cannot point at any other file.
type item struct {
	Provider provider `json:"provider"`
	Kind     kind     `json:"kind"`
	ID       string   `json:"id"`
	// WholeName marks an entry from format 1, where a long name was not cut.
	WholeName bool `json:"whole_name,omitempty"`
}

func (i item) valid() bool {
	return i.Provider.supported() && slices.Contains([]kind{agentKind, skillKind, entryKind}, i.Kind) && validID(i.ID)
}

// A place is a file or, if entry is set, one MCP entry in it.
type place struct{ path, entry string }

func (i item) place() place {
	switch i.Kind {
	case agentKind:
		return place{path: i.Provider.agentPath(i.ID)}
	case skillKind:
		return place{path: i.Provider.skillPath(i.ID)}
	default:
	}
	if i.WholeName {
		return place{i.Provider.serversPath(), wholeEndpointName(i.ID)}
	}
	return place{i.Provider.serversPath(), endpointName(i.ID)}
}

// A receipt says what was written, so that a later edit can be told.
type receipt struct {
	item
	SHA256 string `json:"sha256"`
	// Pending is the digest of what was about to be written, in case that run was killed.
	Pending string `json:"pending,omitempty"`
}

type record struct {
	Format   int       `json:"format"`
	Receipts []receipt `json:"installed"`
}

func readRecord(ws *store.Workspace) ([]receipt, error) {
	content, err := fs.ReadFile(ws.FS(), recordPath)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var r record
	err = json.Unmarshal(content, &r)
	if err := store.CheckFormat(recordPath, r.Format, recordFormat); err != nil {
		return nil, err
	}
	if err != nil || r.Format < 1 || slices.ContainsFunc(r.Receipts, func(r receipt) bool { return !r.valid() }) {
		return nil, fmt.Errorf("%s is damaged; delete it and run `scopelab install`, "+
			"which knows its own files again if they are unchanged", recordPath)
	}
	if r.Format == 1 {
		for i, old := range r.Receipts {
			r.Receipts[i].WholeName = old.Kind == entryKind
		}
	}
	return r.Receipts, nil
}

func writeRecord(ws *store.Workspace, receipts []receipt) error {
	if len(receipts) == 0 && !store.Exists(ws.FS(), recordPath) {
		return nil
	}
	return ws.Update(recordPath, func([]byte) ([]byte, error) {
		return store.EncodeJSON(record{recordFormat, append([]receipt{}, receipts...)})
	})
}
