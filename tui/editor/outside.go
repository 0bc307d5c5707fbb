package editor

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	tea "github.com/charmbracelet/bubbletea"
	"mvdan.cc/sh/v3/shell"

	"example.com/scopelab/data/store"
)

// OutsideClosedMsg says that the learner's own editor has ended, or could not start.
type OutsideClosedMsg struct{ Err error }

// Outside hands the terminal to the learner's own editor, on a file of the workspace.
func Outside(ws *store.Workspace, path string) tea.Cmd {
	closed := func(err error) tea.Msg {
		if err != nil {
			err = fmt.Errorf("your editor did not run (%w); set EDITOR, or press e for the built-in one", err)
		}
		return OutsideClosedMsg{Err: err}
	}
	return func() tea.Msg {
		words, err := command()
		if err != nil {
			return closed(err)
		}
		file := filepath.Join(ws.Dir(), filepath.FromSlash(path))
		return tea.ExecProcess(exec.Command(words[0], append(words[1:], file)...), closed)()
	}
}

func command() ([]string, error) {
	usual := "vi"
	if runtime.GOOS == "windows" {
		usual = "notepad"
	}
	setting := cmp.Or(os.Getenv("VISUAL"), os.Getenv("EDITOR"), usual)
	// A bare path may hold spaces and backslashes, which a shell would take apart.
	if _, err := exec.LookPath(setting); err == nil {
		return []string{setting}, nil
	}
	words, err := shell.Fields(setting, nil)
	if err == nil && len(words) == 0 {
		err = errors.New("the setting is blank")
	}
	return words, err
}
