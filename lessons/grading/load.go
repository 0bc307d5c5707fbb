package grading

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/scopelab/data/store"
)

// format is the newest version of the rubric file that this package reads.
const format = 1

// LoadRubric reads and checks the named YAML file, and the example files that it names.
func LoadRubric(fsys fs.FS, name string) (Rubric, error) {
	text, err := store.ReadText(fsys, name)
	if err != nil {
		return Rubric{}, fmt.Errorf("cannot read the rubric: %w", err)
	}
	rubric, err := parseRubric(text)
	if err != nil {
		return Rubric{}, fmt.Errorf("%s: %w", name, err)
	}
	for i := range rubric.Questions {
		q := &rubric.Questions[i]
		if err := q.loadExamples(fsys, path.Dir(name)); err != nil {
			return Rubric{}, fmt.Errorf("%s: question %s: %w", name, q.ID, err)
		}
	}
	return rubric, nil
}

func parseRubric(text string) (Rubric, error) {
	var rubric Rubric
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	err := decoder.Decode(&rubric)
	switch {
	case rubric.Format > format:
		return Rubric{}, fmt.Errorf("it is in format %d, and this scopelab reads up to %d; update scopelab", rubric.Format, format)
	case err != nil && !errors.Is(err, io.EOF):
		return Rubric{}, explainYAML(err)
	}
	var more yaml.Node
	if decoder.Decode(&more) == nil && len(more.Content[0].Content) > 0 {
		return Rubric{}, errors.New(`a rubric is one document; remove the "---" and list every question under the first "questions:"`)
	}
	return rubric, rubric.check()
}

// explainYAML rewords the decoder's first complaint, which speaks of Go types.
func explainYAML(err error) error {
	mismatch, ok := errors.AsType[*yaml.TypeError](err)
	if !ok {
		return fmt.Errorf("%w; check the indentation, and put quotes around text that has a colon in it", err)
	}
	problem := mismatch.Errors[0]
	for _, wording := range [][2]string{
		{`field (.*) not found in type grading\.(\w+)`, `"$1" is not a key of this $2; check its spelling, and put quotes around text that has a comma in it`},
		{`cannot unmarshal .* into \[\].*`, `a list is needed here; write [one, two], or a line with "- " for each item`},
		{`cannot unmarshal .* into string`, `text is needed here; put quotes around it`},
		{`cannot unmarshal .* into (grading\.|map).*`, `"key: value" pairs are needed here; see docs/rubrics.md`},
	} {
		problem = regexp.MustCompile(wording[0]).ReplaceAllString(problem, wording[1])
	}
	return errors.New(problem)
}

func (q *Question) loadExamples(fsys fs.FS, dir string) error {
	if q.ExampleFile == "" {
		return nil
	}
	name := path.Join(dir, q.ExampleFile)
	if !fs.ValidPath(name) || path.IsAbs(q.ExampleFile) {
		return fmt.Errorf("example_file %s is outside the rubric's folder; move it there and give its relative path", q.ExampleFile)
	}
	text, err := store.ReadText(fsys, name)
	if err != nil {
		return fmt.Errorf("cannot read its example_file: %w", err)
	}
	for i, line := range strings.Split(text, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		var example Example
		decoder := json.NewDecoder(strings.NewReader(line))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&example); err != nil {
			return fmt.Errorf(`%s line %d: %w; write each line as {"text": "...", "met": ["..."]}`, name, i+1, err)
		}
		if err := q.checkExample(example); err != nil {
			return fmt.Errorf("%s line %d: %w", name, i+1, err)
		}
		q.Examples = append(q.Examples, example)
	}
	return nil
}
