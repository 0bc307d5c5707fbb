package lessons

// InPart returns a copy of the step, and of each of its variants, that belongs to another part.
func (s *Step) InPart(label string) *Step {
	variants := make([]*Step, len(s.variants))
	move := func(step Step) *Step {
		step.Part, step.variants = label, variants
		return &step
	}
	for i, variant := range s.variants {
		variants[i] = move(*variant)
	}
	return move(*s)
}
