package tui

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing/fstest"

	"example.com/scopelab/data/store"
)

// An unsavedError carries the learner's text out of a workspace that would not take it.
type unsavedError struct {
	cause error
	texts map[string]string // by the name of a file
}

func withUnsaved(err error, texts map[string]string) error {
	if len(texts) == 0 {
		return err
	}
	return &unsavedError{cause: err, texts: texts}
}

func (e *unsavedError) Unwrap() error { return e.cause }

func (e *unsavedError) Error() string {
	var message strings.Builder
	fmt.Fprintf(&message, "%v\nHere is what was not saved, for you to copy.", e.cause)
	for _, name := range slices.Sorted(maps.Keys(e.texts)) {
		fmt.Fprintf(&message, "\n\n==== %s ====\n%s", name, e.texts[name])
	}
	return message.String()
}

// rescue moves the text that an error carries, if any, to a temporary folder. Failing that, it stays there.
func rescue(closing error) error {
	unsaved, ok := errors.AsType[*unsavedError](closing)
	if !ok {
		return closing
	}
	files := fstest.MapFS{}
	for name, text := range unsaved.texts {
		// No folder of the copy is hidden, as .claude would be.
		files[strings.TrimPrefix(name, ".")] = &fstest.MapFile{Data: []byte(text)}
	}
	dir, err := os.MkdirTemp("", "scopelab-unsaved-")
	if err != nil {
		return closing
	}
	copied, err := store.Create(dir, files)
	if err != nil {
		return closing
	}
	defer copied.Close()
	const where = "What was not saved is in %s. Copy it from there before the computer restarts"
	return fmt.Errorf("%w\n"+where, unsaved.cause, dir)
}
