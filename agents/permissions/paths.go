package permissions

import (
	"errors"
	"io/fs"
	"iter"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// slashed writes a path as rules do on every system: C:\lab becomes /c/lab.
func slashed(name string) string {
	name = filepath.ToSlash(name)
	if drive := filepath.VolumeName(name); len(drive) == 2 {
		return "/" + strings.ToLower(drive[:1]) + name[2:]
	}
	return name
}

// absolute resolves a path as a model writes it, from the folder cwd.
func (r Rules) absolute(cwd, name string) string {
	name = slashed(name)
	switch {
	case name == "~" || strings.HasPrefix(name, "~/"):
		return path.Join("/", r.home, name[1:])
	case path.IsAbs(name):
		return path.Clean(name)
	default:
		return path.Join(cwd, name)
	}
}

// below returns the path of a file relative to a folder that holds it.
func below(dir, file string) (string, bool) {
	if file == dir {
		return ".", true
	}
	return strings.CutPrefix(file, strings.TrimSuffix(dir, "/")+"/")
}

// shown is how a path appears in a reason.
func (r Rules) shown(file string) string {
	if relative, ok := below(r.dir(), file); ok {
		return relative
	}
	return file
}

// maxLinks ends a loop of links, at the depth where Linux does.
const maxLinks = 40

// spellings returns a path and each one that the project's links turn it into.
func (r Rules) spellings(file string) []string {
	all := []string{file}
	for r.files != nil && len(all) <= maxLinks {
		next, followed := r.followLink(all[len(all)-1])
		if !followed {
			break
		}
		all = append(all, next)
	}
	return all
}

// followLink replaces the first link on a path with what it points to.
func (r Rules) followLink(file string) (string, bool) {
	relative, inside := below(r.dir(), file)
	if !inside {
		return "", false
	}
	for prefix := range prefixes(relative) {
		target, err := fs.ReadLink(r.files, prefix)
		if errors.Is(err, fs.ErrNotExist) {
			break
		}
		if err == nil {
			return path.Join(r.absolute(path.Join(r.dir(), path.Dir(prefix)), target), relative[len(prefix):]), true
		}
	}
	return "", false
}

// prefixes yields a, a/b and a/b/c for a/b/c.
func prefixes(relative string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i, r := range relative + "/" {
			if r == '/' && !yield(relative[:i]) {
				return
			}
		}
	}
}

// inProject reports whether a path stays in the project or its additional
// directories, wherever its links lead.
func (r Rules) inProject(file string) bool {
	for _, spelling := range r.spellings(file) {
		holds := func(dir string) bool {
			_, inside := below(dir, spelling)
			return inside
		}
		if !holds(r.dir()) && !slices.ContainsFunc(r.dirs, holds) {
			return false
		}
	}
	return true
}

// isProtected reports whether a file configures Claude Code, git, an editor or
// the shell. No allow rule lets an agent change one of those unasked.
func (r Rules) isProtected(file string) bool {
	protected := strings.Fields(`.claude .claude.json .mcp.json .git .gitconfig .gitmodules .vscode .idea
		.bashrc .bash_profile .zshrc .zprofile .profile`)
	isListed := func(part string) bool { return slices.Contains(protected, part) }
	for _, spelling := range r.spellings(file) {
		name := strings.ToLower(r.shown(spelling))
		isMemory := strings.HasPrefix(name, ".claude/agent-memory")
		if !isMemory && slices.ContainsFunc(strings.Split(name, "/"), isListed) {
			return true
		}
	}
	return false
}

// covering returns the Read or Edit rule of a list that covers a file. One
// spelling of the file is enough to deny or ask, but to allow takes them all.
func (r Rules) covering(list Outcome, tool, file string) (found rule, covered bool) {
	for _, spelling := range r.spellings(file) {
		if found, covered = r.coveringSpelling(list, tool, spelling); covered != (list == Allow) {
			break
		}
	}
	return found, covered
}

// coveringSpelling reads the patterns as git reads .gitignore: the last match
// wins, ! exempts, and what covers a folder covers all that is in it.
func (r Rules) coveringSpelling(list Outcome, tool, file string) (rule, bool) {
	var candidates []rule
	for _, candidate := range r.rules {
		if candidate.list == list && candidate.tool == tool && candidate.pattern != "" {
			candidates = append(candidates, candidate)
		}
	}
	for prefix := range prefixes(file) {
		for _, candidate := range slices.Backward(candidates) {
			dir, glob := r.glob(candidate)
			relative, inside := below(dir, prefix)
			if !inside || relative == "." && glob != "" || !matchPath(glob, relative) {
				continue
			}
			if strings.HasPrefix(candidate.pattern, "!") {
				break
			}
			return candidate, true
		}
	}
	return rule{}, false
}

// glob returns the folder that a rule's pattern starts from, and a glob for paths below it.
func (r Rules) glob(c rule) (dir, glob string) {
	pattern, exempts := strings.CutPrefix(c.pattern, "!")
	switch {
	case exempts:
		dir, glob = r.dir(), pattern
	case strings.HasPrefix(pattern, "//"):
		dir, glob = "/", pattern[1:]
	case strings.HasPrefix(pattern, "~/"):
		dir, glob = r.home, pattern[1:]
	case strings.HasPrefix(pattern, "/"):
		dir, glob = c.anchor, pattern
	default:
		dir, glob = r.dir(), strings.TrimPrefix(pattern, "./")
	}
	glob, wholeFolder := strings.CutSuffix(glob, "/**")
	glob = strings.TrimSuffix(glob, "/")
	// A lone name matches at any depth, except that an allow of name/** stays at the top.
	if glob != "" && !strings.Contains(glob, "/") && (!wholeFolder || c.list != Allow) {
		glob = "**/" + glob
	}
	return dir, strings.TrimPrefix(glob, "/")
}

// matchPath ignores case, and takes braces literally.
func matchPath(glob, relative string) bool {
	glob = strings.ReplaceAll(strings.ReplaceAll(glob, "{", `\{`), "}", `\}`)
	matched, _ := doublestar.Match(strings.ToLower(glob), strings.ToLower(relative)) // a bad pattern matches nothing
	return matched || glob == ""
}
