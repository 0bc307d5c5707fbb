package cases

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
)

type chosenKey struct{}

func (f fileSource) Bind(ctx context.Context, _ *store.Workspace, chosen Case) context.Context {
	return context.WithValue(ctx, chosenKey{}, chosen)
}

func (f fileSource) Server(name string) *server.MCPServer {
	s := server.NewMCPServer(name, "1", server.WithToolCapabilities(false))
	for _, tool := range f.set.Tools {
		if tool.Server != name {
			continue
		}
		s.AddTool(describe(tool), func(ctx context.Context, call mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			chosen, _ := ctx.Value(chosenKey{}).(Case)
			output, err := f.set.answer(tool, chosen, call)
			if err != nil {
				return mcp.NewToolResultError(err.Error()), nil
			}
			return mcp.NewToolResultText(output), nil
		})
	}
	return s
}

func describe(tool Tool) mcp.Tool {
	options := []mcp.ToolOption{mcp.WithDescription(tool.Description), mcp.WithSchemaAdditionalProperties(false)}
	types := map[Kind]func(string, ...mcp.PropertyOption) mcp.ToolOption{
		Nothing: mcp.WithString, Text: mcp.WithString,
		Number: mcp.WithNumber, Flag: mcp.WithBoolean, List: mcp.WithArray,
	}
	for _, input := range tool.Inputs {
		// The example of a subject would hand a model what it should take from the request.
		property := mcp.Required()
		if input.Role != Subject {
			property = mcp.Description("Usually " + input.Example.String() + ".")
		}
		options = append(options, types[input.Example.Kind](input.Name, property))
	}
	return mcp.NewTool(tool.Short, options...)
}

// answer checks a call as a real tool would, and returns the tool's part of the case.
func (s *Set) answer(tool Tool, chosen Case, call mcp.CallToolRequest) (string, error) {
	var arguments map[string]any
	if err := call.BindArguments(&arguments); err != nil {
		return "", fmt.Errorf("the arguments of %s must be a JSON object", tool.Short)
	}
	var names []string
	for _, input := range tool.Inputs {
		names = append(names, input.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(arguments)) {
		if !slices.Contains(names, name) {
			return "", fmt.Errorf("%s has no argument %q; it takes %s", tool.Short, name, wording.Commas(names))
		}
	}
	input, takesSubject := tool.Input(Subject)
	if takesSubject && arguments[input.Name] == nil {
		return "", fmt.Errorf("%s needs %s", tool.Short, input.Name)
	}
	if chosen.Result == nil {
		var err error
		if chosen, err = s.caseAbout(valueOf(arguments[input.Name]).String(), takesSubject); err != nil {
			return "", err
		}
	}
	return s.Output(tool, chosen.Result), nil
}

// caseAbout finds the case that a request means, when none was chosen.
func (s *Set) caseAbout(subject string, given bool) (Case, error) {
	var known []string
	for _, c := range s.Cases {
		if !given || strings.EqualFold(c.Subject, subject) {
			return c, nil
		}
		if !slices.Contains(known, c.Subject) {
			known = append(known, c.Subject)
		}
	}
	const most = 12
	return Case{}, fmt.Errorf("there is no %s %q in the cases file, which has %s",
		s.Noun(), subject, wording.Commas(known[:min(len(known), most)]))
}

// Output returns a tool's part of a result, as the tool would write it.
func (v *Vocabulary) Output(tool Tool, result Result) string {
	var root branch
	for i := range v.Fields {
		field := &v.Fields[i]
		if value, ok := result[field.Name]; ok && field.Tool == tool.Short {
			if tool.Plain {
				return value.String()
			}
			root.add(field.path, value)
		}
	}
	return root.json()
}

// A branch is a JSON object that keeps the order of its keys, or one value in it.
type branch struct {
	key      string
	value    *Value
	branches []*branch
}

func (b *branch) add(path []string, value Value) {
	key, rest := path[0], path[1:]
	at := slices.IndexFunc(b.branches, func(inner *branch) bool { return inner.key == key })
	if at < 0 {
		at, b.branches = len(b.branches), append(b.branches, &branch{key: key})
	}
	if len(rest) > 0 {
		b.branches[at].add(rest, value)
	} else {
		b.branches[at].value = &value
	}
}

func (b *branch) json() string {
	if b.value != nil {
		text, _ := b.value.MarshalJSON() // Every value has a JSON form.
		return string(text)
	}
	pairs := make([]string, len(b.branches))
	for i, inner := range b.branches {
		key, _ := json.Marshal(inner.key) // So has every string.
		pairs[i] = string(key) + ": " + inner.json()
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}
