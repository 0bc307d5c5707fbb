package class

import (
	"errors"
	"fmt"
	"path"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/scopelab/data/wording"
	"example.com/scopelab/lessons/gradebook"
)

const (
	seatsDir    = "seats"
	longestName = 64
)

// Placeholder stands for the learner's name in the join line.
const Placeholder = "YOUR-NAME"

// The reasons for which a learner is turned away. Each is worded for that learner.
var (
	ErrWrongCode   = errors.New("that is not the class code, or your rejoin code")
	ErrTaken       = errors.New("that name has a seat already. If it is yours, the password is your rejoin code, and your instructor can give you a new one. If not, connect again under another name")
	ErrFull        = errors.New("the class is full; tell your instructor")
	ErrBadName     = fmt.Errorf("a name has up to %d letters, digits, spaces and . _ - ' + @, and starts with a letter or a digit; connect again under another", longestName)
	ErrPlaceholder = errors.New("connect again with your own name in place of " + Placeholder)
	ErrNoSeat      = errors.New("there is no seat of that name; check its spelling")
	ErrNoCalls     = errors.New("you have used your share of the live model; quit and connect again to go on with the offline model")
)

// KeyFits reports whether a name has a seat and, if so, whether the key with this fingerprint made it.
func (c *Class) KeyFits(name, key string) (seated, fits bool, err error) {
	r, err := c.read()
	seat := r.find(name)
	return seat != nil, seat != nil && seat.Key != "" && seat.Key == key, err
}

// CheckCode judges a password. A seat opens to its rejoin code alone; the
// class code lets in only a newcomer, who then has to [Class.Join].
func (c *Class) CheckCode(name, typed string) (newcomer bool, err error) {
	r, err := c.read()
	switch seat := r.find(name); {
	case err != nil:
		return false, err
	case seat != nil && codeMatches(typed, seat.RejoinHash):
		return false, nil
	case !codeMatches(typed, hashCode(r.Code)):
		return false, ErrWrongCode
	}
	return true, r.checkFree(name)
}

// Join gives a newcomer a seat, unless there are so many already, and returns its
// rejoin code. The key is the fingerprint of one that they have proved to hold, or "".
func (c *Class) Join(name, key string, seats int) (rejoinCode string, err error) {
	rejoinCode = newCode(rejoinCodeGroups)
	err = c.update(func(r *register) error {
		if err := r.checkFree(name); err != nil {
			return err
		}
		if len(r.Seats) >= seats {
			return ErrFull
		}
		r.Seats = append(r.Seats, entry{Name: tidyName(name), Folder: newFolder(name), Key: key, RejoinHash: hashCode(rejoinCode)})
		return nil
	})
	return rejoinCode, err
}

// newFolder has a random part, so that no name can lead to another's work, on any file system.
func newFolder(name string) string {
	return path.Join(seatsDir, gradebook.Slug(name)+"-"+newCode(2))
}

// Reissue gives a seat a new rejoin code. Its old code and its key stop working.
func (c *Class) Reissue(name string) (rejoinCode string, err error) {
	rejoinCode = newCode(rejoinCodeGroups)
	return rejoinCode, c.updateSeat(name, func(seat *entry) error {
		seat.Key, seat.RejoinHash = "", hashCode(rejoinCode)
		return nil
	})
}

// CountModelCall counts one call to a live model, unless the seat has made so many already.
func (c *Class) CountModelCall(name string, most int) error {
	return c.updateSeat(name, func(seat *entry) error {
		if seat.ModelCalls >= most {
			return ErrNoCalls
		}
		seat.ModelCalls++
		return nil
	})
}

func (c *Class) updateSeat(name string, change func(*entry) error) error {
	return c.update(func(r *register) error {
		seat := r.find(name)
		if seat == nil {
			return ErrNoSeat
		}
		return change(seat)
	})
}

func (r register) checkFree(name string) error {
	switch {
	case !validName(tidyName(name)):
		return ErrBadName
	case strings.EqualFold(name, Placeholder):
		return ErrPlaceholder
	case r.find(name) != nil:
		return ErrTaken
	}
	return nil
}

// tidyName makes the same of two names that look the same.
func tidyName(name string) string { return wording.OneLine(norm.NFKC.String(name)) }

func validName(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.In(first, unicode.Letter, unicode.Digit) && utf8.RuneCountInString(name) <= longestName &&
		!strings.ContainsFunc(name, func(r rune) bool {
			return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && !strings.ContainsRune(" ._-'+@", r)
		})
}
