package classroom

import (
	"net/netip"
	"slices"
	"testing"
)

func TestAShortCodeIsForThisMachineOnly(t *testing.T) {
	for _, tc := range []struct {
		code           string
		local, allowed bool
	}{{"abc", true, true}, {"--", true, false}, {"abc-def", false, true}, {"a-b-c-d", false, false}} {
		if err := checkCode(tc.code, tc.local); (err == nil) != tc.allowed {
			t.Errorf("%+v: %v", tc, err)
		}
	}
}

func TestTheInvitationNamesAddressesThatCanBeTyped(t *testing.T) {
	one := netip.MustParseAddrPort("192.0.2.7:22")
	if got := reachableAt(one); !slices.Equal(got, []netip.AddrPort{one}) {
		t.Errorf("one network: %v", got)
	}
	got := reachableAt(netip.MustParseAddrPort("[::]:22"))
	if len(got) == 0 || !got[0].Addr().Is4() || got[0].Addr().IsUnspecified() || got[0].Port() != 22 {
		t.Errorf("every network: %v", got)
	}
}
