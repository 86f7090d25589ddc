package bots

import (
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// goTo walks to a node, or stands if it is there.
func (s *senses) goTo(at node, why motive) intent {
	target := s.targetAt(at)
	if s.You.Position == district.At(s.nodeOf(target)) {
		return intent{engine.Action{Type: shadows.Stop}, holding, target}
	}
	return intent{engine.Action{Type: shadows.Move, Target: target}, why, target}
}

// study returns the next step toward a token, if there is one to be had here.
func (s *senses) study() (intent, bool) {
	report, reporting := s.legal(shadows.Report)
	if found, _ := latest(s, always[shadows.Found]); reporting {
		for _, result := range found.Results {
			// A live search for the place itself gives only what is near.
			if strings.Contains(result.Excerpt, s.place(found.Place).Name) || !result.Fiction && report.Details == "" {
				report.Details = shadows.ActionDetails{Source: result.Source, Claim: result.Title, Quote: result.Excerpt}.Encode()
			}
		}
		return intent{report, studying, report.Target}, report.Details != ""
	}
	research, legal := s.legal(shadows.Research)
	if legal {
		research.Details = shadows.ActionDetails{Query: s.place(district.PlaceID(research.Target)).Name}.Encode()
	}
	return intent{research, studying, research.Target}, legal
}

// handle delivers or takes a seal, if that can be done here.
func (s *senses) handle() (intent, bool) {
	if action, legal := s.legal(shadows.Deliver); legal {
		return intent{action, delivering, action.Target}, true
	}
	action, legal := s.legal(shadows.Take)
	return intent{action, taking, action.Target}, legal
}

// share pairs members with places, the shortest walk first, and returns this bot's.
// Every teammate sees the same positions, and so reaches the same pairs. Those
// left over take the place nearest to them.
func (s *senses) share(members []shadows.Colleague, places []shadows.Destination) shadows.Destination {
	members, open := s.unclaimed(members, places)
	for len(open) > 0 {
		member, place := 0, 0
		for m, c := range members {
			for p := range open {
				if s.District.Walk(c.Position, open[p].Node) < s.District.Walk(members[member].Position, open[place].Node) {
					member, place = m, p
				}
			}
		}
		if members[member].ID == s.You.ID {
			return open[place]
		}
		members, open = slices.Delete(members, member, member+1), slices.Delete(open, place, place+1)
	}
	return slices.MinFunc(places, func(a, b shadows.Destination) int { return a.Metres - b.Metres })
}

// unclaimed sets aside each teammate who has claimed a place, in words or by a pact, and is still bound for it.
func (s *senses) unclaimed(members []shadows.Colleague, places []shadows.Destination) ([]shadows.Colleague, []shadows.Destination) {
	open := slices.Clone(places)
	return slices.DeleteFunc(members, func(c shadows.Colleague) bool {
		if c.ID == s.You.ID {
			return false
		}
		i := slices.IndexFunc(open, func(p shadows.Destination) bool { return c.Target == engine.Target(p.ID) || c.Where.At == p.ID })
		if i < 0 {
			return false
		}
		claim, _ := latest(s, func(f engine.Said) bool { return f.Speaker == c.ID && f.Signal.Kind == shadows.Claimed })
		claimed := claim.Signal.Target == engine.Target(open[i].ID) || slices.ContainsFunc(s.Pacts, func(p shadows.Pact) bool {
			return p.Who == c.ID && p.State == shadows.Confirmed && !p.Loose && p.Covers == engine.Target(open[i].ID)
		})
		if claimed {
			open = slices.Delete(open, i, i+1)
		}
		return claimed
	}), open
}
