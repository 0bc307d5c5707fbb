package git

import "context"

// CommitAfresh makes a throwaway folder a repository with one commit, whatever identity, hooks and
// signing the user has set up.
func CommitAfresh(ctx context.Context, dir string) error {
	for _, args := range [][]string{
		{"init", "--quiet", "--template="},
		{"config", "core.hooksPath", "no-hooks"},
		{"add", "--force", "."},
		{"-c", "user.name=scopelab", "-c", "user.email=scopelab@example.com", "commit", "--quiet", "--no-gpg-sign",
			"--message", "Start"},
	} {
		if _, err := command(ctx, dir, args...); err != nil {
			return err
		}
	}
	return nil
}
