package english

import (
	"slices"
	"strconv"
	"strings"
)

// A Number is a figure as it was written: words[From:To], which cover Span.
type Number struct {
	Span
	From, To int
	// Value is 0.7 for "70%".
	Value float64
	// Decimals is how many decimal places of Value were written: 3 for "0.700" and "23.4%".
	Decimals int
	Percent  bool
	// Spelled is true for a number in words.
	Spelled bool
}

// Numbers returns every number among words. The digits of a name such as
// "case_001" or "v2" count too; a caller that minds should look at Span.
func Numbers(words []Word) []Number {
	var numbers []Number
	for i := 0; i < len(words); i++ {
		if number, ok := NumberAt(words, i); ok {
			numbers = append(numbers, number)
			i = number.To - 1
		}
	}
	return numbers
}

// NumberAt reads the number that begins at words[i]: "0.7", ".7", "0,7", "-3", "1e-5",
// "1,200", "4 000", "70%", "70 percent", "forty-five", "two thousand" or "zero point six".
func NumberAt(words []Word, i int) (Number, bool) {
	if i >= len(words) {
		return Number{}, false
	}
	digits, to := ungroup(words[i].Text), i+1
	if words[i].Kind != Numeral {
		digits, to = spelledAt(words, i)
	}
	if digits == "" {
		return Number{}, false
	}
	for ; isThousands(words, to) && !strings.ContainsAny(digits, ".e"); to++ {
		digits += words[to].Text
	}
	digits, power, _ := strings.Cut(strings.ToLower(digits), "e")
	exponent, _ := strconv.Atoi(power) // With none it is 0.
	if zeros := multipliers[textAt(words, to)]; zeros > 0 {
		exponent, to = exponent+zeros, to+1
	}
	_, fraction, _ := strings.Cut(digits, ".")
	n := Number{From: i, To: to, Spelled: words[i].Kind != Numeral}
	switch next := textAt(words, to); {
	case next == "%" || next == "percent" || next == "percents" || next == "pct":
		n.To++
	case next == "per" && textAt(words, to+1) == "cent":
		n.To += 2
	}
	if n.Percent = n.To > to; n.Percent {
		exponent -= 2 // parsed rather than divided, so that 23.4% is exactly 0.234
	}
	if exponent != 0 {
		digits += "e" + strconv.Itoa(exponent)
	}
	n.Decimals = max(0, len(fraction)-exponent)
	var err error
	n.Value, err = strconv.ParseFloat(digits, 64)
	n.Span = Span{words[i].Start, words[n.To-1].End}
	return n, err == nil
}

// isThousands spots the end of "400 000" and "400_000". Any other three digits may be a number of their own.
func isThousands(words []Word, i int) bool {
	return textAt(words, i) == "000" && words[i-1].Kind == Numeral && words[i].Start == words[i-1].End+1
}

// ungroup reads a comma as a mark of thousands where it can be one, and otherwise as a decimal point.
func ungroup(digits string) string {
	whole, rest, ok := strings.Cut(digits, ",")
	if !ok {
		return digits
	}
	if strings.TrimPrefix(whole, "-") != "0" && (len(rest) == 3 || strings.IndexAny(rest, ",.") == 3) {
		return strings.ReplaceAll(digits, ",", "")
	}
	return whole + "." + rest
}

var (
	units = []string{
		"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
		"eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
	}
	multipliers = map[string]int{"hundred": 2, "thousand": 3, "million": 6}
	tens        = []string{"twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"}
)

// spelledAt returns the digits of a number in words, and the index after it.
func spelledAt(words []Word, i int) (digits string, to int) {
	digitAt := func(i int) int { return slices.Index(units[:10], textAt(words, i)) }
	if unit := slices.Index(units, words[i].Text); unit >= 0 {
		digits, i = strconv.Itoa(unit), i+1
	} else if ten := slices.Index(tens, words[i].Text); ten >= 0 {
		value := 20 + 10*ten
		if i++; digitAt(i) > 0 {
			value, i = value+digitAt(i), i+1
		}
		digits = strconv.Itoa(value)
	}
	next := textAt(words, i+1)
	if textAt(words, i) == "point" && (slices.Contains(tens, next) || slices.Contains(units[10:], next)) {
		hundredths, to := spelledAt(words[:min(i+3, len(words))], i+1) // "point forty-five"
		return digits + "." + hundredths, to
	}
	if textAt(words, i) != "point" || digitAt(i+1) < 0 {
		return digits, i
	}
	var fraction []byte
	for i++; digitAt(i) >= 0; i++ {
		fraction = strconv.AppendInt(fraction, int64(digitAt(i)), 10)
	}
	return digits + "." + string(fraction), i
}

func textAt(words []Word, i int) string {
	if i < 0 || i >= len(words) {
		return ""
	}
	return words[i].Text
}
