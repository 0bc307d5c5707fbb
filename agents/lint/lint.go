// Package lint says what Claude Code will really do with an agent file or a
// settings file, and where that is unlikely to be what its author meant.
//
// [Open] reads a project once. [Project.Check] then judges any text as one of
// its files, saved or not, without touching the disk again.
package lint

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/scopelab/agents"
)

// A Severity says how much a finding matters.
type Severity string

// The severities.
const (
	Error   Severity = "error"   // the file is skipped, cannot run, or loses a limit that it tries to set
	Warning Severity = "warning" // it works, but probably not as meant
	Note    Severity = "note"    // worth knowing
)

// A Finding is one fault, with its place and its remedy.
type Finding struct {
	Rule     Rule     `json:"rule"`
	Line     int      `json:"line"`
	Severity Severity `json:"severity"`
	Problem  string   `json:"problem"`
	Remedy   string   `json:"remedy"`
}

// A File is the verdict on one file. Name, Inherits and Tools are for agents only.
type File struct {
	Path     string    `json:"path"`
	Name     string    `json:"name,omitempty"`
	Loads    bool      `json:"loads"`
	Inherits bool      `json:"inherits"`
	Tools    []string  `json:"tools"`
	Findings []Finding `json:"findings"` // by line
}

// Has reports whether the file has a finding under a rule.
func (f File) Has(rule Rule) bool {
	return slices.ContainsFunc(f.Findings, func(finding Finding) bool { return finding.Rule == rule })
}

// Verdict says in a few words what Claude Code makes of the file.
func (f File) Verdict() string {
	switch {
	case !f.Loads:
		return "Claude Code skips this file"
	case f.Name == "":
		return "loads"
	case f.Has(NoUsableTools):
		return "loads as " + f.Name + ", but cannot start"
	case f.Inherits:
		return fmt.Sprintf("loads as %s and inherits %d tools", f.Name, len(f.Tools))
	case len(f.Tools) == 0:
		return "loads as " + f.Name + " with no tools"
	default:
		return "loads as " + f.Name + " with " + strings.Join(f.Tools, ", ")
	}
}

// Count returns how many findings of a severity the files have.
func Count(files []File, severity Severity) int {
	count := 0
	for _, file := range files {
		for _, finding := range file.Findings {
			if finding.Severity == severity {
				count++
			}
		}
	}
	return count
}

// Check judges text as the project's file of that name. A name that ends in
// .json is a settings file or .mcp.json; any other is an agent file.
func (p *Project) Check(name, text string) File {
	if isJSON(name) {
		return p.checkJSON(name, text)
	}
	return p.checkAgent(parseSource(name, text))
}

func isJSON(name string) bool { return strings.EqualFold(path.Ext(name), ".json") }

// A source is an agent file that has been read and parsed.
type source struct {
	agent   agents.Agent
	skipped error // why Claude Code would not load it
	text    string
	words   []string // of its description
}

func parseSource(name, text string) source {
	agent, err := agents.Parse(name, text)
	return source{agent: agent, skipped: err, text: text, words: contentWords(agent.Description)}
}

// A subject is an agent under review, with what the rules need to know of it.
type subject struct {
	agents.Agent
	report
	project *Project
	servers []agents.Server // the project's and its own
	mcp     []string        // their tools
	held    []string
	words   []string // of its description
	// listLost is set once a finding has said why its tools list is not read.
	listLost bool
}

// relevantServers leaves out those of which the agent can hold nothing and we know nothing.
// A project can have a server for each of its agents.
func (s *subject) relevantServers() (relevant []agents.Server) {
	if s.Inherits() {
		return s.servers
	}
	listed := strings.Join(s.Tools, " ")
	for _, server := range s.servers {
		if strings.Contains(listed, server.Name) || server.KnownTools() != nil {
			relevant = append(relevant, server)
		}
	}
	return relevant
}

func (p *Project) checkAgent(file source) File {
	s := &subject{Agent: file.agent, project: p, words: file.words}
	s.servers = append(slices.Clip(p.servers), file.agent.OwnServers()...)
	s.mcp = agents.AssumedTools(s.relevantServers(), s.Tools...)
	s.held = s.EffectiveTools(s.mcp)

	verdict := File{Path: s.Path, Name: s.Name, Tools: []string{}}
	if skip, ok := errors.AsType[*agents.SkipError](file.skipped); ok {
		s.add(Skipped, Error, skip.Line, skip.Problem, skip.Remedy)
		s.listLost = !s.DeclaresTools && strings.Contains(file.text, "tools:")
	} else {
		verdict.Loads, verdict.Inherits, verdict.Tools = true, s.Inherits(), append(verdict.Tools, s.held...)
	}
	if s.Frontmatter.EndLine > 0 {
		s.checkFields()
		s.checkTools()
		s.checkDescription()
		s.checkNeighbours()
		s.checkBody()
	}
	ignored := p.options.Ignore
	if !p.options.NoSuppression {
		ignored = slices.Concat(ignored, suppressed(file.text))
	}
	verdict.Findings = s.except(ignored)
	return verdict
}

// line returns the line of a field, or of the frontmatter's start if it is absent.
func (s *subject) line(key string) int {
	field, _ := s.Frontmatter.Field(key)
	return max(field.Line, 1)
}

// holds returns those of the tools that the agent holds.
func (s *subject) holds(tools ...string) []string {
	return slices.DeleteFunc(slices.Clone(tools), func(tool string) bool { return !slices.Contains(s.held, tool) })
}

// A report gathers findings.
type report struct{ findings []Finding }

func (r *report) add(rule Rule, severity Severity, line int, problem, remedy string) {
	r.findings = append(r.findings, Finding{Rule: rule, Line: line, Severity: severity, Problem: problem, Remedy: remedy})
}

// except returns the findings by line, less those of the ignored rules.
func (r *report) except(ignored []Rule) []Finding {
	kept := slices.DeleteFunc(append([]Finding{}, r.findings...), func(f Finding) bool { return slices.Contains(ignored, f.Rule) })
	slices.SortStableFunc(kept, func(a, b Finding) int { return cmp.Compare(a.Line, b.Line) })
	return kept
}

// suppressed returns the rules named in comments such as `# scopelab-ignore: a, b`.
func suppressed(text string) []Rule {
	var rules []Rule
	for _, rest := range strings.Split(text, "scopelab-ignore:")[1:] {
		line, _, _ := strings.Cut(rest, "\n")
		line, _, _ = strings.Cut(line, "-->")
		for name := range strings.FieldsSeq(strings.ReplaceAll(line, ",", " ")) {
			rules = append(rules, Rule(name))
		}
	}
	return rules
}
