package tissue

import (
	"strings"
	"sync"
)

// A Field is one entry of a tool's result.
type Field struct {
	Name string // as in the JSON
	Kind Kind
	Tool string // [AnalyzeTool] or [ClassifyTool]

	// Aliases are what people call the field, in lower case with spaces between
	// words. The first is the plainest. No two fields share one, but one may
	// lie inside another ("confidence", "low confidence"), so prefer the longest.
	Aliases []string

	measured   func(*Measurement) Value
	classified func(*Classification) Value
}

// Fields returns the fields of both results in their JSON order, but for "tool",
// which says nothing about a slide. Callers share the table and must not change it.
func Fields() []Field { return fields() }

var fields = sync.OnceValue(func() []Field {
	return []Field{
		measured("slide", func(m *Measurement) Value { return text(m.Slide) },
			"slide", "slide name", "slide path", "slide file", "slide id",
			"file name", "filename", "case name", "case id"),
		measured("magnification", func(m *Measurement) Value { return number(m.Magnification) },
			"magnification", "mag", "zoom", "objective"),
		measured("damage_threshold_fraction", func(m *Measurement) Value { return number(m.DamageThreshold) },
			"damage threshold", "damage threshold fraction", "threshold fraction", "threshold",
			"damage cutoff", "cutoff"),
		measured("n_tiles_tissue", func(m *Measurement) Value { return number(m.TissueTiles) },
			"tissue tiles", "n tiles tissue", "tiles of tissue", "tissue tile count", "tile count", "number of tiles",
			"number of tissue tiles", "total tiles", "tiles analyzed", "tiles analysed",
			"tiles measured", "n tiles", "tiles"),
		measured("n_tiles_damaged", func(m *Measurement) Value { return number(m.DamagedTiles) },
			"damaged tiles", "n tiles damaged", "tiles damaged", "damaged tile count", "damaged count",
			"number of damaged tiles", "damaged tissue tiles"),
		measured("damage_fraction", func(m *Measurement) Value { return threeDecimals(m.DamageFraction) },
			"damage fraction", "damaged fraction", "fraction damaged",
			"fraction of damage", "fraction of damaged tiles",
			"damage rate", "damage ratio", "damage proportion", "proportion damaged", "damaged share", "share damaged",
			"damage percentage", "percent damaged", "percent damage", "damaged area", "damage level", "damage score",
			"damage estimate", "injury fraction", "tissue damage", "damage frac", "damage"),
		measured("hard_edge_rate", func(m *Measurement) Value { return threeDecimals(m.HardEdgeRate) },
			"hard edge rate", "edge rate", "hard edges", "hard edge", "hard edged tiles", "hard edge fraction",
			"hard edge ratio", "rate of hard edges", "edge fraction", "edge ratio", "edge score", "sharp edge rate",
			"sharp edges", "edges"),
		measured("confidence", func(m *Measurement) Value { return number(m.Confidence) },
			"confidence", "measurement confidence", "analysis confidence", "confidence score", "confidence level",
			"confidence value", "confidence number", "conf"),
		measured("low_confidence", func(m *Measurement) Value { return flag(m.LowConfidence) },
			"low confidence", "low confidence flag", "lowconfidence", "low conf", "confidence flag", "quality flag",
			"warning flag", "qc flag"),
		measured("usable", func(m *Measurement) Value { return flag(m.Usable) },
			"usable", "useable", "usable flag", "usability"),
		measured("notes", func(m *Measurement) Value { return text(m.Notes) },
			"notes", "note", "notes field", "notes text", "quality notes", "quality note", "qc notes", "qc note",
			"tool notes", "remarks", "remark"),

		classified("features_from", func(c *Classification) Value { return text(c.FeaturesFrom) },
			"features from", "features file", "features path"),
		classified("label", func(c *Classification) Value { return text(c.Label) },
			"label", "class", "classification", "predicted label", "predicted class", "class label", "prediction",
			"diagnosis", "category", "verdict"),
		classified("probability", func(c *Classification) Value { return threeDecimals(c.Probability) },
			"probability", "prob", "class probability", "label probability", "classifier probability",
			"predicted probability", "model probability", "likelihood"),
		classified("classes_the_model_knows",
			func(c *Classification) Value { return text(strings.Join(c.Classes, ", ")) },
			"known classes", "classes the model knows", "model classes", "possible classes", "possible labels"),
		classified("model", func(c *Classification) Value { return text(c.Model) },
			"model name", "model version", "classifier name", "model"),
		classified("model_card", func(c *Classification) Value { return text(c.ModelCard) },
			"model card", "model limitations", "model limits"),
		classified("upstream_low_confidence", func(c *Classification) Value { return flag(c.UpstreamLowConfidence) },
			"upstream low confidence", "upstream flag"),
		classified("upstream_notes", func(c *Classification) Value { return text(c.UpstreamNotes) },
			"upstream notes", "upstream note"),
	}
})

func measured(name string, get func(*Measurement) Value, aliases ...string) Field {
	return Field{Name: name, Kind: get(&Measurement{}).Kind, Tool: AnalyzeTool, Aliases: aliases, measured: get}
}

func classified(name string, get func(*Classification) Value, aliases ...string) Field {
	return Field{Name: name, Kind: get(&Classification{}).Kind, Tool: ClassifyTool, Aliases: aliases, classified: get}
}
