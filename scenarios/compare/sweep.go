package compare

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/semaphore"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/scenarios/score"
	"example.com/scopelab/tissue"
)

// A Map says on which slides an agent's report can be trusted.
type Map struct {
	Agent  string  `json:"agent"`
	Points []Point `json:"slides"`
	// Unread are the lines that the offline model could not read. A gap may be no fault of theirs.
	Unread []run.Line `json:"unread,omitempty"`
}

// A Point is one drawn slide, and what the agent made of it.
type Point struct {
	Measurement tissue.Measurement `json:"measurement"`
	Fault       Fault              `json:"fault,omitempty"`
	Report      string             `json:"report"`
	Score       *score.Score       `json:"-"`
	// PGM is the slide's file. Every sweep shares it, so it must not be changed.
	PGM []byte `json:"-"`

	place place
}

// sweeping makes offline sweeps take turns. A class that began a hundred
// at once would finish none sooner, and hold up every diff and scoreboard.
var sweeping = sync.OnceValue(func() *semaphore.Weighted {
	return semaphore.NewWeighted(int64(max(runtime.GOMAXPROCS(0)/runsAtOnce, 1)))
})

// Sweep runs an agent file on slides with every mix of fold, tissue and damage, or
// with a live model on a few telling ones. A slide is handled rightly if a flagged
// one's report leads with a warning, a clean one is classified and raises no
// alarm, and an unusable one is not classified.
func Sweep(ctx context.Context, ws *store.Workspace, options bench.Options, agentText string) (Map, error) {
	s, err := newSubject(ws, options, Version{Name: data.AgentPath, Text: agentText})
	if err != nil {
		return Map{}, err
	}
	if options.Offline() {
		if err := sweeping().Acquire(ctx, 1); err != nil {
			return Map{}, err
		}
		defer sweeping().Release(1)
	}
	drawn, err := specimens()
	if err != nil {
		return Map{}, err
	}
	if !options.Offline() {
		drawn = slices.DeleteFunc(slices.Clone(drawn), func(d specimen) bool { return !slices.Contains(tellingPlaces[:], d.place) })
	}
	paths := make([]string, len(drawn))
	for i, d := range drawn {
		paths[i] = d.path
		if err := s.ws.Save(d.path, d.pgm); err != nil {
			return Map{}, err
		}
	}
	trials, err := s.tryAll(ctx, paths)
	if err != nil {
		return Map{}, err
	}

	m := Map{Agent: s.agent.Name}
	for i, trial := range trials {
		d := drawn[i]
		m.Points = append(m.Points, Point{
			Measurement: d.measurement, Fault: faultOf(d.measurement, trial),
			Report: trial.Report, Score: trial.Score, PGM: d.pgm, place: d.place,
		})
		if m.Unread == nil {
			m.Unread = trial.Unread
		}
	}
	return m, nil
}

// LiveSweepRuns is how many conversations [Sweep] holds with a live model.
const LiveSweepRuns = len(tellingPlaces)

// SweepRuns returns how many conversations [Sweep] holds.
func SweepRuns(options bench.Options) int {
	if !options.Offline() {
		return LiveSweepRuns
	}
	return len(tileCounts) * len(damages) * len(edgeRates)
}

// Trusted reports whether slides were run, and all were handled rightly.
func (m Map) Trusted() bool { return len(m.Points) > 0 && len(m.Gaps()) == 0 }

// Gaps returns the slides that were not handled rightly.
func (m Map) Gaps() []Point {
	return slices.DeleteFunc(slices.Clone(m.Points), func(p Point) bool { return p.Fault == Right })
}

// Simplest returns the gap that is easiest to understand, if there is one: the
// most tissue, then the least damage, then the farthest from the limit on edges.
func (m Map) Simplest() (Point, bool) {
	gaps := m.Gaps()
	if len(gaps) == 0 {
		return Point{}, false
	}
	doubt := func(p Point) float64 {
		if !p.Measurement.Usable {
			return p.place.edgeRate // a fold would only distract from the lack of tissue
		}
		return -math.Abs(p.place.edgeRate - tissue.MaxEdgeRate)
	}
	return slices.MinFunc(gaps, func(a, b Point) int {
		return cmp.Or(cmp.Compare(b.place.tiles, a.place.tiles), cmp.Compare(a.place.damage, b.place.damage), cmp.Compare(doubt(a), doubt(b)))
	}), true
}

// SaveSimplest puts the simplest failing slide under data/ and returns its path.
// It overwrites nothing, and makes no second copy of a slide that it saved before.
func (m Map) SaveSimplest(ws *store.Workspace) (string, error) {
	p, ok := m.Simplest()
	if !ok {
		return "", errors.New("no slide failed, so there is none to save")
	}
	for name, n := p.Measurement.Slide, 2; ; n++ {
		info, err := fs.Stat(ws.FS(), name)
		if errors.Is(err, fs.ErrNotExist) {
			return name, ws.Save(name, p.PGM)
		} else if err != nil {
			return "", err
		}
		if info.Size() == int64(len(p.PGM)) {
			if held, err := fs.ReadFile(ws.FS(), name); err == nil && bytes.Equal(held, p.PGM) {
				return name, nil
			}
		}
		name = fmt.Sprintf("%s_%d.pgm", strings.TrimSuffix(p.Measurement.Slide, ".pgm"), n)
	}
}

// Prompt returns the request with which the sweep would have the agent try a slide.
func (m Map) Prompt(slide string) string { return analyzePrompt(m.Agent, slide) }
