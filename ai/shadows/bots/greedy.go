package bots

import (
	"cmp"
	"context"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// Greedy plays the pursuit by heading for whatever is nearest and useful. It
// shares the work with its team, but does not look ahead or dodge.
type Greedy struct{}

// Decide follows the first motive that applies.
func (Greedy) Decide(_ context.Context, o engine.Observation) (engine.Answer, error) {
	return decide(o, func(s *senses) intent {
		if s.You.Team == shadows.Shadows {
			return s.steal()
		}
		return s.hunt()
	})
}

func (s *senses) steal() intent {
	if handled, can := s.handle(); can {
		return handled
	}
	if s.You.Carrying != nil {
		return s.hurryTo(s.nearestOpen(s.placesThatAre(district.Exit)), escaping)
	}
	thieves := slices.DeleteFunc(s.team(), func(c shadows.Colleague) bool { return c.Carrying != nil })
	if sites := s.sites(shadows.AtSite); len(sites) > 0 {
		return s.hurryTo(s.share(thieves, sites), fetching)
	}
	// A seal goes back to its site if its carrier is caught.
	return s.hurryTo(s.share(thieves, s.sites(shadows.Carried)), standingBy)
}

func (s *senses) hunt() intent {
	for _, seen := range s.sightings(false) {
		if chase := s.goTo(seen.at, chasing); seen.age == 0 && chase.motive == chasing {
			return chase
		}
	}
	posts := slices.DeleteFunc(s.placesThatAre(district.Cache), func(cache shadows.Destination) bool { return s.stocked(cache.ID) < 0.1 })
	for _, site := range s.sites(shadows.Carried) {
		posts = append(posts, slices.MinFunc(s.placesThatAre(district.Exit), func(a, b shadows.Destination) int {
			return int(s.metres(a.Node, site.Node) - s.metres(b.Node, site.Node))
		}))
	}
	if len(posts) == 0 {
		posts = s.placesThatAre(district.Cache)
	}
	post := s.share(s.team(), posts)
	if slices.Contains(post.Roles, district.Exit) {
		return s.hurryTo(post, cuttingOff)
	}
	return s.hurryTo(post, guarding)
}

// hurryTo walks to a place, with a sprint if that saves time, and makes use of
// the wait once there.
func (s *senses) hurryTo(place shadows.Destination, why motive) intent {
	going := s.goTo(place.Node, why)
	if studied, can := s.study(); can && going.motive == holding {
		return studied
	}
	going.action.Details = shadows.SprintIf(s.You.Tokens > 0 && place.Turns > 1)
	return going
}

// nearestOpen passes over an exit that is shut, or where a guard has been noticed.
func (s *senses) nearestOpen(exits []shadows.Destination) shadows.Destination {
	delay := func(exit shadows.Destination) int {
		turns := exit.Turns
		for s.Closure.Shuts(exit.ID, s.Turn+turns) {
			turns++
		}
		for _, o := range s.Opponents {
			if seen := o.LastSeen; seen != nil && seen.Lingering && seen.Age == 0 && seen.Area == exit.ID {
				turns += s.LastTurn
			}
		}
		return turns
	}
	return slices.MinFunc(exits, func(a, b shadows.Destination) int { return cmp.Or(delay(a)-delay(b), a.Metres-b.Metres) })
}
