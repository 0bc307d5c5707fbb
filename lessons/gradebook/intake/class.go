package intake

import (
	"fmt"
	"slices"

	"example.com/scopelab/lessons/class"
)

// readClass takes the work in each seat of a class's folder as that learner's hand-in.
func (r *reader) readClass(dir string) error {
	c, err := class.Open(dir)
	if err != nil {
		return err
	}
	defer c.Close()
	seats, err := c.Seats()
	if err != nil {
		return err
	}
	questions, err := c.Questions()
	if err != nil {
		return err
	}
	r.reached = map[string]bool{}
	for _, q := range questions {
		r.reached[q.ID] = q.Asked()
	}
	for _, seat := range seats {
		if h, err := seat.HandIn(); err != nil {
			r.Unread = append(r.Unread, fmt.Sprintf("the seat of %s: %v", seat.Name, err))
		} else if err := r.addHandIn(h, dir); err != nil {
			return err
		}
	}
	return nil
}

// className returns the name of the first class whose folder is among some paths, or "".
// Its gradebook is then the same however much the answers have changed since it was last graded.
func className(paths []string) (string, error) {
	i := slices.IndexFunc(paths, class.Is)
	if i < 0 {
		return "", nil
	}
	c, err := class.Open(paths[i])
	if err != nil {
		return "", err
	}
	defer c.Close()
	return c.Name()
}
