package content

import (
	"context"
	"fmt"
	"math"

	"stiny/assets/osm"
	"stiny/assets/survey"
	"stiny/engine/district"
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

// build leans the places one way or the other until the sides are level. With no
// referee they are left as they fall, and the user's own places are only judged.
func build(m *osm.Map, site survey.Site, referee Referee) (Surveyed, error) {
	const tolerable, step, farthest = 0.15, 12, 60
	level := 0.06
	if len(site.Places) > 0 {
		// Chosen places are not moved for what may be chance.
		level = tolerable
	}
	d, err := survey.Build(m, site)
	s := Surveyed{d, m.Warnings()}
	if err != nil || referee == nil {
		return s, err
	}
	best, err := referee(d)
	share, way := best, int(math.Copysign(step, best-0.5))
	for site.Lean = way; err == nil && math.Abs(best-0.5) > level && site.Changes == nil && max(site.Lean, -site.Lean) <= farthest; site.Lean += way {
		if (share > 0.5) != (way > 0) {
			// It has gone too far, so the last try is halfway back.
			site.Lean, way = site.Lean-way*3/2, 3*farthest
		}
		if d, err = survey.Build(m, site); err != nil {
			err = nil
			break
		}
		if share, err = referee(d); math.Abs(share-0.5) < math.Abs(best-0.5) {
			s.District, best = d, share
		}
	}
	if math.Abs(best-0.5) > tolerable {
		s.Warnings = append(s.Warnings, fmt.Sprintf("the sides are uneven: among bots the detectives win %.0f%% of the matches", 100*best))
	}
	return s, err
}
