package robot

import (
	"context"
	"errors"
	"html"
	"net/http"
	"strings"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"example.com/scopelab/tui/classroom/page"
)

// OpenPage does what the page at a URL does, and returns once it is let in. A refusal is the error's text.
func OpenPage(ctx context.Context, client *http.Client, url string, hello page.Hello) (*Terminal, page.Seated, error) {
	origin := http.Header{"Origin": {strings.TrimSuffix(url, "/")}}
	options := &websocket.DialOptions{HTTPClient: client, HTTPHeader: origin}
	socket, _, err := websocket.Dial(ctx, url+"seat", options) //nolint:bodyclose // The library does.
	if err != nil {
		return nil, page.Seated{}, err
	}
	socket.SetReadLimit(-1)
	hello.Plain = hello.Rows == Plain
	var update page.Update
	if err := errors.Join(wsjson.Write(ctx, socket, hello), wsjson.Read(ctx, socket, &update)); err != nil {
		return nil, page.Seated{}, err
	}
	if update.Seated == nil {
		return nil, page.Seated{}, errors.Join(errors.New(update.Ended), socket.CloseNow())
	}
	t := NewTerminal(hello.Rows, func(keys string) error { return wsjson.Write(ctx, socket, page.Input{Keys: keys}) })
	t.Close = socket.CloseNow
	t.Resize = func(width, height int) error {
		return wsjson.Write(ctx, socket, page.Size{Columns: width, Rows: height})
	}
	t.Show(update)
	go func() {
		defer close(t.ended)
		for {
			var next page.Update
			if wsjson.Read(ctx, socket, &next) != nil {
				return // The screen says why.
			}
			t.Show(next)
		}
	}()
	return t, *update.Seated, nil
}

// Show draws a message to the page.
func (t *Terminal) Show(update page.Update) {
	t.update(func() (isFrame bool) {
		t.loose = append(t.loose, update.Text+update.Ended...)
		for i, row := range update.Rows {
			if i < len(t.rows) {
				t.rows[i] = textOf(row)
			}
		}
		return len(update.Rows) > 0
	})
}

// textOf drops the tags of a row, in which any other "<" is escaped.
func textOf(row string) string {
	var text strings.Builder
	for row != "" {
		words, tag, _ := strings.Cut(row, "<")
		text.WriteString(words)
		_, row, _ = strings.Cut(tag, ">")
	}
	return html.UnescapeString(text.String())
}
