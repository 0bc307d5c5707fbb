package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// TestImportsPointDown holds the code to docs/maintainers.md, and has every package say what it is for.
func TestImportsPointDown(t *testing.T) {
	layers := []string{"cmd", "tui", "lessons", "scenarios", "agents", "tissue", "data"}
	depth := func(name string) int {
		top, _, _ := strings.Cut(name, "/")
		return slices.Index(layers, top)
	}
	module, documented := os.DirFS("../.."), map[string]bool{}
	visit := func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.ImportsOnly|parser.ParseComments)
		if err != nil {
			return err
		}
		documented[path.Dir(name)] = documented[path.Dir(name)] || file.Doc != nil
		for _, spec := range file.Imports {
			imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "example.com/scopelab/")
			if ours && depth(imported) < depth(name) {
				t.Errorf("%s imports %s, which is above it", name, imported)
			}
			if ours && isForbidden(name, imported) {
				t.Errorf("%s imports %s, which should be handed to it", name, imported)
			}
		}
		return nil
	}
	for _, layer := range layers {
		if err := fs.WalkDir(module, layer, visit); err != nil {
			t.Fatal(err)
		}
	}
	for dir, has := range documented {
		if !has {
			t.Errorf("%s has no package comment", dir)
		}
	}
}

// isForbidden keeps slides out of the engine, and the labs out of its core.
func isForbidden(file, imported string) bool {
	inEngine := strings.HasPrefix(file, "agents/") || strings.HasPrefix(file, "scenarios/")
	inCore := inEngine && !strings.HasPrefix(file, "agents/labs/")
	return inEngine && strings.HasPrefix(imported, "tissue") || inCore && strings.HasPrefix(imported, "agents/labs/")
}
