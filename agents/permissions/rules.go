// Package permissions says what Claude Code would do with a tool call: run it,
// ask first, deny it, or not offer the tool at all. It runs nothing itself.
//
// Deny beats ask and ask beats allow, however specific each rule is. Where no
// rule applies, reading inside the project is allowed and the rest is asked for.
package permissions

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"

	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
)

// An Outcome is what becomes of a call.
type Outcome string

// The outcomes. The first three also name the lists of a settings file.
const (
	Allow  Outcome = "allow"
	Ask    Outcome = "ask"
	Deny   Outcome = "deny"
	Absent Outcome = "absent" // the agent is not offered the tool
)

// A Decision is an outcome with its reason.
type Decision struct {
	Outcome Outcome `json:"outcome"`
	// Rule is the rule that decided, as written, or "" if none did.
	Rule string `json:"rule"`
	Why  string `json:"why"`

	firm bool // no allow rule can change it
}

// SettingsPaths returns the files that hold a project's rules, strongest first.
func SettingsPaths() []string {
	return []string{data.LocalSettingsPath, data.SettingsPath}
}

// Rules are the permission rules of one project. The zero value has none.
type Rules struct {
	rules []rule
	files fs.FS  // for following links; may be nil
	root  string // absolute, with slashes
	home  string
	mode  string   // defaultMode
	dirs  []string // additionalDirectories, absolute
}

// These stand for the folders of a project that exists only in memory, or whose place is not to be shown.
const (
	unplaced     = "/project"
	unplacedHome = "/home/user"
)

// Load reads the rules of the project whose absolute path is root ("" if it is
// in memory). Claude Code ignores a broken settings file in silence. Load ignores
// it too, so the Rules are always usable, but says in the error where it is broken.
func Load(project fs.FS, root string) (Rules, error) {
	home := unplacedHome
	if root != "" {
		home, _ = os.UserHomeDir() // without one, rules that start with ~ match nothing
	}
	rules := Rules{files: project, root: slashed(root), home: slashed(home)}
	var faults error
	for _, name := range SettingsPaths() {
		faults = errors.Join(faults, rules.read(project, name, name, rules.dir()))
	}
	return rules, faults
}

// WithUser adds the rules of ~/.claude/settings.json, given the home folder's files.
func (r Rules) WithUser(home fs.FS) (Rules, error) {
	err := r.read(home, data.SettingsPath, "~/"+data.SettingsPath, path.Join(r.home, ".claude"))
	return r, err
}

// Allowing returns the rules with more allow rules, as --allowedTools adds them.
// Deny and ask rules still win.
func (r Rules) Allowing(rules ...string) Rules {
	r.add(Allow, rules, r.dir())
	return r
}

// Offers reports whether a tool is left in the agents' hands. A deny rule with
// no pattern removes it, so that no agent can even try.
func (r Rules) Offers(tool string) bool {
	_, removed := r.whole(Deny, tool)
	return !removed
}

// Hides reports whether Grep and Glob leave a file out of their results.
func (r Rules) Hides(file string) bool {
	_, denied := r.covering(Deny, "Read", r.absolute(r.dir(), file))
	return denied
}

// ReadDenial returns a deny rule that keeps some path from the file tools, if there is one.
func (r Rules) ReadDenial() (string, bool) {
	found, ok := r.first(Deny, func(c rule) bool { return c.tool == "Read" && c.pattern != "" })
	return found.text, ok
}

// read adds one file's rules. The anchor is what a single leading slash means there.
func (r *Rules) read(fsys fs.FS, name, shownAs, anchor string) error {
	text, err := store.ReadOptional(fsys, name)
	if err != nil {
		return err
	}
	settings, err := ParseSettings(shownAs, text)
	if err != nil {
		return err
	}
	r.add(Deny, settings.Deny, anchor)
	r.add(Ask, settings.Ask, anchor)
	r.add(Allow, settings.Allow, anchor)
	r.mode = cmp.Or(r.mode, settings.DefaultMode)
	for _, dir := range settings.AdditionalDirectories {
		r.dirs = append(slices.Clip(r.dirs), r.absolute(r.dir(), dir))
	}
	return nil
}

func (r *Rules) add(list Outcome, written []string, anchor string) {
	r.rules = slices.Clip(r.rules) // copies of r must not see these
	for _, text := range written {
		r.rules = append(r.rules, parseRule(list, text, anchor))
	}
}

func (r Rules) dir() string { return cmp.Or(r.root, unplaced) }
