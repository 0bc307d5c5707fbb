package gateway

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/mcp"
)

// greetingTimeout leaves a server time to download itself on its first start.
const greetingTimeout = time.Minute

var errClosed = errors.New("the connection has been closed")

// A session is a connection to a server that is made again when it has been lost.
type session struct {
	dial    func() (transport.Interface, error)
	options []client.ClientOption
	// dir is the root that the server is offered, if any, unless askRoots gives others.
	dir      string
	askRoots atomic.Pointer[rootsSource]

	mu         sync.Mutex
	connection *client.Client
	closed     bool
}

// connect makes a new connection, and returns the server's tools.
func (s *session) connect(ctx context.Context) ([]mcp.Tool, error) {
	ctx, cancel := context.WithTimeout(ctx, greetingTimeout)
	defer cancel()
	tools, err := s.connectWith(ctx)
	if errors.Is(err, transport.ErrTransportClosed) {
		// Some servers of the earlier protocol exit when they are asked about the later one.
		tools, err = s.connectWith(ctx, client.WithProtocolVersion(mcp.LATEST_LEGACY_PROTOCOL_VERSION))
	}
	switch {
	case errors.Is(err, transport.ErrTransportClosed):
		err = errors.New("it exited before it answered")
	case errors.Is(err, context.DeadlineExceeded):
		err = errors.New("it did not answer in time")
	}
	return tools, err
}

func (s *session) connectWith(ctx context.Context, options ...client.ClientOption) ([]mcp.Tool, error) {
	wire, err := s.dial()
	if err != nil {
		return nil, err
	}
	if s.dir != "" {
		options = append(options, client.WithRootsHandler(s))
	}
	connection := client.NewClient(wire, append(options, s.options...)...)
	// The server outlives the greeting, whose context ends it only until then.
	life, end := context.WithCancel(context.Background())
	defer context.AfterFunc(ctx, end)()
	if err := connection.Start(life); err != nil {
		return nil, err
	}
	tools, err := greet(ctx, connection)
	if _, unreachable := errors.AsType[*transport.Error](err); err != nil && !unreachable {
		// A server that is slow to start reads the later protocol's greeting after the
		// client has given that up, and then refuses the earlier one's. By now it is awake.
		tools, err = greet(ctx, connection)
	}
	if err != nil {
		if !alive(connection) {
			err = transport.ErrTransportClosed
		}
		_ = connection.Close() // The greeting's error is the one that matters.
		return nil, errors.Join(ctx.Err(), err)
	}
	s.connection = connection
	return tools, nil
}

func greet(ctx context.Context, connection *client.Client) ([]mcp.Tool, error) {
	hello := mcp.InitializeParams{ClientInfo: mcp.Implementation{Name: "scopelab", Version: "1"}}
	answer, err := connection.Initialize(ctx, mcp.InitializeRequest{Params: hello})
	if err != nil || answer.Capabilities.Tools == nil {
		return nil, err
	}
	listed, err := connection.ListTools(ctx, mcp.ListToolsRequest{})
	if err != nil {
		return nil, err
	}
	return listed.Tools, nil
}

// alive is false once a server's process has ended. Starting a transport again does nothing but report that.
func alive(connection *client.Client) bool {
	stdio, isProcess := connection.GetTransport().(*transport.Stdio)
	return !isProcess || stdio.Start(context.Background()) == nil
}

// current returns a working connection, and never the one that has expired.
func (s *session) current(ctx context.Context, expired *client.Client) (*client.Client, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return nil, errClosed
	}
	if lost := s.connection; lost == expired || !alive(lost) {
		if _, err := s.connect(ctx); err != nil {
			return nil, fmt.Errorf("the connection was lost, and cannot be made again: %w", err)
		}
		_ = lost.Close() // It can only say how it was lost.
	}
	return s.connection, nil
}

// call sends a call a second time only if the server turned it away unread, since a tool may change things.
func (s *session) call(ctx context.Context, params mcp.CallToolParams) (*mcp.CallToolResult, error) {
	request := mcp.CallToolRequest{Params: params}
	connection, err := s.current(ctx, nil)
	if err != nil {
		return nil, err
	}
	result, err := connection.CallTool(ctx, request)
	if errors.Is(err, transport.ErrSessionTerminated) {
		if connection, err = s.current(ctx, connection); err != nil {
			return nil, err
		}
		result, err = connection.CallTool(ctx, request)
	}
	if errors.Is(err, transport.ErrTransportClosed) {
		err = errors.New("it exited during the call, which may have had its effect; the next call starts it again")
	}
	return result, err
}

func (s *session) close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	return s.connection.Close()
}
