package talk_test

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"example.com/scopelab/lessons/talk"
)

func TestStoredCues(t *testing.T) {
	want := talk.Cue{
		Format: 1, Title: "3. Delegate one slide", Now: "the prediction", Next: "4. Use the command",
		Notes: "Step through slowly.",
		Began: time.Date(2027, 1, 2, 9, 0, 0, 0, time.UTC), Due: 5, Length: 45,
	}
	if got, err := talk.ReadCue(os.DirFS("testdata/format-1")); err != nil || got != want {
		t.Errorf("format 1: %+v, %v", got, err)
	}
	newer := fstest.MapFS{"cue.json": {Data: []byte(`{"format": 2, "due": []}`)}}
	if _, err := talk.ReadCue(newer); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("format 2: %v", err)
	}
}
