package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"example.com/scopelab/data/store"
)

func (a *app) restoreCommand() *cobra.Command {
	var back int
	cmd := &cobra.Command{
		Use:   "restore [FILE]",
		Short: "List or put back earlier versions of your files",
		Long: `Whenever scopelab replaces or removes one of your files, it keeps a copy.
With no file, restore lists the copies. With one, it puts back the latest, or the
one that --version names. What that replaces is kept too, so nothing is lost.`,
		Example: `  scopelab restore
  scopelab restore .claude/agents/tissue-analyst.md
  scopelab restore .claude/agents/tissue-analyst.md --version 2`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			ws, err := a.openVersions(args)
			if err != nil {
				return err
			}
			defer ws.Close()
			versions, err := numberedVersions(ws)
			if err != nil {
				return err
			}
			if len(args) == 0 {
				return a.printVersions(ws, versions)
			}
			return a.restore(ws, versions, args[0], back)
		},
	}
	cmd.Flags().IntVar(&back, "version", 1, "the `number` of the version, as listed; 1 is the latest")
	a.jsonFlag(cmd)
	return cmd
}

// openVersions opens the nearest folder that has a copy of the named file, since an export keeps its own.
// Failing that it opens the current folder if copies are kept there, and otherwise the project.
func (a *app) openVersions(files []string) (*store.Workspace, error) {
	for _, file := range files {
		hasCopy := func(dir string) bool { return store.KeepsVersionOf(dir, file) }
		if dir, found := nearest(filepath.Dir(file), hasCopy); found && a.dir == "" {
			return store.Open(dir)
		}
	}
	if store.KeepsVersions(os.DirFS(".")) {
		return a.openHere()
	}
	return a.openProject()
}

// A numberedVersion is counted among those of its file, from the latest.
type numberedVersion struct {
	store.Version
	Number int    `json:"version"`
	Copy   string `json:"copy"`
}

func numberedVersions(ws *store.Workspace) ([]numberedVersion, error) {
	versions, err := ws.Versions()
	numbered, counts := []numberedVersion{}, map[string]int{}
	for _, version := range versions {
		counts[version.Name]++
		numbered = append(numbered, numberedVersion{version, counts[version.Name], version.Path()})
	}
	return numbered, err
}

func (a *app) printVersions(ws *store.Workspace, versions []numberedVersion) error {
	switch {
	case a.json:
		return a.printJSON(map[string][]numberedVersion{"versions": versions})
	case len(versions) == 0:
		a.printf("There are no earlier versions in %s.\n", ws.Dir())
		a.printOtherVersions(ws)
		return nil
	}
	a.printf("%-19s  version  file\n", "replaced")
	for _, v := range versions {
		a.printf("%s  %7d  %s\n", v.Kept.Local().Format(time.DateTime), v.Number, v.Name)
	}
	a.printf("\nTo put one back: scopelab restore FILE --version N\n")
	a.printOtherVersions(ws)
	return nil
}

// printOtherVersions points to the subfolders, such as an export's, that keep their own copies.
func (a *app) printOtherVersions(ws *store.Workspace) {
	entries, _ := os.ReadDir(ws.Dir()) // The folder's own copies have been listed all the same.
	for _, entry := range entries {
		if dir := filepath.Join(ws.Dir(), entry.Name()); store.KeepsVersions(os.DirFS(dir)) {
			a.printf("%s keeps copies of its own: scopelab restore -C %q\n", entry.Name(), dir)
		}
	}
}

// keptName reads a path from the current folder if a copy of that file is kept, and otherwise as it is listed.
func keptName(ws *store.Workspace, versions []numberedVersion, file string) (string, error) {
	absolute, _ := filepath.Abs(file) // Without a working folder, the path can only be as listed.
	name, err := ws.Resolve(absolute)
	if err == nil && slices.ContainsFunc(versions, func(v numberedVersion) bool { return v.Name == name }) {
		return name, nil
	}
	return ws.Resolve(file)
}

func (a *app) restore(ws *store.Workspace, versions []numberedVersion, file string, number int) error {
	name, err := keptName(ws, versions, file)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(versions, func(v numberedVersion) bool { return v.Name == name && v.Number == number })
	if i < 0 {
		return fmt.Errorf("there is no version %d of %s; run `scopelab restore` to list what there is", number, name)
	}
	if err := ws.Restore(versions[i].Version); err != nil {
		return err
	}
	return a.printResult(map[string]numberedVersion{"restored": versions[i]}, func() {
		a.printf("%s is back as it was before %s. What it held until now is kept.\n",
			name, versions[i].Kept.Local().Format(time.DateTime))
	})
}
