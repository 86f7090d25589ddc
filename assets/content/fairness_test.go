package content

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"stiny/assets/osm"
	"stiny/assets/survey"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/tools/testenv"
)

// madeUpRules stand in for matches. They give the shares of detectives' wins and of timeouts on a district.
type madeUpRules func(*district.District) (wins, timeouts float64)

// refereeLog is a referee under made-up rules, who notes what was asked.
type refereeLog struct {
	rules    madeUpRules
	seeds    []engine.Seed
	progress []float64
}

func (l *refereeLog) play(_ context.Context, d *district.District, first engine.Seed, matches int) (int, int, error) {
	for i := range matches {
		l.seeds = append(l.seeds, first+engine.Seed(i))
	}
	wins, timeouts := l.rules(d)
	return int(math.Round(min(max(wins, 0), 1) * float64(matches))), int(timeouts * float64(matches)), nil
}

func (l *refereeLog) build(ctx context.Context, t *testing.T, changes ...survey.Spot) (BuiltMap, error) {
	m := testenv.Must(osm.Read(t.Context(), gridFile(t), osm.Reading{}))
	site := survey.SiteAround(district.LatLon{Lat: 50.025, Lon: 14.446}, 1000*district.Metre)
	site.Changes = changes
	return buildFair(ctx, m, site, l.play, func(done float64) { l.progress = append(l.progress, done) })
}

// meanWalk is in metres, from the caches to one team's camps.
func meanWalk(d *district.District, campOf func(district.Start) district.NodeID) float64 {
	caches := d.PlacesThatAre(district.Cache)
	total := 0
	for _, start := range d.Starts {
		for _, cache := range caches {
			total += d.Between(cache.Node, campOf(start)).Metres()
		}
	}
	return float64(total) / float64(len(d.Starts)*len(caches))
}

// evenAtHeadStart are rules under which the Shadows need to begin so many metres nearer to the caches.
func evenAtHeadStart(needed float64) madeUpRules {
	return func(d *district.District) (float64, float64) {
		detectives := meanWalk(d, func(start district.Start) district.NodeID { return start.Detectives[0] })
		shadows := meanWalk(d, func(start district.Start) district.NodeID { return start.Shadows[0] })
		return 0.5 + (needed-(detectives-shadows))/1000, 0
	}
}

func TestTheSearchLevelsTheSidesUnderAnyRules(t *testing.T) {
	rulesByName := map[string]madeUpRules{
		"the Shadows are strong":    evenAtHeadStart(0),
		"the detectives are strong": evenAtHeadStart(480),
		"only more exits help": func(d *district.District) (float64, float64) {
			return 1.1 - 0.06*float64(len(d.PlacesThatAre(district.Exit))), 0
		},
	}
	for name, rules := range rulesByName {
		log := refereeLog{rules: rules}
		built := testenv.Must(log.build(t.Context(), t))
		wins, _ := rules(built.District)
		if math.Abs(wins-0.5) > 0.1 || len(built.Warnings) > 0 || len(log.seeds) > 640 {
			t.Errorf("%s: %.2f after %d matches, with %q", name, wins, len(log.seeds), built.Warnings)
		}
		if !slices.IsSorted(log.seeds) || len(slices.Compact(slices.Clone(log.seeds))) != len(log.seeds) {
			t.Errorf("%s: a seed was played twice", name)
		}
		if len(log.progress) < 4 || !slices.IsSorted(log.progress) || log.progress[len(log.progress)-1] != 1 {
			t.Errorf("%s: the progress is %v", name, log.progress)
		}
	}
}

func TestMatchesThatRunOutOfTimeShrinkTheLayout(t *testing.T) {
	width := func(d *district.District) district.Length {
		east, _ := d.Place("east")
		west, _ := d.Place("west")
		return d.Between(east.Node, west.Node)
	}
	unhurried := refereeLog{rules: func(*district.District) (float64, float64) { return 0.5, 0 }}
	usual := width(testenv.Must(unhurried.build(t.Context(), t)).District)
	hurried := refereeLog{rules: func(d *district.District) (float64, float64) {
		if width(d) >= usual {
			return 0.5, 0.5
		}
		return 0.5, 0.1
	}}
	if got := width(testenv.Must(hurried.build(t.Context(), t)).District); got >= usual {
		t.Errorf("the exits are %d cm apart, and were %d", got, usual)
	}
}

func TestAHopelessMapIsKeptWithAWarningAfterBoundedWork(t *testing.T) {
	log := refereeLog{rules: func(*district.District) (float64, float64) { return 0.875, 0 }}
	built := testenv.Must(log.build(t.Context(), t))
	if !strings.Contains(strings.Join(built.Warnings, "\n"), "the detectives win 88%") || len(log.seeds) > mostMatches+enoughMatches {
		t.Errorf("%q after %d matches", built.Warnings, len(log.seeds))
	}
}

func TestTheUsersChangesMoveNoOtherPlace(t *testing.T) {
	build := func(changes ...survey.Spot) *district.District {
		log := refereeLog{rules: evenAtHeadStart(0)}
		return testenv.Must(log.build(t.Context(), t, changes...)).District
	}
	plain := build()
	changes := []survey.Spot{
		{ID: "amber", Name: "U dubu"},
		{ID: "amber", Name: "U dubu", At: district.LatLon{Lat: 50.0280, Lon: 14.4500}},
	}
	for _, change := range changes {
		changed := build(change)
		moved := changed.Places[0].Node != plain.Places[0].Node
		if changed.Places[0].Name != "U dubu" || moved != change.ChangesPlay() {
			t.Errorf("%+v gives %+v", change, changed.Places[0])
		}
		for i, place := range plain.Places[1:] {
			if changed.Places[i+1].Node != place.Node {
				t.Errorf("%+v moves %s", change, place.ID)
			}
		}
	}
}

func TestACancelledSearchBeginsNoMoreMatches(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	log := refereeLog{rules: func(*district.District) (float64, float64) {
		cancel()
		return 0.5, 0
	}}
	if _, err := log.build(ctx, t); !errors.Is(err, context.Canceled) || len(log.seeds) != batchSize {
		t.Errorf("%v, after %d matches", err, len(log.seeds))
	}
}
