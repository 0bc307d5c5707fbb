// Package histology offers the tissue tools as a set of cases, which is how the rest of the workbench knows them.
package histology

import (
	_ "embed" // for cases.yaml
	"sync"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/tissue/words"
)

//go:embed cases.yaml
var casesFile string

// Cases returns the course's set. Its named cases are the rows of the expected table.
func Cases() *cases.Set { return set() }

var set = sync.OnceValue(func() *cases.Set {
	s, err := cases.Parse("the course", casesFile)
	if err != nil {
		panic(err) // The file is ours, and every test reads it.
	}
	s.Words = cases.Words{Instructions: words.Instructions, Requests: words.Requests, Reports: words.Reports}
	s.Hard, s.OnDisk, s.Source = "fold_artifact", true, slides{s}
	return s
})
