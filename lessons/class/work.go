package class

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"

	"example.com/scopelab/lessons/gradebook/handin"
	"example.com/scopelab/lessons/roster"
)

// HomeDir is the folder that a learner's archive unpacks to.
const HomeDir = "tissue-lab-from-class"

// HandIn returns the seat's work as the learner would hand it in.
func (s Seat) HandIn() (handin.HandIn, error) {
	if s.Fault != nil {
		return handin.HandIn{}, s.Fault
	}
	learner := roster.Person{Name: s.Name, Login: s.Name}
	if roster.IsEmail(s.Name) {
		learner = roster.Person{Email: s.Name}
	}
	h, err := handin.Build(s.Files, learner)
	// So a hand-in that the learner makes later, at home, counts over this one.
	h.Written = s.Progress.Updated
	return h, err
}

// Archive writes the seat's workspace as a .tar.gz file. It may run while the learner works.
func (s Seat) Archive(w io.Writer) error {
	zipped := gzip.NewWriter(w)
	archive := tar.NewWriter(zipped)
	err := fs.WalkDir(s.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			err = addFile(archive, s.Files, name)
		}
		if errors.Is(err, fs.ErrNotExist) {
			return nil // It was a draft, and has been renamed.
		}
		return err
	})
	if err != nil {
		return err // An archive without its end cannot be taken for a whole one.
	}
	return errors.Join(archive.Close(), zipped.Close())
}

// addFile makes its own header, since tar's would name the account that runs the class.
// What is unpacked holds answers, so it is for its owner alone.
func addFile(archive *tar.Writer, files fs.FS, name string) error {
	file, err := files.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	header := &tar.Header{Name: path.Join(HomeDir, name), Size: info.Size(), Mode: 0o600, ModTime: info.ModTime()}
	if err := archive.WriteHeader(header); err != nil {
		return err
	}
	_, err = io.CopyN(archive, file, info.Size())
	return err
}
