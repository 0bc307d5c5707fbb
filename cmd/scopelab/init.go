package main

import (
	"errors"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/progress"
)

func (a *app) initCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "init [DIR]",
		Short: "Create a workspace",
		Long: `Init creates a workspace: a Claude Code project with the slides, the subagent,
the slash command and the tissue server. In a folder that is already there, it
adds the files that are missing and overwrites nothing.`,
		Example: `  scopelab init
  scopelab init my-lab`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			dir := a.workspaceToMake()
			if len(args) > 0 {
				dir = args[0]
			}
			ws, err := a.createWorkspace(dir)
			if err != nil {
				return err
			}
			defer ws.Close()
			return a.printResult(map[string]string{"workspace": ws.Dir()}, func() {
				a.printf("The workspace is ready in %s\nGo to that folder and run %s to start the course.\n",
					ws.Dir(), a.startCommand())
			})
		},
	}
	a.jsonFlag(cmd)
	a.courseFlag(cmd)
	return cmd
}

func (a *app) createWorkspace(dir string) (*store.Workspace, error) {
	course, err := a.loadCourse()
	if err != nil {
		return nil, err
	}
	ws, err := course.CreateWorkspace(dir)
	if err != nil || course.Agent == "" {
		return ws, err
	}
	// Nothing else tells this folder from a project of the user's own.
	if _, err := progress.Update(ws, func(p *progress.Progress) { p.Agent = course.Agent }); err != nil {
		return nil, errors.Join(err, ws.Close())
	}
	return ws, nil
}

func (a *app) startCommand() string {
	if a.courseDir == "" {
		return "scopelab"
	}
	course, _ := filepath.Abs(a.courseDir) // The course has just been read from there.
	return "scopelab --course " + wording.Word(course)
}

// workspaceToMake returns -C, or the workspace that the user already has, or else ./tissue-lab.
func (a *app) workspaceToMake() string {
	if found := a.findWorkspace(); found.kind == courseWorkspace || a.dir != "" {
		return found.dir
	}
	return a.labDir()
}
