package intake

import (
	"fmt"
	"slices"

	"example.com/scopelab/lessons/class"
)

// readClass takes the work in each seat of a class's folder as that learner's hand-in.
func (r *Report) readClass(dir string) ([]received, error) {
	c, err := class.Open(dir)
	if err != nil {
		return nil, err
	}
	defer c.Close()
	seats, err := c.Seats()
	var found []received
	for _, seat := range seats {
		if h, err := seat.HandIn(); err != nil {
			r.Unread = append(r.Unread, fmt.Sprintf("the seat of %s: %v", seat.Name, err))
		} else {
			// A seat is never withdrawn, so it needs no source.
			found = append(found, received{HandIn: h})
		}
	}
	return found, err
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
