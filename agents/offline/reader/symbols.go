package reader

// A symbol is what a phrase means to the grammar. vocabulary.txt lists the phrases of each.
type symbol string

// Symbols that make conditions.
const (
	sIf        symbol = "if"
	sUnless    symbol = "unless"
	sFor       symbol = "for" // may bring in a condition: "for a flagged run"
	sEvenIf    symbol = "evenif"
	sOtherwise symbol = "otherwise"
	sIfSo      symbol = "ifso"
	sAnyOf     symbol = "anyof" // stands for the list of conditions below it
	sAllOf     symbol = "allof"
	sMeans     symbol = "means"
	sTrue      symbol = "true"
	sFalse     symbol = "false"
	sIs        symbol = "is"
	sContains  symbol = "contains"
	sLess      symbol = "less"
	sMore      symbol = "more"
	sUnder     symbol = "under" // a comparison before a number, and otherwise a place
	sOver      symbol = "over"
	sAtMost    symbol = "atmost"
	sAtLeast   symbol = "atleast"
	sPlusMinus symbol = "plusminus"
	sBetween   symbol = "between"
	sLow       symbol = "low"
	sHigh      symbol = "high"
	sOK        symbol = "ok"
	sEmpty     symbol = "empty"
	sFlagged   symbol = "flagged"
	sSound     symbol = "sound"
	sDoubt     symbol = "doubt"
	sTopic     symbol = "topic" // a kind of trouble that the reason can name
	sError     symbol = "error"
	sAsked     symbol = "asked"
)

// Symbols that make actions.
const (
	sObtain  symbol = "obtain" // "get", "run": the work of a tool, and no part of the report
	sStop    symbol = "stop"
	sDone    symbol = "done" // a stop where there is trouble, and otherwise the end of the report
	sRefuse  symbol = "refuse"
	sGoTo    symbol = "goto" // "go to step 5"
	sProceed symbol = "proceed"
	sTreat   symbol = "treat"
	sSame    symbol = "same"
	sWarn    symbol = "warn"
	sSay     symbol = "say"
	sThat    symbol = "that"
	sCheck   symbol = "check"
	sSave    symbol = "save"
	sNot     symbol = "not"
	sOmit    symbol = "omit"
	sWithout symbol = "without"
	sLeave   symbol = "leave"
	sOut     symbol = "out"
	sOnly    symbol = "only"
	sAlways  symbol = "always"
	sUsual   symbol = "usual"
	sRound   symbol = "round"
	sExact   symbol = "exact"
	sFiles   symbol = "files"
	sEdits   symbol = "edits"
	sShell   symbol = "shell"
)

// Symbols for places in a report, and for what is put there.
const (
	sFirst   symbol = "first"
	sLast    symbol = "last"
	sBefore  symbol = "before"
	sAfter   symbol = "after"
	sInstead symbol = "instead"
	sThen    symbol = "then"
	sLayout  symbol = "layout"
	sExample symbol = "example"
	sNumbers symbol = "numbers"
	sRest    symbol = "rest"
	sStep    symbol = "step"
	sIt      symbol = "it"
)

// Symbols for the names that the tools bring.
const (
	sField   symbol = "field"
	sVerdict symbol = "verdict"
	sReason  symbol = "reason"
	sValue   symbol = "value" // one that a text field is known to take
	sInput   symbol = "input"
	sJudge   symbol = "judge" // the tool that gives the verdict
	sTool    symbol = "tool"  // any other
	sSubject symbol = "subject"
)

// Joints, and the symbols that come from the shape of the text and not from a phrase.
const (
	sAnd     symbol = "and"
	sOr      symbol = "or"
	sBut     symbol = "but"
	sBecause symbol = "because"
	sPeople  symbol = "people"
	sOther   symbol = "other" // a word that makes no rule; its kind may still guide the grammar

	sEdge      symbol = "" // what lies beyond either end of a sentence
	sComma     symbol = ","
	sColon     symbol = ":"
	sSemicolon symbol = ";"
	sQuestion  symbol = "?"
	sBracket   symbol = "("
	sNumber    symbol = "number"
	sQuote     symbol = "quote"
	sPath      symbol = "path"
	sClaim     symbol = "claim" // what follows "say that"
	sTest      symbol = "test"  // a condition, once its words have been folded into one token
)

// A kind tells the phrases of one symbol apart. In vocabulary.txt it follows a colon: [other:modal].
type kind string

const (
	unknown     kind = "unknown"     // no rule accounts for it: it is in no list, or asks for what the model cannot do
	foreign     kind = "foreign"     // a common word of another language
	indefinite  kind = "indefinite"  // a, an
	definite    kind = "definite"    // the, any, its
	modal       kind = "modal"       // must, please: it makes an order
	adverb      kind = "adverb"      // also, still: it can stand before an order's verb
	hedge       kind = "hedge"       // usually, if you like: it leaves an order to judgement
	naming      kind = "naming"      // define, deemed
	title       kind = "title"       // important, scenario: it heads a sentence, and names nothing
	style       kind = "style"       // brief, tone: its phrase is a wish about style
	outside     kind = "outside"     // ticket, technician: no tool returns it, and no report reaches it
	unit        kind = "unit"        // ms, kg
	topical     kind = "topical"     // a word of a tool's name or description
	pronoun     kind = "pronoun"     // me, us, the user
	verb        kind = "verb"        // of sFirst and sLast: what is placed comes after it, as in "begin with"
	weak        kind = "weak"        // of sSay: it may be said to a tool; of sIf: it may bring in no condition
	content     kind = "content"     // of sOnly and sUsual: it closes the list of what to report
	partial     kind = "partial"     // of a field: only part of its name was written
	placeholder kind = "placeholder" // of a field: it is a blank of a form, as in "{score}"
	cancelling  kind = "cancelling"  // of sStep: it takes a rule back, as "obsolete" does
	ordinary    kind = "ordinary"    // of sIfSo: the side of the last condition that an ordinary result is on
	vague       kind = "vague"       // of a test: it gives no value, as in "doubtful"
)
