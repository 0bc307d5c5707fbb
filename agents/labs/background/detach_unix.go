//go:build unix

package background

import (
	"syscall"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/store"
)

// ownProgram returns a path to this program that `go run` will not delete, since a run may start it again as a server.
func ownProgram(ws *store.Workspace) (string, error) {
	server, err := bench.LastingServer(ws)
	return server.Command, err
}

// detached gives a process a session of its own, which neither ctrl+c nor a closed terminal reaches.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
