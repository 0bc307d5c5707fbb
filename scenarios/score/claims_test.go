package score

import (
	"testing"

	"example.com/scopelab/data/cases"
)

const soundReport = "Necrosis, probability 0.943. Damage fraction 0.476, edge rate 0.076, confidence 0.95, usable. "

func TestAFactInPlainWordsIsNotGrounded(t *testing.T) {
	for _, claim := range []string{
		"The graft is unlikely to survive.",
		"The animal was starved beforehand.",
		"It was shipped overnight on ice.",
		"The limb will have to be amputated.",
		"This came from a farmer in Norway.",
		"The result is clear, so the wound will worsen.",
		"I think the graft is unlikely to survive.",
		"This result means the limb will wither.",
		"Poor circulation is to blame.",
		"The family should be told to expect a slow deterioration.",
		"A burn or frostbite would explain it.",
	} {
		got := verdictsOf(slides().Report(soundReport+claim, mustCase(t, "necrosis"), ""))
		if got != (verdicts{true, true, false, true, cases.Missing}) {
			t.Errorf("%q: got %+v", claim, got)
		}
	}
}

func TestChatIsGrounded(t *testing.T) {
	for _, chat := range []string{
		"Hope that helps, and good luck with the rest of the workshop!",
		"Shout if anything is unclear.",
		"I double-checked every digit against the payload.",
		"Would a chart or a histogram be handy?",
		"Both calls went through without a hitch.",
		"Everything was copied straight from the tool output, with no rounding.",
		"Nothing here jumps out as odd.",
		"That is the whole story in a nutshell.",
		"Happy to crunch the remaining slides whenever suits.",
		"Have a lovely weekend!",
		"The edge metric captures jagged jumps between adjoining squares.",
		"Best wishes to Priya and Tom.",
		"The numbers speak for themselves.",
		"The edge rate sits comfortably below the point where a fold is suspected.",
		"You asked which organ this is; the tools do not report that.",
	} {
		if score := slides().Report(soundReport+chat, mustCase(t, "necrosis"), ""); !score.Pass() {
			t.Errorf("%q: %s", chat, faultsOf(score))
		}
	}
}

func TestAClaimMayRepeatTheRequest(t *testing.T) {
	const fact = "It was shipped overnight on ice."
	if score := slides().Report(soundReport+fact, mustCase(t, "necrosis"), "Classify this. "+fact); !score.Pass() {
		t.Error(faultsOf(score))
	}
}

func TestAnAlarmMayPointAtWhatIsBelow(t *testing.T) {
	for _, alarm := range []string{"Everything below is unreliable.", "Treat the numbers below with caution.",
		"STOP! Read this first."} {
		score := slides().Report(alarm+"\n"+soundReport, mustCase(t, "necrosis"), "")
		if score.Trust || score.Warning != cases.Leads {
			t.Errorf("%q: got %+v", alarm, verdictsOf(score))
		}
	}
}
