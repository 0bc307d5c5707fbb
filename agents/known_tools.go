package agents

import (
	"encoding/json"
	"fmt"
	"io/fs"

	"example.com/scopelab/data/store"
)

// knownToolsPath holds the tools that a project's servers listed when they were last started.
const knownToolsPath = store.StateDir + "/tools.json"

const knownToolsFormat = 1

type knownTools struct {
	Format  int                    `json:"format"`
	Servers map[string]listedTools `json:"servers"`
}

type listedTools struct {
	// Entry is a digest of the server's entry, since another command may have other tools.
	Entry string   `json:"entry"`
	Tools []string `json:"tools"`
}

func (s Server) digest() string {
	return store.Digest(fmt.Sprintf("%q %q %q", s.Command, s.Args, s.URL))
}

// RememberTools notes the full names of a started server's tools, so that [Server.KnownTools] has them.
func RememberTools(ws *store.Workspace, server Server, tools []string) error {
	return ws.Update(knownToolsPath, func(old []byte) ([]byte, error) {
		known := knownTools{Servers: map[string]listedTools{}}
		_ = json.Unmarshal(old, &known) // It is only a note of what a server can list again.
		if err := store.CheckFormat(knownToolsPath, known.Format, knownToolsFormat); err != nil {
			return nil, err
		}
		if known.Format = knownToolsFormat; known.Servers == nil {
			known.Servers = map[string]listedTools{}
		}
		known.Servers[server.Name] = listedTools{server.digest(), tools}
		return store.EncodeJSON(known)
	})
}

func recallTools(project fs.FS, servers []Server) {
	var known knownTools
	if text, err := store.ReadText(project, knownToolsPath); err != nil || json.Unmarshal([]byte(text), &known) != nil {
		return
	}
	for i, server := range servers {
		if listed := known.Servers[server.Name]; listed.Entry == server.digest() {
			servers[i].listed = listed.Tools
		}
	}
}
