package permissions

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"

	"example.com/scopelab/agents"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
)

// These stand for the folders of a project that exists only in memory, or whose place is not to be shown.
const (
	unplaced     = "/project"
	unplacedHome = "/home/user"
)

// SettingsPaths returns the files that hold a project's rules, strongest first.
func SettingsPaths() []string {
	return []string{data.LocalSettingsPath, data.SettingsPath}
}

// A source is a settings file that is in force.
type source struct {
	Settings
	shown  string
	isUser bool
}

// Load reads the rules of the project whose absolute path is root ("" if it is
// in memory). Claude Code ignores a broken settings file in silence. Load ignores
// it too, so the Rules are always usable, but says in the error where it is broken.
func Load(project fs.FS, root string) (Rules, error) {
	return LoadAll(agents.Environment{Files: project, Dir: root})
}

// LoadAll is [Load] for all the settings of an environment. Of a repository's top folder only
// settings.local.json counts in a folder below it, and its paths then start from that folder.
func LoadAll(env agents.Environment) (Rules, error) {
	home := unplacedHome
	if env.Dir != "" {
		home, _ = os.UserHomeDir() // without one, rules that start with ~ match nothing
	}
	r := Rules{files: env.Files, root: slashed(env.Dir), home: slashed(home)}
	var faults error
	if env.Repository != "" && env.Repository != env.Dir {
		faults = r.read(env.FolderIn(env.Repository), "settings.local.json", "")
	}
	if env.UserDir == "" || slashed(env.UserDir) != path.Join(r.dir(), agents.ConfigDir) {
		for _, name := range SettingsPaths() {
			faults = errors.Join(faults, r.read(agents.Folder{Files: env.Files}, name, ""))
		}
	}
	if env.User.Files != nil {
		faults = errors.Join(faults, r.read(env.User, "settings.json", slashed(env.UserDir)))
	}
	return r, faults
}

// WithUser adds the rules of ~/.claude/settings.json, given the home folder's files.
func (r Rules) WithUser(home fs.FS) (Rules, error) {
	err := r.read(agents.Folder{Files: home, Shown: "~"}, data.SettingsPath, path.Join(r.home, agents.ConfigDir))
	return r, err
}

// read adds one file's rules. For the user's own file, userDir is its folder, which a single leading slash stands for.
func (r *Rules) read(folder agents.Folder, name, userDir string) error {
	text, err := store.ReadOptional(folder.Files, name)
	if err != nil {
		return err
	}
	shown := path.Join(folder.Shown, name)
	settings, err := ParseSettings(shown, text)
	if err != nil {
		return err
	}
	anchor := userDir
	if userDir == "" {
		anchor = r.dir()
	}
	r.add(Deny, settings.Deny, anchor)
	r.add(Ask, settings.Ask, anchor)
	r.add(Allow, settings.Allow, anchor)
	r.sources = append(slices.Clip(r.sources), source{Settings: settings, shown: shown, isUser: userDir != ""})
	for _, dir := range settings.File.Get("permissions").Get("additionalDirectories").Texts() {
		r.dirs = append(slices.Clip(r.dirs), r.absolute(r.dir(), dir))
	}
	r.mode = r.startingMode()
	return nil
}

// setting returns a setting from the strongest file that has it. The keys lead to it.
func (r Rules) setting(keys ...string) (agents.Field, source) {
	for _, from := range r.sources {
		if field := from.get(keys...); field.Exists() {
			return field, from
		}
	}
	return agents.Field{}, source{}
}

func (s source) get(keys ...string) agents.Field {
	field := s.File
	for _, key := range keys {
		field = field.Get(key)
	}
	return field
}

// DeclinedServers returns the servers of .mcp.json that the settings turn off.
func (r Rules) DeclinedServers() (names []string) {
	for _, from := range r.sources {
		names = append(names, from.get("disabledMcpjsonServers").Texts()...)
	}
	return names
}
