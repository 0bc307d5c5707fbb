package cases

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"
)

// A Condition is an expression over result fields. It is kept as parts joined by
// and, or and not, so that it can be decided on half a result, and each part can be tried alone.
type Condition struct {
	text string
	// Either join is "and", "or" or "not", over operands, or this is a single part.
	join     string
	operands []*Condition

	program   *vm.Program
	fields    []string // the program knows fields[i] as variable(i)
	constants []Value
	// simple is true of a flag alone, and of one field compared with a constant.
	simple bool
}

func (c *Condition) String() string { return c.text }

// ParseCondition reads an expression of github.com/expr-lang/expr over the vocabulary's fields.
func (v *Vocabulary) ParseCondition(text string) (*Condition, error) {
	tree, err := parser.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%q cannot be read: %s", text, exprMessage(err))
	}
	return v.condition(tree.Node)
}

func (v *Vocabulary) condition(node ast.Node) (*Condition, error) {
	joins := map[string]string{"and": "and", "&&": "and", "or": "or", "||": "or", "not": "not", "!": "not"}
	c := &Condition{text: node.String()}
	var operands []ast.Node
	switch n := node.(type) {
	case *ast.BinaryNode:
		c.join, operands = joins[n.Operator], []ast.Node{n.Left, n.Right}
	case *ast.UnaryNode:
		c.join, operands = joins[n.Operator], []ast.Node{n.Node}
	}
	if c.join == "" {
		return c, c.compile(v)
	}
	for _, operand := range operands {
		inner, err := v.condition(operand)
		if err != nil {
			return nil, err
		}
		c.operands = append(c.operands, inner)
	}
	return c, nil
}

// compile makes the program of a single part, with a variable in place of each field.
func (c *Condition) compile(v *Vocabulary) error {
	tree, err := parser.Parse(c.text) // a tree of its own, since parts of "1 < x < 2" share nodes
	if err != nil {
		return fmt.Errorf("%q cannot be read: %s", c.text, exprMessage(err))
	}
	finder := fieldFinder{vocabulary: v, part: c, types: map[string]any{}, paths: map[ast.Node]string{}}
	ast.Walk(&tree.Node, &finder)
	if len(finder.unknown) > 0 {
		return v.noSuchField(finder.unknown[0])
	}
	if len(c.fields) == 0 {
		return fmt.Errorf("%q names no field, so no result can change it", c.text)
	}
	if _, alone := tree.Node.(*ast.IdentifierNode); alone {
		if field, _ := v.Field(c.fields[0]); field.Kind != Flag {
			return fmt.Errorf("%q is no test of %s, which is %s; compare it with a value",
				c.text, field.Name, field.Kind)
		}
	}
	oneComparison := finder.nodes == 3 && len(c.constants) == 1 && compares(tree.Node, c.constants[0])
	c.simple = len(c.fields) == 1 && (finder.nodes == 1 || oneComparison)
	if c.simple && asksIfNegative(tree.Node, c.constants) {
		c.constants = append(c.constants, NumberOf(-1)) // A sweep would otherwise take the field for a count.
	}
	options := []expr.Option{expr.Env(finder.types), expr.AllowUndefinedVariables(), expr.AsBool()}
	if c.program, err = expr.Compile(tree.Node.String(), options...); err != nil {
		field, _ := v.Field(c.fields[0])
		return fmt.Errorf("%q is no test of %s, which is %s (%s)", c.text, field.Name, field.Kind, exprMessage(err))
	}
	return nil
}

// compares reports whether a node is a comparison that the values around its constant take both ways.
func compares(node ast.Node, constant Value) bool {
	operators := []string{"==", "!="}
	if constant.Kind == Number {
		operators = append(operators, "<", "<=", ">", ">=")
	}
	binary, ok := node.(*ast.BinaryNode)
	return ok && slices.Contains(operators, binary.Operator)
}

// asksIfNegative reports whether a simple part is "x < 0" or "x >= 0", written either way round.
func asksIfNegative(node ast.Node, constants []Value) bool {
	binary, ok := node.(*ast.BinaryNode)
	if !ok || !constants[0].Equal(NumberOf(0)) {
		return false
	}
	if isNumber(binary.Left) {
		return binary.Operator == ">" || binary.Operator == "<="
	}
	return binary.Operator == "<" || binary.Operator == ">="
}

func variable(i int) string { return "field" + strconv.Itoa(i) }

func exprMessage(err error) string {
	if located, ok := errors.AsType[*file.Error](err); ok {
		return located.Message
	}
	return err.Error()
}

