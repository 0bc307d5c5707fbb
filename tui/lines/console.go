package lines

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"example.com/scopelab/data/store"
	"example.com/scopelab/tui/plain"
	"example.com/scopelab/tui/steer"
	"example.com/scopelab/tui/theme"
)

// Prompt ends the output whenever it is the learner's turn.
const Prompt = "\n> "

// unwrapped is a width that no paragraph reaches. A screen reader pauses at every line break.
const unwrapped = 1 << 16

// These unwind whatever the learner is in the middle of. All of it is saved by then.
var (
	errQuit       = errors.New("the learner has left")
	errRedirected = errors.New("the instructor has chosen another step")
)

var errTooLong = fmt.Errorf("a line may have %d KiB, so none of that one was used", store.MaxTyped>>10)

// A console is a conversation in lines, which an instructor may break into.
type console struct {
	theme *theme.Theme
	out   io.Writer
	typed <-chan string
	// broken is why out could not be written to.
	broken error

	directions <-chan steer.Direction
	held       bool
	// step is where the instructor has sent the learner, and hinted is called when they send a hint.
	step   string
	hinted func()
}

// readLines delivers each line of in, cut short just past the limit, until in or ctx ends.
func readLines(ctx context.Context, in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		reader := bufio.NewReader(in)
		var line []byte
		for {
			piece, more, err := reader.ReadLine()
			if err != nil {
				return
			}
			if len(line) <= store.MaxTyped {
				line = append(line, piece...)
			}
			if more {
				continue
			}
			select {
			case lines <- strings.TrimPrefix(string(line), "\ufeff"):
				line = nil
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}

func (c *console) write(text string) {
	if c.broken == nil {
		_, c.broken = io.WriteString(c.out, text)
	}
}

// say writes untrusted lines.
func (c *console) say(lines ...string) {
	for _, line := range lines {
		c.write(plain.Text(strings.TrimRight(line, " ")) + "\n")
	}
}

func (c *console) sayf(format string, args ...any) { c.say(fmt.Sprintf(format, args...)) }

func (c *console) sayMarkdown(text string) { c.say(c.theme.Markdown(text, unwrapped)...) }

// ask says what is wanted, and waits for a line.
func (c *console) ask(ctx context.Context, wanted string) (string, error) {
	for {
		if c.held {
			c.write(steer.Held + Prompt)
		} else {
			c.write(plain.Text(wanted) + Prompt)
		}
		if c.broken != nil {
			return "", errQuit
		}
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case direction := <-c.directions:
			if c.obey(direction); c.step != "" {
				return "", errRedirected
			}
		case line, open := <-c.typed:
			c.write("\n")
			switch {
			case !open, c.held && strings.TrimSpace(line) == "quit":
				return "", errQuit
			case len(line) > store.MaxTyped:
				c.sayProblem(errTooLong)
			case !c.held:
				return strings.ToValidUTF8(line, "\ufffd"), nil
			}
		}
	}
}

func (c *console) obey(d steer.Direction) {
	c.write("\n")
	if d.Release && c.held {
		c.say("Your instructor has let the class go on.")
	}
	c.held, c.step = d.Hold || c.held && !d.Release, d.Step
	if d.Message != "" {
		c.say("From your instructor: " + d.Message)
	}
	if d.Hint {
		c.hinted()
	}
}

func (c *console) sayProblem(err error) { c.say("Problem: " + err.Error()) }

func (c *console) sayOptions(options []string) {
	for i, option := range options {
		c.sayf("%d. %s", i+1, option)
	}
}

// none is the choice made by an empty line.
const none = -1

// choose lists options, and returns the one that is picked, from 0. enter says what an empty line does.
func (c *console) choose(ctx context.Context, options []string, enter string) (int, error) {
	c.sayOptions(options)
	return c.askNumber(ctx, len(options), "Type a number, or press Enter to "+enter+".")
}

// askNumber asks until it gets a number from 1 to most, which it counts from 0, or an empty line.
func (c *console) askNumber(ctx context.Context, most int, wanted string) (int, error) {
	for {
		line, err := c.ask(ctx, wanted)
		if err != nil || strings.TrimSpace(line) == "" {
			return none, err
		}
		if n, ok := number(line); ok && n >= 1 && n <= most {
			return n - 1, nil
		}
		c.sayf("That is not a number from 1 to %d.", most)
	}
}

// number reads "2", and "2." as it was listed, in any width of digit.
func number(line string) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSuffix(strings.TrimSpace(width.Fold.String(line)), "."))
	return n, err == nil
}
