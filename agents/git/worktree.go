package git

import (
	"context"
	"errors"
	"os"
	"strconv"
	"strings"
)

const branches = "refs/heads/"

// Committed reports whether the head holds any file of the folder.
func (r Repo) Committed(ctx context.Context) (bool, error) {
	names, err := command(ctx, r.dir, "ls-tree", "--name-only", r.Head)
	return names != "", err
}

// HasBranch reports whether there is a branch of that name.
func (r Repo) HasBranch(ctx context.Context, branch string) (bool, error) {
	_, err := command(ctx, r.dir, "show-ref", "--verify", "--quiet", branches+branch)
	if answeredNo(err) {
		return false, nil
	}
	return err == nil, err
}

// AddWorktree checks the head out in an absolute dir, on a new branch.
func (r Repo) AddWorktree(ctx context.Context, dir, branch string) error {
	_, err := command(ctx, r.dir, "worktree", "add", "--quiet", "-b", branch, "--", dir, r.Head)
	return err
}

// RemoveWorktree deletes a worktree and its branch, whatever they hold. Either may be gone already.
func (r Repo) RemoveWorktree(ctx context.Context, dir, branch string) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	// If the project has been moved, git still knows the worktree by its old path.
	known, err := command(ctx, r.dir, "for-each-ref", "--format=%(worktreepath)", branches+branch)
	if err := errors.Join(err, r.forget(ctx, dir), r.forget(ctx, known)); err != nil {
		return err
	}
	if has, err := r.HasBranch(ctx, branch); !has {
		return err
	}
	_, err = command(ctx, r.dir, "branch", "--delete", "--force", "--", branch)
	return err
}

// forget drops git's entry for a worktree if its folder is gone. Unlike prune, it leaves all others alone.
func (r Repo) forget(ctx context.Context, dir string) error {
	if _, err := os.Lstat(dir); dir == "" || !errors.Is(err, os.ErrNotExist) {
		return nil
	}
	_, err := command(ctx, r.dir, "worktree", "remove", "--force", "--force", "--", dir)
	if err != nil && strings.Contains(err.Error(), "is not a working tree") {
		return nil
	}
	return err
}

// Loose lists the files of the whole checkout that no commit holds as they now are, ignored ones too.
func (r Repo) Loose(ctx context.Context) ([]string, error) {
	return status(ctx, r.dir, "--ignored", "--ignore-submodules=none")
}

// Stranded counts the commits since base that would be on no branch or tag, were a
// branch deleted along with the worktrees whose heads are given.
func (r Repo) Stranded(ctx context.Context, base, branch string, heads ...string) (int, error) {
	args := append([]string{"rev-list", "--count", "--ignore-missing", branches + branch}, heads...)
	count, err := command(ctx, r.dir, append(args, "--not", base, r.Head, "--exclude="+branch, "--branches",
		"--remotes", "--tags", "--")...)
	if err != nil {
		return 0, err
	}
	return strconv.Atoi(count)
}
