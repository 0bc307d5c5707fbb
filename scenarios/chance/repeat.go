package chance

import (
	"context"
	"errors"
	"fmt"
)

// MaxRepeats is the most runs that one experiment may ask for.
const MaxRepeats = 1000

// maxLostInARow is when a service is taken to be down.
const maxLostInARow = 3

// ErrSpent reports that a cap on calls has been reached, so that no later run could be finished either.
var ErrSpent = errors.New("the cap on calls is reached")

// A Loss is a run that could not be finished, and so counts neither as a pass nor as a failure.
type Loss struct {
	Run int    `json:"run"` // from 1
	Why string `json:"why"`
}

// Repeat calls try so many times, numbering the takes from 0. A take that fails
// is lost, and the rest go on. The error says why they were stopped early, or
// that none finished; what try gathered until then is still good.
func Repeat(ctx context.Context, times int, try func(take int) error) ([]Loss, error) {
	losses, inARow := []Loss{}, 0
	for take := range times {
		err := try(take)
		switch {
		case err == nil:
			inARow = 0
			continue
		case ctx.Err() != nil:
			return losses, ctx.Err()
		case errors.Is(err, ErrSpent):
			return losses, err
		}
		losses = append(losses, Loss{Run: take + 1, Why: err.Error()})
		switch inARow++; {
		case inARow == take+1 && inARow == min(times, maxLostInARow):
			return losses, err
		case inARow == maxLostInARow:
			return losses, fmt.Errorf("stopped after %d runs in a row could not be finished: %w", inARow, err)
		}
	}
	return losses, nil
}
