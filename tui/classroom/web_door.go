package classroom

import (
	"context"
	"crypto/sha256"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"

	"example.com/scopelab/lessons/class"
	"example.com/scopelab/tui/classroom/page"
)

// Web says how browsers reach a class. The zero Web lets none in.
type Web struct {
	Address string
	// URL is what learners open, if that is not Address itself: a proxy's, for example.
	URL string
	// CertFile and KeyFile hold the instructor's certificate. Without one, a class beyond loopback makes its own.
	CertFile, KeyFile string
}

// longestForm is room for a name and a code.
const longestForm = 4 << 10

// A webDoor serves the page, the socket behind it, and the archive to take home.
type webDoor struct {
	server   *Server
	listener net.Listener
	// public is [Web.URL], or nil.
	public *url.URL
	// certificate is nil for plain HTTP, which is only for loopback.
	certificate *tls.Certificate
}

// openWebDoor returns nil if no door is asked for.
func openWebDoor(s *Server, web Web) (_ *webDoor, err error) {
	switch {
	case web == Web{}:
		return nil, nil
	case web.Address == "":
		return nil, errors.New("--web-url, --web-cert and --web-key go with --web, which gives the address to serve on")
	case (web.CertFile == "") != (web.KeyFile == ""):
		return nil, errors.New("--web-cert and --web-key go together")
	}
	d := &webDoor{server: s}
	if web.URL != "" {
		if d.public, err = url.Parse(web.URL); err != nil || d.public.Scheme != "https" || d.public.Host == "" {
			return nil, fmt.Errorf("--web-url is %q; give one such as https://class.example.edu/", web.URL)
		}
		d.public.Path = strings.TrimSuffix(d.public.Path, "/") + "/" // The page's links are relative to it.
	}
	if web.CertFile != "" {
		certificate, err := tls.LoadX509KeyPair(web.CertFile, web.KeyFile)
		if err != nil {
			return nil, fmt.Errorf("cannot use the certificate: %w; --web-cert and --web-key take PEM files", err)
		}
		d.certificate = &certificate
	}
	if d.listener, err = listen(web.Address, "--web"); err != nil {
		return nil, err
	}
	return d, nil
}

func (d *webDoor) isLocal() bool { return isLoopback(d.listener) && d.public == nil }

// secure gives a door beyond loopback the class's own certificate if it has no other,
// and returns that one's fingerprint.
func (d *webDoor) secure() (fingerprint string, err error) {
	if d.certificate != nil || isLoopback(d.listener) {
		return "", nil
	}
	certificate, err := d.server.class.Certificate()
	if err != nil {
		return "", err
	}
	d.certificate = &certificate
	return fmt.Sprintf("%x", sha256.Sum256(certificate.Leaf.Raw)), nil
}

// pages returns the addresses to open in a browser.
func (d *webDoor) pages() (pages []string) {
	if d.public != nil {
		return []string{d.public.String()}
	}
	scheme, at := "http", addressOf(d.listener)
	if d.certificate != nil {
		scheme = "https"
		// A browser trusts a certificate only under a name that it holds.
		for _, name := range d.certificate.Leaf.DNSNames {
			if name != "localhost" && !strings.Contains(name, "*") {
				return []string{"https://" + net.JoinHostPort(name, strconv.Itoa(int(at.Port()))) + "/"}
			}
		}
	}
	for _, at := range reachableAt(at) {
		pages = append(pages, fmt.Sprintf("%s://%s/", scheme, at))
	}
	return pages
}

// serve takes connections until the listener is closed.
func (d *webDoor) serve() error {
	mux := http.NewServeMux()
	mux.Handle("GET /", page.Handler())
	mux.HandleFunc("GET /seat", d.fromOurPage(d.handleSocket))
	mux.HandleFunc("POST /home", d.fromOurPage(d.handleHome))
	lobby := &d.server.lobby
	server := &http.Server{
		Handler: mux, ReadHeaderTimeout: time.Minute, MaxHeaderBytes: 64 << 10,
		// Each browser that has yet to accept the certificate would be logged as a fault.
		ErrorLog: log.New(io.Discard, "", 0),
		ConnContext: func(ctx context.Context, conn net.Conn) context.Context {
			return context.WithValue(ctx, visitorKey{}, lobby.enter(conn))
		},
		ConnState: func(conn net.Conn, state http.ConnState) {
			if state == http.StateClosed {
				lobby.leave(conn)
			}
		},
	}
	server.SetKeepAlivesEnabled(false) // A browser would keep six places in the lobby.
	if d.certificate == nil {
		return server.Serve(d.listener)
	}
	return server.Serve(tls.NewListener(d.listener, &tls.Config{Certificates: []tls.Certificate{*d.certificate}}))
}

// fromOurPage keeps other sites from guessing codes through a visitor's browser.
func (d *webDoor) fromOurPage(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !d.isOurOrigin(r) {
			d.server.config.Faults.Printf("refused a page from %.80q; if that is your proxy, give it as --web-url",
				r.Header.Get("Origin"))
			http.Error(w, "that request is not from the class's page", http.StatusForbidden)
			return
		}
		next(w, r)
	}
}

func (d *webDoor) isOurOrigin(r *http.Request) bool {
	origin, err := url.Parse(r.Header.Get("Origin"))
	switch {
	case err != nil:
		return false
	case d.isPublicOrigin(origin):
		return true
	case !strings.EqualFold(origin.Host, r.Host):
		return false
	case r.TLS != nil:
		return origin.Scheme == "https"
	}
	// Any site can point its own name at loopback, and only a certificate would give that away.
	address, _ := netip.ParseAddr(origin.Hostname())
	return address.IsLoopback() || origin.Hostname() == "localhost"
}

func (d *webDoor) isPublicOrigin(origin *url.URL) bool {
	if d.public == nil || origin.Scheme != "https" {
		return false
	}
	return strings.EqualFold(origin.Host, strings.TrimSuffix(d.public.Host, ":443"))
}

func (d *webDoor) handleHome(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, longestForm)
	name := r.PostFormValue("name")
	pass, err := d.server.guess(name, r.PostFormValue("code"))
	if err == nil && pass.Newcomer {
		err = class.ErrNoSeat
	}
	if err != nil {
		http.Error(w, d.server.forLearner(name, err).Error(), http.StatusForbidden)
		return
	}
	w.Header().Set("Content-Type", "application/gzip")
	w.Header().Set("Content-Disposition", "attachment; filename="+archiveName)
	if err := d.server.sendHome(pass, w); err != nil {
		_ = d.server.forLearner(name, err) // It goes to the board.
		visitorOf(r.Context()).hangUp()    // So that half an archive cannot pass for a whole one.
	}
}
