package admission

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/data/store"
)

func isSearch(tool string) bool { return tool == harness.GrepTool || tool == harness.GlobTool }

// searchStarts returns where a search begins: at its path or else the top, and a Glob pattern can lead on from there.
func searchStarts(tool string, input callInput) []string {
	starts := input.texts("path")
	if len(starts) == 0 {
		starts = []string{"."}
	}
	if tool != harness.GlobTool {
		return starts
	}
	for _, pattern := range input.texts("pattern") {
		base, rest := doublestar.SplitPattern(path.Clean(pattern))
		switch {
		case strings.Contains(rest, ".."): // as in {..,a}/*, which may lead anywhere
			starts[0] = ".."
		case path.IsAbs(base):
			starts[0] = base
		default:
			starts[0] = path.Join(starts[0], base)
		}
	}
	return starts
}

// checkSearch refuses a recorded search that took in an excluded file. Only our own harness leaves those out.
func (l *Lease) checkSearch(v *Verdict, tool, start string, input callInput) {
	filters := input.texts("glob")
	if tool == harness.GlobTool {
		filters = input.texts("pattern")
	}
	root, _ := l.gates.resolve(start) // The path has been admitted.
	err := fs.WalkDir(l.gates.Files, root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (name == store.StateDir || entry.Name() == ".git"):
			return fs.SkipDir // Git ignores them, and so does a search.
		case entry.IsDir() || !l.reach.excludes(name) || !mayMatch(filters, name):
			return nil
		}
		v.refuse("excluded-path", "the search takes in "+name+", which is excluded by the manifest",
			"search a narrower path, or give a glob that leaves it out")
		return fs.SkipAll
	})
	if err != nil && store.Exists(l.gates.Files, root) {
		v.refuse("excluded-path", "it cannot be told what the search took in: "+err.Error(), "search a narrower path")
	}
}

// mayMatch reports whether a search with those file patterns could take in a file. In doubt, it could.
func mayMatch(filters []string, name string) bool {
	if len(filters) != 1 {
		return true
	}
	pattern, negated := strings.CutPrefix(filters[0], "!")
	isList := strings.Contains(pattern, " ") || strings.Contains(pattern, ",") && !strings.Contains(pattern, "{")
	isRooted := path.IsAbs(pattern) || slices.Contains(strings.Split(pattern, "/"), "..")
	if isList || isRooted || !doublestar.ValidatePattern(pattern) {
		return true
	}
	if negated {
		return !doublestar.MatchUnvalidated(pattern, path.Base(name))
	}
	return doublestar.MatchUnvalidated(strings.ToLower(path.Join("**", pattern, "**")), strings.ToLower(name))
}
