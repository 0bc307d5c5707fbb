package store

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"
)

// saveError names the file, and adds the remedy for the causes that a learner can mend.
func saveError(name string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return fmt.Errorf("cannot save %s: the folder is read-only; make it writable, or choose another with -C (%w)", name, err)
	case errors.Is(err, syscall.ENOSPC):
		return fmt.Errorf("cannot save %s: the disk is full; free some space and try again (%w)", name, err)
	default:
		return fmt.Errorf("cannot save %s: %w", name, err)
	}
}