// A fieldFinder visits a part from its leaves up, and notes its fields and constants.
type fieldFinder struct {
	vocabulary *Vocabulary
	part       *Condition
	types      map[string]any
	// paths are the names and dotted names that are no field, though they may begin one.
	// unknown holds those that have not turned out to begin one.
	paths   map[ast.Node]string
	unknown []string
	nodes   int
}

func (f *fieldFinder) Visit(node *ast.Node) {
	f.nodes++
	switch n := (*node).(type) {
	case *ast.IntegerNode:
		f.part.constants = append(f.part.constants, NumberOf(float64(n.Value)))
	case *ast.FloatNode:
		f.part.constants = append(f.part.constants, NumberOf(n.Value))
	case *ast.BoolNode:
		f.part.constants = append(f.part.constants, FlagOf(n.Value))
	case *ast.StringNode:
		f.part.constants = append(f.part.constants, TextOf(n.Value))
	case *ast.UnaryNode:
		if last := len(f.part.constants) - 1; n.Operator == "-" && isNumber(n.Node) {
			f.part.constants[last] = NumberOf(-f.part.constants[last].Number)
			f.nodes--
		}
	case *ast.NilNode:
		f.part.constants = append(f.part.constants, Value{})
	case *ast.IdentifierNode:
		if n.Value == "null" { // The rest of the file spells it so.
			*node, f.part.constants = &ast.NilNode{}, append(f.part.constants, Value{})
			return
		}
		f.visitPath(node, n.Value)
	case *ast.MemberNode:
		outer, isPath := f.paths[n.Node]
		if key, ok := n.Property.(*ast.StringNode); ok && isPath {
			f.part.constants, f.nodes = f.part.constants[:len(f.part.constants)-1], f.nodes-2
			f.unknown = f.unknown[:len(f.unknown)-1]
			f.visitPath(node, strings.TrimPrefix(outer+"."+key.Value, "$env."))
		}
	}
}

func isNumber(node ast.Node) bool {
	_, whole := node.(*ast.IntegerNode)
	_, fraction := node.(*ast.FloatNode)
	return whole || fraction
}

var nullWord = regexp.MustCompile(`\b(nil|null)\b`)

func (f *fieldFinder) visitPath(node *ast.Node, path string) {
	field, ok := f.vocabulary.Field(path)
	if !ok {
		f.paths[*node], f.unknown = path, append(f.unknown, path)
		return
	}
	if !slices.Contains(f.part.fields, field.Name) {
		f.part.fields = append(f.part.fields, field.Name)
	}
	name := variable(slices.Index(f.part.fields, field.Name))
	if field.Example.Kind != Nothing && !nullWord.MatchString(f.part.text) { // What may be null has no one type.
		f.types[name] = field.Example.native()
	}
	*node = &ast.IdentifierNode{Value: name}
}

// Holds reports whether the result is known to meet the condition. A nil condition never holds.
func (c *Condition) Holds(result Result) bool {
	if c == nil {
		return false
	}
	holds, known := c.decide(result)
	return holds && known
}

func (c *Condition) decide(result Result) (holds, known bool) {
	switch c.join {
	case "":
		return c.run(result)
	case "not":
		holds, known = c.operands[0].decide(result)
		return !holds, known
	}
	decisive, allKnown := c.join == "or", true
	for _, operand := range c.operands {
		holds, known := operand.decide(result)
		if known && holds == decisive {
			return decisive, true
		}
		allKnown = allKnown && known
	}
	return !decisive, allKnown
}

func (c *Condition) run(result Result) (holds, known bool) {
	variables := make(map[string]any, len(c.fields))
	for i, name := range c.fields {
		value, ok := result[name]
		if !ok {
			return false, false
		}
		variables[variable(i)] = value.native()
	}
	answer, err := expr.Run(c.program, variables) // It fails on a null or on a value of another type.
	return answer == true, err == nil
}

// parts returns the tests that and, or and not join.
func (c *Condition) parts() []*Condition {
	switch {
	case c == nil:
		return nil
	case c.join == "":
		return []*Condition{c}
	}
	var parts []*Condition
	for _, operand := range c.operands {
		parts = append(parts, operand.parts()...)
	}
	return parts
}

// Fields returns the fields that the condition reads, once each.
func (c *Condition) Fields() []string {
	var names []string
	for _, part := range c.parts() {
		for _, name := range part.fields {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// Alternatives returns the ways in which the condition can hold: what "or" joins at its top.
func (c *Condition) Alternatives() []*Condition {
	switch {
	case c == nil:
		return nil
	case c.join == "or":
		return append(c.operands[0].Alternatives(), c.operands[1].Alternatives()...)
	default:
		return []*Condition{c}
	}
}

func (c *Condition) causes(result Result) []string {
	var names []string
	for _, way := range c.Alternatives() {
		if way.Holds(result) {
			names = append(names, way.Fields()...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
