// Package git is the one place that runs git: for the head that a manifest is
// bound to, and for the worktrees in which agents work apart.
package git

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// The reasons for which a folder has no head.
var (
	errNoGit        = errors.New("git is not installed, or not on the PATH; get it from https://git-scm.com/downloads")
	ErrNoRepository = errors.New("this folder is not in a git repository; run `git init`, " +
		"`git add .` and `git commit -m start`")
	ErrNoCommit = errors.New("this repository has no commit yet; run `git add .` and `git commit -m start`")
)

// A Repo is a repository as seen from one of its folders.
type Repo struct {
	dir string
	// Prefix leads from the top of the repository to that folder. It is empty or ends in a slash.
	Prefix string
	// Head is the full id of the commit that was checked out when the Repo was opened.
	Head string
}

// Open finds the repository that holds a folder.
func Open(ctx context.Context, dir string) (Repo, error) {
	prefix, err := command(ctx, dir, "rev-parse", "--show-prefix")
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return Repo{}, errNoGit
	case err != nil && strings.Contains(err.Error(), "not a git repository"):
		return Repo{}, ErrNoRepository
	case err != nil:
		return Repo{}, err
	}
	head, err := command(ctx, dir, "rev-parse", "--verify", "--quiet", "HEAD")
	if answeredNo(err) {
		return Repo{}, ErrNoCommit
	}
	return Repo{dir: dir, Prefix: prefix, Head: head}, err
}

// Uncommitted lists the files in the folder that differ from the head or are new, by their paths from that folder.
func (r Repo) Uncommitted(ctx context.Context) ([]string, error) {
	names, err := status(ctx, r.dir, "--", ".")
	for i, name := range names {
		names[i] = strings.TrimPrefix(name, r.Prefix)
	}
	return names, err
}

// Holds reports whether the head has a file, given by its path from the folder.
func (r Repo) Holds(ctx context.Context, name string) (bool, error) {
	listed, err := command(ctx, r.dir, "--literal-pathspecs", "ls-tree", "--name-only", r.Head, "--", name)
	return listed != "", err
}

// Short abbreviates a commit's id.
func Short(commit string) string { return commit[:min(len(commit), 8)] }

// status lists changed files by their paths from the top of the checkout.
func status(ctx context.Context, dir string, args ...string) ([]string, error) {
	args = append([]string{"status", "--porcelain", "-z", "--no-renames", "--untracked-files=all"}, args...)
	out, err := command(ctx, dir, args...)
	var names []string
	for entry := range strings.FieldsFuncSeq(out, func(r rune) bool { return r == 0 }) {
		names = append(names, entry[len("XY "):])
	}
	return names, err
}

// command runs git in a folder, and returns what it printed, less the last line end.
func command(ctx context.Context, dir string, args ...string) (string, error) {
	// A folder's own configuration could name any program as its monitor.
	options := []string{"-C", dir, "--no-optional-locks", "-c", "core.fsmonitor=false"}
	cmd := exec.CommandContext(ctx, "git", append(options, args...)...)
	// Open reads git's messages, so they must be in English.
	cmd.Env = append(slices.DeleteFunc(os.Environ(), namesRepository), "LC_ALL=C")
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("git %s: %s (%w)", args[0], strings.TrimSpace(complaint.String()), err)
	}
	return strings.TrimSuffix(string(out), "\n"), nil
}

// namesRepository picks the variables, set inside a git hook, that would override -C.
func namesRepository(variable string) bool {
	name, _, _ := strings.Cut(variable, "=")
	return slices.Contains([]string{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"}, name)
}

// answeredNo tells the exit code of a --quiet question from a failure.
func answeredNo(err error) bool {
	exit, ok := errors.AsType[*exec.ExitError](err)
	return ok && exit.ExitCode() == 1
}
