package claudecode

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing/fstest"
	"time"

	"github.com/bmatcuk/doublestar/v4"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/harness"
	"example.com/scopelab/data/store"
)

const (
	// standInsDir holds the agent files that are not the workspace's own.
	standInsDir = agents.Dir + "/stand-ins"
	// largeFile is the size above which a file is copied only for a prompt that names it.
	largeFile = 32 << 20
)

// A mirror is a copy on disk of a workspace that Claude Code cannot use as it
// is, because it is in memory or some of its agents are to be replaced.
type mirror struct {
	*store.Workspace
	source *store.Workspace
	copied map[string]stamp
}

// A stamp tells whether a file has been written to.
type stamp struct {
	size     int64
	modified time.Time
}

// newMirror copies to dir as much of the source as a prompt needs.
func newMirror(dir string, source *store.Workspace, agentFiles map[string]string, prompt string) (*mirror, error) {
	replaced, standIns, err := placeStandIns(source.FS(), agentFiles)
	if err != nil {
		return nil, err
	}
	needed := func(name string, info fs.FileInfo) bool {
		wanted := info.Size() <= largeFile || strings.Contains(prompt, path.Base(name))
		return wanted && !slices.Contains(replaced, name)
	}
	if err := os.CopyFS(dir, chosenFiles{source.FS(), needed}); err != nil {
		return nil, err
	}
	ws, err := store.Create(dir, standIns)
	if err != nil {
		return nil, err
	}
	m := &mirror{Workspace: ws, source: source}
	if m.copied, err = m.stamps(); err != nil {
		return nil, errors.Join(err, ws.Close())
	}
	return m, nil
}

// placeStandIns returns the project's agent files that are replaced, and the files that replace them.
func placeStandIns(project fs.FS, agentFiles map[string]string) (replaced []string, standIns fs.FS, err error) {
	texts := map[string]string{}
	for _, file := range slices.Sorted(maps.Keys(agentFiles)) {
		agent, err := agents.Parse(file, agentFiles[file])
		if err != nil {
			return nil, nil, err
		}
		texts[agent.Name] = agentFiles[file]
	}
	files := fstest.MapFS{}
	for i, name := range slices.Sorted(maps.Keys(texts)) {
		files[fmt.Sprintf("%s/%d.md", standInsDir, i+1)] = &fstest.MapFile{Data: []byte(texts[name])}
	}
	replaced, err = agents.MarkdownFiles(project, agents.Dir)
	return slices.DeleteFunc(replaced, func(file string) bool {
		agent, _ := agents.Load(project, file) // A file with no name replaces nothing.
		return texts[agent.Name] == ""
	}), files, err
}

// bringBack makes in the source the changes that were made in the copy.
func (m *mirror) bringBack() error {
	now, err := m.stamps()
	if err != nil {
		return err
	}
	var faults []error
	for name := range m.copied {
		if _, kept := now[name]; !kept {
			faults = append(faults, m.source.Remove(name))
		}
	}
	for name, stamp := range now {
		if before := m.copied[name]; stamp.size != before.size || !stamp.modified.Equal(before.modified) {
			faults = append(faults, m.bringBackFile(name))
		}
	}
	m.copied = now
	return errors.Join(faults...)
}

// A mirroredServer works on the source, so it keeps the copy and the source in step around each call.
type mirroredServer struct {
	harness.Server
	copy *mirror
}

func (s mirroredServer) Call(ctx context.Context, tool string, input json.RawMessage) (string, error) {
	if err := s.copy.bringBack(); err != nil {
		return "", err
	}
	text, err := s.Server.Call(ctx, tool, input)
	if err != nil {
		return "", err
	}
	return text, s.copy.fetchResults()
}

func (m *mirror) fetchResults() error {
	names, _ := doublestar.Glob(m.source.FS(), store.ResultsDir+"/**/*.json", doublestar.WithFilesOnly())
	for _, name := range names {
		content, err := fs.ReadFile(m.source.FS(), name)
		if err == nil {
			err = m.SaveResult(name, content)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *mirror) bringBackFile(name string) error {
	content, err := fs.ReadFile(m.FS(), name)
	if err != nil {
		return err
	}
	if _, err := m.source.ResultPath(name); err == nil {
		return m.source.SaveResult(name, content)
	}
	return m.source.Save(name, content)
}

func (m *mirror) stamps() (map[string]stamp, error) {
	stamps := map[string]stamp{}
	own := chosenFiles{m.FS(), func(name string, _ fs.FileInfo) bool { return path.Dir(name) != standInsDir }}
	return stamps, fs.WalkDir(own, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			stamps[name] = stamp{info.Size(), info.ModTime()}
		}
		return err
	})
}

// chosenFiles lists only the plain files that choose accepts, and none of Git's or scopelab's own.
// A link to a file in the workspace is listed as that file.
type chosenFiles struct {
	fs.FS
	choose func(name string, info fs.FileInfo) bool
}

func (c chosenFiles) ReadDir(dir string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(c.FS, dir)
	var chosen []fs.DirEntry
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if name == store.StateDir || name == ".git" {
			continue
		}
		if entry.IsDir() {
			chosen = append(chosen, entry)
		} else if info, err := fs.Stat(c.FS, name); err == nil && info.Mode().IsRegular() && c.choose(name, info) {
			chosen = append(chosen, fs.FileInfoToDirEntry(info))
		}
	}
	return chosen, err
}
