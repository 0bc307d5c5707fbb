package editor

import (
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tui/theme"
)

// A Shelf holds the last editor of each file, since one may have text that it could not save.
type Shelf map[string]*Editor

// Open returns the editor that has a file's unsaved text, or else a new one.
func (s Shelf) Open(t *theme.Theme, ws *store.Workspace, vocabulary *cases.Vocabulary, path string) *Editor {
	if e := s[path]; e == nil || !e.Unsaved() {
		s[path] = New(t, ws, vocabulary, path)
	}
	return s[path]
}

// Save saves what each editor holds. None may be on view. It returns the texts that it could not save, by path.
func (s Shelf) Save() (unsaved map[string]string, err error) {
	unsaved = map[string]string{}
	for path, e := range s {
		if failed := e.Keep(); failed != nil {
			unsaved[path], err = e.Text(), failed
		} else {
			delete(s, path)
		}
	}
	return unsaved, err
}
