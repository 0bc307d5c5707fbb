package class

import (
	"cmp"
	"crypto/ed25519"
	"crypto/rand"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"example.com/scopelab/data/store"
)

const (
	hostKeyPath = privateDir + "/host-key-seed"
	servingPath = privateDir + "/serving"
)

// Host opens a class in order to serve it, making it if need be, and keeps any other
// server from it until it is closed. A code replaces the class code; with none, the
// class keeps the one that it has or is given a random one.
func Host(dir, code string) (*Class, error) {
	folder, err := store.OpenOrMakePrivate(dir)
	if err != nil {
		return nil, fmt.Errorf("cannot make the class's folder: %w; choose another with -C", err)
	}
	c := &Class{folder: folder, hosting: flock.New(filepath.Join(folder.Dir(), servingPath))}
	if err := c.begin(code); err != nil {
		return nil, errors.Join(err, c.Close())
	}
	return c, nil
}

func (c *Class) begin(code string) error {
	if err := errors.Join(c.folder.MakePrivate(privateDir), c.folder.MakePrivate(seatsDir)); err != nil {
		return err
	}
	if free, err := c.hosting.TryLock(); err != nil {
		return err
	} else if !free {
		return fmt.Errorf("the class in %s is being served already; stop that server, or choose another folder with -C",
			c.Dir())
	}
	return c.update(func(r *register) error {
		if r.Began.IsZero() {
			r.Began = time.Now().Truncate(time.Second)
		}
		r.Code = cmp.Or(code, r.Code, newCode(classCodeGroups))
		return nil
	})
}

// HostKey returns the key by which SSH clients know the server. It is made once, and outlasts a restart.
func (c *Class) HostKey() (ed25519.PrivateKey, error) {
	seed, err := c.secret(hostKeyPath, func(old []byte) ([]byte, error) {
		if old != nil {
			return old, nil
		}
		seed := make([]byte, ed25519.SeedSize)
		rand.Read(seed)
		return seed, nil
	})
	switch {
	case err != nil:
		return nil, err
	case len(seed) != ed25519.SeedSize:
		return nil, fmt.Errorf("%s is damaged; delete it to have a new one made, "+
			"of which ssh will warn those who have joined before", hostKeyPath)
	}
	return ed25519.NewKeyFromSeed(seed), nil
}

// secret returns the content of a private file, once renew has had the chance to replace it.
func (c *Class) secret(name string, renew func(old []byte) ([]byte, error)) (content []byte, err error) {
	err = c.folder.Update(name, func(old []byte) ([]byte, error) {
		content, err = renew(old)
		return content, err
	})
	return content, err
}
