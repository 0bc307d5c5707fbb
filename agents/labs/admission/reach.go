package admission

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"example.com/scopelab/data/store"
)

// A reach is the set of files that a manifest opens to a run.
type reach struct {
	targets    []string // resolved
	exclusions []string // patterns, in lower case
}

func (g Gates) reach(m Manifest) reach {
	// Transcripts and earlier versions hold copies of files that may be excluded.
	r := reach{exclusions: []string{store.StateDir + "/**", "**/.git/**"}}
	for _, target := range m.TargetPaths {
		if name, err := g.resolve(target); err == nil && !blank(target) {
			r.targets = append(r.targets, name)
		}
	}
	for _, pattern := range m.Exclusions {
		// Like one of Claude Code's deny rules, it holds at any depth, for a folder's contents, and in either case.
		r.exclusions = append(r.exclusions, strings.ToLower(path.Join("**", tidy(pattern), "**")))
		if name, err := g.resolve(pattern); err == nil && store.Exists(g.Files, name) {
			// It may be absolute, or a link.
			r.exclusions = append(r.exclusions, strings.ToLower(path.Join(name, "**")))
		}
	}
	return r
}

func tidy(pattern string) string { return strings.ReplaceAll(strings.TrimSpace(pattern), `\`, "/") }

func (r reach) covers(name string) bool {
	within := func(target string) bool {
		return target == "." || name == target || strings.HasPrefix(name, target+"/")
	}
	return slices.ContainsFunc(r.targets, within) && !r.excludes(name)
}

func (r reach) excludes(name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(r.exclusions, func(pattern string) bool {
		matched, _ := doublestar.Match(pattern, name) // The second gate refuses a malformed pattern.
		return matched
	})
}
