package lessons

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/tissue/histology"
)

// workspaceDir holds the starter files of a course that brings its own agent.
const workspaceDir = "workspace"

// loadWorkspace finds the course's starter files, its agent and that agent's cases.
func (c *Course) loadWorkspace(files fs.FS) (err error) {
	if c.Agent == "" {
		if store.Exists(files, workspaceDir) {
			return fmt.Errorf("%s: add `agent:` and the name of the agent in %s/", coursePath, workspaceDir)
		}
		c.Starter, c.AgentPath, c.Cases = data.Starter(), data.AgentPath, histology.Cases()
		c.Reference = cmp.Or(c.Reference, "v2")
		return nil
	}
	c.Starter, _ = fs.Sub(files, workspaceDir) // Sub fails only on a malformed name.
	c.AgentPath = agents.Locate(c.Starter, c.Agent)
	for _, name := range []string{c.AgentPath, cases.PathFor(c.Agent), cmp.Or(c.Reference, c.AgentPath)} {
		if !store.Exists(c.Starter, name) {
			return fmt.Errorf("a course with the agent %s needs the file %s/%s", c.Agent, workspaceDir, name)
		}
	}
	if c.Cases, err = cases.Load(c.Starter, c.Agent); err != nil {
		return fmt.Errorf("in %s/: %w", workspaceDir, err)
	}
	return nil
}

// declaresServer reports whether the workspace comes with a server for the learner to approve.
// If not, the cases stand in for one from the start.
func (c *Course) declaresServer() bool { return store.Exists(c.Starter, agents.ServersPath) }

// CreateWorkspace opens dir as a workspace of the course, and adds each starter file that it lacks.
// It overwrites nothing, and leaves alone a folder in which another course has been begun.
func (c *Course) CreateWorkspace(dir string) (*store.Workspace, error) {
	stored, _ := progress.Load(os.DirFS(dir)) // The tutor reports a damaged file.
	if err := c.owns(stored); err != nil {
		return nil, err
	}
	if c.Agent == "" {
		return bench.CreateWorkspace(dir)
	}
	return store.Create(dir, c.Starter)
}

// CreateGuestWorkspace makes one for a learner on someone else's machine, with room for so many bytes.
func (c *Course) CreateGuestWorkspace(dir string, bytes int64) (*store.Workspace, error) {
	if c.Agent == "" {
		return bench.CreateGuestWorkspace(dir, bytes)
	}
	return store.CreateForGuest(dir, c.Starter, bytes)
}

// owns refuses progress that was made in a course with another agent, since step 1 there is not step 1 here.
func (c *Course) owns(stored progress.Progress) error {
	if unused := stored.Step == "" && stored.Agent == ""; unused || stored.Agent == c.Agent {
		return nil
	}
	return fmt.Errorf("this workspace is of the course on %s, not %s; "+
		"name its course with --course, or another folder with -C", cmp.Or(stored.Agent, data.AgentName), c.Cases.Agent)
}
