package harness

import (
	"strings"
	"sync"
)

// capped gathers a tool's output, and drops what comes after maxOutput bytes.
type capped struct {
	mu   sync.Mutex // the commands of a pipeline write at the same time
	text strings.Builder
	cut  bool
}

func (c *capped) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	room := maxOutput - c.text.Len()
	c.cut = c.cut || len(p) > room
	c.text.Write(p[:min(len(p), room)])
	return len(p), nil
}

func (c *capped) String() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	text := strings.TrimRight(strings.ToValidUTF8(c.text.String(), "\uFFFD"), "\n")
	if c.cut {
		return text + "\n" + CutMark
	}
	return text
}
