// Package bench is the one place that wires a workspace, a model, the harness
// and the tissue server together into a conversation.
package bench
