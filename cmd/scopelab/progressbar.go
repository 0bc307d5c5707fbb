package main

import (
	"fmt"
	"io"
	"strings"
	"time"
)

const (
	barCells    = 30
	barDelay    = 300 * time.Millisecond // work shorter than this shows no bar
	barInterval = 100 * time.Millisecond
)

// A progressBar shows how far long work has got, on one line of a terminal.
type progressBar struct {
	out   io.Writer
	due   time.Time // when it may next be drawn
	shown bool
}

// newProgressBar returns a bar that stays silent unless out is a terminal.
func newProgressBar(out io.Writer) *progressBar {
	if !isTerminal(out) {
		out = io.Discard
	}
	return &progressBar{out: out, due: time.Now().Add(barDelay)}
}

// show draws the bar at a share from 0 to 1, if it is due.
func (b *progressBar) show(share float64) {
	if time.Now().Before(b.due) {
		return
	}
	b.due, b.shown = time.Now().Add(barInterval), true
	full := int(share * barCells)
	fmt.Fprintf(b.out, "\r%s%s %3.0f%%", strings.Repeat("█", full), strings.Repeat("░", barCells-full), 100*share)
}

// erase frees the bar's line for other output.
func (b *progressBar) erase() {
	if b.shown {
		fmt.Fprintf(b.out, "\r%*s\r", barCells+len(" 100%"), "")
		b.shown = false
	}
}
