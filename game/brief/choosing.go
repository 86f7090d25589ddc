package brief

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/game/story"
)

// MostMoments is how many a brief has, if the match offers that many.
const MostMoments = 10

// mostBareSwings is how many of them may be swings that no event explains, since those all read alike.
const mostBareSwings = 2

// What a finding is worth, in points.
const (
	perWeight = 10
	// perWholeSwing is for a swing from no chance to certainty, so one of ten points in a hundred equals a step of weight.
	perWholeSwing = 100
	forWords      = 8
	// perRepeat is taken off for each moment of the same kind that has been chosen, and again if that was at the same time.
	perRepeat = 9
	// mustBeTold is for the end of the match and for what turned it.
	mustBeTold = 1000
)

func (f Finding) worth() float64 {
	worth := perWeight*float64(f.Weight) + perWholeSwing*f.swing.Size()
	if f.Words != "" {
		worth += forWords
	}
	return worth
}

// keyOf finds what turned the match: the largest lasting swing toward the winner, and one that an event goes with before one
// that none does. With none, it is the weightiest thing that helped the winner before the end, and of equals the latest, or nil.
func keyOf(findings []Finding, history engine.History) *Finding {
	outcome := history.Outcome()
	if outcome == nil {
		return nil
	}
	var turning, weighty []*Finding
	for i := range findings {
		finding := &findings[i]
		isAtEnd := finding.Final || finding.Turn == history.Played
		switch {
		case finding.swing != nil && finding.swing.Team != outcome.Winner:
		case finding.isLasting:
			turning = append(turning, finding)
		case finding.Favours == outcome.Winner && !isAtEnd && !finding.NeedsSwing:
			weighty = append(weighty, finding)
		}
	}
	switch {
	case len(turning) > 0:
		return slices.MaxFunc(turning, compareAsTurningPoints)
	case len(weighty) > 0:
		return slices.MaxFunc(weighty, compareAsKeys)
	}
	return nil
}

func compareAsTurningPoints(a, b *Finding) int {
	return cmp.Or(compareTruths(a.Kind != SwingKind, b.Kind != SwingKind), cmp.Compare(a.swing.Size(), b.swing.Size()), compareAsKeys(a, b))
}

func compareAsKeys(a, b *Finding) int {
	return cmp.Or(cmp.Compare(a.Weight, b.Weight), cmp.Compare(a.Turn, b.Turn))
}

// choose takes the worthiest finding again and again, and returns the moments in their order.
func choose(findings []Finding, key *Finding, filter story.Filter, most int) []Moment {
	var left, chosen []*Finding
	for i := range findings {
		finding := &findings[i]
		if filter.Keeps(finding.turns(), finding.Seats) && (!finding.NeedsSwing || finding.swing != nil) {
			left = append(left, finding)
		}
	}
	worthNow := func(finding *Finding) float64 {
		worth := finding.worth()
		if finding.Final || finding == key {
			worth += mustBeTold
		}
		for _, earlier := range chosen {
			if earlier.Kind == finding.Kind {
				worth -= perRepeat
			}
			if earlier.Kind == finding.Kind && earlier.time == finding.time {
				worth -= perRepeat
			}
		}
		return worth
	}
	bareSwings := 0
	for len(left) > 0 && len(chosen) < most {
		best := slices.MaxFunc(left, func(a, b *Finding) int { return cmp.Compare(worthNow(a), worthNow(b)) })
		best.rank = len(chosen)
		chosen = append(chosen, best)
		if best.Kind == SwingKind {
			bareSwings++
		}
		left = slices.DeleteFunc(left, func(finding *Finding) bool {
			return finding == best || finding.Kind == SwingKind && bareSwings == mostBareSwings
		})
	}
	slices.SortStableFunc(chosen, compareInTime)
	return momentsOf(chosen, key)
}

// momentsOf quotes no words twice, unless they are what a moment is about.
func momentsOf(chosen []*Finding, key *Finding) []Moment {
	quoted := map[string]bool{}
	for _, finding := range chosen {
		for _, quote := range finding.Quotes {
			quoted[quote.Text] = quoted[quote.Text] || finding.Words != ""
		}
	}
	moments := []Moment{}
	for _, finding := range chosen {
		told := *finding
		told.Quotes = []Quote{}
		for _, quote := range finding.Quotes {
			if !quoted[quote.Text] || finding.Words != "" {
				told.Quotes = append(told.Quotes, quote)
			}
			quoted[quote.Text] = true
		}
		moments = append(moments, told.moment(finding == key))
	}
	return moments
}

func (f Finding) moment(isKey bool) Moment {
	return Moment{
		Kind:      f.Kind,
		Turn:      f.Turn,
		When:      f.time.Heading,
		FirstTurn: f.turns().First,
		Seats:     append([]engine.SeatID{}, f.Seats...),
		Place:     f.Place,
		Text:      sentences(f.text(), f.swing.Sentence()),
		Headline:  story.Capitalised(f.Clause),
		Details:   sentences(f.Details...),
		Quotes:    f.Quotes,
		Records:   f.records(),
		Weight:    f.Weight,
		Words:     f.Words,
		Swing:     f.swing,
		Key:       isKey,
		Turned:    isKey && f.isLasting,
		Rank:      f.rank,
	}
}
