package harness

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"
)

const shellTimeout = 2 * time.Minute

// shell runs a command that the learner has approved. The shell is built in,
// so a command means the same on every system.
func shell(ctx context.Context, dir, command string) (string, error) {
	if dir == "" {
		return "", errors.New("this workspace is a temporary copy in memory, where no command can run; " +
			"create one with `scopelab init`")
	}
	script, err := syntax.NewParser().Parse(strings.NewReader(command), "command")
	if err != nil {
		return "", err
	}
	var out capped
	environment := expand.ListEnviron(slices.DeleteFunc(os.Environ(), holdsSecret)...)
	runner, err := interp.New(interp.Dir(dir), interp.Env(environment), interp.StdIO(nil, &out, &out))
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, shellTimeout)
	defer cancel()
	if err := runner.Run(ctx, script); err != nil {
		return "", fmt.Errorf("the command failed: %w\n%s", err, out.String())
	}
	return cmp.Or(out.String(), "(no output)"), nil
}

// holdsSecret picks the variables that a command must not see, since what it
// prints goes to the model and into the transcript.
func holdsSecret(variable string) bool {
	name, _, _ := strings.Cut(strings.ToUpper(variable), "=")
	return slices.ContainsFunc([]string{"KEY", "TOKEN", "SECRET", "PASSWORD", "CREDENTIAL"},
		func(word string) bool { return strings.Contains(name, word) })
}
