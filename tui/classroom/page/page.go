// Package page is what a browser gets from a class: the page's files, the
// messages on its socket, and the workbench's frames as HTML.
package page

import (
	"embed"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	terminal "github.com/buildkite/terminal-to-html/v3"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/muesli/termenv"
)

//go:embed index.html page.css page.js
var files embed.FS

// policy lets the page run its own script and nothing else, whatever a frame might hold.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// Handler serves the page's files.
func Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServerFS(files))
	mux.HandleFunc("/colours.css", serveColours)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		mux.ServeHTTP(w, r)
	})
}

// serveColours gives a rule to each class that [HTML] uses for a terminal's 256 colours.
func serveColours(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/css")
	for n := range 256 {
		foreground, background := fmt.Sprint("fgx", n), fmt.Sprint("bgx", n)
		switch {
		case n < 8:
			foreground, background = fmt.Sprint("fg", 30+n), fmt.Sprint("bg", 40+n)
		case n < 16:
			foreground, background = fmt.Sprint("fgi", 90+n-8), fmt.Sprint("bgi", 100+n-8)
		}
		fmt.Fprintf(w, ".term-%s{color:%[3]s}.term-%[2]s{background-color:%[3]s}\n",
			foreground, background, termenv.ANSI256Color(n))
	}
}

// reversed finds reverse video, which draws the cursor. Lip Gloss puts only bold, italic and underline before it.
var reversed = regexp.MustCompile(`(\x1b\[(?:[134];)*)7([;m])`)

// converted holds the latest rows, since a whole class reads the same lessons.
var converted, _ = lru.New[string, string](4096) // It fails only for a size below 1.

// HTML returns one styled row of a frame, with its text escaped.
func HTML(row string) string {
	if html, known := converted.Get(row); known {
		return html
	}
	// The library drops reverse video, so that travels as blinking, which no screen uses and page.css draws reversed.
	html := terminal.Render([]byte(reversed.ReplaceAllString(row, "${1}5$2")))
	converted.Add(strings.Clone(row), html) // A row is part of a whole frame, which must not be kept.
	return html
}
