package claudecode

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/data/store"
)

// The test binary is claude when these are set.
const (
	scriptVariable = "FAKE_CLAUDE_SCRIPT"
	visitVariable  = "FAKE_CLAUDE_VISIT"
)

func TestMain(m *testing.M) {
	if os.Getenv(scriptVariable) == "" {
		os.Exit(m.Run())
	}
	if err := play(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// A visit is what the fake claude was given, and what it found.
type visit struct {
	Args  []string
	Dir   string
	Input []string
	// Files holds the Markdown in the folder, and the files that flags name, by flag.
	Files map[string]string
}

func (v visit) flag(name string) string {
	if i := slices.Index(v.Args, name); i >= 0 {
		return v.Args[i+1]
	}
	return ""
}

// play prints a stream, and waits for input where claude would. A line that is no JSON is an order to the fake.
func play() error {
	v := visit{Args: os.Args[1:], Files: map[string]string{}}
	v.Dir, _ = os.Getwd()
	keep := func(key, path string) {
		content, _ := os.ReadFile(path)
		v.Files[key] = string(content)
	}
	keep("--settings", v.flag("--settings"))
	keep("--mcp-config", v.flag("--mcp-config"))
	_ = fs.WalkDir(os.DirFS("."), ".", func(name string, _ fs.DirEntry, _ error) error {
		if strings.HasSuffix(name, ".md") {
			keep(name, name)
		}
		return nil
	})
	input := bufio.NewReader(os.Stdin)
	await := func() error {
		line, err := input.ReadString('\n')
		if err != nil {
			return fmt.Errorf("the input was closed too soon: %w", err)
		}
		v.Input = append(v.Input, line)
		record, _ := json.Marshal(v)
		return os.WriteFile(os.Getenv(visitVariable), record, 0o600)
	}
	script, err := os.ReadFile(os.Getenv(scriptVariable))
	if err == nil {
		err = await()
	}
	for line := range strings.Lines(string(script)) {
		switch order, argument, _ := strings.Cut(strings.TrimSpace(line), " "); {
		case err != nil:
			return err
		case order == "hang":
			time.Sleep(time.Minute)
		case order == "crash":
			return fmt.Errorf("%s", argument)
		case order == "write":
			err = os.WriteFile(argument, []byte("written"), 0o600)
		case order == "need":
			_, err = os.Stat(argument)
		case order == "remove":
			err = os.Remove(argument)
		default:
			if fmt.Print(line); strings.Contains(line, `"control_request"`) {
				err = await()
			}
		}
	}
	_, _ = io.Copy(io.Discard, input)
	return err
}

// A fake sets up the test binary as claude.
type fake struct {
	t         *testing.T
	dir, temp string
}

func newFake(t *testing.T) *fake {
	f := &fake{t: t, dir: t.TempDir(), temp: t.TempDir()}
	t.Setenv(scriptVariable, filepath.Join(f.dir, "script"))
	t.Setenv(visitVariable, filepath.Join(f.dir, "visit"))
	return f
}

func (f *fake) runner(config Config) *Runner {
	config.Program = must(os.Executable())
	if config.Servers == nil {
		config.Servers = func() harness.Server { return saver{config.Workspace} }
	}
	config.Allows = func(tool string, input json.RawMessage) bool {
		return tool == "mcp__lab__save" || strings.Contains(string(input), `"file_path":"docs/`)
	}
	r := New(config)
	r.temp = filepath.Join(f.temp, "turn")
	return r
}

// A saver is a server whose one tool saves its input as a result.
type saver struct{ ws *store.Workspace }

func (saver) Tools() []harness.Tool {
	return []harness.Tool{{Name: "mcp__lab__save", Schema: json.RawMessage(`{"type":"object"}`)}}
}

func (s saver) Call(_ context.Context, _ string, input json.RawMessage) (string, error) {
	return "saved", s.ws.SaveResult("results/saved.json", input)
}

// plays sets the next script: each part is a line, or the name of a sample stream.
func (f *fake) plays(parts ...string) {
	var script []byte
	for _, part := range parts {
		if strings.HasSuffix(part, ".jsonl") {
			script = append(script, must(os.ReadFile(filepath.Join("stream", "testdata", part)))...)
		} else {
			script = append(script, part+"\n"...)
		}
	}
	if err := os.WriteFile(os.Getenv(scriptVariable), script, 0o600); err != nil {
		f.t.Fatal(err)
	}
}

func (f *fake) visit() (v visit) {
	if err := json.Unmarshal(must(os.ReadFile(os.Getenv(visitVariable))), &v); err != nil {
		f.t.Fatal(err)
	}
	return v
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
