package harness

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"example.com/scopelab/data/store"
)

// Limits on what one call brings into a context.
const (
	maxLineLength = 2000
	maxOutput     = 30_000
)

// CutMark ends a line, or on a line of its own an output, that reached a limit.
const CutMark = "[the rest was cut]"

// fileTools are Read, Write, Edit, Glob and Grep, confined to a workspace.
type fileTools struct {
	ws *store.Workspace
	// hides reports whether a rule keeps a file out of searches.
	hides func(name string) bool
}

func (f fileTools) read(in ReadInput) (string, error) {
	name, err := f.existing(in.FilePath)
	if err != nil {
		return "", err
	}
	first := max(in.Offset, 1)
	var out capped
	err = f.eachLine(name, func(number int, line string) bool {
		if number >= first {
			fmt.Fprintf(&out, "%6d\t%s\n", number, line)
		}
		return (in.Limit <= 0 || number-first+1 < in.Limit) && !out.cut
	})
	return cmp.Or(out.String(), "(no lines)"), err
}

func (f fileTools) write(in WriteInput) (string, error) {
	name, err := f.ws.Resolve(in.FilePath)
	if err != nil {
		return "", err
	}
	return "Wrote " + name + ".", f.save(name, in.Content)
}

func (f fileTools) edit(in EditInput) (string, error) {
	name, err := f.existing(in.FilePath)
	if err != nil {
		return "", err
	}
	if _, err := f.ws.ReadText(name); err != nil {
		return "", err // It is too large, or it is not text.
	}
	// The raw bytes, so that all but the replaced text stays as it was saved.
	content, err := fs.ReadFile(f.ws.FS(), name)
	if err != nil {
		return "", err
	}
	text, from, to := string(content), in.OldString, in.NewString
	if strings.Contains(text, "\r\n") {
		crlf := strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n")
		from, to = crlf.Replace(from), crlf.Replace(to)
	}
	switch found := strings.Count(text, from); {
	case from == "" || found == 0:
		return "", fmt.Errorf("%s does not contain %q; read it, and quote the text exactly", name, in.OldString)
	case found > 1 && !in.ReplaceAll:
		return "", fmt.Errorf("%s contains %q %d times; quote more of the text, or set replace_all",
			name, in.OldString, found)
	}
	return "Edited " + name + ".", f.save(name, strings.ReplaceAll(text, from, to))
}

func (f fileTools) save(name, content string) error {
	if top, _, _ := strings.Cut(name, "/"); strings.EqualFold(top, store.StateDir) {
		return fmt.Errorf("%s holds scopelab's own records, and agents do not write there", store.StateDir)
	}
	return f.ws.Save(name, []byte(content))
}

// existing resolves the path of a file that must be there.
func (f fileTools) existing(written string) (string, error) {
	name, err := f.ws.Resolve(written)
	if err != nil {
		return "", err
	}
	switch info, err := fs.Stat(f.ws.FS(), name); {
	case errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("%s does not exist; check the name, and give the path from the top of the project",
			written)
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", fmt.Errorf("%s is not a file; name a file in the project", name)
	}
	return name, nil
}

// eachLine streams a file's lines, each cut to maxLineLength, until visit returns false.
func (f fileTools) eachLine(name string, visit func(number int, line string) bool) error {
	file, err := f.ws.FS().Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	lines := bufio.NewReaderSize(store.Decoding(file), maxLineLength)
	for number, midLine := 0, false; ; {
		piece, more, err := lines.ReadLine()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if !midLine {
			line := string(piece)
			if more {
				line = strings.ToValidUTF8(line, "") + " " + CutMark
			}
			if number++; !visit(number, line) {
				return nil
			}
		}
		midLine = more
	}
}
