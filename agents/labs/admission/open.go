package admission

import (
	"context"
	"os"

	"example.com/scopelab/agents/git"
	"example.com/scopelab/data/store"
)

// Open returns the gates of a folder on disk, at the head that git reports.
// Without a head the first gate still works, and the second says what is lacking.
func Open(ctx context.Context, ws *store.Workspace) (Gates, error) {
	if ws.Dir() == "" {
		return New(ws.FS(), "")
	}
	// Claude Code follows a link to an agent wherever it leads. Every other path is resolved first.
	gates, err := New(os.DirFS(ws.Dir()), "")
	if err != nil {
		return gates, err
	}
	gates.resolve = ws.Resolve
	var repo git.Repo
	if repo, gates.headless = git.Open(ctx, ws.Dir()); gates.headless == nil {
		gates.Head = repo.Head
		gates.committed = func(name string) bool {
			held, err := repo.Holds(ctx, name)
			return held || err != nil
		}
		gates.Uncommitted, err = repo.Uncommitted(ctx)
	}
	return gates, err
}
