package labs

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"strings"

	"example.com/scopelab/agents/git"
	"example.com/scopelab/agents/labs/background"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
)

// Collect moves the files of a folder out of a background run's worktree, into a folder of the workspace.
type Collect struct {
	Run  string `yaml:"run"`
	From string `yaml:"from"`
	To   string `yaml:"to"`
}

// backgroundTool runs the real command, since a detached process is the point of it.
func backgroundTool(args []string) tool {
	words := []string{"scopelab", "bg"}
	for _, arg := range args {
		words = append(words, wording.Word(arg))
	}
	return tool{strings.Join(words, " "), func(ctx context.Context, l *Lab) (string, error) {
		if err := l.openPractice(ctx, len(args) > 0 && args[0] == "start"); err != nil {
			return "", err
		}
		command := exec.CommandContext(ctx, l.Program, append([]string{"bg"}, args...)...)
		command.Dir = l.practice
		output, err := command.CombinedOutput()
		if _, ran := errors.AsType[*exec.ExitError](err); ran {
			err = nil // It has said why.
		}
		return string(output), err
	}}
}

func (c *Collect) line() string { return fmt.Sprintf("mv WORKTREE/%s/* %s/", c.From, c.To) }

func (c *Collect) run(ctx context.Context, l *Lab) (string, error) {
	if err := l.openPractice(ctx, false); err != nil {
		return "", err
	}
	worktree, err := os.OpenRoot(background.WorktreeDir(l.practice, c.Run))
	if err != nil {
		return "", err
	}
	defer worktree.Close()
	names, err := fs.Glob(worktree.FS(), c.From+"/[^.]*")
	var moved strings.Builder
	for _, name := range names {
		content, err := worktree.ReadFile(name)
		target := path.Join(c.To, path.Base(name))
		if err == nil {
			err = l.Workspace.Save(target, content)
		}
		if err == nil {
			err = worktree.Remove(name)
		}
		if err != nil {
			return moved.String(), err
		}
		fmt.Fprintln(&moved, "moved to", target)
	}
	return moved.String(), err
}

// openPractice makes a repository of the starter files in a temporary folder, so that the lab
// commits nothing in the learner's own. With afresh, it replaces the one that there is.
func (l *Lab) openPractice(ctx context.Context, afresh bool) (err error) {
	if l.Program == "" {
		return skipped{"no process can be started from this workbench"}
	}
	if _, err := exec.LookPath("git"); err != nil {
		return skipped{"it needs git"}
	}
	if l.practice != "" && !afresh {
		return nil
	}
	if err := l.Close(); err != nil {
		return err
	}
	if l.practice, err = os.MkdirTemp("", "practice"); err != nil {
		return err
	}
	ws, err := store.Create(l.practice, data.Starter())
	if err != nil {
		return err
	}
	return errors.Join(ws.Close(), git.CommitAfresh(ctx, l.practice))
}

// Close removes the practice repository, if there is one.
func (l *Lab) Close() error {
	practice := l.practice
	l.practice = ""
	return os.RemoveAll(practice)
}
