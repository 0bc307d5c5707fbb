package class

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"slices"
	"time"
)

const (
	certificatePath = privateDir + "/certificate.pem"
	day             = 24 * time.Hour
)

// Certificate returns the self-signed one by which browsers know the server.
// It outlasts a restart, since each learner has to accept a new one.
func (c *Class) Certificate() (tls.Certificate, error) {
	pair, err := c.secret(certificatePath, func(old []byte) ([]byte, error) {
		if kept, err := tls.X509KeyPair(old, old); err == nil && time.Until(kept.Leaf.NotAfter) > day {
			return old, nil
		}
		return newCertificate()
	})
	if err != nil {
		return tls.Certificate{}, err
	}
	return tls.X509KeyPair(pair, pair)
}

// newCertificate returns a certificate and its key as PEM. Browsers accept no Ed25519 key, so it is not the host key.
func newCertificate() ([]byte, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "scopelab class"}, DNSNames: []string{"localhost"},
		NotBefore: time.Now().Add(-day), NotAfter: time.Now().Add(365 * day),
		KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, err
	}
	private, err := x509.MarshalPKCS8PrivateKey(key)
	return slices.Concat(
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private})), err
}
