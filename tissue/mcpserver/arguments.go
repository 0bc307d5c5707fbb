package mcpserver

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"

	"example.com/scopelab/tissue"
)

// arguments holds those of either tool. Its schema says which a tool takes.
type arguments struct {
	Slide           string  `json:"slide"`
	Magnification   int     `json:"magnification"`
	DamageThreshold float64 `json:"damage_threshold_fraction"`
	Features        string  `json:"features"`
	Out             string  `json:"out"`
}

// checkArguments holds a call to the names and types of the tool's schema,
// which mcp-go only publishes. Their ranges are for package tissue to check.
func checkArguments(tool mcp.Tool, request mcp.CallToolRequest) (arguments, error) {
	given := request.GetArguments()
	allowed := slices.Sorted(maps.Keys(tool.InputSchema.Properties))
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if !slices.Contains(allowed, name) {
			return arguments{}, fmt.Errorf("unknown argument %q; %s takes %s",
				name, tool.Name, strings.Join(allowed, ", "))
		}
	}
	for _, name := range tool.InputSchema.Required {
		if given[name] == nil || given[name] == "" {
			return arguments{}, fmt.Errorf("%s is required; %s takes %s", name, tool.Name, strings.Join(allowed, ", "))
		}
	}

	defaults := tissue.Defaults()
	args := arguments{Magnification: defaults.Magnification, DamageThreshold: defaults.DamageThreshold}
	// Encoding the decoded values afresh turns a client's 20.0 into 20.
	encoded, err := json.Marshal(given)
	if err == nil {
		err = json.Unmarshal(encoded, &args)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return arguments{}, fmt.Errorf("%s must be %s, not a JSON %s",
			mismatch.Field, describe(mismatch.Type), mismatch.Value)
	}
	return args, err
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Int:
		return "a whole number"
	case reflect.Float64:
		return "a number"
	default:
		return "a string"
	}
}
