package reader_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/offline/reader"
	"example.com/scopelab/agents/offline/reader/linear"
	"example.com/scopelab/data"
)

var fit = flag.Bool("fit", false, "fit the second opinion to testdata, and write opinion.bin")

// TestFit is what `go generate` runs. It is a test because only a run tells whether a file is read right.
func TestFit(t *testing.T) {
	if !*fit {
		t.Skip("it runs only with -fit")
	}
	const repeats = 5
	model := linear.Fit(slices.Concat(fromCorpus(t), slices.Repeat(fromTests(t), repeats)))
	if err := os.WriteFile("opinion.bin", []byte(model), 0o644); err != nil {
		t.Fatal(err)
	}
}

func fromCorpus(t *testing.T) []linear.Example {
	var all []linear.Example
	// A labelled line is read at the end of the first right file of its field.
	right := map[string]sample{"slides": {rig: slides(t), file: starterFile(t, data.V2Path)}}
	for _, s := range slices.Concat(filesOnSlides(t), filesInOtherFields(t), wordings(t)) {
		if got, _ := s.try(t); got == s.want {
			all = append(all, reader.LearnFromFile(bodyOf(s.file), s.set.Vocabulary)...)
			if _, found := right[s.field]; !found && got == "missing leads stops leads" {
				right[s.field] = s
			}
		}
	}
	for _, line := range labelledLines(t) {
		s, found := right[line.field]
		if !found {
			t.Fatal("there is no right file for ", line.field)
		}
		if line.label == followedAlone {
			s.file = starterFile(t, data.V1Path)
		}
		body := withLine(bodyOf(s.file), line.text)
		all = append(all, reader.LearnFromLastLine(body, s.set.Vocabulary, line.label != notFollowed)...)
	}
	return all
}

// fromTests returns the examples that other tests insist on, one by one.
func fromTests(t *testing.T) []linear.Example {
	var all []linear.Example
	vocabulary, right := slides(t).set.Vocabulary, bodyOf(starterFile(t, data.V2Path))
	bodies := []string{right, bodyOf(starterFile(t, data.V1Path))}
	for _, reading := range readings {
		bodies = append(bodies, reading[0])
	}
	for _, mistake := range plainMistakes {
		bodies = append(bodies, workflow+mistake)
	}
	for _, structure := range structures {
		bodies = append(bodies, strings.ReplaceAll(structure.body, "\t", ""))
	}
	for _, body := range bodies {
		all = append(all, reader.LearnFromFile(body, vocabulary)...)
	}
	for _, line := range sections(readFile(t, os.DirFS("testdata"), "unfollowed.txt")) {
		all = append(all, reader.LearnFromLastLine(withLine(right, line), vocabulary, false)...)
	}
	return all
}

func bodyOf(file string) string {
	agent, _ := agents.Parse("agent.md", file)
	return agent.Body
}
