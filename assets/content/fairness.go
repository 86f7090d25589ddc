package content

import (
	"context"
	"fmt"
	"math"

	"stiny/assets/osm"
	"stiny/assets/survey"
	"stiny/engine/district"
)

// An imbalance is how far the detectives' share of wins is from a half.
const (
	// wantedImbalance ends the search for a fair layout.
	wantedImbalance = 0.06
	// toleratedImbalance is the most that goes without a warning.
	toleratedImbalance = 0.15
)

// The places are leant in steps, in the percentages of survey.Site.Lean.
const (
	leanStep = 12
	maxLean  = 60
)

// Referee returns the share of quick matches that the detectives win on a
// district, the same every time.
type Referee func(*district.District) (float64, error)

// until returns a referee who begins no more matches once ctx has ended.
func (r Referee) until(ctx context.Context) Referee {
	if r == nil {
		return nil
	}
	return func(d *district.District) (float64, error) {
		if ctx.Err() != nil {
			return 0, ctx.Err()
		}
		return r(d)
	}
}

// judged is a district, and the share of matches that the detectives win on it.
type judged struct {
	district *district.District
	share    float64
}

func (j judged) imbalance() float64 { return math.Abs(j.share - 0.5) }

func (j judged) favoursDetectives() bool { return j.share > 0.5 }

// buildFair leans the places one way or the other until the sides are level. With no
// referee they are left as they fall, and the user's own places are only judged.
func buildFair(m *osm.Map, site survey.Site, referee Referee, onProgress func(done float64)) (BuiltMap, error) {
	defer onProgress(1)
	built, err := survey.Build(m, site)
	// Each build notes the map's flaws again, so the warnings are those of the first.
	result := BuiltMap{District: built, Warnings: m.Warnings()}
	if err != nil || referee == nil {
		return result, err
	}
	share, err := referee(built)
	if err != nil {
		return result, err
	}
	best := judged{district: built, share: share}
	if site.Changes == nil {
		best, err = findFairestLean(m, site, referee, best)
		if err != nil {
			return result, err
		}
	}
	result.District = best.district
	if best.imbalance() > toleratedImbalance {
		warning := fmt.Sprintf("the sides are uneven: among bots the detectives win %.0f%% of the matches", 100*best.share)
		result.Warnings = append(result.Warnings, warning)
	}
	return result, nil
}

// findFairestLean leans the places further and further against the favoured side. Once
// the other side is favoured instead, it makes one last try, half a step back.
func findFairestLean(m *osm.Map, site survey.Site, referee Referee, upright judged) (judged, error) {
	goal := wantedImbalance
	if len(site.Places) > 0 {
		// Chosen places are not moved for what may be chance.
		goal = toleratedImbalance
	}
	step := leanStep
	if !upright.favoursDetectives() {
		step = -leanStep
	}
	best, latest := upright, upright
	for steps := 1; steps <= maxLean/leanStep && best.imbalance() > goal; steps++ {
		overshot := latest.favoursDetectives() != upright.favoursDetectives()
		if overshot {
			site.Lean -= step / 2
		} else {
			site.Lean = steps * step
		}
		leant, _ := survey.Build(m, site)
		if leant == nil {
			// The places no longer fit, so the best so far stands.
			break
		}
		share, err := referee(leant)
		if err != nil {
			return best, err
		}
		latest = judged{district: leant, share: share}
		if latest.imbalance() < best.imbalance() {
			best = latest
		}
		if overshot {
			break
		}
	}
	return best, nil
}
