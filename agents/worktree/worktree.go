// Package worktree gives an agent a checkout and a branch of its own, and knows
// what would be lost with them. Background runs and isolated subagents share it.
package worktree

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/scopelab/agents/git"
	"example.com/scopelab/agents/permissions"
	"example.com/scopelab/data/store"
)

const treesDir = store.StateDir + "/worktrees"

// A Tree is one worktree of a project.
type Tree struct {
	// Project is the absolute path of the project's folder.
	Project string
	Name    string
	// Base is the commit that it starts from.
	Base string
	// Prefix leads from the top of the repository to the project. It is empty or ends in a slash.
	Prefix string
}

// CheckName refuses a name that is not safe as a folder and as a branch.
func CheckName(name string) error {
	const longest = 40
	unsafe := func(r rune) bool {
		return !strings.ContainsRune("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_", r)
	}
	isWord := !strings.HasPrefix(name, "-") && !strings.ContainsFunc(name, unsafe)
	if len(name) > longest || !isWord || !filepath.IsLocal(name) {
		return fmt.Errorf("%.60q cannot be a name; use up to %d of a-z, A-Z, 0-9, _ and -, with no hyphen first", name,
			longest)
	}
	return nil
}

// Plan returns the tree that a name would get from the last commit of a project on disk, or why
// it can have none. It writes nothing.
func Plan(ctx context.Context, ws *store.Workspace, name string) (Tree, error) {
	if err := CheckName(name); err != nil {
		return Tree{}, err
	}
	repo, err := git.Open(ctx, ws.Dir())
	if err != nil {
		return Tree{}, err
	}
	t := Tree{Project: ws.Dir(), Name: name, Base: repo.Head, Prefix: repo.Prefix}
	committed, commitErr := repo.Committed(ctx)
	taken, branchErr := repo.HasBranch(ctx, t.Branch())
	switch err := errors.Join(commitErr, branchErr); {
	case err != nil:
		return Tree{}, err
	case !committed:
		return Tree{}, errors.New("the last commit holds no file of this folder; " +
			"run `git add .` and `git commit -m start` in it, after `git init` if it is to be a repository of its own")
	case taken:
		return Tree{}, fmt.Errorf("there is already a branch %s; choose another name", t.Branch())
	case t.exists():
		return Tree{}, fmt.Errorf("there is already a folder %s; choose another name", t.Dir())
	}
	return t, nil
}

// Dir returns the top of the checkout.
func (t Tree) Dir() string { return filepath.Join(t.Project, treesDir, t.Name) }

// ProjectCopy returns the project's folder within the checkout.
func (t Tree) ProjectCopy() string { return filepath.Join(t.Dir(), t.Prefix) }

// Branch returns the name of its branch.
func (t Tree) Branch() string { return "worktree-" + t.Name }

func (t Tree) exists() bool {
	_, err := os.Lstat(t.Dir())
	return !errors.Is(err, os.ErrNotExist)
}

// inner names the trees that isolated subagents have left within this one.
func (t Tree) inner() (names []string) {
	entries, _ := os.ReadDir(filepath.Join(t.ProjectCopy(), treesDir)) // Most trees have no such folder.
	for _, entry := range entries {
		if entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}

// Add makes a planned tree, and returns the project's uncommitted files, which it lacks.
func (t Tree) Add(ctx context.Context, ws *store.Workspace) (unseen []string, err error) {
	if err := ws.MakePrivate(store.StateDir); err != nil {
		return nil, err
	}
	repo, err := git.Open(ctx, t.Project)
	if err != nil {
		return nil, err
	}
	if unseen, err = repo.Uncommitted(ctx); err != nil {
		return nil, err
	}
	repo.Head = t.Base
	if err := repo.AddWorktree(ctx, t.Dir(), t.Branch()); err != nil {
		return nil, errors.Join(err, t.Remove(context.WithoutCancel(ctx)))
	}
	return slices.DeleteFunc(unseen, func(name string) bool {
		// Whoever works in a tree is held to the project's settings of today.
		return strings.HasPrefix(name, store.StateDir+"/") || slices.Contains(permissions.SettingsPaths(), name)
	}), nil
}

// Remove deletes the checkout and the branch, whatever they hold.
func (t Tree) Remove(ctx context.Context) error {
	for _, name := range t.inner() {
		if err := (Tree{Project: t.ProjectCopy(), Name: name}).Remove(ctx); err != nil {
			return err
		}
	}
	repo, err := git.Open(ctx, t.Project)
	switch {
	case errors.Is(err, git.ErrNoRepository), errors.Is(err, git.ErrNoCommit):
		return os.RemoveAll(t.Dir()) // The branch went with the repository that had it.
	case err != nil:
		return err
	}
	return repo.RemoveWorktree(ctx, t.Dir(), t.Branch())
}
