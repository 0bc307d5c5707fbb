package permissions

import (
	"strings"

	"example.com/scopelab/agents"
)

// A rule is one entry of an allow, ask or deny list. A malformed one needs no
// special care: it names a tool that does not exist.
type rule struct {
	list    Outcome
	text    string
	tool    string
	pattern string // empty if the rule is about the whole tool
	anchor  string // the folder that a single leading slash stands for
}

func parseRule(list Outcome, text, anchor string) rule {
	tool, pattern := agents.SplitEntry(text)
	if pattern == "" && strings.HasSuffix(text, "()") || MisplacesPrefixMark(text) {
		tool = "" // malformed
	}
	if pattern == "*" {
		pattern = ""
	}
	return rule{list: list, text: text, tool: tool, pattern: pattern, anchor: anchor}
}

// names reports whether the rule's tool part stands for a tool.
func (r rule) names(tool string) bool {
	if agents.Grants(r.tool, tool) {
		return true
	}
	// An allow rule may use a wildcard only among the tools of one named server.
	server, _, isMCP := agents.SplitMCPName(r.tool)
	if r.list == Allow && (!isMCP || strings.Contains(server, "*")) {
		return false
	}
	return matchStars(r.tool, tool)
}

func (r rule) decides(subject string) Decision {
	verb := map[Outcome]string{Allow: "allows", Ask: "asks before", Deny: "denies"}[r.list]
	return Decision{Outcome: r.list, Rule: r.text, Why: "the rule " + r.text + " " + verb + " " + subject}
}

// first returns the first rule of a list that passes a test.
func (r Rules) first(list Outcome, test func(rule) bool) (rule, bool) {
	for _, candidate := range r.rules {
		if candidate.list == list && test(candidate) {
			return candidate, true
		}
	}
	return rule{}, false
}

// whole returns a rule that is about every call of a tool.
func (r Rules) whole(list Outcome, tool string) (rule, bool) {
	return r.first(list, func(c rule) bool { return c.pattern == "" && c.names(tool) })
}

// matchStars matches text against a pattern in which * is any run of characters
// and nothing else is special.
func matchStars(pattern, text string) bool {
	parts := strings.Split(pattern, "*")
	rest, ok := strings.CutPrefix(text, parts[0])
	if len(parts) == 1 {
		return ok && rest == ""
	}
	for _, part := range parts[1 : len(parts)-1] {
		if ok {
			_, rest, ok = strings.Cut(rest, part)
		}
	}
	return ok && strings.HasSuffix(rest, parts[len(parts)-1])
}
