package histology

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/mark3labs/mcp-go/server"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue/mcpserver"
)

const slideDir = "data"

// slides is a [cases.Source] whose cases are image files, which the real server measures.
type slides struct{ set *cases.Set }

func (slides) Server(string) *server.MCPServer { return mcpserver.NewShared() }

func (slides) Bind(ctx context.Context, ws *store.Workspace, _ cases.Case) context.Context {
	return mcpserver.In(ctx, ws)
}

// List returns a workspace's slides: those of the expected table, then the rest by name.
func (s slides) List(project fs.FS) ([]cases.Case, error) {
	entries, err := fs.ReadDir(project, slideDir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var found []cases.Case
	for _, entry := range entries {
		if !entry.IsDir() && strings.EqualFold(path.Ext(entry.Name()), ".pgm") {
			found = append(found, caseAt(path.Join(slideDir, entry.Name())))
		}
	}
	if len(found) == 0 {
		return nil, errors.New("there is no .pgm slide in data/; scopelab init puts the course's slides back")
	}
	row := func(c cases.Case) int {
		hasSubject := func(known cases.Case) bool { return known.Subject == c.Subject }
		if i := slices.IndexFunc(s.set.Cases, hasSubject); i >= 0 {
			return i
		}
		return len(s.set.Cases)
	}
	slices.SortStableFunc(found, func(a, b cases.Case) int { return row(a) - row(b) })
	return found, nil
}

// caseAt names a slide: data/case_necrosis_histology.pgm is "necrosis".
func caseAt(file string) cases.Case {
	name := strings.TrimSuffix(path.Base(file), path.Ext(file))
	return cases.Case{Name: strings.TrimSuffix(strings.TrimPrefix(name, "case_"), "_histology"), Subject: file}
}

// Find takes a slide's short name or its path.
func (s slides) Find(ws *store.Workspace, name string) (cases.Case, error) {
	if file, err := ws.Resolve(name); err == nil && path.Ext(file) != "" && store.Exists(ws.FS(), file) {
		return caseAt(file), nil
	}
	all, err := s.List(ws.FS())
	if err != nil {
		return cases.Case{}, err
	}
	names := make([]string, len(all))
	for i, c := range all {
		if names[i] = c.Name; c.Name == name || strings.TrimSuffix(name, ".pgm")+".pgm" == path.Base(c.Subject) {
			return c, nil
		}
	}
	return cases.Case{}, fmt.Errorf("the workspace has no slide %q; choose from %s", name, strings.Join(names, ", "))
}

// Keep puts a drawn slide under data/. It makes no second copy of one that it saved before.
func (slides) Keep(ws *store.Workspace, c cases.Case) (cases.Case, error) {
	for name, n := c.Subject, 2; ; n++ {
		info, err := fs.Stat(ws.FS(), name)
		if errors.Is(err, fs.ErrNotExist) {
			return caseAt(name), ws.Save(name, c.File)
		} else if err != nil {
			return cases.Case{}, err
		}
		if info.Size() == int64(len(c.File)) {
			if held, err := fs.ReadFile(ws.FS(), name); err == nil && bytes.Equal(held, c.File) {
				return caseAt(name), nil
			}
		}
		name = fmt.Sprintf("%s_%d.pgm", strings.TrimSuffix(c.Subject, ".pgm"), n)
	}
}
