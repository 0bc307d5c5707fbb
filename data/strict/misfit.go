package strict

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/scopelab/data/fault"
)

func at(node *yaml.Node, problem, remedy string) error {
	return fault.Fault{Line: node.Line, Column: node.Column, Problem: problem, Remedy: remedy}
}

// firstMisfit finds the first place where YAML does not fit a type, and says so in the writer's terms.
func firstMisfit(node *yaml.Node, into reflect.Type) error {
	for into.Kind() == reflect.Pointer {
		into = into.Elem()
	}
	node = cmp.Or(node.Alias, node)
	kind := into.Kind()
	readsItself := reflect.PointerTo(into).Implements(reflect.TypeFor[yaml.Unmarshaler]())
	switch {
	case into == reflect.TypeFor[yaml.Node]():
		return nil
	case !readsItself && node.Kind == yaml.MappingNode && (kind == reflect.Struct || kind == reflect.Map):
		return firstMisfitOfPairs(node, into)
	case !readsItself && node.Kind == yaml.SequenceNode && kind == reflect.Slice:
		for _, item := range node.Content {
			if misfit := firstMisfit(item, into.Elem()); misfit != nil {
				return misfit
			}
		}
		return nil
	case node.Decode(reflect.New(into).Interface()) == nil:
		return nil
	case readsItself:
		return at(node, "this is not a form that can be read here", "check its brackets and indentation")
	default:
		return needed(node, kind)
	}
}

func needed(node *yaml.Node, kind reflect.Kind) error {
	switch kind {
	case reflect.Slice, reflect.Array:
		return at(node, "a list is needed here", `write [one, two], or a line with "- " for each item`)
	case reflect.Struct, reflect.Map, reflect.Interface:
		return at(node, `"key: value" pairs are needed here`, "give each key once, on a line of its own")
	case reflect.String:
		return at(node, "text is needed here", "put quotes around it")
	case reflect.Bool:
		return at(node, "true or false is needed here", "write it with no quotes")
	default:
		return at(node, "a number is needed here", "write it with no quotes or unit")
	}
}

func firstMisfitOfPairs(node *yaml.Node, into reflect.Type) error {
	known, others := keysOf(into)
	lines := map[string]int{}
	for pair := range slices.Chunk(node.Content, 2) {
		key, value := pair[0], pair[1]
		valueType, isKnown := known[key.Value]
		switch {
		case key.Tag == "!!merge":
			continue
		case key.Kind != yaml.ScalarNode:
			return at(key, "a key is needed here", "put quotes around text that starts with a bracket")
		case lines[key.Value] > 0:
			return at(key, fmt.Sprintf("%q is already defined at line %d", key.Value, lines[key.Value]), "keep one")
		case !isKnown && others == nil:
			return at(key, fmt.Sprintf("%q is not a key here", key.Value),
				"check its spelling and indentation, and put quotes around text that has a comma in it. "+
					"The keys are "+strings.Join(slices.Sorted(maps.Keys(known)), ", "))
		case !isKnown:
			valueType = others
		}
		if misfit := firstMisfit(value, valueType); misfit != nil {
			return misfit
		}
		lines[key.Value] = key.Line
	}
	return nil
}

// keysOf returns the type of each key of a struct or a map, and that of any other key if it takes others.
func keysOf(pairs reflect.Type) (known map[string]reflect.Type, others reflect.Type) {
	known = map[string]reflect.Type{}
	switch pairs.Kind() {
	case reflect.Pointer:
		return keysOf(pairs.Elem())
	case reflect.Map:
		return known, pairs.Elem()
	default:
	}
	for field := range pairs.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		if strings.Contains(options, "inline") {
			inner, innerOthers := keysOf(field.Type)
			maps.Copy(known, inner)
			others = cmp.Or(others, innerOthers)
		} else if field.IsExported() && name != "-" {
			known[cmp.Or(name, strings.ToLower(field.Name))] = field.Type
		}
	}
	return known, others
}
