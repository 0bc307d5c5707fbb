package pgm

import (
	"errors"
	"io"
	"math"
)

var errNotNumber = errors.New("the pixels of this plain (P2) file hold something other than whole numbers; " +
	"export the slide again")

// readPlain reads samples written in decimal. Nearly all are taken straight from
// the buffer; readNumber takes the rest, and is the one judge of what is wrong.
func (r *Reader) readPlain(pixels []byte) error {
	for len(pixels) > 0 {
		sample, err := r.readNumber()
		if err != nil {
			return err
		}
		if sample >= int64(len(r.greys)) {
			return errAboveMaxval
		}
		pixels[0] = r.greys[sample]

		buffered, _ := r.in.Peek(r.in.Buffered())
		n, used := scanSamples(pixels[1:], buffered, r.greys)
		r.skip(used)
		pixels = pixels[1+n:]
	}
	return nil
}

// scanSamples converts samples until it meets anything but a valid one followed
// by a blank, and returns how many it converted and how much text they took.
func scanSamples(pixels, text, greys []byte) (n, used int) {
	for n < len(pixels) {
		at, sample := used, 0
		for at < len(text) && isDigit(text[at]) && sample < len(greys) {
			sample = sample*10 + int(text[at]-'0')
			at++
		}
		if at == len(text) || !isBlank(text[at]) || sample >= len(greys) {
			break
		}
		if at > used {
			pixels[n] = greys[sample]
			n++
		}
		used = at + 1
	}
	return n, used
}

// readNumber reads a whole number after any blanks and comments. One that is
// past every limit comes back as some other number past every limit.
func (r *Reader) readNumber() (int64, error) {
	if err := r.skipBlanks(); err != nil {
		return 0, err
	}
	var number int64
	for {
		next, err := r.in.Peek(1)
		switch {
		case errors.Is(err, io.EOF):
			return number, nil
		case err != nil:
			return 0, err
		case isBlank(next[0]) || next[0] == '#':
			return number, nil
		case !isDigit(next[0]):
			return 0, errNotNumber
		}
		number = min(number*10+int64(next[0]-'0'), math.MaxInt64/16)
		r.skip(1)
	}
}

// skipBlanks passes over white space and comments. It returns io.EOF if nothing follows them.
func (r *Reader) skipBlanks() error {
	inComment := false
	for {
		c, err := r.in.ReadByte()
		switch {
		case err != nil:
			return err
		case c == '#':
			inComment = true
		case c == '\n' || c == '\r':
			inComment = false
		case !inComment && !isBlank(c):
			return r.in.UnreadByte()
		}
	}
}

func isDigit(c byte) bool { return c-'0' <= 9 }
func isBlank(c byte) bool { return c == ' ' || c-'\t' <= '\r'-'\t' }
