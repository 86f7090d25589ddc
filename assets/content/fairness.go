package content

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"stiny/assets/osm"
	"stiny/assets/survey"
	"stiny/engine"
	"stiny/engine/district"
)

// Referee plays quick matches on a district, on so many seeds from the first, and with the same results every time.
// It counts those that the detectives win, and those that last until the final turn. It stops when ctx ends.
type Referee func(ctx context.Context, d *district.District, first engine.Seed, matches int) (detectiveWins, timeouts int, err error)

const (
	// firstTrialSeed is far from any that a user would type, so a map is never played on the seeds that it was tuned on.
	firstTrialSeed engine.Seed = 1 << 40
	// A layout is played in batches. Most are seen to be unfair after one or two.
	batchSize = 32
	// The one that is kept has had from fewestMatches to enoughMatches, and the fewer the more even they were.
	fewestMatches = 128
	enoughMatches = 320
	// mostMatches bounds those of all the layouts. After it, the least unfair is taken.
	mostMatches = 1280
)

// An imbalance is how far the detectives' share of wins is from a half.
const (
	// wantedImbalance is the most that a layout may show, unless chance explains more.
	wantedImbalance = 0.08
	// chosenSlack is added to that for starts that were chosen with care, or have passed before.
	chosenSlack = 0.04
	// A layout is dropped if it is so many standard errors from even, and kept if it is so many from the tolerated imbalance.
	errorsToDrop = 1.8
	errorsToKeep = 2.8
	// toleratedImbalance is the most that goes without a warning.
	toleratedImbalance = 0.15
	// usualTimeouts is the share of matches that may last until the final turn. Any more counts like an imbalance.
	usualTimeouts = 0.25
)

// How the next layout follows from one that failed.
const (
	// firstGain is the lean that is added for a whole share of wins too many. It is only a first guess,
	// since each step that goes too far makes the next ones shorter.
	firstGain   = 280
	leastGain   = 120
	gainDamping = 0.7
	// A layout whose matches are too long is followed by a smaller one, in percent.
	shrinkStep = 10
	mostShrink = 30
)

// buildFair tries layouts of a site until the sides are level. With no referee it takes the plain one.
// The result depends on neither the number of cores nor the clock.
func buildFair(ctx context.Context, m *osm.Map, site survey.Site, referee Referee, onProgress func(done float64)) (BuiltMap, error) {
	defer onProgress(1)
	land, err := survey.Cut(ctx, m, site)
	result := BuiltMap{Warnings: m.Warnings()}
	if err != nil {
		return result, err
	}
	// This also finds a fault in the user's changes before the long work.
	result.District, err = land.Lay(survey.Layout{}, site.Changes)
	if err != nil || referee == nil {
		return result, err
	}
	search := layoutSearch{land: land, referee: referee, onProgress: onProgress}
	kept, err := search.fairest(ctx, site)
	if err != nil {
		return BuiltMap{}, err
	}
	result.District = kept.district
	if kept.imbalance() > toleratedImbalance {
		warning := fmt.Sprintf("the sides are uneven: among bots the detectives win %.0f%% of the matches", 100*kept.share())
		result.Warnings = append(result.Warnings, warning)
	}
	return result, nil
}

// trial is a layout, and how the matches on it have gone so far.
type trial struct {
	layout                           survey.Layout
	district                         *district.District
	matches, detectiveWins, timeouts int
}

func (t *trial) share() float64 { return float64(t.detectiveWins) / float64(t.matches) }

func (t *trial) imbalance() float64 { return math.Abs(t.share() - 0.5) }

// standardError is that of a share near a half.
func (t *trial) standardError() float64 { return 0.5 / math.Sqrt(float64(t.matches)) }

// isSettled reports whether more matches would tell nothing that matters.
func (t *trial) isSettled() bool {
	if t.matches < fewestMatches {
		return false
	}
	return t.matches >= enoughMatches || toleratedImbalance-t.imbalance() >= errorsToKeep*t.standardError()
}

func (t *trial) excessTimeouts() float64 {
	return float64(t.timeouts)/float64(t.matches) - usualTimeouts
}

// layoutSearch knows nothing of the rules or the bots, but that a greater lean helps the Shadows.
type layoutSearch struct {
	land       *survey.Land
	referee    Referee
	onProgress func(done float64)

	// movesPlaces is false once only the starts may change.
	movesPlaces bool
	changes     []survey.Spot
	trials      []*trial
	// lastResort is set once there are no more layouts to try.
	lastResort *trial
	gain       float64
	// played counts the matches of all the trials, and playedBefore those of an earlier search.
	played, playedBefore int
	done                 float64
}

