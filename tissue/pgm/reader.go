// Package pgm reads Netpbm's portable grey map, plain (P2) or raw (P5), as a
// stream of grey levels from 0 to 255.
//
// Its errors name a cause and a remedy, and never quote a pixel.
package pgm

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
)

var (
	errCutShort    = errors.New("the file is truncated: it ends before its last pixel; copy or export the slide again")
	errAboveMaxval = errors.New("a pixel is brighter than the header's maxval allows; export the slide again")
	errTooLong     = errors.New("the file holds more than the one image that its header describes; " +
		"export the slide again, one image to a file")
)

// A Reader reads the pixels of one image, row by row from the top left.
type Reader struct {
	Width, Height int

	in     *bufio.Reader
	plain  bool
	greys  []uint8 // the grey level for each sample from 0 to maxval
	unread int64   // pixels
}

// ReadPixels fills pixels with the next grey levels. With the last of them it
// checks that the file ends there, since more data means that the header is wrong.
func (r *Reader) ReadPixels(pixels []byte) error {
	var err error
	switch {
	case r.plain:
		err = r.readPlain(pixels)
	case r.sampleBytes() == 1:
		err = r.readBytes(pixels)
	default:
		err = r.readWords(pixels)
	}
	if err != nil {
		return readError(err)
	}
	if r.unread -= int64(len(pixels)); r.unread == 0 {
		return r.checkEnd()
	}
	return nil
}

// sampleBytes returns the size of a raw sample.
func (r *Reader) sampleBytes() int {
	if len(r.greys) > 256 {
		return 2
	}
	return 1
}

func (r *Reader) readBytes(pixels []byte) error {
	if _, err := io.ReadFull(r.in, pixels); err != nil || len(r.greys) == 256 {
		return err
	}
	greys := r.greys
	for i, sample := range pixels {
		if int(sample) >= len(greys) {
			return errAboveMaxval
		}
		pixels[i] = greys[sample]
	}
	return nil
}

func (r *Reader) readWords(pixels []byte) error {
	greys := r.greys
	for len(pixels) > 0 {
		n := min(len(pixels), r.in.Size()/2)
		raw, err := r.in.Peek(2 * n)
		if err != nil {
			return err
		}
		for i := range pixels[:n] {
			sample := int(binary.BigEndian.Uint16(raw[2*i:]))
			if sample >= len(greys) {
				return errAboveMaxval
			}
			pixels[i] = greys[sample]
		}
		r.skip(len(raw))
		pixels = pixels[n:]
	}
	return nil
}

func (r *Reader) checkEnd() error {
	switch err := r.skipBlanks(); {
	case err == nil:
		return errTooLong
	case errors.Is(err, io.EOF):
		return nil
	default:
		return err
	}
}

// skip passes over bytes that have been peeked at, which cannot fail.
func (r *Reader) skip(n int) { _, _ = r.in.Discard(n) }

func readError(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errCutShort
	}
	return err
}
