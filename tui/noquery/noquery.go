// Package noquery stops Bubble Tea from asking the terminal for its colours as
// it is imported, which stalls every command for five seconds if the terminal
// is silent. Go starts packages in the order of their paths, so this one runs first.
package noquery

import "github.com/charmbracelet/lipgloss"

func init() { lipgloss.SetHasDarkBackground(true) }
