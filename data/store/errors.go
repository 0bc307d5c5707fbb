package store

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"syscall"
)

var errGone = errors.New("the workspace has been moved or deleted; put it back, or quit and start scopelab again")

// saveError names the file, and adds the remedy for the causes that a learner can mend.
func saveError(name string, err error) error {
	// The name of a half-written draft would only hide the remedy.
	cause := err
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		cause = errno
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return fmt.Errorf("cannot save %s: the folder is read-only; make it writable, or choose another with -C (%w)",
			name, cause)
	case isFull(err):
		return fmt.Errorf("cannot save %s: the disk is full; free some space and try again (%w)", name, cause)
	case errors.Is(err, syscall.ENOTDIR):
		return fmt.Errorf("cannot save %s: a file stands where a folder is needed; rename it, "+
			"or choose another name (%w)", name, err)
	default:
		return fmt.Errorf("cannot save %s: %w", name, err)
	}
}

// isFull also covers a quota, which is how a disk fills on a shared machine.
func isFull(err error) bool {
	const windowsDiskFull = syscall.Errno(112)
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err,
		syscall.EDQUOT) || runtime.GOOS == "windows" && errors.Is(err, windowsDiskFull)
}
