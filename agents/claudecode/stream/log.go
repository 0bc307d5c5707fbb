package stream

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/store"
)

// A Log is a saved stream or a transcript.
type Log struct {
	Turns []Turn
	// Cut says where the file stops short, or is nil. The turns hold all that came before.
	Cut error
}

// A Turn is a turn of a [Log], with its [Decoder.Faults].
type Turn struct {
	run.Turn
	Faults map[string]error
}

// IsLog reports whether a file that begins with head was written by Claude Code.
func IsLog(head []byte) bool {
	for row := range Rows(bytes.NewReader(head)) {
		if row.Type != "" && row.SessionID+row.SavedSessionID != "" {
			return true
		}
	}
	return false
}

// Read reads a saved stream or a transcript. The path, which may be "", is where
// a transcript lies: its subagents are in files of their own, beside it.
func Read(r io.Reader, path string) Log {
	reader := logReader{subagents: findSubagents(path)}
	reader.beginTurn()
	for row, err := range Rows(r) {
		if err != nil {
			reader.log.Cut = err
			break
		}
		reader.add(row)
	}
	if reader.streamed && !reader.decoder.Done() && reader.log.Cut == nil {
		reader.log.Cut = errors.New("it ends before Claude Code's result")
	}
	reader.endTurn()
	return reader.log
}

type logReader struct {
	subagents map[string]subagentFile // by the id of the Agent call
	log       Log
	turn      run.Turn
	decoder   *Decoder
	streamed  bool // it is a stream, which ends with a result
	hasMain   bool // it is not a subagent's own file
}

func (l *logReader) beginTurn() {
	l.turn = run.Turn{}
	l.decoder = NewDecoder(l.turn.Add)
}

func (l *logReader) endTurn() {
	if len(l.turn.Events) > 0 || l.decoder.opened[0].fault != nil {
		l.log.Turns = append(l.log.Turns, Turn{l.turn, l.decoder.Faults()})
	}
	l.beginTurn()
}

func (l *logReader) add(row Row) {
	l.streamed = l.streamed || row.SessionID != "" && row.SavedSessionID == ""
	l.hasMain = l.hasMain || row.Type == "user" && !row.Sidechain
	text := row.Message.Content.text()
	switch {
	case row.Sidechain && l.hasMain:
	case row.Subtype == "init" && l.decoder.Done():
		l.endTurn()
	case row.Type != "user" || row.Parent != "" || text == "" || row.Message.Content[0].Type == "tool_result":
		l.follow(row)
	case row.Compacted || strings.HasPrefix(text, "<task-notification>"):
	case row.Meta:
		l.turn.Add(run.MainEvent(run.Expanded, text))
	case !l.streamed:
		l.endTurn()
		l.turn.Add(run.MainEvent(run.Prompted, text))
	}
}

// follow decodes a row, and then the file of each subagent that the row starts.
func (l *logReader) follow(row Row) {
	l.decoder.Add(row)
	for _, b := range row.Message.Content {
		file, ok := l.subagents[b.ID]
		if !ok {
			continue
		}
		delete(l.subagents, b.ID)
		sub := l.decoder.open(b.ID, file.Agent)
		if err := l.followFile(file); err != nil {
			sub.fault = fmt.Errorf("cannot read %s: %w", file.path, err)
		} else if sub.ended = sub.said != ""; !sub.ended && sub.fault == nil {
			sub.fault = ErrUnfinished
		}
	}
}

func (l *logReader) followFile(file subagentFile) error {
	r, err := os.Open(file.path)
	if err != nil {
		return err
	}
	defer r.Close()
	for row, err := range Rows(r) {
		if err != nil {
			return err
		}
		row.Parent = file.CallID
		l.follow(row)
	}
	return nil
}

// A subagentFile is the transcript of one subagent, as its .meta.json describes it.
type subagentFile struct {
	Agent  string `json:"agentType"`
	CallID string `json:"toolUseId"`
	path   string
}

// findSubagents looks in Claude Code's own place, and directly beside a transcript that was copied out of it.
func findSubagents(transcript string) map[string]subagentFile {
	files := map[string]subagentFile{}
	if transcript == "" {
		return files
	}
	for _, dir := range []string{filepath.Dir(transcript), strings.TrimSuffix(transcript, filepath.Ext(transcript))} {
		folder := os.DirFS(dir)
		names, _ := fs.Glob(folder, "subagents/*.meta.json") // The pattern is well formed.
		for _, name := range names {
			file := subagentFile{path: filepath.Join(dir, strings.TrimSuffix(name, ".meta.json")+".jsonl")}
			// A subagent whose description cannot be read is reported as missing.
			text, err := store.ReadText(folder, name)
			if err == nil && json.Unmarshal([]byte(text), &file) == nil && file.CallID != "" {
				files[file.CallID] = file
			}
		}
	}
	return files
}
