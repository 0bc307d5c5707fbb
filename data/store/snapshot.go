package store

import (
	"io/fs"
	"slices"
	"sync"
	"testing/fstest"
)

// largestRemembered takes in instructions and settings, and leaves out nearly all slides.
const largestRemembered = 16 << 10

// Snapshot returns a view of base for many runs that read the same files. It looks
// each name up once, and reads each folder and small file once, so it misses later edits.
func Snapshot(base fs.FS) fs.FS { return &snapshot{base: base} }

type snapshot struct {
	base    fs.FS
	infos   memo[fs.FileInfo]
	files   memo[fstest.MapFS]
	folders memo[[]fs.DirEntry]
}

func (s *snapshot) Stat(name string) (fs.FileInfo, error) {
	return s.infos.of(name, func() (fs.FileInfo, error) { return fs.Stat(s.base, name) })
}

func (s *snapshot) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := s.folders.of(name, func() ([]fs.DirEntry, error) { return fs.ReadDir(s.base, name) })
	return slices.Clone(entries), err
}

func (s *snapshot) Open(name string) (fs.File, error) {
	info, err := s.Stat(name)
	if err == nil && (!info.Mode().IsRegular() || info.Size() > largestRemembered) {
		return s.base.Open(name)
	}
	file, err := s.files.of(name, func() (fstest.MapFS, error) {
		content, err := fs.ReadFile(s.base, name)
		return fstest.MapFS{name: {Data: content, Mode: fileMode}}, err
	})
	if err != nil {
		return nil, err
	}
	return file.Open(name)
}

// A memo keeps the first answer for each name.
type memo[T any] struct {
	mu      sync.Mutex
	answers map[string]func() (T, error)
}

func (m *memo[T]) of(name string, ask func() (T, error)) (T, error) {
	m.mu.Lock()
	answer, asked := m.answers[name]
	if !asked {
		if m.answers == nil {
			m.answers = map[string]func() (T, error){}
		}
		answer = sync.OnceValues(ask)
		m.answers[name] = answer
	}
	m.mu.Unlock()
	return answer()
}
