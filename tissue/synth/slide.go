package synth

import (
	"fmt"
	"image"
	"slices"
	"strconv"
)

// A Slide is a drawn picture, in grey.
type Slide struct{ *image.Gray }

func newSlide(grey plane) Slide {
	s := Slide{image.NewGray(image.Rect(0, 0, grey.size, grey.size))}
	for i, v := range grey.values {
		s.Pix[i] = uint8(v + 0.5)
	}
	return s
}

// PGM returns the slide as a raw (P5) file.
func (s Slide) PGM() []byte { return append(s.header("P5"), s.Pix...) }

// PlainPGM returns the slide as a plain (P2) file, whose pixels can be read as text.
func (s Slide) PlainPGM() []byte {
	const perLine = 16 // the format asks for lines of at most 70 characters
	text := s.header("P2")
	for line := range slices.Chunk(s.Pix, perLine) {
		for _, grey := range line {
			text = append(strconv.AppendUint(text, uint64(grey), 10), ' ')
		}
		text[len(text)-1] = '\n'
	}
	return text
}

func (s Slide) header(magic string) []byte {
	return fmt.Appendf(nil, "%s\n%d %d\n255\n", magic, s.Rect.Dx(), s.Rect.Dy())
}
