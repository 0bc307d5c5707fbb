package main

import (
	"errors"
	"io"

	"github.com/spf13/cobra"
)

// app holds the streams and the flags that commands share.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer

	dir       string // -C
	courseDir string // --course
	casesFile string // --cases
	json      bool   // --json
	model     modelChoice
	repeat    repeatCount
}

// jsonFlag gives a command the --json flag.
func (a *app) jsonFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.json, "json", false, "print JSON")
}

// argsBetween is [cobra.RangeArgs] with a complaint that shows what to type.
func argsBetween(least, most int, complaint string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return errors.New(complaint)
		}
		return nil
	}
}
