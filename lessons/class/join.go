package class

import (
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

// A Refusal is an error that is worded for a learner. Any other may name this machine's files.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// The reasons for which a learner is turned away.
const (
	ErrWrongCode Refusal = "that is not the class code, or your rejoin code"
	ErrTaken     Refusal = "that name has a seat already. If it is yours, give your rejoin code, or ask your " +
		"instructor for a new one. If not, join under another name"
	ErrFull    Refusal = "the class is full; tell your instructor"
	ErrBadName Refusal = "a name has up to 64 letters, digits, spaces and . _ - ' + @, and starts with a letter " +
		"or a digit; join under another"
	ErrPlaceholder Refusal = "connect again with your own name in place of " + Placeholder
	ErrNoSeat      Refusal = "there is no seat of that name; check its spelling"
	ErrRevoked     Refusal = "your instructor has given this seat a new rejoin code. The work is saved; " +
		"ask for the code to go on"
	ErrNoCalls Refusal = "you have used your share of the live model; quit and connect again to go on with " +
		"the offline model"
)

// A Proof is what somebody has shown at a door: a code that they typed, or else a key that they hold.
type Proof struct {
	Name, Code string
	// Key is a fingerprint.
	Key string
}

// A Pass lets its holder use a seat until that seat is given a new rejoin code.
type Pass struct {
	// Name is the seat's, as the register spells it.
	Name string
	// Newcomer is set if there is no seat yet, and the holder has to [Class.Join].
	Newcomer   bool
	rejoinHash string
}

// KeyFits reports whether a name has a seat and, if so, whether the key with this fingerprint made it.
func (c *Class) KeyFits(name, key string) (seated, fits bool, err error) {
	r, err := c.read()
	seat := r.find(name)
	return seat != nil, seat != nil && seat.fits(key), err
}

// Admit judges a proof. A seat opens to its key or its rejoin code; the class code lets in only a newcomer.
func (c *Class) Admit(proof Proof) (Pass, error) {
	r, err := c.read()
	switch seat := r.find(proof.Name); {
	case err != nil:
		return Pass{}, err
	case seat != nil && (seat.fits(proof.Key) || codeMatches(proof.Code, seat.RejoinHash)):
		return Pass{Name: seat.Name, rejoinHash: seat.RejoinHash}, nil
	case !codeMatches(proof.Code, hashCode(r.Code)):
		return Pass{}, ErrWrongCode
	}
	return Pass{Name: proof.Name, Newcomer: true}, r.checkFree(proof.Name)
}

func (e *entry) fits(key string) bool { return e.Key != "" && e.Key == key }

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
		r.Seats = append(r.Seats, entry{
			Name: tidyName(name), Folder: newFolder(name), Key: key, RejoinHash: hashCode(rejoinCode),
			Inbox: Inbox{Step: r.Steering.Step},
		})
		return nil
	})
	return rejoinCode, err
}

// newFolder has a random part, so that no name can lead to another's work, on any file system.
func newFolder(name string) string {
	return path.Join(seatsDir, gradebook.Slug(name)+"-"+newCode(2))
}

// Reissue gives a seat a new rejoin code. Its old code, its key and every [Pass] stop working.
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

// tidyName makes the same of two names that look the same. A tablet's keyboard curls an apostrophe.
func tidyName(name string) string {
	return wording.OneLine(strings.ReplaceAll(norm.NFKC.String(name), "’", "'"))
}

func validName(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	if !unicode.In(first, unicode.Letter, unicode.Digit) || utf8.RuneCountInString(name) > longestName {
		return false
	}
	return !strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && !strings.ContainsRune(" ._-'+@", r)
	})
}
