package reader

import (
	"slices"
	"strings"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/english"
)

// row reads a table's row as a sentence.
func (o outliner) row(row english.Block) [][]token {
	var tokens []token
	from := o.source.start(row.Line)
	for i, text := range row.Cells {
		from += max(0, strings.Index(o.source.body[from:o.source.start(row.Line+1)], text))
		cell := o.tokenize(passage{text, from})
		if text == "..." || text == "…" { // a blank, for what its header names
			cell = where(o.tokenizeText(row.Header[i]), token.isField)
			for j := range cell {
				cell[j].Span, cell[j].kind = english.Span{Start: from, End: from + len(text)}, placeholder
			}
			tokens, from = append(tokens, cell...), from+len(text)
			continue
		}
		if len(cell) == 0 || blankCells.has(text) {
			continue
		}
		header := o.tokenizeText(row.Header[i])
		if len(cell) == 1 && cell[0].is(sNumber) { // Its side may stand in any header: "if over the limit".
			headers := o.tokenizeText(strings.Join(row.Header, ", "))
			if side := index(headers, sOver, sUnder, sMore, sLess); side >= 0 {
				sign := token{symbol: headers[side].symbol, Span: english.Span{Start: from, End: from}}
				cell = slices.Insert(cell, 0, sign)
			}
		}
		for j := range header {
			header[j].Span = english.Span{Start: from, End: from}
		}
		from = min(from+len(text), o.source.start(row.Line+1))
		tokens = append(append(tokens, underHeader(header, cell)...), cell[len(cell)-1].implied(sColon))
	}
	if tokens == nil {
		return nil
	}
	return [][]token{tokens}
}

// underHeader puts a cell's header before it, where that names the field that
// the cell tests, the step that it allows or the place that it fills.
func underHeader(header, cell []token) []token {
	breaches := isBreach(header)
	header = slices.DeleteFunc(header, func(t token) bool { return t.is(sQuestion) || t.kind == unknown })
	switch {
	case breaches && !hasField(header) && hasAction(cell):
		// "On failure", "If outside"
		breach := token{symbol: sIfSo, kind: weak, Span: english.Span{Start: cell[0].Start, End: cell[0].Start}}
		return append([]token{breach}, cell...)
	case has(header, sIf) && !hasField(header):
		if has(cell, sAlways, sOtherwise, sIf, sOnly) || operatorOf(cell[0]) != always {
			return cell
		}
		return append([]token{header[index(header, sIf)]}, cell...)
	case !hasField(header) && !has(header, sJudge, sStop, sWarn, sFirst, sLast), has(cell, sOtherwise):
		return cell
	case cell[0].is(sNot, sFalse) && header[0].holds(cases.Flag):
		cell[0].symbol = sFalse
	case cell[0].is(sNot, sFalse):
		cell[0].symbol = sNot
		return slices.Concat(cell[:1], header, cell[1:])
	case cell[0].is(sTrue) && !hasField(header):
		cell = cell[1:]
	}
	return append(header, cell...)
}

// isBreach spots the header of a column that says what to do where a row's limit is not kept.
func isBreach(header []token) bool {
	return has(header, sError, sOtherwise, sIfSo) || saysOutside(header) ||
		len(header) > 1 && header[0].is(sIf) && !has(header, sTrue, sFalse, sIs)
}
