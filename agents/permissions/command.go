package permissions

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// A command is the words of one simple shell command, with their quotes removed.
type command []string

func newCommand(call *syntax.CallExpr) command {
	var words command
	for _, word := range call.Args {
		words = append(words, literal(word))
	}
	// A wrapper such as `timeout 5` is judged by the command that it runs.
	for len(words) > 1 && words.isOneOf("timeout time nice nohup stdbuf") {
		words = words[1:]
		for len(words) > 1 && strings.IndexAny(words[0], "-0123456789") == 0 {
			words = words[1:]
		}
	}
	return words
}

// literal returns a word without its quotes. What only running it could tell becomes "$".
func literal(word *syntax.Word) string {
	return literalParts(word.Parts)
}

func literalParts(parts []syntax.WordPart) string {
	var text strings.Builder
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			text.WriteString(strings.ReplaceAll(part.Value, `\`, ""))
		case *syntax.SglQuoted:
			text.WriteString(part.Value)
		case *syntax.DblQuoted:
			text.WriteString(literalParts(part.Parts))
		default:
			text.WriteString("$")
		}
	}
	return text.String()
}

func (c command) String() string { return strings.Join(c, " ") }

func (c command) name() string {
	if len(c) == 0 {
		return ""
	}
	return c[0]
}

func (c command) isOneOf(names string) bool { return slices.Contains(strings.Fields(names), c.name()) }

func (c command) hasFlag(prefixes ...string) bool {
	return slices.ContainsFunc(c, func(word string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(word, prefix) })
	})
}

// operands returns the arguments that are not flags.
func (c command) operands() []string {
	var operands []string
	for _, word := range c[min(1, len(c)):] {
		if !strings.HasPrefix(word, "-") {
			operands = append(operands, word)
		}
	}
	return operands
}

// The programs whose arguments Claude Code understands. Path rules cannot see
// into any other, which is why python3 reads a file that cat may not.
const (
	fileReaders  = "cat head tail wc ls find sort uniq cut paste column file stat diff cmp strings hexdump od base64 nl tac du md5sum sha1sum sha256sum"
	fileSearches = "grep rg sed awk jq" // the first operand is a pattern or a program
	fileWriters  = "cp mv rm rmdir mkdir touch tee"
	fileless     = "cd echo printf pwd true false date whoami uname which basename dirname seq sleep tr test"
)

// files returns the paths that the command is known to read and to change.
func (c command) files() (reads, writes []string) {
	operands := c.operands()
	if c.isOneOf(fileSearches) {
		operands = operands[min(1, len(operands)):]
	}
	switch {
	case c.isOneOf(fileWriters), c.name() == "sed" && c.hasFlag("-i", "--in-place"):
		return nil, operands
	case c.isOneOf(fileReaders), c.isOneOf(fileSearches), c.name() == "cd":
		return operands, nil
	}
	return nil, nil
}

// readsOnly reports whether the command runs without approval.
func (c command) readsOnly() bool {
	switch c.name() {
	case "git":
		return c[1:].isOneOf("status log diff show blame ls-files rev-parse")
	case "find":
		return !c.hasFlag("-exec", "-ok", "-delete", "-fprint", "-fls")
	case "sed":
		return !c.hasFlag("-i", "--in-place")
	case "sort":
		return !c.hasFlag("-o", "--output")
	case "awk":
		return false
	}
	return c.isOneOf(fileReaders) || c.isOneOf(fileSearches) || c.isOneOf(fileless)
}
