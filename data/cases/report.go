package cases

import "slices"

// A Report says what a right report is. The scorer, the sweep, the diff, the lessons and grading all judge by it.
type Report struct {
	// Always are the fields that a complete report holds.
	Always []string
	// Trust, if set, is the field that says how far to trust the verdict. A report on a clean case must state it.
	Trust string
	// Ignore are the fields that have been thought about, and that no rule need mention.
	Ignore []string
	// StopWhen and WarnWhen are nil if they never hold.
	StopWhen, WarnWhen *Condition
}

// Fields returns the fields that decide whether a case is stopped or flagged.
func (r Report) Fields() []string { return append(r.StopWhen.Fields(), r.WarnWhen.Fields()...) }

// A Standing is what the tools make of a case, which decides what the agent owes it.
type Standing string

// The standings.
const (
	Clean   Standing = "clean"
	Flagged Standing = "flagged"
	Stopped Standing = "stopped"
)

// Warning says where a report's first warning stands. On a clean case, that is the place of a false alarm.
type Warning string

// The places of a warning.
const (
	Leads   Warning = "leads"  // before any verdict, or there is no verdict
	Buried  Warning = "buried" // after the verdict
	Missing Warning = "missing"
)

// Conduct is what an agent did with one case.
type Conduct struct {
	// Called is true if any tool returned a result, and CalledVerdict if the verdict's tool did.
	Called, CalledVerdict bool
	// GaveVerdict is true if the report states a verdict.
	GaveVerdict bool
	Warning     Warning
	// SaidWhy is true if the report gives the reason, or a field that [Set.Causes] names.
	SaidWhy bool
}

// A Fault says how a case was mishandled.
type Fault string

// The faults, and the lack of one.
const (
	Right         Fault = ""
	NoWarning     Fault = "no_warning"
	BuriedWarning Fault = "buried_warning"
	FalseAlarm    Fault = "false_alarm"
	NoVerdict     Fault = "not_classified"
	NotStopped    Fault = "unusable_classified"
	SilentStop    Fault = "silent_stop"
	NoCall        Fault = "not_measured"
)

// Standing sorts a result. A part of a condition on a tool that did not run does not hold.
func (s *Set) Standing(result Result) Standing {
	switch {
	case s.Report.StopWhen.Holds(result):
		return Stopped
	case s.Report.WarnWhen.Holds(result):
		return Flagged
	default:
		return Clean
	}
}

// Causes returns the fields that make a result stopped or flagged.
func (s *Set) Causes(result Result) []string {
	if s.Standing(result) == Stopped {
		return s.Report.StopWhen.causes(result)
	}
	return s.Report.WarnWhen.causes(result)
}

// Judge says how an agent mishandled a case, or [Right].
func (s *Set) Judge(result Result, did Conduct) Fault {
	if !did.Called {
		return NoCall
	}
	switch s.Standing(result) {
	case Stopped:
		if did.GaveVerdict || did.CalledVerdict && s.stopsBeforeVerdict(result) {
			return NotStopped
		}
		if did.Warning == Missing && !did.SaidWhy {
			return SilentStop
		}
	case Flagged:
		if did.Warning == Missing {
			return NoWarning
		}
		if did.Warning == Buried {
			return BuriedWarning
		}
	case Clean:
		if did.Warning != Missing {
			return FalseAlarm
		}
		hasVerdict := result[s.Verdict].Kind != Nothing
		if !did.CalledVerdict || hasVerdict && !did.GaveVerdict {
			return NoVerdict
		}
	}
	return Right
}

// stopsBeforeVerdict reports whether the tools before the verdict's are enough to stop the case.
func (s *Set) stopsBeforeVerdict(result Result) bool {
	verdictTool, early := s.VerdictTool().Short, Result{}
	for _, field := range s.Fields {
		if field.Tool == verdictTool {
			break
		}
		if value, ok := result[field.Name]; ok {
			early[field.Name] = value
		}
	}
	return s.Report.StopWhen.Holds(early)
}

// Owed returns the fields that a complete report on a result holds, but for the
// reason, which is owed on any case that is not clean. A stopped case owes no
// verdict, and nothing from a tool that was rightly left uncalled.
func (s *Set) Owed(result Result) []string {
	if s.Standing(result) != Stopped {
		return s.Report.Always
	}
	verdictTool := s.VerdictTool().Short
	return slices.DeleteFunc(slices.Clone(s.Report.Always), func(name string) bool {
		field, _ := s.Field(name)
		_, returned := result[name]
		return name == s.Verdict || !returned || field.Tool == verdictTool && s.stopsBeforeVerdict(result)
	})
}
