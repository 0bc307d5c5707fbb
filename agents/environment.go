package agents

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"example.com/scopelab/data/store"
)

// ConfigDir is the folder in which a project, or a user's home, keeps Claude Code's files.
const ConfigDir = ".claude"

// A Folder holds agents/, skills/ and commands/. It is a .claude folder, the user's own, or a plugin.
type Folder struct {
	Files fs.FS
	// Shown is its path as messages give it, such as .claude, ../.claude or ~/.claude.
	Shown string
	// Plugin is the plugin's name, if it is one.
	Plugin string
}

// An Environment is all that Claude Code reads when it is started in one folder.
type Environment struct {
	// Files are those of that folder, whose absolute path is Dir ("" if it is in memory).
	Files fs.FS
	Dir   string
	// Above are the folders that hold it, nearest first, as far as the top of its repository or the user's home.
	Above []string
	// Repository is the top of its git repository, or "".
	Repository string
	// User is the user's own folder, whose absolute path is UserDir. Without a user its Files are nil.
	User    Folder
	UserDir string

	statePath string // of the user's .claude.json, which has their own servers
}

// EnvironmentAt returns the environment of a folder on disk, for the present user.
func EnvironmentAt(dir string) Environment {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	env := Environment{Files: os.DirFS(dir), Dir: dir}
	home, _ := os.UserHomeDir() // Without one, there are no files of the user's own.
	if moved := os.Getenv("CLAUDE_CONFIG_DIR"); moved != "" {
		env.UserDir, env.statePath = moved, filepath.Join(moved, ".claude.json")
		env.User = Folder{Files: os.DirFS(moved), Shown: filepath.ToSlash(moved)}
	} else if home != "" {
		env.UserDir, env.statePath = filepath.Join(home, ConfigDir), filepath.Join(home, ".claude.json")
		env.User = Folder{Files: os.DirFS(env.UserDir), Shown: "~/" + ConfigDir}
	}
	for dir != home {
		if store.Exists(os.DirFS(dir), ".git") {
			env.Repository = dir
			break
		}
		parent := filepath.Dir(dir)
		if parent == dir || parent == home {
			break
		}
		dir, env.Above = parent, append(env.Above, parent)
	}
	return env
}

// Folders returns the folders whose agents and skills load, strongest first.
func (e Environment) Folders() []Folder {
	own, _ := fs.Sub(e.Files, ConfigDir) // Sub fails only on a malformed name.
	folders := []Folder{{Files: own, Shown: ConfigDir}}
	plugins := folders[0].plugins() // Those of the folders above do not load.
	for _, dir := range e.Above {
		folders = append(folders, e.FolderIn(dir))
	}
	if e.User.Files != nil && e.UserDir != filepath.Join(e.Dir, ConfigDir) {
		folders, plugins = append(folders, e.User), append(plugins, e.User.plugins()...)
	}
	return append(folders, plugins...)
}

// FolderIn returns the .claude folder of one of the folders above.
func (e Environment) FolderIn(dir string) Folder {
	dir = filepath.Join(dir, ConfigDir)
	shown, _ := filepath.Rel(e.Dir, dir) // Both are absolute.
	return Folder{Files: os.DirFS(dir), Shown: filepath.ToSlash(shown)}
}

// plugins returns the plugins among a folder's skills, which load without being installed.
func (f Folder) plugins() (plugins []Folder) {
	manifests, _ := fs.Glob(f.Files, "skills/*/"+PluginManifest) // Glob fails only on a malformed pattern.
	for _, manifest := range manifests {
		dir := path.Dir(path.Dir(manifest))
		if name := PluginName(f.Files, dir); name != "" {
			files, _ := fs.Sub(f.Files, dir)
			plugins = append(plugins, Folder{Files: files, Shown: path.Join(f.Shown, dir), Plugin: name})
		}
	}
	return plugins
}

// Agents returns the agents that load, and an error for each file that does not load as written.
func (e Environment) Agents() (found []Agent, faults []error) {
	taken := map[string]bool{}
	for _, folder := range e.Folders() {
		own, skipped := folder.Agents()
		faults = append(faults, skipped...)
		for _, agent := range own {
			if !taken[agent.Name] {
				found, taken[agent.Name] = append(found, agent), true
			}
		}
	}
	return found, faults
}

// Skills returns the skills and commands that load, strongest first.
func (e Environment) Skills() (skills []Skill) {
	for _, folder := range e.Folders() {
		skills = append(skills, folder.skills()...)
	}
	return skills
}

// Servers returns the servers that Claude Code starts, and says in the error which entries it drops.
// Declined are those of .mcp.json that the settings turn off.
func (e Environment) Servers(declined []string) ([]Server, error) {
	shared, faults := Servers(e.Files)
	for _, dir := range e.Above {
		above, err := Servers(os.DirFS(dir))
		shared, faults = append(shared, above...), errors.Join(faults, err)
	}
	state, err := e.readState()
	choices := state.Get("projects").Get(filepath.ToSlash(cmp.Or(e.Repository, e.Dir)))
	declined = slices.Concat(declined, choices.Get("disabledMcpjsonServers").Texts())
	shared = slices.DeleteFunc(shared, func(server Server) bool { return slices.Contains(declined, server.Name) })

	all := slices.Concat(ReadServers(choices.Get("mcpServers")), shared, ReadServers(state.Get("mcpServers")))
	for _, folder := range e.Folders() {
		if folder.Plugin != "" {
			all = append(all, folder.PluginServers()...)
		}
	}
	var started []Server
	taken := map[string]bool{}
	for _, name := range choices.Get("disabledMcpServers").Texts() {
		taken[name] = true
	}
	for _, server := range all {
		if server.Dropped == nil && !taken[server.Name] {
			started, taken[server.Name] = append(started, server), true
		}
	}
	return started, errors.Join(faults, err)
}

// PluginServers returns the servers of a plugin, under the names that they have in a session.
func (f Folder) PluginServers() []Server {
	text, _ := store.ReadOptional(f.Files, ServersPath) // Lint says what is wrong with the file.
	entries, _ := ParseJSON(ServersPath, text)
	if wrapped := entries.Get("mcpServers"); wrapped.Exists() {
		entries = wrapped
	}
	servers := ReadServers(entries)
	for i, server := range servers {
		servers[i].Name = "plugin:" + f.Plugin + ":" + server.Name
	}
	return servers
}

// readState has no limit on size, since Claude Code writes the file itself, and it grows with use.
func (e Environment) readState() (Field, error) {
	text, err := os.ReadFile(e.statePath)
	if errors.Is(err, fs.ErrNotExist) {
		return Field{}, nil
	}
	if err != nil {
		return Field{}, err
	}
	return ParseJSON(e.statePath, string(text))
}
