package score

import (
	"reflect"
	"strings"
	"testing"

	"example.com/scopelab/data"
	"example.com/scopelab/tissue"
)

func analyze(t *testing.T, slide string, options tissue.Options) tissue.Result {
	t.Helper()
	file, err := data.Starter().Open(slide)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	result, err := tissue.Analyze(file, slide, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestExpectedTableIsInThePixels(t *testing.T) {
	for _, row := range Expected() {
		if got := analyze(t, row.Slide, tissue.Defaults()); !reflect.DeepEqual(got, row.Result) {
			t.Errorf("%s:\n got %+v %+v\nwant %+v %+v", row.Case,
				got.Measurement, got.Classification, row.Result.Measurement, row.Result.Classification)
		}
	}
}

func TestCaseTakesANameOrAPath(t *testing.T) {
	for _, name := range []string{"necrosis", "Necrosis", "data/case_necrosis_histology.pgm", `data\case_necrosis_histology.pgm`} {
		if got := mustCase(t, name).Case; got != "necrosis" {
			t.Errorf("Case(%q) = %s", name, got)
		}
	}
	if _, err := Case("fold"); err == nil || !strings.Contains(err.Error(), "fold_artifact") {
		t.Errorf("Case(fold) = %v, want an error that lists the cases", err)
	}
}
