package offline

import (
	"bytes"
	"encoding/json"
	"iter"
	"slices"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/offline/intent"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/tissue"
)

const slideEnding = ".pgm"

// A history is a stretch of the main agent's messages: all the memory that it has.
type history []harness.Message

// lastPrompt returns the index of the user's latest message, or -1.
func (h history) lastPrompt() int {
	for i, message := range slices.Backward(h) {
		if message.Role == harness.User {
			return i
		}
	}
	return -1
}

// An exchange is a call of the main agent's, and its result.
type exchange struct {
	tool   string
	input  callInput
	result harness.Message
	// batch is the same for the calls that were made together.
	batch int
}

// callInput holds what is worth recalling of any tool's input.
type callInput struct {
	Subagent      string   `json:"subagent_type"`
	Task          string   `json:"prompt"`
	File          string   `json:"file_path"`
	Slide         string   `json:"slide"`
	Features      string   `json:"features"`
	Command       string   `json:"command"`
	Out           string   `json:"out"`
	Magnification *float64 `json:"magnification"`
	Threshold     *float64 `json:"damage_threshold_fraction"`
}

// exchanges yields the calls whose input contains a text, the latest first.
// Passing over the rest undecoded keeps a long conversation as quick as a short one.
func (h history) exchanges(text string) iter.Seq[exchange] {
	wanted := []byte(text)
	return func(yield func(exchange) bool) {
		for i, message := range slices.Backward(h) {
			for j, made := range slices.Backward(message.Calls) {
				if i+1+j >= len(h) || !bytes.Contains(made.Input, wanted) {
					continue
				}
				e := exchange{tool: run.ShortName(made.Tool), result: h[i+1+j], batch: i}
				if json.Unmarshal(made.Input, &e.input) == nil && !yield(e) {
					return
				}
			}
		}
	}
}

// work returns the files and the settings of a call.
func (e exchange) work() intent.Request {
	switch e.tool {
	case harness.AgentTool:
		return intent.Parse(e.input.Task)
	case harness.ReadTool:
		return intent.Request{Verb: intent.Read, Files: []string{e.input.File}}
	case tissue.AnalyzeTool:
		return intent.Request{Verb: intent.Analyze, Files: []string{e.input.Slide}, Magnification: e.input.Magnification, Threshold: e.input.Threshold}
	default:
		return intent.Request{}
	}
}

// lastWork returns what was last done to a slide, for "that slide" and "again".
func (h history) lastWork() intent.Request {
	var last intent.Request
	batch := -1
	for e := range h.exchanges(slideEnding) {
		switch {
		case batch < 0:
			if last = e.work(); len(last.Files) > 0 {
				batch = e.batch
			}
		case e.batch == batch:
			last.Files = append(e.work().Files, last.Files...)
		default:
			return last
		}
	}
	return last
}
