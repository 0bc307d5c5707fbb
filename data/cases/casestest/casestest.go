// Package casestest gives tests the cases files of three fields of work: qpcr, release-check and run-qc.
package casestest

import (
	"embed"
	"testing"

	"example.com/scopelab/data/cases"
)

//go:embed *.yaml
var files embed.FS

// Text returns the file of one field of work.
func Text(t testing.TB, name string) string {
	t.Helper()
	text, err := files.ReadFile(name + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// Load returns the set of one field of work.
func Load(t testing.TB, name string) *cases.Set {
	t.Helper()
	return Parse(t, Text(t, name))
}

// Parse returns the set that a text describes.
func Parse(t testing.TB, text string) *cases.Set {
	t.Helper()
	set, err := cases.Parse("cases.yaml", text)
	if err != nil {
		t.Fatal(err)
	}
	return set
}
