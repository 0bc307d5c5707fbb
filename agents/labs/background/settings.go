package background

import (
	"bytes"
	"errors"
	"io/fs"

	"example.com/scopelab/agents/permissions"
	"example.com/scopelab/data/store"
)

// withSettings acts while a run's copy has the project's settings of today, so that a deny
// rule holds even if it is not committed. They are taken back after, since they are not the run's work.
func withSettings(project, apart *store.Workspace, act func() error) (err error) {
	for _, name := range permissions.SettingsPaths() {
		today, readErr := fs.ReadFile(project.FS(), name)
		if errors.Is(readErr, fs.ErrNotExist) {
			continue
		} else if readErr != nil {
			return readErr
		}
		committed, absent := fs.ReadFile(apart.FS(), name)
		if absent == nil && bytes.Equal(today, committed) {
			continue
		}
		if err := apart.Save(name, today); err != nil {
			return err
		}
		defer func() {
			switch now, _ := fs.ReadFile(apart.FS(), name); {
			case !bytes.Equal(now, today): // The run has changed it, so it is work after all.
			case absent != nil:
				err = errors.Join(err, apart.Remove(name))
			default:
				err = errors.Join(err, apart.Save(name, committed))
			}
		}()
	}
	return act()
}
