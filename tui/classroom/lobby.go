package classroom

import (
	"context"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// spareConnections is how many may wait in the lobby beyond one for each seat.
	spareConnections = 64
	// lobbyTime is long enough to ask a neighbour for the code, or to download a workspace.
	lobbyTime = 5 * time.Minute
)

// A visitor is one connection, to either door.
type visitor struct {
	net.Conn
	host       string
	timeout    *time.Timer
	hadSession atomic.Bool
}

// hangUp has no error to give: a connection that cannot be closed is closed already.
func (v *visitor) hangUp() { _ = v.Close() }

type visitorKey struct{}

func visitorOf(ctx context.Context) *visitor { return ctx.Value(visitorKey{}).(*visitor) }

// The lobby holds every connection that is not sitting in a seat. When it is full
// it drops an old one rather than refuse a new one, since a whole room may share
// one address, and a few idle connections must not keep the others out.
type lobby struct {
	room int

	mu      sync.Mutex
	waiting []*visitor // oldest first
}

func (l *lobby) enter(conn net.Conn) *visitor {
	v := &visitor{Conn: conn}
	v.host, _, _ = net.SplitHostPort(conn.RemoteAddr().String())
	l.mu.Lock()
	defer l.mu.Unlock()
	v.timeout = time.AfterFunc(lobbyTime, v.hangUp)
	if l.waiting = append(l.waiting, v); len(l.waiting) > l.room {
		i := l.oldestOfBusiestHost()
		l.waiting[i].hangUp()
		l.waiting = slices.Delete(l.waiting, i, i+1)
	}
	return v
}

func (l *lobby) oldestOfBusiestHost() int {
	counts, most := map[string]int{}, 0
	for _, v := range l.waiting {
		counts[v.host]++
		most = max(most, counts[v.host])
	}
	return slices.IndexFunc(l.waiting, func(v *visitor) bool { return counts[v.host] == most })
}

func (l *lobby) leave(conn net.Conn) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if i := slices.IndexFunc(l.waiting, func(v *visitor) bool { return v.Conn == conn }); i >= 0 {
		l.waiting[i].timeout.Stop()
		l.waiting = slices.Delete(l.waiting, i, i+1)
	}
}

func (l *lobby) clear() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, v := range l.waiting {
		v.hangUp()
	}
}
