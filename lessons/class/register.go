package class

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"example.com/scopelab/data/store"
)

const (
	registerPath = privateDir + "/register.json"
	format       = 1
)

// The register says who has a seat, in the order in which they joined.
type register struct {
	Format int       `json:"format"`
	Began  time.Time `json:"began"`
	Code   string    `json:"code"`
	Seats  []entry   `json:"seats"`
	// Minutes and Questions are those of the plan that the class was last served with.
	Minutes   int            `json:"minutes,omitempty"`
	Questions []questionTask `json:"questions,omitempty"`
	Steering  Steering       `json:"steering,omitzero"`
	// Shown has the digest of each learner's wording that the instructor has chosen for the projector.
	Shown []string `json:"shown,omitempty"`
}

type entry struct {
	Name string `json:"name"`
	// Folder is the seat's workspace, relative to the class's folder.
	Folder string `json:"folder"`
	// Key is the fingerprint of the key that made the seat, if one did.
	Key        string `json:"key,omitempty"`
	RejoinHash string `json:"rejoin_sha256"`
	ModelCalls int    `json:"model_calls,omitempty"`
	Inbox      Inbox  `json:"inbox,omitzero"`
}

// find returns the seat of a name, whatever its case, or nil.
func (r register) find(name string) *entry {
	name = tidyName(name)
	for i := range r.Seats {
		if strings.EqualFold(r.Seats[i].Name, name) {
			return &r.Seats[i]
		}
	}
	return nil
}

func (c *Class) read() (register, error) {
	content, err := fs.ReadFile(c.folder.FS(), registerPath)
	if err != nil {
		return register{}, err
	}
	return decode(content)
}

// update applies change under the folder's lock. If change fails, the register is as it was.
func (c *Class) update(change func(*register) error) error {
	var refusal error
	err := c.folder.Update(registerPath, func(old []byte) ([]byte, error) {
		var r register
		if r, refusal = decode(old); refusal == nil {
			refusal = change(&r)
		}
		if refusal != nil {
			return nil, refusal
		}
		return json.MarshalIndent(r, "", "  ")
	})
	return cmp.Or(refusal, err)
}

func decode(content []byte) (register, error) {
	r := register{Format: format}
	if content == nil {
		return r, nil
	}
	err := json.Unmarshal(content, &r)
	if err := store.CheckFormat(registerPath, r.Format, format); err != nil {
		return register{}, err
	}
	if err != nil {
		return register{}, fmt.Errorf("%s is damaged (%w); repair it, or start a class in another folder. "+
			"The learners' work is untouched in %s/", registerPath, err, seatsDir)
	}
	return r, nil
}
