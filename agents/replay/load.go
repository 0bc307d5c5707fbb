package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
)

const maxBytes = 100 << 20

// A Recording holds turns to play back. It never changes, so conversations can share one.
type Recording struct {
	name   string
	turns  map[string][]turn // by the prompt on one line, oldest first
	first  string            // a prompt to offer as an example
	models []string
}

// Load reads a recording.
func Load(path string) (*Recording, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the recording (%w); "+
			"name one that --record made, as in --model replay:demo.jsonl", err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > maxBytes {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB; check that it is the file you meant",
			path, maxBytes>>20)
	}
	return read(io.LimitReader(file, maxBytes), path)
}

func read(from io.Reader, name string) (*Recording, error) {
	r := &Recording{name: name, turns: map[string][]turn{}}
	decoder := json.NewDecoder(store.Decoding(from))
	for number := 1; ; number++ {
		var t turn
		err := decoder.Decode(&t)
		if err := store.CheckFormat(name, t.Format, format); err != nil {
			return nil, err
		}
		switch {
		case err == nil && t.sound():
			r.add(t)
		case number == 1 && errors.Is(err, io.EOF):
			return nil, fmt.Errorf("%s holds no finished turn; make a recording with --record", name)
		case number == 1:
			return nil, fmt.Errorf("%s is not a recording, or its first line is damaged; make one with --record", name)
		case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF): // A crash can leave half a last line.
			return r, nil
		default:
			return nil, fmt.Errorf("turn %d of %s is damaged; delete its line, or record again", number, name)
		}
	}
}

// sound reports whether a turn has all that its consumers rely on.
func (t turn) sound() bool {
	isWhole := t.Format == format && t.Prompt != "" && t.Model != ""
	return isWhole && !slices.ContainsFunc(t.Events, func(e run.Event) bool {
		return (e.Kind == run.Called || e.Kind == run.Returned) && e.Call == nil
	})
}

func (r *Recording) add(t turn) {
	if r.first == "" {
		r.first = t.Prompt
	}
	if !slices.Contains(r.models, t.Model) {
		r.models = append(r.models, t.Model)
	}
	r.turns[wording.OneLine(t.Prompt)] = append(r.turns[wording.OneLine(t.Prompt)], t)
}

// Label says that this is a replay, and of what.
func (r *Recording) Label() string { return "replay of " + strings.Join(r.models, " and ") }
