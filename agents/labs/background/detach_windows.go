package background

import (
	"os"
	"syscall"

	"example.com/scopelab/data/store"
)

// ownProgram returns the path of this program. Windows deletes none while it runs, even for `go run`.
func ownProgram(*store.Workspace) (string, error) { return os.Executable() }

// createNoWindow gives a process a hidden console, which the programs that it starts share.
const createNoWindow = 0x08000000

// detached gives a process a console and a group of its own, which neither ctrl+c nor a closed terminal reaches.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: createNoWindow | syscall.CREATE_NEW_PROCESS_GROUP}
}
