package scenarios

import (
	"errors"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"
)

// DecodeYAML reads the YAML of a step or a suite into value. It refuses an
// unknown key, since a misspelt check would otherwise demand nothing and pass.
func DecodeYAML(text string, value any) error {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	err := decoder.Decode(value)
	if errors.Is(err, io.EOF) {
		return errors.New("the file is empty")
	}
	return err
}
