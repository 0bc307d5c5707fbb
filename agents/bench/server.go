package bench

import (
	"context"
	"slices"
	"sync"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/gateway"
	"example.com/scopelab/data/store"
	"example.com/scopelab/tissue"
	"example.com/scopelab/tissue/mcpserver"
)

// tissueSession serves every conversation in the process, since the greeting
// and the listing of tools cost more than the calls of a delegation do.
var tissueSession = sync.OnceValues(func() (*gateway.Client, error) {
	return gateway.Connect(context.Background(), tissue.ServerName, mcpserver.NewShared())
})

// connectTissue returns a client whose calls reach one workspace and no other.
func connectTissue(ws *store.Workspace) (*gateway.Client, error) {
	session, err := tissueSession()
	if err != nil {
		return nil, err
	}
	return session.Share(func(ctx context.Context) context.Context { return mcpserver.In(ctx, ws) }), nil
}

// serverState says whether the tissue server is connected and, if not, why.
type serverState int

const (
	undecided serverState = iota
	approved
	declined
	undeclared // .mcp.json does not name it
)

func (s *Session) serverState() (serverState, error) {
	servers, err := agents.Servers(s.ws.FS())
	switch {
	case !s.options.AskServer:
		return approved, err
	case !slices.ContainsFunc(servers, func(server agents.Server) bool { return server.Name == tissue.ServerName }):
		return undeclared, err
	default:
		return choice(s.ws.FS()), err
	}
}

// offerServer asks the learner about the server, if they have yet to decide.
func (s *Session) offerServer(ctx context.Context) error {
	// A fault in .mcp.json is reported with the project's other faults.
	if state, _ := s.serverState(); state != undecided || s.options.Approve == nil {
		return nil
	}
	if _, err := readChoices(s.ws.FS()); err != nil {
		return err // The answer could not be kept.
	}
	answer := s.options.Approve(ctx, Approval{
		Server:   tissue.ServerName,
		Question: "This project declares the MCP server " + tissue.ServerName + ". Use it, and allow its tools?",
	})
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case answer == No:
		return choose(s.ws, declined)
	default:
		return choose(s.ws, approved)
	}
}
