package plain

import "testing"

func TestTextDisarmsControlCharacters(t *testing.T) {
	for in, want := range map[string]string{
		"a\x1b[2Jb":    "a\ufffd[2Jb",
		"a\u009b2J":    "a\ufffd2J",
		"a\r\nb\rc\td": "a\nb\ufffdc\td",
		"\u202eabc":    "\ufffdabc",
		"組織 é":         "組織 é",
	} {
		if got := Text(in); got != want {
			t.Errorf("Text(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestLineJoinsLines(t *testing.T) {
	if got := Line(" a\r\n\tb "); got != "a b" {
		t.Errorf("Line = %q", got)
	}
}

func TestJSONEscapesWhatEncodersLeave(t *testing.T) {
	got, want := JSON("{\"name\": \"測\u009b2J\u202e\x7f\"}\n"), `{"name": "測\u009b2J\u202e\u007f"}`+"\n"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
