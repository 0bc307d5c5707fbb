package admission

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"example.com/scopelab/agents/git"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
)

const rebind = "write a new manifest with `scopelab admit bind`"

// Invocation is the second gate: is this the run that the manifest was written for?
func (g Gates) Invocation(m Manifest, task string) Verdict {
	v := Verdict{Gate: Invocation, Subject: m.AgentName + " at " + git.Short(m.Head)}
	if d, found := g.find(m.AgentName); !found || d.Name != m.AgentName {
		v.refuse("wrong-agent", fmt.Sprintf("the manifest is for %q, and no agent here has that name", m.AgentName),
			"set agentName to the `name` in the agent's file")
	} else {
		g.checkUnchanged(&v, m, d)
	}
	switch {
	case g.Head == "":
		v.Subject = m.AgentName
		v.refuse("no-head", "there is no commit to bind the run to", g.headless.Error())
	case !g.isHead(m.Head):
		v.refuse("stale-head",
			fmt.Sprintf("the manifest is for the commit %q, and the head is %s", git.Short(m.Head), git.Short(g.Head)),
			"check out that commit, or "+rebind)
	}
	switch {
	case blank(task):
		v.refuse("no-task", "the task is empty", "say what the agent is to do")
	case !strings.EqualFold(m.TaskSHA256, taskDigest(task)):
		v.refuse("changed-task", "this is not the task that was bound: its SHA-256 is "+taskDigest(task),
			"give the task word for word, or "+rebind)
	}
	g.checkPaths(&v, m)
	if m.Mutate && len(g.Policy.WriteTools) == 0 {
		v.refuse("mutation", "the manifest asks to change files, and the policy allows no tool that does",
			`set "mutate": false and make the change as a job of its own, or `+g.Policy.amend("write_tools"))
	}
	if blank(m.StopCondition) {
		v.refuse("no-stop-condition", "nothing says when this run is over",
			`add "stopCondition": "Stop after 5 findings, or when an input is missing."`)
	}
	basis := "it is bound to the head, to the task " + git.Short(m.TaskSHA256) +
		" and to " + wording.Commas(m.TargetPaths)
	reach := g.reach(m)
	if i := slices.IndexFunc(g.Uncommitted, reach.covers); i >= 0 {
		basis += "; but the head does not vouch for uncommitted changes, as in " + g.Uncommitted[i]
	}
	return v.settle(basis)
}

func (g Gates) checkUnchanged(v *Verdict, m Manifest, d definition) {
	if m.AgentSHA256 != "" {
		if !strings.EqualFold(m.AgentSHA256, d.digest()) {
			v.refuse("changed-agent", d.Path+" has been edited since the run was bound", "undo the edit, or "+rebind)
		}
	} else if d.scope == userScope || slices.Contains(g.Uncommitted, d.Path) || !g.committed(d.Path) {
		v.refuse("changed-agent", "the manifest has no agentSha256, and the head does not vouch for "+d.Path, rebind)
	}
}

// isHead accepts the head's id, in full or abbreviated as git does.
func (g Gates) isHead(commit string) bool {
	const shortest = 7
	return len(commit) >= shortest && strings.HasPrefix(g.Head, strings.ToLower(commit))
}

func (g Gates) checkPaths(v *Verdict, m Manifest) {
	if len(m.TargetPaths) == 0 {
		v.refuse("no-targets", "the manifest names nothing that the agent may read",
			"list files or folders in targetPaths")
	}
	reach := g.reach(m)
	for _, target := range m.TargetPaths {
		switch name, err := g.resolve(target); {
		case err != nil || blank(target):
			v.refuse("bad-target", fmt.Sprintf("the target %q is not a path in the project", target),
				"give it from the top of the project")
		case reach.excludes(name):
			v.refuse("bad-target", "the target "+target+" is also excluded", "take it out of one of the two lists")
		case !m.Mutate && !store.Exists(g.Files, name):
			v.refuse("bad-target", "the target "+target+" does not exist",
				"name a file or a folder, not a pattern, from the top of the project")
		}
	}
	if repeated := repeats(reach.targets); len(repeated) > 0 {
		v.refuse("repeated-target", "targetPaths repeats "+wording.Commas(repeated),
			"name each path once, and check that another was not meant")
	}
	if m.Exclusions == nil {
		v.refuse("no-exclusions", "the manifest does not say what is excluded",
			`add "exclusions": ["generated/**"], or [] for nothing`)
	}
	for _, pattern := range m.Exclusions {
		if blank(pattern) || !doublestar.ValidatePattern(tidy(pattern)) {
			v.refuse("bad-exclusion", fmt.Sprintf("the exclusion %q is not a file pattern", pattern),
				"write one such as generated/** or *.env")
		}
	}
}
