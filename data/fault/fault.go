// Package fault has the one shape in which scopelab says that something is wrong: where, what, and how to fix it.
package fault

import (
	"fmt"
	"strconv"
	"strings"
)

// A Fault is a problem with its remedy. It is an error, and a finding that needs more fields embeds it.
// Path, Line and Column are left out where they are not known.
type Fault struct {
	Path    string `json:"path,omitempty"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
	Problem string `json:"problem"`
	Remedy  string `json:"remedy"`
}

// Error gives "path:line:column: problem; remedy". With no path, the place is "line 3".
func (f Fault) Error() string {
	text := strings.TrimSuffix(f.Problem+"; "+f.Remedy, "; ")
	if place := f.place(); place != "" {
		return place + ": " + text
	}
	return text
}

func (f Fault) place() string {
	switch {
	case f.Line == 0:
		return f.Path
	case f.Path == "":
		return "line " + strconv.Itoa(f.Line)
	case f.Column == 0:
		return fmt.Sprintf("%s:%d", f.Path, f.Line)
	default:
		return fmt.Sprintf("%s:%d:%d", f.Path, f.Line, f.Column)
	}
}
