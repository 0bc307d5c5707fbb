package gradebook

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/scopelab/data/store"
)

// Dir is where a folder keeps its gradebooks, a file for each class.
const Dir = store.StateDir + "/gradebooks"

const format = 1

var errOtherClass = errors.New("the name is another class's")

// A Shelf holds the gradebooks of one folder.
type Shelf struct{ Folder *store.Workspace }

// Path returns where the book of a class is stored.
func Path(class string) string { return path.Join(Dir, Slug(class)+".json") }

// Names lists the classes.
func (s Shelf) Names() []string {
	names, _ := fs.Glob(s.Folder.FS(), Dir+"/[^.]*.json") // The pattern is well formed.
	for i, name := range names {
		names[i] = strings.TrimSuffix(path.Base(name), ".json")
	}
	return names
}

// Open reads a class's book. "" names the only class, so that nothing is done to the wrong one.
func (s Shelf) Open(class string) (*Book, error) {
	names := s.Names()
	switch {
	case len(names) == 0:
		return nil, errors.New("nothing has been graded in this folder; run scopelab grade FILE, or name the folder with -C")
	case class == "" && len(names) > 1:
		return nil, fmt.Errorf("this folder has several classes; choose one with --class: %s", strings.Join(names, ", "))
	case class == "":
		class = names[0]
	case !slices.Contains(names, Slug(class)):
		return nil, fmt.Errorf("there is no class %q here; choose from %s", class, strings.Join(names, ", "))
	}
	content, err := fs.ReadFile(s.Folder.FS(), Path(class))
	if err != nil {
		return nil, err
	}
	return decode(class, content)
}

// Update applies change to a class's book, read afresh under the folder's lock,
// and returns the result. If change fails, the stored book is as it was.
func (s Shelf) Update(class string, change func(*Book) error) (*Book, error) {
	var book *Book
	var refusal error
	err := s.Folder.Update(Path(class), func(old []byte) ([]byte, error) {
		if book, refusal = decode(class, old); refusal == nil {
			refusal = change(book)
		}
		if refusal != nil {
			return nil, refusal
		}
		return json.Marshal(book)
	})
	if err != nil {
		return nil, cmp.Or(refusal, err)
	}
	return book, nil
}

// Deliver takes a delivery into the named class. With no name it goes to the
// class that it continues or, if there is none, to a new one named after title.
func (s Shelf) Deliver(ctx context.Context, d Delivery, class, title string) (book *Book, notes []string, err error) {
	take := func(b *Book) (err error) {
		notes, err = b.Take(ctx, d)
		return err
	}
	if class == "" {
		if class, err = s.continued(d.Submissions); err != nil {
			return nil, nil, err
		}
	}
	if class != "" {
		book, err = s.Update(class, take)
		return book, notes, err
	}
	others := s.Names()
	for n, name := 2, Slug(title); ; n++ {
		// Only under the lock is it certain that a name is free.
		book, err = s.Update(name, func(b *Book) error {
			if len(b.Learners) > 0 {
				return errOtherClass
			}
			return take(b)
		})
		if !errors.Is(err, errOtherClass) {
			break
		}
		stem := []rune(Slug(title))
		name = fmt.Sprintf("%s-%d", string(stem[:min(len(stem), longestSlug/2)]), n)
	}
	if len(others) > 0 {
		notes = append(notes, "these answers start a new class; to add them to an earlier one, use --class "+strings.Join(others, " or "))
	}
	return book, notes, err
}

// continued returns the latest graded of the classes that submissions continue, or "".
func (s Shelf) continued(submissions []Submission) (string, error) {
	var latest Book
	for _, name := range s.Names() {
		b, err := s.Open(name)
		if err != nil {
			return "", err
		}
		if b.continuedBy(submissions) && !b.Graded.Before(latest.Graded) {
			latest = Book{Name: b.Name, Graded: b.Graded}
		}
	}
	return latest.Name, nil
}

func decode(class string, content []byte) (*Book, error) {
	b := &Book{Format: format, Name: Slug(class)}
	if content == nil {
		return b, nil
	}
	err := json.Unmarshal(content, b)
	if err := store.CheckFormat(Path(class), b.Format, format); err != nil {
		return nil, err
	}
	if err == nil && slices.ContainsFunc(b.Learners, incomplete) {
		err = errors.New("a learner's record is incomplete")
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged (%w); mend it, or move it away and grade again", Path(class), err)
	}
	return b, nil
}

func incomplete(l *Learner) bool {
	return l == nil || l.Answers == nil || slices.Contains(slices.Collect(maps.Values(l.Answers)), nil)
}
