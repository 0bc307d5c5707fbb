package main

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents/labs/capabilities"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/progress"
)

// defaultDir is where a new workspace goes.
const defaultDir = "tissue-lab"

// labDir is defaultDir, unless --course names a course that brings its own agent.
func (a *app) labDir() string {
	if a.courseDir != "" {
		// Whoever needs the course reports its faults.
		if course, err := a.loadCourse(); err == nil && course.Agent != "" {
			return course.Agent + "-lab"
		}
	}
	return defaultDir
}

// A projectKind says what a folder is to scopelab.
type projectKind int

const (
	noProject       projectKind = iota
	recordsOnly                 // it has only a .scopelab, as where a class was graded
	ownProject                  // the user's own Claude Code project
	courseWorkspace             // it has the course's files
)

// A project is the folder that a command acts on. With noProject, it is -C or the current folder.
type project struct {
	dir  string
	kind projectKind
}

func projectAt(dir string) project {
	switch files := os.DirFS(dir); {
	// The original course's folder has only the agent, and a course may bring another.
	case store.Exists(files, data.AgentPath), store.Exists(files, data.V1Path), store.Exists(files, progress.Path):
		return project{dir, courseWorkspace}
	case capabilities.Declared(files), hasClaudeFiles(files) && !isHome(dir):
		return project{dir, ownProject}
	case store.Exists(files, store.StateDir):
		return project{dir, recordsOnly}
	default:
		return project{dir, noProject}
	}
}

func hasClaudeFiles(files fs.FS) bool {
	return store.Exists(files, ".claude") || store.Exists(files, ".mcp.json") || store.Exists(files, "CLAUDE.md")
}

// nearest returns the first folder that fits, of one and those above it.
func nearest(start string, fits func(dir string) bool) (dir string, found bool) {
	if fits(start) {
		return start, true
	}
	// Without a working folder there is nothing above it, and opening it says why.
	for dir, _ = filepath.Abs(start); dir != filepath.Dir(dir); {
		if dir = filepath.Dir(dir); fits(dir) && !isShared(dir) {
			return dir, true
		}
	}
	return start, false
}

// findProject returns the project that the user means: -C, this folder, ./tissue-lab, or the nearest above.
func (a *app) findProject() project {
	if a.dir != "" {
		named := projectAt(a.dir)
		named.kind = max(named.kind, ownProject)
		return named
	}
	here, lab := projectAt("."), projectAt(a.labDir())
	if here.kind < ownProject && lab.kind == courseWorkspace {
		return lab
	}
	// Records alone, as of an export into a subfolder, do not hide the project around them.
	dir, found := nearest(".", func(dir string) bool { return projectAt(dir).kind >= ownProject })
	if !found {
		dir, _ = nearest(".", func(dir string) bool { return projectAt(dir).kind == recordsOnly })
	}
	return projectAt(dir)
}

// findWorkspace is findProject for the course's commands, which take ./tissue-lab even inside another project.
func (a *app) findWorkspace() project {
	found := a.findProject()
	if lab := projectAt(a.labDir()); a.dir == "" && found.kind != courseWorkspace && lab.kind == courseWorkspace {
		return lab
	}
	return found
}

// findOwnProject returns the user's own project, if that is where a bare scopelab is run. No course is added to it.
func (a *app) findOwnProject() (dir string, found bool) {
	dir = a.findWorkspace().dir
	return dir, projectAt(dir).kind == ownProject
}

// openProject opens the user's project or, where there is none, the current folder.
func (a *app) openProject() (*store.Workspace, error) { return store.Open(a.findProject().dir) }

// openProjectOrStarter is for a command that changes no file of the user's. Where there is no
// project at all, it opens the course's starter in memory, and says so.
func (a *app) openProjectOrStarter() (*store.Workspace, error) {
	found := a.findProject()
	if found.kind == noProject {
		a.notef("There is no project here, so this uses the course's starter files, in memory.\n")
	}
	return found.openOrStarter()
}

func (p project) openOrStarter() (*store.Workspace, error) {
	if p.kind == noProject {
		return store.Scratch(data.Starter()), nil
	}
	return store.Open(p.dir)
}

// openCourseWorkspace opens the folder in which the user takes the course.
func (a *app) openCourseWorkspace() (*store.Workspace, error) {
	found := a.findWorkspace()
	if _, own := a.findOwnProject(); own || found.kind != courseWorkspace && a.dir == "" {
		return nil, errors.New("there is no workspace here; go to the folder where you take the course, " +
			"name it with -C, or make one with `scopelab init`")
	}
	return store.Open(found.dir)
}

// openHere opens -C or the current folder, whatever it holds.
func (a *app) openHere() (*store.Workspace, error) { return store.Open(cmp.Or(a.dir, ".")) }

// isShared picks a folder such as /tmp, where anyone could have put a project.
func isShared(dir string) bool {
	info, err := os.Stat(dir)
	return err == nil && info.Mode()&fs.ModeSticky != 0
}

func isHome(dir string) bool {
	home, _ := os.UserHomeDir() // Without one, no folder is it.
	return sameFolder(dir, home)
}

func sameFolder(a, b string) bool {
	first, _ := os.Stat(a) // SameFile is false if either cannot be looked at.
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// underDir takes a relative path from -C, if there is such a file there.
func (a *app) underDir(path string) string {
	joined := filepath.Join(a.dir, path)
	if _, err := os.Stat(joined); err != nil || filepath.IsAbs(path) {
		return path
	}
	return joined
}

func (a *app) allUnderDir(paths []string) (found []string) {
	for _, path := range paths {
		found = append(found, a.underDir(path))
	}
	return found
}

// homeFiles returns the user's home folder, or nil if they have none.
func homeFiles() fs.FS {
	dir, err := os.UserHomeDir()
	if err != nil {
		return nil
	}
	return os.DirFS(dir)
}

// An action is what a command does in its folder.
type action func(ctx context.Context, ws *store.Workspace, args []string) error

// inFolder returns a RunE that keeps a folder open for the length of an action.
func inFolder(open func() (*store.Workspace, error), act action) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		ws, err := open()
		if err != nil {
			return err
		}
		defer ws.Close()
		return act(cmd.Context(), ws, args)
	}
}
