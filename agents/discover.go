package agents

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"

	"example.com/scopelab/data/store"
)

// Dir is where a project, or a user's home, keeps its agent files.
const Dir = ".claude/agents"

// Discover returns a project's agents by name, and an error for each file that
// Claude Code would skip. Of two files with one name, the later path wins.
func Discover(project fs.FS) ([]Agent, []error) {
	paths, err := MarkdownFiles(project, Dir)
	if err != nil {
		return nil, []error{err}
	}
	var skipped []error
	byName := map[string]Agent{}
	for _, name := range paths {
		agent, err := Load(project, name)
		if err != nil {
			skipped = append(skipped, err)
			continue
		}
		byName[agent.Name] = agent
	}
	var found []Agent
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		found = append(found, byName[name])
	}
	return found, skipped
}

// Load reads and parses one agent file.
func Load(project fs.FS, name string) (Agent, error) {
	text, err := store.ReadText(project, name)
	if err != nil {
		return Agent{}, err
	}
	return Parse(name, text)
}

// MarkdownFiles lists the *.md files in and below a folder, which need not exist.
func MarkdownFiles(fsys fs.FS, dir string) ([]string, error) {
	var names []string
	err := fs.WalkDir(fsys, dir, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && path.Ext(name) == ".md" {
			names = append(names, name)
		}
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		return err
	})
	return names, err
}
