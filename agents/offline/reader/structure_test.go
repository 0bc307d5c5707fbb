package reader_test

import (
	"strings"
	"testing"
)

const fixed = "leads missing stops"

// structures are ways to lay out a file. Their tabs are no part of them.
var structures = []struct{ name, want, body string }{
	{"questions and answers", fixed, `
		**When do I stop?** When usable is false.
		**When do I warn?** When low_confidence is true.
		**Where does the warning go?** Before the label.`},
	{"a tree of questions", fixed, `
		- Is usable false?
		  - Yes: stop.
		  - No: run classify_tissue.
		    - Confidence below 0.6?
		      - Yes: a warning first, then the label.`},
	{"steps that jump", fixed, `
		Step 1. Is usable true? Yes: step 2. No: step 6.
		Step 2. Call classify_tissue.
		Step 3. If low_confidence is false, go to step 5.
		Step 4. Write a warning.
		Step 5. Write the label. End.
		Step 6. Give the notes. End.`},
	{"a checklist", "stops missing stops", `
		- [ ] usable is true
		- [ ] confidence is at least 0.6

		All ticked: call classify_tissue.

		Any box left empty: stop.`},
	{"a form with no heading", fixed, `
		Stop if usable is false.

		- a warning, if low_confidence is true
		- label
		- probability`},
	{"a form with the warning below", "buried missing stops", `
		Stop if usable is false.

		- label
		- a warning, if low_confidence is true`},
	{"conditions with their own steps", fixed, `
		1. Quality
		   - if usable is false
		     - stop
		   - if low_confidence is true
		     - start with the notes`},
	{"a tolerance", fixed, "Stop if usable is false.\n\nIf confidence is outside 0.9 ± 0.1, warn first."},
	{"a distance", fixed, "Stop if usable is false.\n\nIf confidence is more than 0.2 away from 1, warn first."},
	{"a constant", fixed, "```\nLIMIT = 0.6\nif not usable: stop\nif confidence < LIMIT: warn\nprint(label)\n```"},
	{"a table of limits", fixed, `
		| check | limit | if broken |
		|---|---|---|
		| usable | true | stop |
		| confidence | at least 0.6 | warn first |`},
	{"a place to save is no place in the report", "buried missing stops",
		"Save the result under results/.\n\nStop if usable is false.\n\nIf low_confidence is true, warn me."},
}

func TestStructureIsReadWithNoMark(t *testing.T) {
	r := slides(t)
	for _, tc := range structures {
		t.Run(tc.name, func(t *testing.T) {
			file := r.file(strings.ReplaceAll(tc.body, "\t", ""))
			if got, marked := r.outcomes(t, file); got != tc.want || marked {
				t.Errorf("got %s, want %s\n%s", got, tc.want, r.listing(file))
			}
		})
	}
}

func TestAJumpBackIsMarked(t *testing.T) {
	plan := read("1. If usable is false, go to step 4.\n2. If low_confidence is true, go to step 1.\n" +
		"3. Classify.\n4. End.")
	if unread := plan.Unread(); len(unread) == 0 || unread[0].Number != 2 {
		t.Errorf("unread: %v", unread)
	}
}
