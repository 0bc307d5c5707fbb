package capabilities

import (
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/gateway"
)

func (r *resolver) readSubagent(entry subagentEntry) {
	if !r.claim("subagent", entry.ID, endpointName(entry.ID.text)) {
		return
	}
	r.noteUnread(entry.Other)
	agent := subagent{
		id: entry.ID.text, description: strings.TrimSpace(entry.Description), model: entry.Model,
		instructions: strings.TrimSpace(entry.Instructions),
	}
	for _, ref := range entry.Tools {
		if t := r.findTool(ref); t != nil && !agent.holds(t) {
			agent.tools = append(agent.tools, *t)
		}
	}
	r.exposeTools(entry.ID, agent.tools)
	for _, name := range entry.NativeTools {
		if !agents.IsBuiltin(name.text) {
			r.fault(name.line, "%q is not one of Claude Code's own tools; `nativeTools` takes plain names, "+
				"such as Read or Grep", name.text)
		}
		agent.nativeTools = append(agent.nativeTools, name.text)
	}
	for _, ref := range entry.Skills {
		if s := r.findSkill(ref); s != nil && !slices.Contains(agent.skills, s) {
			agent.skills = append(agent.skills, s)
			r.noteUnmet(agent, s)
		}
	}
	if agent.description == "" {
		r.note(entry.ID.line, "%s has no description, so it is given one that asks for it to be used by name only",
			agent.id)
	}
	r.config.subagents = append(r.config.subagents, agent)
}

func (s subagent) holds(wanted *tool) bool {
	return wanted != nil && slices.ContainsFunc(s.tools, func(t tool) bool {
		return t.serverID == wanted.serverID && t.name == wanted.name
	})
}

// findTool takes analyze, tissue.analyze or @tissue.analyze.
func (r *resolver) findTool(ref word) *tool {
	switch found := r.tools[strings.TrimPrefix(ref.text, "@")]; {
	case len(found) == 0:
		r.fault(ref.line, "no tool has the id %q; declare it under `tools`, "+
			"or put one of Claude Code's own in `nativeTools`", ref.text)
	case len(found) > 1:
		r.fault(ref.line, "several tools have the id %s; say which, as SERVER.%[1]s", ref.text)
	case found[0] == nil:
		r.fault(ref.line, "the tool %s cannot be served; make it an mcp tool of a working server, "+
			"or take it off this list", ref.text)
	default:
		return found[0]
	}
	return nil
}

func (r *resolver) findSkill(ref word) *skill {
	s, declared := r.skills[ref.text]
	if !declared {
		r.fault(ref.line, "no skill has the id %q; declare it under `skills`", ref.text)
	} else if s == nil {
		r.fault(ref.line, "the skill %s cannot be installed; make it a local skill of this project, "+
			"or take it off this list", ref.text)
	}
	return s
}

// exposeTools names an endpoint's tools. Each keeps its own name, unless it shares it with another.
func (r *resolver) exposeTools(agent word, tools []tool) {
	count, used := map[string]int{}, map[string]bool{}
	for _, t := range tools {
		count[gateway.SafeName(t.name)]++
	}
	for i, t := range tools {
		name := gateway.SafeName(t.name)
		if count[name] > 1 {
			name = gateway.SafeName(t.serverID + "_" + t.id)
		}
		name = exposedName(agent.text, name)
		if used[name] {
			r.fault(agent.line, "two tools of %s would both be called %s; change the id of one", agent.text, name)
		}
		tools[i].exposed, used[name] = name, true
	}
}

// noteUnmet reports what a skill requires and the subagent lacks. Only `tools` grants a tool.
func (r *resolver) noteUnmet(agent subagent, s *skill) {
	for _, ref := range s.requires {
		if !slices.ContainsFunc(r.tools[strings.TrimPrefix(ref.text, "@")], agent.holds) {
			r.note(ref.line, "the skill %s requires %s, which %s does not list and so does not get", s.id, ref.text,
				agent.id)
		}
	}
	if s.hasOtherFiles && !slices.Contains(agent.nativeTools, "Read") {
		r.note(0, "%s gets the skill %s's %s, but cannot open its other files without Read in `nativeTools`", agent.id,
			s.id, skillFile)
	}
}
