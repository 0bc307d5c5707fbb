package histology

import (
	"testing"

	"example.com/scopelab/data/cases"
)

func TestOnlyTheFoldIsFlagged(t *testing.T) {
	for _, c := range Cases().Cases {
		if got := Cases().Standing(c.Result); (got == cases.Flagged) != (c.Name == "fold_artifact") {
			t.Errorf("%s stands as %s", c.Name, got)
		}
	}
}
