package agents

import (
	"errors"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"example.com/scopelab/data/store"
)

const commandsDir = ".claude/commands"

// A Command is a saved prompt that is run by typing a slash and its name.
type Command struct {
	Name         string // without the slash; a subfolder gives "folder:name"
	Description  string
	ArgumentHint string
	Body         string
}

// Commands returns a project's slash commands. The error names the files that
// could not be read; the other commands are still returned.
func Commands(project fs.FS) ([]Command, error) {
	paths, err := MarkdownFiles(project, commandsDir)
	var commands []Command
	for _, path := range paths {
		text, readErr := store.ReadText(project, path)
		if readErr != nil {
			err = errors.Join(err, readErr)
			continue
		}
		front, _ := readFrontmatter(store.UnifyLineEnds(text)) // a command needs none
		name := strings.TrimSuffix(strings.TrimPrefix(path, commandsDir+"/"), ".md")
		commands = append(commands, Command{
			Name:         strings.ReplaceAll(name, "/", ":"),
			Description:  front.scalar("description"),
			ArgumentHint: front.scalar("argument-hint"),
			Body:         front.body,
		})
	}
	return commands, err
}

// ExpandPrompt replaces a prompt such as "/analyze-slide data/x.pgm" with its
// command's text. Any other prompt is returned as it is, with false.
func ExpandPrompt(commands []Command, prompt string) (string, bool) {
	words := strings.Fields(prompt)
	for _, command := range commands {
		if len(words) > 0 && words[0] == "/"+command.Name {
			_, arguments, _ := strings.Cut(prompt, words[0])
			return command.Expand(strings.TrimSpace(arguments)), true
		}
	}
	return prompt, false
}

var placeholder = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\$ARGUMENTS\[\d+\]|\$ARGUMENTS|\$\d+\b`)
})

// Expand fills in $ARGUMENTS with all the arguments, and $0, $1 or $ARGUMENTS[0]
// with one each. If the body has no place for them, they are added at its end.
func (c Command) Expand(arguments string) string {
	if arguments != "" && !placeholder().MatchString(c.Body) {
		return c.Body + "\n\nARGUMENTS: " + arguments
	}
	words := splitArguments(arguments)
	return placeholder().ReplaceAllStringFunc(c.Body, func(found string) string {
		index, err := strconv.Atoi(strings.Trim(strings.TrimPrefix(found, "$ARGUMENTS"), "$[]"))
		switch {
		case found == "$ARGUMENTS":
			return arguments
		case err == nil && index < len(words):
			return words[index]
		default:
			return found
		}
	})
}

// splitArguments divides at spaces outside quotes, and expands nothing.
func splitArguments(arguments string) []string {
	var words []string
	for _, word := range argument().FindAllStringSubmatch(arguments, -1) {
		words = append(words, word[1]+word[2]+word[3])
	}
	return words
}

var argument = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"([^"]*)"|'([^']*)'|(\S+)`)
})
