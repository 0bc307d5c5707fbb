package reader_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/scopelab/data"
)

// bounds are the most files, in a thousand, that may be misread, misread with no mark, and marked.
type bounds struct{ wrong, silent, marked int }

// checkSamples holds files to the reader's promise. The second opinion never learns from a file that is misread, so
// the count of those with no mark is a fair test of it.
func checkSamples(t *testing.T, samples []sample, most bounds) {
	t.Helper()
	var wrong, marked int
	var silent []string
	for _, s := range samples {
		got, isMarked := s.try(t)
		if isMarked {
			marked++
		}
		if got != s.want {
			wrong++
		}
		if got != s.want && !isMarked {
			silent = append(silent, fmt.Sprintf("got %s, want %s\n%s", got, s.want, s.listing(s.file)))
		}
	}
	n := len(samples)
	t.Logf("of %d files, %d are misread, %d of them with no mark, and %d are marked", n, wrong, len(silent), marked)
	if 1000*wrong > most.wrong*n || 1000*marked > most.marked*n {
		t.Error("too many are misread or marked")
	}
	if 1000*len(silent) > most.silent*n {
		t.Errorf("too many are misread with no mark:\n%s", strings.Join(silent, "\n"))
	}
}

func TestTheCoursesFilesAreReadWhole(t *testing.T) {
	r := slides(t)
	for path, want := range map[string]string{data.V1Path: "missing missing stops",
		data.V2Path: "leads missing stops"} {
		file := starterFile(t, path)
		if got, marked := r.outcomes(t, file); got != want || marked {
			t.Errorf("%s: got %s, want %s\n%s", path, got, want, r.listing(file))
		}
	}
}

func TestFilesOnSlides(t *testing.T) {
	t.Parallel()
	checkSamples(t, filesOnSlides(t), bounds{wrong: 40, silent: 1, marked: 200})
}

func TestFilesInOtherFields(t *testing.T) {
	t.Parallel()
	checkSamples(t, filesInOtherFields(t), bounds{wrong: 85, silent: 4, marked: 265})
}

func TestWordings(t *testing.T) {
	t.Parallel()
	checkSamples(t, wordings(t), bounds{wrong: 20, silent: 0, marked: 100})
}

func TestALineThatIsNotFollowedInFullIsMarkedAndMatters(t *testing.T) {
	r, right := slides(t), starterFile(t, data.V2Path)
	for _, line := range sections(readFile(t, os.DirFS("testdata"), "unfollowed.txt")) {
		unread := r.run(t, withLine(right, line))[0].Unread
		if len(unread) == 0 || unread[len(unread)-1].Text != line || !unread[len(unread)-1].Matters {
			t.Errorf("%s\nunread: %v", line, unread)
		}
	}
}
