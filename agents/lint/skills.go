package lint

import (
	"slices"

	"example.com/scopelab/agents"
)

// checkSkill judges a SKILL.md or a slash command. Either loads whatever its frontmatter holds.
func (p *Project) checkSkill(name, text string) File {
	r := report{text: text}
	front, broken := agents.ParseSkill(text)
	if broken != nil {
		r.addFault(InvalidYAML, Error, broken.Fault, ", so the whole frontmatter is lost")
	}
	r.checkRepair(front)
	if !isCommand(name) && front.Get("description").Scalar() == "" {
		r.add(VagueDescription, Warning, atLine(1), "there is no description, and the model chooses a skill by it",
			"say in the frontmatter what the skill does, and when to use it")
	}
	keys := []string{"allowed-tools", "argument-hint", "disable-model-invocation", "user-invocable", "description"}
	for _, field := range front.Fields {
		meant, found := nearest(field.Key, keys)
		if field.Key == "tools" {
			meant, found = "allowed-tools", true
		}
		if found && !front.Get(meant).Exists() {
			r.add(MisspeltField, Warning, field,
				quote(field.Key)+" is not a field of a skill, and is ignored", "write `"+meant+"`")
			// Correcting allowed-tools would let calls run unasked, which is the author's decision.
			if meant != "allowed-tools" {
				r.offerFix(&Edit{field.Key, meant})
			}
		}
	}
	for entry, item := range front.Get("allowed-tools").Entries() {
		tool, pattern := agents.SplitEntry(entry)
		if tool == "Bash" && (pattern == "" || pattern == "*") {
			r.add(StartsPrograms, Warning, r.find(item, entry),
				"this lets any command run unasked while the skill is used",
				"name the commands, as in Bash(git status *)")
		}
		if meant, found := nearest(tool, offeredBuiltins()); found && !agents.IsBuiltin(tool) {
			r.add(UnknownTool, Warning, r.find(item, entry), "there is no tool "+quote(tool), "write "+meant)
		}
	}
	if agent := front.Get("agent"); agent.Exists() && front.Get("context").Scalar() != "fork" {
		r.add(IneffectiveKey, Warning, agent, "`agent` counts only for a skill that runs apart", "add `context: fork`")
	}
	hooks := agents.ReadHooks(front.Fields)
	if hooks.Fatal != nil {
		hooks.Dropped = append(hooks.Dropped, hooks.Fatal)
	}
	r.checkHooks(hooks, p)
	r.warnOfHooks(front, hooks)
	return File{Path: name, Loads: true, Tools: []string{}, Findings: r.except(p.ignoredIn(text))}
}

// checkSkills finds the skills that an agent asks for and does not get.
func (s *subject) checkSkills() {
	for name, item := range s.Frontmatter.Get("skills").Entries() {
		known := s.project.skillNames()
		if s.Plugin != "" || slices.Contains(known, name) {
			continue // A plugin's skills are not known until it is installed.
		}
		remedy := "add .claude/skills/" + name + "/SKILL.md, unless it comes with Claude Code or with a plugin"
		if meant, found := nearest(name, known); found {
			remedy = "write " + meant
		}
		s.add(UnknownSkill, Warning, s.find(item, name),
			"this project has no skill "+quote(name)+", so the agent starts without it", remedy)
	}
}
