package harness

import (
	"cmp"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"example.com/scopelab/data/store"
)

func (f fileTools) glob(in SearchInput) (string, error) {
	pattern := strings.TrimPrefix(in.Pattern, "./")
	if !doublestar.ValidatePattern(pattern) {
		return "", fmt.Errorf("%q is not a file pattern; try one like **/*.md", in.Pattern)
	}
	var out capped
	err := f.walk(in.Path, &out, func(name, relative string) error {
		if doublestar.MatchUnvalidated(pattern, relative) {
			fmt.Fprintln(&out, name)
		}
		return nil
	})
	return cmp.Or(out.String(), "No files found"), err
}

func (f fileTools) grep(in SearchInput) (string, error) {
	pattern, err := regexp.Compile(in.Pattern)
	if err != nil {
		return "", err
	}
	var out capped
	err = f.walk(in.Path, &out, func(name, _ string) error {
		return f.eachLine(name, func(number int, line string) bool {
			if strings.ContainsAny(line, "\x00\uFFFD") {
				return false // Binary files are not searched.
			}
			if pattern.MatchString(line) {
				fmt.Fprintf(&out, "%s:%d:%s\n", name, number, line)
			}
			return !out.cut
		})
	})
	return cmp.Or(out.String(), "No matches found"), err
}

// walk visits the files under a path until out is full. It follows no link, and
// leaves out what the rules hide, as well as the transcripts of other contexts.
func (f fileTools) walk(written string, out *capped, visit func(name, relative string) error) error {
	root, err := f.ws.Resolve(written)
	if err != nil {
		return err
	}
	return fs.WalkDir(f.ws.FS(), root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case out.cut:
			return fs.SkipAll
		case entry.IsDir() && (name == store.StateDir || entry.Name() == ".git"):
			return fs.SkipDir
		case !entry.Type().IsRegular() || f.hides(name):
			return nil
		default:
			return visit(name, strings.TrimPrefix(name, root+"/"))
		}
	})
}
