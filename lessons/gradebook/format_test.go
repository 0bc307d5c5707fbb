package gradebook

import (
	"fmt"
	"os"
	"testing"
)

// storedClass has a gradebook that the first release wrote, before or after it was finalised.
func storedClass(t *testing.T, stage string) (c *testClass, content string) {
	c = newClass(t)
	stored, err := os.ReadFile("testdata/format-1-" + stage + ".json")
	c.ok(err)
	c.ok(c.shelf.Folder.Put(Path("week"), stored))
	return c, string(stored)
}

func TestFormat1OpensWholeAndACopyIsKept(t *testing.T) {
	for stage, want := range map[string]string{"open": "? 1 2 0", "final": "3 1 2 1"} {
		c, original := storedClass(t, stage)
		for range 3 {
			c.ok(c.update(func(*Book) error { return nil }))
			c.is(c.marks(), want)
			c.is(fmt.Sprint(c.Format, c.Total(c.Learners[0]).OutOf, len(c.Roster)), "2 4 4")
			earlier := c.q1(1).History[0]
			c.is([]any{earlier.Text, earlier.Decision.Met, earlier.Decision.Comment, len(c.q1(1).History)},
				"[It is faster. map[short_report:false spares_context:false] Think again. 1]")
			c.is(c.Learners[2].Answers["q2"].First(), "None.")
		}
		versions, err := c.shelf.Folder.Versions()
		c.ok(err)
		if len(versions) != 1 {
			t.Fatalf("kept %v", versions)
		}
		kept, err := c.shelf.Folder.ReadText(versions[0].Path())
		c.is(kept == original && err == nil, "true")
	}
}

func TestAgentFilesOfFormat1AreRunAgainUnlessFinal(t *testing.T) {
	for stage, want := range map[string]string{"open": "1", "final": "0"} {
		c, _ := storedClass(t, stage)
		c.is(len(c.grade().ran), want)
	}
}

func TestABookThatCannotBeReadIsLeftAlone(t *testing.T) {
	for content, want := range map[string]string{
		`{"format": 3, "learners": 3}`:            "newer",
		`{"format": 1`:                            "damaged",
		`{"learners": [null]}`:                    "incomplete",
		`{"learners": [{}]}`:                      "incomplete",
		`{"removed": [{"answers": {"q1":null}}]}`: "incomplete",
	} {
		c := newClass(t)
		c.ok(c.shelf.Folder.Put(Path("week"), []byte(content)))
		c.says(c.try(rows(right)...), want)
		kept, _ := c.shelf.Folder.ReadText(Path("week"))
		c.is(kept, content)
	}
}
