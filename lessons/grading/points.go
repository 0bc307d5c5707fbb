package grading

import (
	"fmt"
	"math"
)

const maxWeight = 1000

// Worth returns the points that the criterion earns.
func (c Criterion) Worth() float64 {
	if c.Weight == nil {
		return 1
	}
	return *c.Weight
}

// OutOf returns the most that an answer can earn.
func (q Question) OutOf() float64 {
	total := 0.0
	for _, c := range q.Criteria {
		if c.PartOf == "" {
			total += c.Worth()
		}
	}
	return RoundPoints(total)
}

// Points adds up what a mark's verdicts earn.
func (q Question) Points(mark Mark) float64 {
	total := 0.0
	for _, c := range q.Criteria {
		if c.counts(mark) {
			total += c.Worth()
		}
	}
	return RoundPoints(total)
}

// RoundPoints tidies a sum of points, so that 0.1 and 0.2 make 0.3.
func RoundPoints(points float64) float64 { return math.Round(points*1e6) / 1e6 }

// counts reports whether the criterion adds to the mark's points.
func (c Criterion) counts(mark Mark) bool { return mark.Meets(c.ID) && !mark.Meets(c.PartOf) }

func isWeight(points float64) bool { return 0 <= points && points <= maxWeight }

func (q Question) checkWeight(c Criterion) error {
	if !isWeight(c.Worth()) {
		return fmt.Errorf("its weight is %v; give the points that it is worth, from 0 to %d", c.Worth(), maxWeight)
	}
	if c.PartOf == "" {
		return nil
	}
	at := q.criterion(c.PartOf)
	if at < 0 {
		return fmt.Errorf("part_of: %w", q.unknownCriterion(c.PartOf))
	}
	whole := q.Criteria[at]
	if whole.PartOf != "" {
		return fmt.Errorf("it is part_of %s, which is itself a part mark; name a whole criterion", whole.ID)
	}
	parts := 0.0
	for _, part := range q.Criteria {
		if part.PartOf == whole.ID {
			parts += part.Worth()
		}
	}
	if RoundPoints(parts) >= whole.Worth() {
		return fmt.Errorf("the part marks of %s add up to %v, and it is worth %v; give them a smaller weight",
			whole.ID, RoundPoints(parts), whole.Worth())
	}
	return nil
}
