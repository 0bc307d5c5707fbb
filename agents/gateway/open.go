package gateway

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/mark3labs/mcp-go/client/transport"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/wording"
)

// quiet keeps the library's log, which would land in the middle of a screen, to itself.
var quiet = slog.New(slog.DiscardHandler)

// Open starts a server's command in a project's folder, or dials its URL, and lists its tools. The
// server is offered that folder as its root. What it prints on stderr goes to log or, if that is
// nil, into the error when it does not start. It runs until the client is closed.
func Open(ctx context.Context, server agents.Server, dir string, log io.Writer) (*Client, error) {
	server, err := Expand(server)
	if err != nil {
		return nil, err
	}
	var complaint lastWrite
	if log == nil {
		log = &complaint
	}
	dial := func() (transport.Interface, error) { return stdioTransport(server, dir, log), nil }
	if server.Command == "" {
		dial = func() (transport.Interface, error) { return httpTransport(server) }
	}
	c, err := open(ctx, server.Name, &session{dial: dial, dir: dir})
	if err != nil && complaint.String() != "" {
		err = fmt.Errorf("%w; its last words were: %s", err, &complaint)
	}
	return c, err
}

// OpenAll opens servers side by side. It returns those that answered, and the errors of the rest.
func OpenAll(ctx context.Context, servers []agents.Server, dir string, log io.Writer) (Group, error) {
	group, errs := make(Group, len(servers)), make([]error, len(servers))
	var opening sync.WaitGroup
	for i, server := range servers {
		opening.Go(func() { group[i], errs[i] = Open(ctx, server, dir, log) })
	}
	opening.Wait()
	return slices.DeleteFunc(group, func(c *Client) bool { return c == nil }), errors.Join(errs...)
}

// Describe returns the command line or the URL of an entry, as it was written, for the user to say yes to.
// It names the variables that the entry sets, since one can change what a command does.
func Describe(server agents.Server) string {
	if server.Command == "" {
		return server.URL
	}
	var words []string
	for _, name := range slices.Sorted(maps.Keys(server.Env)) {
		words = append(words, name+"=…")
	}
	for _, word := range append([]string{server.Command}, server.Args...) {
		if word == "" || strings.ContainsAny(word, " \t\n\"") {
			word = strconv.Quote(word)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func stdioTransport(server agents.Server, dir string, log io.Writer) transport.Interface {
	command := func(ctx context.Context, program string, _, args []string) (*exec.Cmd, error) {
		cmd := exec.CommandContext(ctx, program, args...)
		// A launcher such as npx can leave a child that holds stderr open.
		cmd.Dir, cmd.Stderr, cmd.WaitDelay = dir, log, time.Second
		cmd.Env = cmd.Environ()
		for name, value := range server.Env {
			cmd.Env = append(cmd.Env, name+"="+value)
		}
		return cmd, nil
	}
	return transport.NewStdioWithOptions(server.Command, nil, server.Args,
		transport.WithCommandFunc(command), transport.WithCommandLogger(quiet))
}

// lastWrite keeps the last line that a program wrote.
type lastWrite struct {
	mu   sync.Mutex
	line string
}

func (w *lastWrite) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	text := bytes.TrimSpace(p)
	w.line = cmp.Or(string(text[bytes.LastIndexByte(text, '\n')+1:]), w.line)
	return len(p), nil
}

func (w *lastWrite) String() string {
	const longest = 200
	w.mu.Lock()
	defer w.mu.Unlock()
	return wording.Shorten(w.line, longest)
}

// placeholder is narrower than os.Expand, which would also take the $ of a password or a script.
var placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$\{\w+(:-[^}]*)?\}`) })

// Expand fills in each ${NAME} and ${NAME:-default} of a server's entry from the environment.
// The result may hold keys, so show the user the entry as it was written.
func Expand(server agents.Server) (agents.Server, error) {
	var unset []string
	expand := func(text string) string {
		return placeholder().ReplaceAllStringFunc(text, func(written string) string {
			name, fallback, hasFallback := strings.Cut(written[len("${"):len(written)-len("}")], ":-")
			value, isSet := os.LookupEnv(name)
			if !isSet && !hasFallback {
				unset = append(unset, name)
			}
			return cmp.Or(value, fallback)
		})
	}
	expandValues := func(written map[string]string) map[string]string {
		values := map[string]string{}
		for name, text := range written {
			values[name] = expand(text)
		}
		return values
	}
	server.Command, server.URL = expand(server.Command), expand(server.URL)
	server.Env, server.Headers = expandValues(server.Env), expandValues(server.Headers)
	server.Args = slices.Clone(server.Args)
	for i, arg := range server.Args {
		server.Args[i] = expand(arg)
	}
	if len(unset) > 0 {
		slices.Sort(unset)
		return server, fmt.Errorf("the server %s needs %s; set that in the environment, or write ${NAME:-default}",
			server.Name, strings.Join(slices.Compact(unset), ", "))
	}
	return server, nil
}
