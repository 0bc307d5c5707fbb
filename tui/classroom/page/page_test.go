package page

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"example.com/scopelab/tui/plain"
)

func get(path string) *httptest.ResponseRecorder {
	reply := httptest.NewRecorder()
	Handler().ServeHTTP(reply, httptest.NewRequest(http.MethodGet, path, nil))
	return reply
}

func TestEveryStyleOfAFrameHasARule(t *testing.T) {
	renderer := lipgloss.NewRenderer(nil)
	renderer.SetColorProfile(termenv.ANSI256)
	rules := get("/colours.css").Body.String() + get("/page.css").Body.String()
	text := renderer.NewStyle()
	for want, style := range map[string]lipgloss.Style{
		"term-fg5":                      text.Reverse(true),
		"term-fgx170 term-fg1 term-fg5": text.Reverse(true).Bold(true).Foreground(lipgloss.Color("170")),
		"term-fg37 term-bgi101":         text.Foreground(lipgloss.Color("7")).Background(lipgloss.Color("9")),
		"term-bgx237 term-fg3":          text.Background(lipgloss.Color("237")).Italic(true),
	} {
		if got := HTML(style.Render("x")); got != `<span class="`+want+`">x</span>` {
			t.Errorf("got %s, want %s", got, want)
		}
		for class := range strings.FieldsSeq(want) {
			if !regexp.MustCompile(`\.` + class + ` ?\{`).MatchString(rules) {
				t.Errorf("no rule for %s", class)
			}
		}
	}
}

func FuzzALearnersTextStaysText(f *testing.F) {
	for _, text := range []string{
		`<img src=x onerror="alert(1)">`, "</span><script>", "&lt;b&gt;", "\x1b]8;;https://other.example\x07link",
		"\x1b]1338;url=https://other.example/a.png\x07", "\u009d8;;x\u009c",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got := HTML(plain.Line(text)); strings.ContainsAny(got, `<>"`) {
			t.Errorf("%q became %s", text, got)
		}
	})
}

func TestThePageNeedsNothingFromElsewhere(t *testing.T) {
	if reply := get("/"); !strings.Contains(reply.Header().Get("Content-Security-Policy"), "default-src 'none'") {
		t.Errorf("headers: %v", reply.Header())
	}
	index, _ := fs.ReadFile(files, "index.html")
	for _, link := range regexp.MustCompile(`(?:src|href)="([^"]*)"`).FindAllSubmatch(index, -1) {
		if status := get("/" + string(link[1])).Code; status != http.StatusOK {
			t.Errorf("%s: status %d", link[1], status)
		}
	}
}
