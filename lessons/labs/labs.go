// Package labs runs scopelab's take-home tools from inside a lesson, and
// returns what a terminal would have shown.
package labs

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"example.com/scopelab/agents/labs/admission"
	"example.com/scopelab/agents/labs/capabilities"
	"example.com/scopelab/data/store"
)

// A Command is one use of a tool. Exactly one field is set.
type Command struct {
	Admit   *Admit `yaml:"admit"`
	Drill   bool   `yaml:"drill"`
	Install bool   `yaml:"install"`
	Clean   bool   `yaml:"clean"`
	// Endpoint calls a tool at an agent's filtered endpoint.
	Endpoint *Endpoint `yaml:"endpoint"`
	// Background is the arguments of `scopelab bg`, which is run in a practice repository.
	Background []string `yaml:"bg"`
	// Collect moves a background run's results into the workspace.
	Collect *Collect `yaml:"collect"`
}

// An Output is a command line, and what it printed.
type Output struct {
	Line, Text string
	// Skipped says why the command cannot be run here. Text is then empty.
	Skipped string
}

// A Lab runs commands for one learner.
type Lab struct {
	Workspace *store.Workspace
	// Program is the path of scopelab itself, or "" where no process may be started.
	Program string

	// practice is the folder of the repository for background runs, once there is one.
	practice string
}

// A tool is a command's line, as a learner would type it, and the work that it stands for.
type tool struct {
	line string
	run  func(context.Context, *Lab) (string, error)
}

func (c Command) tools() []tool {
	var tools []tool
	if c.Admit != nil {
		tools = append(tools, tool{c.Admit.line(), c.Admit.run})
	}
	if c.Drill {
		tools = append(tools, tool{"scopelab drill", drill})
	}
	if c.Install {
		tools = append(tools, tool{"scopelab install", install})
	}
	if c.Clean {
		tools = append(tools, tool{"scopelab clean", clean})
	}
	if c.Endpoint != nil {
		tools = append(tools, tool{"scopelab mcp --agent " + c.Endpoint.Agent, c.Endpoint.run})
	}
	if c.Background != nil {
		tools = append(tools, backgroundTool(c.Background))
	}
	if c.Collect != nil {
		tools = append(tools, tool{c.Collect.line(), c.Collect.run})
	}
	return tools
}

// Validate reports a command that names no tool, or several.
func (c Command) Validate() error {
	if len(c.tools()) != 1 {
		return errors.New("a command is exactly one of admit, drill, install, clean, endpoint, bg and collect")
	}
	// Other flags would let a course's file allow a shell, call a live model or leave the practice repository.
	for _, arg := range c.Background {
		if strings.HasPrefix(arg, "-") && arg != "--follow" && arg != "--force" {
			return fmt.Errorf("a lesson may give bg only --follow and --force, not %s", arg)
		}
	}
	return nil
}

// String returns the line that a valid command stands for.
func (c Command) String() string { return c.tools()[0].line }

// Run carries out a valid command. As in a terminal, a refusal is part of the output.
func (l *Lab) Run(ctx context.Context, c Command) Output {
	t := c.tools()[0]
	text, err := t.run(ctx, l)
	if skip, ok := errors.AsType[skipped](err); ok {
		return Output{Line: t.line, Skipped: skip.why}
	}
	if err != nil {
		text += fmt.Sprintln("scopelab:", err)
	}
	return Output{Line: t.line, Text: text}
}

type skipped struct{ why string }

func (s skipped) Error() string { return s.why }

func drill(context.Context, *Lab) (string, error) {
	result, err := admission.Drill(admission.Fixture)
	return result.String(), err
}

func install(ctx context.Context, l *Lab) (string, error) {
	config, err := capabilities.Load(l.Workspace, OwnServer())
	if err != nil {
		return "", err
	}
	// The lab cleans up after itself, so its entries need not name a program that will last.
	report, err := capabilities.Install(ctx, l.Workspace, config, "scopelab")
	return report.String(), err
}

func clean(ctx context.Context, l *Lab) (string, error) {
	report, err := capabilities.Clean(ctx, l.Workspace)
	return report.String(), err
}
