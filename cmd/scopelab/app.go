package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"example.com/scopelab/tui/plain"
)

// app holds the streams and the flags that commands share.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer

	dir       string // -C
	courseDir string // --course
	json      bool   // --json
	model     modelChoice
	repeat    repeatCount
}

// jsonFlag gives a command the --json flag.
func (a *app) jsonFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.json, "json", false, "print JSON")
}

// printf writes for people. No escape sequence in its arguments reaches the terminal.
func (a *app) printf(format string, args ...any) {
	fmt.Fprint(a.stdout, plain.Text(fmt.Sprintf(format, args...)))
}

// notef is printf for stderr, for what is not the command's result.
func (a *app) notef(format string, args ...any) {
	fmt.Fprint(a.stderr, plain.Text(fmt.Sprintf(format, args...)))
}

// printJSON writes a value as one line of JSON.
func (a *app) printJSON(value any) error {
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	_, err := io.WriteString(a.stdout, plain.JSON(line.String()))
	return err
}
