package bench

import "example.com/scopelab/tissue/histology"

// Defaulted gives options with no cases the course's.
func (o Options) Defaulted() Options {
	if o.Cases == nil && !o.NoCases {
		o.Cases = histology.Cases()
	}
	return o
}
