package talk

import (
	"encoding/json"
	"errors"
	"io/fs"
	"time"

	"example.com/scopelab/data/store"
)

const (
	cuePath   = "cue.json"
	cueFormat = 1
)

// A Cue tells a second terminal where the talk stands. It carries the notes
// themselves, so that terminal need know nothing of the course.
type Cue struct {
	Format int    `json:"format"`
	Title  string `json:"title"`
	// Now says what the room is looking at, and Next what comes after this step.
	Now   string `json:"now"`
	Next  string `json:"next"`
	Notes string `json:"notes"`
	// Began is when the talk did. The step should end Due minutes after it, and the talk after Length.
	Began  time.Time `json:"began"`
	Due    int       `json:"due"`
	Length int       `json:"length"`
}

// Post leaves a cue in a folder that both terminals know. The zero Cue says that the talk is over.
func Post(folder *store.Workspace, cue Cue) error {
	cue.Format = cueFormat
	return folder.Update(cuePath, func([]byte) ([]byte, error) { return json.Marshal(cue) })
}

// ReadCue returns the latest cue, which has no Title if no talk is running.
func ReadCue(folder fs.FS) (Cue, error) {
	var cue Cue
	content, err := fs.ReadFile(folder, cuePath)
	if errors.Is(err, fs.ErrNotExist) {
		return cue, nil
	}
	if err == nil {
		err = json.Unmarshal(content, &cue)
	}
	if err := store.CheckFormat("the talk's cue", cue.Format, cueFormat); err != nil {
		return Cue{}, err
	}
	return cue, err
}
