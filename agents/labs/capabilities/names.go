package capabilities

import (
	"slices"
	"strings"
)

const (
	maxID = 63
	// endpointPrefix is not CAPA's "capa-", so that both can be installed in one project.
	endpointPrefix = "scopelab-"
)

func isAlphanumeric(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
}

// validID applies CAPA's rule, which leaves an id no way to be more than one element of a path.
func validID(id string) bool {
	foreign := func(r rune) bool { return !isAlphanumeric(r) && !strings.ContainsRune("._-", r) }
	return id != "" && len(id) <= maxID && isAlphanumeric(rune(id[0])) && !strings.ContainsFunc(id, foreign) && !strings.Contains(id, "..")
}

// isDevice reports whether Windows takes a file of that name for a device, in whatever folder.
func isDevice(id string) bool {
	stem, _, _ := strings.Cut(strings.ToLower(id), ".")
	if len(stem) == 4 && '0' <= stem[3] && stem[3] <= '9' {
		return stem[:3] == "com" || stem[:3] == "lpt"
	}
	return slices.Contains([]string{"con", "prn", "aux", "nul"}, stem)
}

// endpointName returns the name of a subagent's MCP entry. Claude Code rewrites
// a dot in it, and reads two underscores as its end, so it has only single dashes.
func endpointName(id string) string {
	return endpointPrefix + strings.Join(strings.FieldsFunc(id, func(r rune) bool { return !isAlphanumeric(r) }), "-")
}

// toolName rewrites a name as Claude Code would, so that the tools line matches it.
func toolName(name string) string {
	return strings.Map(func(r rune) rune {
		if isAlphanumeric(r) || r == '-' {
			return r
		}
		return '_'
	}, name)
}
