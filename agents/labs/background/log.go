package background

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

	"example.com/scopelab/data/store"
)

// Log shows what a run has printed, whole lines at a time, and returns the run as it
// stood at the last of them. With follow it goes on until the run has ended.
func Log(ctx context.Context, ws *store.Workspace, name string, follow bool, show func(lines string)) (Run, error) {
	for shown := int64(0); ; {
		// The status comes first, so that nothing is printed after the last reading.
		r, err := Find(ctx, ws, name)
		if err != nil {
			return Run{}, err
		}
		fresh, err := readFrom(fileOf(ws, name, logFile), shown)
		if err != nil {
			return Run{}, err
		}
		if r.Status == Running {
			fresh = fresh[:bytes.LastIndexByte(fresh, '\n')+1]
		}
		show(string(fresh))
		shown += int64(len(fresh))
		if !follow || r.Status != Running {
			return r, nil
		}
		if err := pause(ctx); err != nil {
			return Run{}, err
		}
	}
}

// readFrom keeps the log open for no longer than it must, since Windows removes no open file.
func readFrom(path string, offset int64) ([]byte, error) {
	log, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer log.Close()
	if _, err := log.Seek(offset, io.SeekStart); err != nil {
		return nil, err
	}
	return io.ReadAll(log)
}
