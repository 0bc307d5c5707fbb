// Package agents reads subagent files, slash commands and server declarations
// as Claude Code does, and works out which tools an agent ends up with.
//
// The aim is agreement with [ClaudeCodeVersion], quirks included: a file that
// Claude Code skips is skipped here, but with the reason that it keeps to itself.
package agents

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// ClaudeCodeVersion is the release whose behaviour this package follows.
const ClaudeCodeVersion = "2.1.358"

// An Agent is one subagent definition.
type Agent struct {
	Name        string
	Description string
	Path        string
	// Body is the agent's instructions, which begin on line BodyLine of the file.
	Body     string
	BodyLine int

	// Tools and DisallowedTools hold the entries as written, known or not.
	Tools           []string
	DisallowedTools []string
	// DeclaresTools tells an empty list (no tools) from an absent one (every tool).
	DeclaresTools bool

	MaxTurns       int    // 0 means no limit
	Memory         string // user, project, local or empty
	Isolation      string // worktree or empty
	Model          string
	PermissionMode string
	Background     bool
	OmitClaudeMd   bool

	// Frontmatter is what the fields above were read from.
	Frontmatter Frontmatter
}

// A SkipError says why Claude Code would pass over a file in silence.
type SkipError struct {
	Path    string
	Line    int
	Problem string
	Remedy  string
}

func (e *SkipError) Error() string {
	return fmt.Sprintf("%s:%d: %s, so Claude Code skips this file; %s", e.Path, e.Line, e.Problem, e.Remedy)
}

// Parse reads an agent file. If Claude Code would skip it, the error is a
// [*SkipError] and the Agent holds whatever could still be read.
func Parse(path, text string) (Agent, error) {
	front, skip := readFrontmatter(text)
	tools, declared := front.Field("tools")
	disallowed, _ := front.Field("disallowedTools")
	turns, _ := strconv.Atoi(front.scalar("maxTurns"))
	agent := Agent{
		Name:            front.scalar("name"),
		Description:     strings.ReplaceAll(front.scalar("description"), `\n`, "\n"),
		Path:            path,
		Body:            front.body,
		BodyLine:        front.bodyLine,
		Tools:           tools.List(),
		DisallowedTools: disallowed.List(),
		DeclaresTools:   declared,
		MaxTurns:        max(turns, 0),
		Memory:          front.choice("memory"),
		Isolation:       front.choice("isolation"),
		Model:           front.scalar("model"),
		PermissionMode:  front.choice("permissionMode"),
		Background:      front.choice("background") == "true",
		OmitClaudeMd:    front.choice("omitClaudeMd") == "true",
		Frontmatter:     front,
	}
	if skip == nil {
		skip = cmp.Or(checkIdentity(front), checkHooks(front))
	}
	if skip != nil {
		skip.Path = path
		return agent, skip
	}
	return agent, nil
}

// checkIdentity looks at the two fields that a file cannot load without.
func checkIdentity(front Frontmatter) *SkipError {
	for _, required := range []struct{ key, example string }{
		{"name", "name: report-checker"},
		{"description", "description: Use to check a report against its sources."},
	} {
		field, found := front.Field(required.key)
		remedy := "write a line such as `" + required.example + "`"
		switch {
		case !found:
			return &SkipError{Line: 1, Problem: "the frontmatter has no " + required.key, Remedy: remedy}
		case field.isBlank():
			return &SkipError{Line: field.Line, Problem: "the " + required.key + " is blank", Remedy: remedy}
		case !field.isText():
			return &SkipError{Line: field.Line, Problem: "YAML does not read the " + required.key + " as text", Remedy: "put it in double quotes"}
		}
	}
	name, _ := front.Field("name")
	if text := name.Scalar(); strings.Contains(text, ":") || strings.HasPrefix(text, "-") {
		return &SkipError{Line: name.Line, Problem: "the name has a colon or starts with a dash", Remedy: "use lowercase words joined by dashes"}
	}
	return nil
}

// checkHooks looks at the one optional field whose wrong shape costs the whole file.
func checkHooks(front Frontmatter) *SkipError {
	field, found := front.Field("hooks")
	if !found || field.isBlank() {
		return nil
	}
	malformed := field.Value.Kind != yaml.MappingNode
	for i := 0; !malformed && i < len(field.Value.Content); i += 2 {
		event, handlers := field.Value.Content[i].Value, target(field.Value.Content[i+1])
		malformed = slices.Contains([]string{"PreToolUse", "PostToolUse", "Stop"}, event) && handlers.Kind != yaml.SequenceNode
	}
	if !malformed {
		return nil
	}
	return &SkipError{Line: field.Line, Problem: "`hooks` has the wrong shape", Remedy: "under `hooks:`, give each event, such as `PreToolUse:`, a list"}
}

// Find returns the agent of that name. Failing an exact match it ignores case,
// spaces, dashes and underscores, so "Tissue Analyst" finds tissue-analyst.
func Find(agents []Agent, name string) (Agent, bool) {
	i := slices.IndexFunc(agents, func(a Agent) bool { return a.Name == name })
	if i < 0 {
		i = slices.IndexFunc(agents, func(a Agent) bool { return Fold(a.Name) == Fold(name) })
	}
	if i < 0 {
		return Agent{}, false
	}
	return agents[i], true
}

// Fold lowers a name and drops its spaces, dashes and underscores.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '-' || r == '_' {
			return -1
		}
		return r
	}, strings.ToLower(name))
}
