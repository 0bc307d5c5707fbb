package cases

import (
	"io/fs"
	"path"
	"strings"

	"example.com/scopelab/data/store"
)

// Dir is the folder of a project's cases files.
const Dir = "cases"

// PathFor returns where an agent's cases file is kept in a project.
func PathFor(agent string) string { return path.Join(Dir, agent+".yaml") }

// Locate returns the path of an agent's cases file in a project or, if it has none, [PathFor].
func Locate(project fs.FS, agent string) string {
	if short := path.Join(Dir, agent+".yml"); store.Exists(project, short) && !store.Exists(project, PathFor(agent)) {
		return short
	}
	return PathFor(agent)
}

// Load reads an agent's cases file from a project. It returns nil if there is none.
func Load(project fs.FS, agent string) (*Set, error) {
	name := Locate(project, agent)
	if !store.Exists(project, name) {
		return nil, nil
	}
	text, err := store.ReadText(project, name)
	if err != nil {
		return nil, err
	}
	return Parse(name, text)
}

// Agents returns the names of the agents that have a cases file in a project.
func Agents(project fs.FS) []string {
	files, _ := fs.Glob(project, Dir+"/[^.]*.y*ml") // Glob fails only on a malformed pattern.
	for i, file := range files {
		files[i] = strings.TrimSuffix(path.Base(file), path.Ext(file))
	}
	return files
}
