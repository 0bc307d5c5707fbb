package pgm

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
)

// readAll reads an image in pieces of an awkward size.
func readAll(src io.Reader) ([]byte, error) {
	r, err := NewReader(src)
	if err != nil {
		return nil, err
	}
	var pixels []byte
	for left := r.Width * r.Height; left > 0; {
		piece := make([]byte, min(left, 20_011))
		if err := r.ReadPixels(piece); err != nil {
			return nil, err
		}
		pixels, left = append(pixels, piece...), left-len(piece)
	}
	return pixels, nil
}

func pipe(file string) io.Reader { return iotest.OneByteReader(strings.NewReader(file)) }

func TestEverySpellingOfOneImage(t *testing.T) {
	const raster = "\n #\xff" // pixels that could pass for blanks and a comment
	encoder := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	utf16, _ := encoder.String("P2\r\n2 2\r\n255\r\n10 32\r\n35 255\r\n")
	for name, tc := range map[string]struct {
		file      string
		needsSize bool
	}{
		"plain":                      {file: "P2\n2 2\n255\n10 32\n35 255\n"},
		"plain, no last line end":    {file: "P2 2 2 255 10 32 35 255"},
		"plain, comments all over":   {file: "P2#a\n# b 7\n2#c\n2\n255 # d\n10#e\n32 35\n# f\n255 # g"},
		"plain, CR only":             {file: "P2\r# a\r2 2\r255\r10 32\r35 255\r"},
		"plain, padded":              {file: "P2\n2\t2\n255\n\n  010   032 \n0000035\t255  \n\n"},
		"plain, byte order mark":     {file: "\ufeffP2\n2 2\n255\n10 32 35 255\n"},
		"plain, UTF-16":              {file: utf16},
		"raw":                        {file: "P5\n2 2\n255\n" + raster},
		"raw, header on one line":    {file: "P5 2 2 255 " + raster},
		"raw, comment":               {file: "P5\n# made by a scanner\n2 2\n255\n" + raster},
		"raw, line end after it":     {file: "P5\n2 2\n255\n" + raster + "\n"},
		"raw, CRLF":                  {file: "P5\r\n# a\r\n2 2\r\n255\r\n" + raster},
		"raw, 16 bits and CRLF":      {file: "P5\r\n2 2\r\n65535\r\n\n\n  ##\xff\xff"},
		"raw, CR then a pixel of 10": {file: "P5\r2 2\r255\r" + raster, needsSize: true},
		"raw, blanks after maxval":   {file: "P5 \n2 2 \n255 \t\r\n" + raster, needsSize: true},
		"raw, comment after maxval":  {file: "P5\n2 2\n255 # white\n" + raster, needsSize: true},
	} {
		t.Run(name, func(t *testing.T) {
			sources := []io.Reader{strings.NewReader(tc.file)}
			if !tc.needsSize {
				sources = append(sources, pipe(tc.file))
			}
			for _, src := range sources {
				if got, err := readAll(src); err != nil || string(got) != raster {
					t.Errorf("from a %T: got %v and %v, want %v", src, got, err, []byte(raster))
				}
			}
		})
	}
}

func TestAnyMaxvalScalesToTheNearestGrey(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, maxval := range []int{1, 2, 15, 100, 254, 255, 256, 1000, 4095, 65535} {
		const width, height = 211, 199 // more than one buffer
		plain := fmt.Appendf(nil, "P2 %d %d %d\n", width, height, maxval)
		raw := fmt.Appendf(nil, "P5 %d %d %d\n", width, height, maxval)
		var want []byte
		for range width * height {
			sample := rng.IntN(maxval + 1)
			plain = fmt.Append(plain, sample, []string{" ", " ", "\n", "\r\n", "  ", " # 1\n"}[rng.IntN(6)])
			if maxval > 255 {
				raw = append(raw, byte(sample>>8))
			}
			raw = append(raw, byte(sample))
			want = append(want, byte(math.Round(float64(sample)*255/float64(maxval))))
		}
		for _, file := range [][]byte{plain, raw} {
			if got, err := readAll(bytes.NewReader(file)); err != nil || !bytes.Equal(got, want) {
				t.Errorf("%s with maxval %d is misread (error %v)", file[:2], maxval, err)
			}
		}
	}
}

