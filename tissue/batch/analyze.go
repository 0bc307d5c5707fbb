package batch

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"

	"example.com/scopelab/tissue"
)

// Analyze yields the result or the error of each slide in turn, until ctx ends.
// As it reads, it tells progress what share of all the bytes is done.
func Analyze(
	ctx context.Context, slides []Slide, o tissue.Options, progress func(share float64),
) iter.Seq2[tissue.Result, error] {
	return func(yield func(tissue.Result, error) bool) {
		var total, finished int64
		for _, slide := range slides {
			total += slide.Size
		}
		for _, slide := range slides {
			result, err := slide.analyze(o, func(read int64) error {
				progress(float64(finished+min(read, slide.Size)) / float64(max(total, 1)))
				return ctx.Err()
			})
			if ctx.Err() != nil || !yield(result, err) {
				return
			}
			finished += slide.Size
		}
	}
}

func (s Slide) analyze(o tissue.Options, watch func(read int64) error) (tissue.Result, error) {
	file, err := s.open()
	if err != nil {
		return tissue.Result{}, err
	}
	defer file.Close()
	return tissue.Analyze(&watchedFile{File: file, watch: watch}, s.Name, o)
}

// A watchedFile reports how far it has been read, and stops if the watcher says so.
type watchedFile struct {
	fs.File
	watch func(read int64) error
	read  int64
}

func (f *watchedFile) Read(p []byte) (int, error) {
	if err := f.watch(f.read); err != nil {
		return 0, err
	}
	n, err := f.File.Read(p)
	f.read += int64(n)
	return n, err
}

// Seek lets the slide's reader learn the length of the file.
func (f *watchedFile) Seek(offset int64, whence int) (int64, error) {
	if file, ok := f.File.(io.Seeker); ok {
		return file.Seek(offset, whence)
	}
	return 0, errors.ErrUnsupported
}
