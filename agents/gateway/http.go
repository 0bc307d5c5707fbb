package gateway

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/client/transport"
)

// Dial opens a session with a server on streamable HTTP, and lists its tools.
// The address and the headers may hold keys, so no error repeats them, and a
// redirect to another site is not followed.
func Dial(ctx context.Context, name, address string, headers map[string]string) (*Client, error) {
	target, err := url.Parse(address)
	if err != nil || target.Host == "" || target.Scheme != "http" && target.Scheme != "https" {
		return nil, fmt.Errorf("cannot connect to %s: its url is not a web address; write it like https://example.com/mcp", name)
	}
	site := &url.URL{Scheme: target.Scheme, Host: target.Host}
	web := &http.Client{Transport: oneSite{target}}
	connection, err := client.NewStreamableHttpClient(site.String(), transport.WithHTTPHeaders(headers), transport.WithHTTPBasicClient(web))
	if err != nil {
		return nil, fmt.Errorf("cannot connect to %s: %w", name, err)
	}
	return open(ctx, name, connection)
}

// oneSite sends requests to one site only. It fills in the rest of the target's
// address here, below the layers that quote an address in their errors.
type oneSite struct{ target *url.URL }

func (s oneSite) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Scheme != s.target.Scheme || request.URL.Host != s.target.Host {
		return nil, errors.New("the server redirects to another site; if you trust that one, make it the url")
	}
	request = request.Clone(request.Context())
	if isRedirect := request.Response != nil; !isRedirect {
		request.URL = s.target
	}
	if user := s.target.User; user != nil {
		password, _ := user.Password()
		request.SetBasicAuth(user.Username(), password)
	}
	return http.DefaultTransport.RoundTrip(request)
}
