package classroom

import (
	"cmp"
	"context"
	"crypto/rand"
	"io"
	"strings"
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"example.com/scopelab/lessons/class"
	"example.com/scopelab/tui"
	"example.com/scopelab/tui/classroom/page"
)

const (
	// awayTime is how long a sitting waits for its page to come back. A tablet drops its socket whenever it sleeps.
	awayTime = 30 * time.Minute
	// keptText is how much of plain mode's text a page that comes back can catch up on.
	keptText = 64 << 10
)

const errQuit class.Refusal = "your work is saved"

// A browser is a learner's page, through as many links as it takes. The workbench goes on between them,
// so a page that comes back finds its conversation, its open screen and its half-typed prompt.
type browser struct {
	id           string
	plain, light bool
	window       window
	keys         *io.PipeReader
	typist       *io.PipeWriter
	end          context.CancelCauseFunc

	mu   sync.Mutex
	link *link // nil while the page is away
	away *time.Timer
	// over is set once the sitting is.
	over  bool
	taken int
	frame string
	// text is the end of what plain mode has written, and written the length of it all.
	text    string
	written int
}

func newBrowser(hello page.Hello, end context.CancelCauseFunc) *browser {
	b := &browser{id: rand.Text(), plain: hello.Plain, light: hello.Light, window: newWindow(), end: end}
	b.keys, b.typist = io.Pipe()
	b.window.drawn = b.draw
	b.away = time.AfterFunc(awayTime, func() { end(nil) })
	return b
}

func (b *browser) show(ctx context.Context, config tui.Config) error {
	keys := &keyboard{Reader: b.keys, end: b.end}
	if b.plain {
		return runPlain(ctx, config, keys, b)
	}
	if b.light {
		config.Theme = cmp.Or(config.Theme, "light")
	}
	config.Renderer = newRenderer(termenv.ANSI256)
	return b.window.run(ctx, config, tea.WithInput(keys), tea.WithOutput(io.Discard), tea.WithoutRenderer())
}

func (b *browser) sayGoodbye(reason error) {
	b.mu.Lock()
	l := b.link
	b.mu.Unlock()
	if l == nil {
		return
	}
	l.end(cmp.Or(reason, error(errQuit)))
	select {
	case <-l.closed:
	case <-time.After(goodbyeTime):
	}
}

// close lets go of a browser whose sitting is over. A page that has only just come back tries again.
func (b *browser) close() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.over = true
	b.away.Stop()
	b.end(nil)
	_ = b.keys.Close() // It cannot fail.
	if b.link != nil {
		b.link.end(nil)
	}
}

func (b *browser) isConnected() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.link != nil
}

func (b *browser) attach(l *link, size page.Size) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.over {
		l.end(nil)
	}
	if b.link != nil {
		b.link.end(errReplaced)
	}
	b.link = l
	b.away.Stop()
	b.window.resize(size.Columns, size.Rows)
}

func (b *browser) detach(l *link) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.link == l && !b.over {
		b.link = nil
		b.away.Reset(awayTime)
	}
}

// take ignores a link that has been replaced, whose page sends its keys again on the new one.
func (b *browser) take(from *link, input page.Input) {
	b.mu.Lock()
	current := b.link == from
	if current && input.Keys == "" {
		b.window.resize(input.Columns, input.Rows)
	} else if current {
		b.taken++
	}
	b.mu.Unlock()
	if current && input.Keys != "" {
		_, _ = io.WriteString(b.typist, input.Keys) // It fails only once the sitting is over.
	}
}

func (b *browser) draw(frame string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if frame != b.frame {
		b.frame = frame
		b.wakeLink()
	}
}

// Write takes plain mode's text.
func (b *browser) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.text, b.written = b.text+string(p), b.written+len(p)
	if extra := len(b.text) - len(p) - keptText; extra > 0 {
		b.text = b.text[extra:]
	}
	b.wakeLink()
	return len(p), nil
}

func (b *browser) wakeLink() {
	if b.link == nil {
		return
	}
	select {
	case b.link.changed <- struct{}{}:
	default:
	}
}

// updateFor returns what a link has yet to send, and counts it as sent.
func (b *browser) updateFor(l *link) page.Update {
	b.mu.Lock()
	frame, text := b.frame, b.text
	update := page.Update{Taken: b.taken, Read: b.written}
	b.mu.Unlock()

	unread := min(max(update.Read-l.read, 0), len(text))
	update.Text, l.read = text[len(text)-unread:], update.Read
	if frame == "" {
		return update
	}
	rows := strings.Split(frame, "\n")
	update.Rows, update.Height = map[int]string{}, len(rows)
	for i, row := range rows {
		if i >= len(l.rows) || l.rows[i] != row {
			update.Rows[i] = page.HTML(row)
		}
	}
	l.rows = rows
	return update
}
