package gateway

import (
	"context"
	"net/url"
	"path"
	"path/filepath"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

// rootsTimeout is how long an endpoint's client has to name its roots.
const rootsTimeout = 5 * time.Second

// A rootsSource asks an endpoint's client which folders it works in.
type rootsSource func() (*mcp.ListRootsResult, error)

// ListRoots answers a server that asks which folders to work in: the client's, or else the project's.
func (s *session) ListRoots(context.Context, mcp.ListRootsRequest) (*mcp.ListRootsResult, error) {
	if ask := s.askRoots.Load(); ask != nil {
		if roots, err := (*ask)(); err == nil {
			return roots, nil
		}
	}
	folder := url.URL{Scheme: "file", Path: path.Join("/", filepath.ToSlash(s.dir))}
	return &mcp.ListRootsResult{Roots: []mcp.Root{{URI: folder.String(), Name: filepath.Base(s.dir)}}}, nil
}

// passRootsOn has the servers behind an endpoint ask its client for roots, and tells them of each change.
func passRootsOn(endpoint *server.MCPServer, behind map[*session]bool) {
	announce := func(ctx context.Context, _ mcp.JSONRPCNotification) {
		caller, ok := server.ClientSessionFromContext(ctx).(server.SessionWithClientInfo)
		if !ok || caller.GetClientCapabilities().Roots == nil {
			return
		}
		ask := rootsSource(func() (*mcp.ListRootsResult, error) {
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), rootsTimeout)
			defer cancel()
			return endpoint.RequestRoots(ctx, mcp.ListRootsRequest{})
		})
		for s := range behind {
			s.askRoots.Store(&ask)
			go s.announceRoots()
		}
	}
	endpoint.AddNotificationHandler(string(mcp.MethodNotificationInitialized), announce)
	endpoint.AddNotificationHandler(string(mcp.MethodNotificationRootsListChanged), announce)
}

func (s *session) announceRoots() {
	s.mu.Lock()
	connection := s.connection
	s.mu.Unlock()
	// Outside the protocols that have this notice, and on a new connection, a server asks for itself.
	if s.dir != "" && !mcp.IsModernProtocol(connection.ProtocolVersion()) {
		_ = connection.RootListChanges(context.Background())
	}
}
