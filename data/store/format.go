package store

import "fmt"

// CheckFormat refuses a file whose format is newer than the one that its reader knows. Such a file
// need not fit the reader's types, so call this after decoding and before heeding the decoder's error.
func CheckFormat(name string, found, known int) error {
	if found > known {
		return fmt.Errorf("%s was written by a newer scopelab (format %d); update scopelab to go on", name, found)
	}
	return nil
}
