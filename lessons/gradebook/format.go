package gradebook

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons/grading"
)

// format is the version of a stored book. Format 2 added times, histories and the list of questions asked.
const format = 2

// encode writes one learner at a time. A buffer that doubles as it fills would take four times a large book's size.
func (b *Book) encode() ([]byte, error) {
	head, err := json.Marshal(struct {
		*Book
		Learners []*Learner `json:"learners,omitempty"`
	}{Book: b})
	if err != nil {
		return nil, err
	}
	pieces := [][]byte{bytes.TrimSuffix(head, []byte("}")), []byte(`,"learners":[`)}
	for i, l := range b.Learners {
		piece, err := json.Marshal(l)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			pieces = append(pieces, []byte(",\n"))
		}
		pieces = append(pieces, piece)
	}
	return bytes.Join(append(pieces, []byte("]}")), nil), nil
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
	if err == nil && slices.ContainsFunc(slices.Concat(b.Learners, b.Removed), incomplete) {
		err = errors.New("a learner's record is incomplete")
	}
	if err == nil && b.Format < format {
		err = b.migrateFormat1(content)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged (%w); repair it, or move it away and grade again", Path(class), err)
	}
	return b, nil
}

func incomplete(l *Learner) bool {
	return l == nil || l.Answers == nil || slices.Contains(slices.Collect(maps.Values(l.Answers)), nil)
}

// migrateFormat1 adds what format 1 stored in other ways. It changes no mark and no total.
func (b *Book) migrateFormat1(content []byte) error {
	var old struct {
		Learners []struct {
			Answers map[string]struct {
				First      string
				Superseded map[string]Decision
			}
		}
	}
	if err := json.Unmarshal(content, &old); err != nil {
		return err
	}
	for i, l := range b.Learners {
		for question, a := range l.Answers {
			was := old.Learners[i].Answers[question]
			if was.First != "" {
				a.remember(Attempt{Text: was.First}, false)
			}
			for _, text := range slices.Sorted(maps.Keys(was.Superseded)) {
				a.remember(Attempt{Text: text}, false)
				if at := a.find(text); at >= 0 {
					a.History[at].Decision = was.Superseded[text]
				}
			}
		}
	}
	b.Asked.IDs = idsOf(slices.DeleteFunc(b.items(), func(q grading.Question) bool { return !b.holds(q.ID) }))
	b.Format, b.Seed = format, uint64(b.Graded.UnixNano())
	b.drawSample()
	return nil
}

// keepOldFormat keeps a copy of a book that is about to be stored in a format that its writer cannot open.
func (s Shelf) keepOldFormat(class string) error {
	file, err := s.Folder.FS().Open(Path(class))
	if err != nil {
		return nil // There is no book yet, or the update will say what is wrong with it.
	}
	defer file.Close()
	current := fmt.Appendf(nil, `{"format":%d,`, format)
	if start, _ := io.ReadAll(io.LimitReader(file, int64(len(current)))); bytes.Equal(start, current) {
		return nil
	}
	return s.Folder.Keep(Path(class))
}