func TestRefusalsNameTheCauseAndNoPixel(t *testing.T) {
	for _, tc := range []struct{ file, want string }{
		{"", "empty"},
		{"\x89PNG\r\n\x1a\n", "a PNG image"},
		{"\xff\xd8\xff\xe0", "a JPEG image"},
		{"II*\x00", "a TIFF image"},
		{"P6 1 1 255 abc", "colour"},
		{"P1 1 1 0", "black-and-white"},
		{"\x1f\x8b\x08", "unpack"},
		{"187 187 187", "starts with P2 or P5"},
		{"P5", "truncated"},
		{"P5 2 2 255", "truncated"},
		{"P5 2 2 255\nabc", "truncated"},
		{"P5 2 2 256\n\x00a\x00b\x00c\x00", "truncated"},
		{"P2 2 2 255\n187 187 187 ", "truncated"},
		{"P5 0 2 255\n", "header is damaged"},
		{"P5 -2 2 255\nabcd", "header is damaged"},
		{"P5 2x2 255\nabcd", "header is damaged"},
		{"P5 2 2 0\nabcd", "header is damaged"},
		{"P5 2 2 65536\nabcdabcd", "header is damaged"},
		{"P5 80000 50001 255\n", "4 gigapixels"},
		{"P2 4294967296 4294967296 255\n", "4 gigapixels"},
		{"P5 2 99999999999999999999999999 255\n", "4 gigapixels"},
		{"P2 3000000 1 255\n", "wide"},
		{"P2 2 2 100\n1 187 1 1", "maxval"},
		{"P2 2 2 255\n1 18446744073709551617 1 1", "maxval"},
		{"P5 2 1 100\na\xbb", "maxval"},
		{"P5 1 1 300\n\x01\xbb", "maxval"},
		{"P2 2 2 255\n1 187.5 1 1", "whole numbers"},
		{"P2 2 2 255\n1 -187 1 1", "whole numbers"},
		{"P2 2 1 255\n1 1 187", "more than the one image"},
		{"P5 2 1 255\nabcd", "more than the one image"},
	} {
		for _, src := range []io.Reader{strings.NewReader(tc.file), pipe(tc.file)} {
			_, err := readAll(src)
			if err == nil || !strings.Contains(err.Error(), tc.want) || strings.Contains(err.Error(), "187") {
				t.Errorf("%q from a %T: got %v, want an error with %q", tc.file, src, err, tc.want)
			}
		}
	}
}

func TestAShortRawFileIsRefusedBeforeItsPixelsAreRead(t *testing.T) {
	if _, err := NewReader(strings.NewReader("P5 60000 60000 255\nabc")); err == nil {
		t.Error("got no error")
	}
}

// The quick path for plain files runs only on buffered text, so a source that
// gives one byte at a time checks it against the careful path.
func FuzzPlainReadsTheSameHoweverItArrives(f *testing.F) {
	f.Add("2 2 255\n10 32 # a\n35 255\n")
	f.Add("3 1 7 07\t8 1")
	f.Fuzz(func(t *testing.T, rest string) {
		quick, quickErr := readAll(strings.NewReader("P2 " + rest))
		careful, carefulErr := readAll(pipe("P2 " + rest))
		if !bytes.Equal(quick, careful) || fmt.Sprint(quickErr) != fmt.Sprint(carefulErr) {
			t.Errorf("got %v and %v, but also %v and %v", quick, quickErr, careful, carefulErr)
		}
	})
}

func FuzzNoFileGivesMorePixelsThanItHasBytes(f *testing.F) {
	f.Add("P5\r\n2 2\r\n255\r\nabcd")
	f.Add("P5 1 2 300 #\n\x00a\x01\x00")
	f.Add("\xff\xfeP\x002\x00")
	f.Fuzz(func(t *testing.T, file string) {
		pixels, err := readAll(strings.NewReader(file))
		if err == nil && (len(pixels) == 0 || len(pixels) > len(file)) {
			t.Errorf("got %d pixels from %d bytes", len(pixels), len(file))
		}
	})
}
