package bench

import (
	"errors"
	"fmt"
	"strings"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/offline"
)

// OfflineModel is the name of the default model.
const OfflineModel = "offline"

// Offline reports whether the options choose the offline model, whose runs are instant, free and always the same.
func (o Options) Offline() bool { return o.Model == "" || o.Model == OfflineModel }

// chooseModel returns the model that the options name, and its label for the screen.
func chooseModel(options Options) (model harness.Model, label string, err error) {
	switch provider, _, _ := strings.Cut(options.Model, ":"); provider {
	case "", OfflineModel:
		if options.BaseURL != "" {
			return nil, "", errors.New("the offline model uses no server; leave out --base-url, or choose another with --model")
		}
		return offline.Model{}, "offline model", nil
	default:
		return nil, "", fmt.Errorf("there is no model %q; use --model %s", options.Model, OfflineModel)
	}
}
