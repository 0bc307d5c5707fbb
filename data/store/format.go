package store

import (
	"encoding/json"
	"fmt"
)

// CheckFormat refuses a file whose format is newer than the one that its reader knows. Such a file
// need not fit the reader's types, so call this after decoding and before heeding the decoder's error.
func CheckFormat(name string, found, known int) error {
	if found > known {
		return fmt.Errorf("%s was written by a newer scopelab (format %d); update scopelab to go on", name, found)
	}
	return nil
}

// EncodeJSON returns the content of a JSON file that a person may read, or keep in git.
func EncodeJSON[Value any](value Value) ([]byte, error) {
	content, err := json.MarshalIndent(value, "", "  ")
	return append(content, '\n'), err
}
