package class

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"strings"
)

// A code is read off a projector, so it has no i, l, o or u. Each character holds five bits.
const (
	codeAlphabet     = "0123456789abcdefghjkmnpqrstvwxyz"
	groupLength      = 4
	classCodeGroups  = 2
	rejoinCodeGroups = 3
)

func newCode(groups int) string {
	parts := make([]string, groups)
	for i := range parts {
		group := make([]byte, groupLength)
		rand.Read(group)
		for j, b := range group {
			group[j] = codeAlphabet[int(b)%len(codeAlphabet)]
		}
		parts[i] = string(group)
	}
	return strings.Join(parts, "-")
}

// Significant returns the part of a code that counts: not its case, spaces or
// hyphens, nor whether a 0 or a 1 was read as a letter.
func Significant(code string) string {
	return strings.NewReplacer("-", "", " ", "", "o", "0", "i", "1", "l", "1").Replace(strings.ToLower(code))
}

func hashCode(code string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(Significant(code)))) }

func codeMatches(typed, hash string) bool {
	return subtle.ConstantTimeCompare([]byte(hashCode(typed)), []byte(hash)) == 1
}