// fairest lays the places out as if the user had changed none, so that what a change leaves out stays as it was without it.
// If the changes then upset the balance, only the starts move.
func (s *layoutSearch) fairest(ctx context.Context, site survey.Site) (*trial, error) {
	var layout survey.Layout
	changesPlay := slices.ContainsFunc(site.Changes, survey.Spot.ChangesPlay)
	s.changes = site.Changes
	if len(site.Places) == 0 {
		if changesPlay {
			s.changes = nil
		}
		s.movesPlaces = true
		lean := s.land.LikelyLean()
		kept, err := s.searchFrom(ctx, survey.Layout{StartLean: lean, PlaceLean: lean})
		if err != nil || !changesPlay {
			return kept, err
		}
		layout = kept.layout
	}
	s.movesPlaces = false
	s.changes = site.Changes
	return s.searchFrom(ctx, layout)
}

// searchFrom plays on with a layout for as long as it may be fair, and else makes a new one.
func (s *layoutSearch) searchFrom(ctx context.Context, first survey.Layout) (*trial, error) {
	s.trials = nil
	s.lastResort = nil
	s.gain = firstGain
	s.playedBefore += s.played
	s.played = 0
	if err := s.add(first); err != nil {
		// The plain layout is known to fit.
		if err := s.add(survey.Layout{}); err != nil {
			return nil, err
		}
	}
	for current := s.trials[0]; ; current = s.choose() {
		if current.isSettled() {
			return current, nil
		}
		if err := s.playBatch(ctx, current); err != nil {
			return nil, err
		}
	}
}

func (s *layoutSearch) add(layout survey.Layout) error {
	laid, err := s.land.Lay(layout, s.changes)
	if err == nil {
		s.trials = append(s.trials, &trial{layout: layout, district: laid})
	}
	return err
}

func (s *layoutSearch) playBatch(ctx context.Context, t *trial) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	wins, timeouts, err := s.referee(ctx, t.district, firstTrialSeed+engine.Seed(s.playedBefore+s.played), batchSize)
	if err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	t.matches += batchSize
	t.detectiveWins += wins
	t.timeouts += timeouts
	s.played += batchSize
	// Nobody knows how many layouts it will take, so this is as if the present one were kept.
	toGo := enoughMatches - t.matches + batchSize
	s.done = max(s.done, float64(s.played)/float64(s.played+toGo))
	s.onProgress(s.done)
	return nil
}

// choose returns the trial that may be fair and has come furthest, or a new one, or in the end the least bad.
func (s *layoutSearch) choose() *trial {
	if s.lastResort != nil {
		return s.lastResort
	}
	hopeful := slices.DeleteFunc(slices.Clone(s.trials), func(t *trial) bool { return s.fault(t) > s.allowedFault(t) })
	if len(hopeful) > 0 {
		return slices.MaxFunc(hopeful, func(a, b *trial) int { return a.matches - b.matches })
	}
	if next, isNew := s.nextLayout(); isNew && s.played < mostMatches && s.add(next) == nil {
		return s.trials[len(s.trials)-1]
	}
	// A trial of few matches may look good by luck, so its error counts against it.
	risk := func(t *trial) float64 { return t.imbalance() + t.standardError() }
	s.lastResort = slices.MinFunc(s.trials, func(a, b *trial) int { return cmp.Compare(risk(a), risk(b)) })
	return s.lastResort
}

// fault counts long matches only if something can be done about them.
func (s *layoutSearch) fault(t *trial) float64 {
	if s.movesPlaces && t.layout.Shrink < mostShrink {
		return max(t.imbalance(), t.excessTimeouts())
	}
	return t.imbalance()
}

func (s *layoutSearch) allowedFault(t *trial) float64 {
	allowed := max(wantedImbalance, errorsToDrop*t.standardError())
	if t == s.trials[0] && !s.movesPlaces {
		allowed += chosenSlack
	}
	return allowed
}

// nextLayout leans against the side that the latest layout favoured. If only the starts may move, they soon can go no further.
func (s *layoutSearch) nextLayout() (next survey.Layout, isNew bool) {
	latest := s.trials[len(s.trials)-1]
	if len(s.trials) > 1 {
		overshot := (latest.share() > 0.5) != (s.trials[len(s.trials)-2].share() > 0.5)
		if overshot {
			s.gain = max(s.gain*gainDamping, leastGain)
		}
	}
	step := int(math.Round(s.gain * (latest.share() - 0.5)))
	next = latest.layout
	if !s.movesPlaces {
		next.StartLean = min(max(next.StartLean+step, survey.LeastLean), survey.MostStartLean)
		isTried := slices.ContainsFunc(s.trials, func(t *trial) bool { return t.layout == next })
		return next, !isTried
	}
	next.PlaceLean = min(max(next.PlaceLean+step, survey.LeastLean), survey.MostPlaceLean)
	next.StartLean = next.PlaceLean
	next.Variant++
	if latest.excessTimeouts() > latest.imbalance() {
		next.Shrink = min(next.Shrink+shrinkStep, mostShrink)
	}
	return next, true
}
