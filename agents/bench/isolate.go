package bench

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"example.com/scopelab/agents/gateway"
	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/permissions"
	"example.com/scopelab/agents/worktree"
	"example.com/scopelab/data/store"
)

// isolate gives a subagent its own copy of the project: a git worktree or, where the
// workspace has no folder to put one in, a copy in memory.
func (s *Session) isolate(ctx context.Context) (harness.Copy, error) {
	if s.ws.Dir() == "" {
		ws := store.Scratch(s.ws.FS())
		project, err := s.projectIn(ctx, ws)
		return harness.Copy{
			Workspace: ws, Project: project, Leave: func() string { return "" },
			Notice: "works in a copy in memory, which is not kept, since this workspace can have no git worktree.",
		}, err
	}

	tree, err := worktree.Plan(ctx, s.ws, fmt.Sprintf("agent-%08x", rand.Uint32()))
	if err != nil {
		return harness.Copy{}, err
	}
	unseen, err := tree.Add(ctx, s.ws)
	if err != nil {
		return harness.Copy{}, err
	}
	tidy := context.WithoutCancel(ctx) // An interrupted subagent is cleared up after too.
	apart := harness.Copy{Notice: "works on branch " + tree.Branch() + ", made from the last commit."}
	if len(unseen) > 0 {
		apart.Notice += " That copy lacks your uncommitted changes to " + worktree.Some(unseen) + "."
	}
	if apart.Workspace, err = store.Open(tree.ProjectCopy()); err != nil {
		return harness.Copy{}, errors.Join(err, tree.Remove(tidy))
	}
	if apart.Project, err = s.projectIn(ctx, apart.Workspace); err != nil {
		return harness.Copy{}, errors.Join(err, apart.Workspace.Close(), tree.Remove(tidy))
	}
	apart.Leave = func() string {
		apart.Workspace.Close()
		return removeIfEmpty(tidy, tree)
	}
	return apart, nil
}

// projectIn returns the turn's project, with its server and its rules bound to a copy of the workspace.
func (s *Session) projectIn(ctx context.Context, ws *store.Workspace) (harness.Project, error) {
	p := s.project
	// The rules are today's, so that one not yet committed still holds.
	rules, err := permissions.Load(s.ws.FS(), ws.Dir())
	if err != nil {
		return p.Project, err
	}
	var ours gateway.Group
	if len(p.approved) > 0 {
		if ours, err = s.options.connect(ws); err != nil {
			return p.Project, err
		}
		ours = append(ours, s.options.endpointsOf(ctx, ws).Clients...)
	}
	p.Rules = rules
	s.connect(&p, ours)
	return p.Project, nil
}

// removeIfEmpty removes a subagent's tree, or says why it is kept.
func removeIfEmpty(ctx context.Context, tree worktree.Tree) string {
	work, err := tree.Unsaved(ctx)
	if err == nil && work.Empty() {
		err = tree.Remove(ctx)
	}
	switch {
	case err != nil:
		return fmt.Sprintf("has left its worktree, %s: %v", tree.Dir(), err)
	case work.Empty():
		return ""
	default:
		return fmt.Sprintf("has left work in its worktree: %s\n%s%s", work, tree.HowToCollect(work), tree.HowToRemove())
	}
}
