package live

import (
	"strings"
	"testing"
)

// setKeys replaces every key of the environment, so that no test can use a real one.
func setKeys(t testing.TB, anthropic, openai, other string) {
	t.Setenv("ANTHROPIC_API_KEY", anthropic)
	t.Setenv("OPENAI_API_KEY", openai)
	t.Setenv(otherKeyVariable, other)
}

func TestEachKeyGoesOnlyWhereItBelongs(t *testing.T) {
	setKeys(t, "key-a", " key-o\n", "key-other")
	for _, tc := range []struct{ choice, baseURL, wantURL, wantKey string }{
		{"anthropic:m", "", "https://api.anthropic.com/v1", "key-a"},
		{"openai:m", "", "https://api.openai.com/v1", "key-o"},
		{"openai:m", "https://api.openai.com/v1/", "https://api.openai.com/v1", "key-o"},
		{"ollama:m:7b", "", "http://localhost:11434/v1", ""},
		{"openai:m", "https://example.com", "https://example.com/v1", "key-other"},
		{"openai:m", "https://api.openai.com.example.com/v1", "https://api.openai.com.example.com/v1", "key-other"},
		{"anthropic:m", "http://127.0.0.1:8080/x/chat/completions", "http://127.0.0.1:8080/x", "key-other"},
	} {
		e, err := findEndpoint(tc.choice, tc.baseURL)
		if err != nil || e.url.String() != tc.wantURL || e.key != tc.wantKey {
			t.Errorf("%s at %q goes to %v with key %q (%v), want %s with %q",
				tc.choice, tc.baseURL, e.url, e.key, err, tc.wantURL, tc.wantKey)
		}
	}
}

func TestABadChoiceIsRefusedWithItsRemedy(t *testing.T) {
	setKeys(t, "", "", "secret")
	for _, tc := range []struct{ choice, baseURL, want string }{
		{"anthropic:m", "", "set ANTHROPIC_API_KEY"},
		{"openai:m", "", "set OPENAI_API_KEY"},
		{"openai", "", "openai:NAME"},
		{"offline", "", "not a live model"},
		{"openai:m", "localhost:8080", "must begin with http"},
		{"openai:m", "https://me:secret@example.com", "no password"},
		{"openai:m", "https://example.com/v1?key=secret", "no password"},
		{"openai:m", "http://example.com/v1", "unencrypted"},
	} {
		_, err := New(tc.choice, tc.baseURL)
		if err == nil || !strings.Contains(err.Error(), tc.want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s at %q: %v, want %q and no secret", tc.choice, tc.baseURL, err, tc.want)
		}
	}
}
