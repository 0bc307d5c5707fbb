package gateway

import (
	"errors"
	"net/http"
	"net/url"

	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/server"

	"example.com/scopelab/agents"
)

// httpTransport reaches a server by its URL. The address and the headers may hold
// keys, so no error repeats them, and a redirect to another site is not followed.
func httpTransport(entry agents.Server) (transport.Interface, error) {
	target, err := url.Parse(entry.URL)
	if err != nil || target.Host == "" || target.Scheme != "http" && target.Scheme != "https" {
		return nil, errors.New("its url is not a web address; write it like https://example.com/mcp")
	}
	site := target.Scheme + "://" + target.Host
	web := &http.Client{Transport: oneSite{target}}
	if entry.Type == "sse" {
		return transport.NewSSE(site,
			transport.WithHeaders(entry.Headers), transport.WithHTTPClient(web), transport.WithSSELogger(quiet))
	}
	return transport.NewStreamableHTTP(site,
		transport.WithHTTPHeaders(entry.Headers), transport.WithHTTPBasicClient(web), transport.WithHTTPLogger(quiet))
}

// oneSite sends requests to one site only. It fills in the rest of the target's
// address here, below the layers that quote an address in their errors.
type oneSite struct{ target *url.URL }

func (s oneSite) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Scheme != s.target.Scheme || request.URL.Host != s.target.Host {
		return nil, errors.New("the server redirects to another site; if you trust that one, make it the url")
	}
	request = request.Clone(request.Context())
	if isRedirect := request.Response != nil; !isRedirect && request.URL.Path == "" {
		request.URL = s.target
	}
	if user := s.target.User; user != nil {
		password, _ := user.Password()
		request.SetBasicAuth(user.Username(), password)
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	// Many servers say 400 of a session that they have forgotten, where the protocol and the library expect 404.
	inSession := request.Header.Get(server.HeaderKeySessionID) != ""
	if err == nil && inSession && response.StatusCode == http.StatusBadRequest {
		response.StatusCode = http.StatusNotFound
	}
	return response, err
}
