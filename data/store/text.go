package store

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on text, in bytes.
const (
	MaxTextFile = 1 << 20  // an agent, settings or other text file
	MaxTyped    = 64 << 10 // a prompt or a written answer
)

// Exists reports whether fsys has a file or folder of that name.
func Exists(fsys fs.FS, name string) bool {
	_, err := fs.Stat(fsys, name)
	return err == nil
}

// ReadText reads a text file of up to [MaxTextFile] bytes from fsys.
func ReadText(fsys fs.FS, name string) (string, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return DecodeText(file, name)
}

// ReadOptional is [ReadText] for a file that need not exist, and is then empty.
func ReadOptional(fsys fs.FS, name string) (string, error) {
	text, err := ReadText(fsys, name)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return text, err
}

// ReadTextFile reads a text file of up to [MaxTextFile] bytes that the user
// named on the command line, and that may be anywhere.
func ReadTextFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return DecodeText(file, path)
}

// DecodeText reads up to [MaxTextFile] bytes of UTF-8, or of UTF-16 with a byte
// order mark. The name is for messages.
func DecodeText(r io.Reader, name string) (string, error) {
	raw := readBuffers.Get().(*bytes.Buffer)
	defer readBuffers.Put(raw)
	raw.Reset()
	if _, err := raw.ReadFrom(io.LimitReader(r, MaxTextFile+1)); err != nil {
		return "", fmt.Errorf("cannot read %s: %w", name, err)
	}
	if raw.Len() > MaxTextFile {
		return "", fmt.Errorf("%s is larger than the limit of 1 MiB; check that it is the file you meant", name)
	}
	return Decode(raw.Bytes()), nil
}

// readBuffers lets most files be read in one call, where a new buffer would have to grow.
var readBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Decode is [DecodeText] for bytes in hand, of any length.
func Decode(raw []byte) string {
	text, _, _ := transform.Bytes(decoder(), raw) // Both decoders replace what they cannot read.
	return string(text)
}

// Decoding is [Decode] for a stream.
func Decoding(r io.Reader) io.Reader { return transform.NewReader(r, decoder()) }

func decoder() transform.Transformer { return unicode.BOMOverride(unicode.UTF8.NewDecoder()) }

// IsUTF16 reports whether a file begins with the mark of UTF-16, which scopelab reads and Claude Code does not.
func IsUTF16(fsys fs.FS, name string) bool {
	file, err := fsys.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	mark, _ := io.ReadAll(io.LimitReader(file, 2)) // Whoever reads the file reports its faults.
	return string(mark) == "\xff\xfe" || string(mark) == "\xfe\xff"
}

// UnifyLineEnds returns text with LF in place of each CRLF and each bare CR.
func UnifyLineEnds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// Digest returns a text's SHA-256. It takes CRLF for LF, since git and editors change one into the other.
func Digest(text string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.ReplaceAll(text, "\r\n", "\n"))))
}
