//go:build unix

package background

import "syscall"

// detached gives a process a session of its own, which neither ctrl+c nor a closed terminal reaches.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
