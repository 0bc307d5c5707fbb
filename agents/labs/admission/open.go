package admission

import (
	"context"

	"example.com/scopelab/agents/git"
	"example.com/scopelab/data/store"
)

// Open returns the gates of a folder on disk, at the head that git reports.
// Without a head the first gate still works, and the second says what is lacking.
func Open(ctx context.Context, ws *store.Workspace) (Gates, error) {
	gates, err := New(ws.FS(), "")
	if err != nil || ws.Dir() == "" {
		return gates, err
	}
	gates.resolve = ws.Resolve
	var repo git.Repo
	if repo, gates.headless = git.Open(ctx, ws.Dir()); gates.headless == nil {
		gates.Head = repo.Head
		gates.Uncommitted, err = repo.Uncommitted(ctx)
	}
	return gates, err
}
