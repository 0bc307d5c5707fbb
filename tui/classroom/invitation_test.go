package classroom

import (
	"net/netip"
	"slices"
	"testing"
)

func TestAShortCodeIsForThisMachineOnly(t *testing.T) {
	for _, tc := range []struct {
		at, code string
		want     string
	}{
		{"127.0.0.1:2222", "abc", "ssh -p 2222 YOUR-NAME@127.0.0.1"},
		{"192.0.2.7:22", "abc-def", "ssh -p 22 YOUR-NAME@192.0.2.7"},
		{"192.0.2.7:22", "a-b-c-d", ""},
	} {
		invitation, err := invite(netip.MustParseAddrPort(tc.at), tc.code, newKey().PublicKey())
		if (err != nil) != (tc.want == "") || err == nil && !slices.Equal(invitation.Commands, []string{tc.want}) {
			t.Errorf("%s with %q: %v, %v", tc.at, tc.code, invitation.Commands, err)
		}
	}
}
