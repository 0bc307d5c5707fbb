package capabilities

import (
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/store"
)

const (
	maxID = 63
	// maxToolName is the longest mcp__server__tool that the providers of models accept.
	maxToolName     = 64
	maxEndpointName = 41
	// endpointPrefix is not CAPA's "capa-", so that both can be installed in one project.
	endpointPrefix = "scopelab-"
)

func isAlphanumeric(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
}

// validID applies CAPA's rule, which leaves an id no way to be more than one element of a path.
func validID(id string) bool {
	foreign := func(r rune) bool { return !isAlphanumeric(r) && !strings.ContainsRune("._-", r) }
	if id == "" || len(id) > maxID || strings.Contains(id, "..") {
		return false
	}
	return isAlphanumeric(rune(id[0])) && !strings.ContainsFunc(id, foreign)
}

// isDevice reports whether Windows takes a file of that name for a device, in whatever folder.
func isDevice(id string) bool {
	stem, _, _ := strings.Cut(strings.ToLower(id), ".")
	if len(stem) == 4 && '0' <= stem[3] && stem[3] <= '9' {
		return stem[:3] == "com" || stem[:3] == "lpt"
	}
	return slices.Contains([]string{"con", "prn", "aux", "nul"}, stem)
}

// endpointName returns the name of a subagent's MCP entry, which leaves room for its tools' names.
func endpointName(id string) string { return fitted(wholeEndpointName(id), maxEndpointName) }

// wholeEndpointName has only single dashes, since Claude Code rewrites a dot and reads two underscores as the end.
func wholeEndpointName(id string) string {
	return endpointPrefix + strings.Join(strings.FieldsFunc(id, func(r rune) bool { return !isAlphanumeric(r) }), "-")
}

// exposedName returns a tool's name at a subagent's endpoint.
func exposedName(id, tool string) string {
	return fitted(tool, maxToolName-len(agents.MCPName(endpointName(id), "")))
}

// fitted cuts a name that is too long, and ends it with a digest so that it stays apart from others.
func fitted(name string, most int) string {
	const digits = 6
	if len(name) <= most {
		return name
	}
	return strings.TrimRight(name[:most-digits-1], "-_") + "-" + store.Digest(name)[:digits]
}
