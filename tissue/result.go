package tissue

import (
	"io"
	"strconv"
)

// A Result is what the two tools returned for one slide. Either part is nil if its tool did not run.
type Result struct {
	Measurement    *Measurement    `json:"measurement"`
	Classification *Classification `json:"classification"`
}

// Analyze measures a slide and, if it is usable, classifies it.
func Analyze(r io.Reader, name string, o Options) (Result, error) {
	m, err := Measure(r, name, o)
	if err != nil {
		return Result{}, err
	}
	if !m.Usable {
		return Result{Measurement: &m}, nil
	}
	c := Classify(m, name)
	return Result{Measurement: &m, Classification: &c}, nil
}

// Value returns the field of that name, and whether the result has it.
func (r Result) Value(field string) (Value, bool) {
	for _, f := range Fields() {
		switch {
		case f.Name != field:
		case f.measured != nil && r.Measurement != nil:
			return f.measured(r.Measurement), true
		case f.classified != nil && r.Classification != nil:
			return f.classified(r.Classification), true
		}
	}
	return Value{}, false
}

// A Kind is the type of a field.
type Kind int

// The kinds of field.
const (
	Number Kind = iota
	Flag
	Text
)

// A Value is the content of a field. Its Kind says which member holds it.
type Value struct {
	Kind     Kind
	Number   float64
	Decimals int // how many to print; 0 prints as many as the number needs
	Flag     bool
	Text     string
}

// String writes the value as the expected table does: 0.700, 0.95, 82, true, necrosis.
func (v Value) String() string {
	switch {
	case v.Kind == Flag:
		return strconv.FormatBool(v.Flag)
	case v.Kind == Text:
		return v.Text
	case v.Decimals > 0:
		return strconv.FormatFloat(v.Number, 'f', v.Decimals, 64)
	default:
		return strconv.FormatFloat(v.Number, 'f', -1, 64)
	}
}

func number[N int | float64](n N) Value { return Value{Kind: Number, Number: float64(n)} }
func threeDecimals(n float64) Value     { return Value{Kind: Number, Number: n, Decimals: 3} }
func flag(b bool) Value                 { return Value{Kind: Flag, Flag: b} }
func text(s string) Value               { return Value{Kind: Text, Text: s} }
