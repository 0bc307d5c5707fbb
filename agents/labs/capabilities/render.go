package capabilities

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"example.com/scopelab/agents"
)

// agentFile returns a subagent's definition in a provider's format.
func (s subagent) agentFile(p provider, source string) string {
	var file strings.Builder
	fmt.Fprintf(&file, "---\n# Written by `scopelab install`. Make changes in %s.\n", source)
	fmt.Fprintf(&file, "name: %s\ndescription: %s\nmodel: %s\n", scalar(s.id), scalar(s.describe()),
		scalar(s.modelFor(p)))
	switch tools := s.toolsLine(); {
	case p == cursor:
		fmt.Fprintf(&file, "readonly: %t\nis_background: false\n", s.onlyReads())
	case len(tools) == 0:
		file.WriteString("tools: []\n")
	default:
		file.WriteString("tools:\n")
		for _, name := range tools {
			fmt.Fprintf(&file, "  - %s\n", scalar(name))
		}
	}
	return file.String() + "---\n\n" + s.body(p)
}

// describe never returns "", since Claude Code skips an agent that has no description.
func (s subagent) describe() string {
	return cmp.Or(s.description, "Use only when the request names "+s.id+"; never choose it unasked.")
}

// onlyReads reports whether a subagent can be given Cursor's one limit. That is
// reported to block MCP as well, and nothing here knows what an MCP tool does.
func (s subagent) onlyReads() bool {
	reading := []string{"Read", "Grep", "Glob", "LSP", "WebFetch", "WebSearch", "TodoWrite"}
	mayWrite := func(name string) bool { return !slices.Contains(reading, name) }
	return len(s.tools) == 0 && !slices.ContainsFunc(s.nativeTools, mayWrite)
}

// modelFor keeps one provider's names for models from the other, which would not know them.
func (s subagent) modelFor(p provider) string {
	if s.model == "" || p == claudeCode && s.model == "fast" || p == cursor && claudeOnly().MatchString(s.model) {
		return "inherit"
	}
	return s.model
}

// claudeOnly matches Claude Code's short names, such as opusplan and sonnet[1m], and the ids of Anthropic
// and its clouds. Cursor's own ids for those models put the number first, as in claude-4.5-sonnet.
var claudeOnly = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(claude-)?(sonnet|opus|haiku|fable)|^(best|default)$|` +
		`anthropic\.|^arn:|^claude-.*[-@](\d{8}|latest)$`)
})

func (s subagent) toolsLine() []string {
	names := slices.Clone(s.nativeTools)
	for _, t := range s.tools {
		names = append(names, agents.MCPName(endpointName(s.id), t.exposed))
	}
	return names
}

// body carries each skill's text, since an agent with a short list has no tool to fetch one.
func (s subagent) body(p provider) string {
	parts := []string{s.instructions}
	for _, skill := range s.skills {
		parts = append(parts, "## Skill: "+skill.id, skill.body(), skill.pointer())
	}
	parts = append(parts, "## Tools")
	if p == cursor {
		parts = append(parts, s.toolsRequest())
	}
	parts = append(parts, "If a tool returns an error, stop and report the error.")
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n") + "\n"
}

// toolsRequest asks in words for what Cursor has no field to enforce.
func (s subagent) toolsRequest() string {
	if len(s.tools)+len(s.nativeTools) == 0 {
		return "Use no tools."
	}
	lines := []string{"Use these tools and no others:", ""}
	for _, name := range s.nativeTools {
		lines = append(lines, "- "+name)
	}
	for _, t := range s.tools {
		lines = append(lines, fmt.Sprintf("- `%s`, of the MCP server `%s`", t.exposed, endpointName(s.id)))
	}
	return strings.Join(lines, "\n")
}

// body returns a skill's text without its frontmatter.
func (s *skill) body() string {
	// A skill need not be a valid agent, and its body is read either way.
	if parsed, _ := agents.Parse(skillFile, s.text); parsed.Frontmatter.EndLine > 0 {
		return strings.TrimSpace(parsed.Body)
	}
	return strings.TrimSpace(s.text)
}

// pointer says where a skill's other files are. They are not copied: one might hold a key.
func (s *skill) pointer() string {
	if !s.hasOtherFiles {
		return ""
	}
	return "This skill's other files are in the project's folder `" + s.dir + "/`."
}

func (s *skill) installedFile() string {
	return strings.TrimSpace(strings.TrimSpace(s.text)+"\n\n"+s.pointer()) + "\n"
}

// scalar writes text as a YAML value on one line. Three dashes are escaped, since
// Claude Code ends the frontmatter at the first three, and would lose the tools line.
func scalar(text string) string {
	if plain, err := yaml.Marshal(text); err == nil && string(plain) == text+"\n" && !strings.Contains(text, "---") {
		return text
	}
	return strings.ReplaceAll(strconv.Quote(text), "---", `--\x2D`)
}
