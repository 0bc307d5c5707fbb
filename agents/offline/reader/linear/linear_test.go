package linear_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/scopelab/agents/offline/reader/linear"
)

// noisy returns many random features, and the given ones.
func noisy(random *rand.Rand, given ...linear.Feature) []linear.Feature {
	for range 50 {
		given = append(given, linear.Of("noise").With(linear.Feature(random.IntN(500))))
	}
	return given
}

func TestOneModelLearnsOppositeAnswersToTwoQuestions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	isRed, isBlue, red, blue := linear.Of("is red"), linear.Of("is blue"), linear.Of("red"), linear.Of("blue")
	var examples []linear.Example
	for range 1000 {
		for _, colour := range []linear.Feature{red, blue} {
			examples = append(examples,
				linear.Example{Question: isRed, Features: noisy(random, colour), Yes: colour == red},
				linear.Example{Question: isBlue, Features: noisy(random, colour), Yes: colour == blue})
		}
	}
	model := linear.Fit(examples)
	for range 20 {
		unseen := noisy(random, red)
		if yes, no := model.Chance(isRed, unseen), model.Chance(isBlue, unseen); yes < 0.5 || no > 0.5 {
			t.Errorf("something red is red by %.2f and blue by %.2f", yes, no)
		}
	}
	if linear.Fit(examples) != model {
		t.Error("a second fit differs")
	}
}

func TestAStressedExampleOutweighsItsOpposite(t *testing.T) {
	features := noisy(rand.New(rand.NewPCG(1, 2)))
	pair := []linear.Example{{Features: features, Yes: true, Stress: 3}, {Features: features}}
	if got := linear.Fit(slices.Repeat(pair, 500)).Chance(0, features); math.Abs(got-0.8) > 0.1 {
		t.Errorf("chance is %.2f, want about four to one", got)
	}
}

func TestRunsAndPairs(t *testing.T) {
	const group, a, b, c, d = 9, 1, 2, 3, 4
	of := func(items ...linear.Feature) linear.Feature {
		f := linear.Feature(group)
		for _, item := range items {
			f = f.With(item)
		}
		return f
	}
	var runs, pairs linear.Features
	runs.AddRuns(group, []linear.Feature{a, b, c}, 3)
	if want := (linear.Features{of(a, b), of(a, b, c), of(b, c)}); !slices.Equal(runs, want) {
		t.Errorf("runs are %v, want %v", runs, want)
	}
	pairs.AddPairs(group, []linear.Feature{a, b, c, d}, 1)
	if want := (linear.Features{of(a, c), of(b, d)}); !slices.Equal(pairs, want) {
		t.Errorf("pairs are %v, want %v", pairs, want)
	}
}
