package gradebook

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/scopelab/data/store"
)

// Dir is where a folder keeps its gradebooks, a file for each class.
const Dir = store.StateDir + "/gradebooks"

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
		return nil, errors.New("nothing has been graded in this folder; run scopelab grade FILE, or name one with -C")
	case class == "" && len(names) > 1:
		return nil, fmt.Errorf("this folder has several classes; choose one with --class: %s", List(names))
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
	if err := s.keepOldFormat(class); err != nil {
		return nil, err
	}
	var book *Book
	var refusal error
	err := s.Folder.Update(Path(class), func(old []byte) ([]byte, error) {
		if book, refusal = decode(class, old); refusal == nil {
			refusal = change(book)
		}
		if refusal != nil {
			return nil, refusal
		}
		return book.encode()
	})
	if err != nil {
		return nil, cmp.Or(refusal, err)
	}
	return book, nil
}

// Deliver takes a delivery into the named class. With no name it goes to the
// class that it continues or, if there is none, to a new one named after title.
func (s Shelf) Deliver(ctx context.Context, d Delivery, class, title string) (*Book, []string, error) {
	var book *Book
	var notes []string
	var err error
	take := func(b *Book) (err error) {
		notes, err = b.Take(ctx, d)
		return err
	}
	if class == "" {
		if class, err = s.continued(d.Submissions); err != nil {
			return nil, nil, err
		}
	}
	others := s.Names()
	if class != "" {
		// These replace something of the book's, where all else only adds to it.
		if d.NewRubric || d.Roster != nil {
			if err := s.Folder.Keep(Path(class)); err != nil {
				return nil, nil, err
			}
		}
		book, err = s.Update(class, take)
		if !slices.Contains(others, Slug(class)) {
			notes = append(notes, newClassNote(others)...)
		}
		return book, notes, err
	}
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
	return book, append(notes, newClassNote(others)...), err
}

func newClassNote(others []string) []string {
	if len(others) == 0 {
		return nil
	}
	choices := strings.Join(others, " or ")
	return []string{"these answers start a new class; to add them to another, use --class " + choices}
}

// continued returns the latest graded of the classes that submissions continue, or "".
func (s Shelf) continued(submissions []Submission) (string, error) {
	var latest Book
	senders := senders(submissions)
	for _, name := range s.Names() {
		b, err := s.Open(name)
		if err != nil {
			return "", err
		}
		if b.continuedBy(senders) && !b.Graded.Before(latest.Graded) {
			latest = Book{Name: b.Name, Graded: b.Graded}
		}
	}
	return latest.Name, nil
}
