package bot

import (
	"context"
	"errors"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// Greedy plays the pursuit by heading for whatever is nearest and useful. It
// shares the work with its team, but does not look ahead or avoid anyone.
type Greedy struct{}

// Decide follows the first motive that applies.
func (Greedy) Decide(_ context.Context, o engine.Observation) (engine.Answer, error) {
	situation, ok := o.Situation.(shadows.Situation)
	if !ok {
		return engine.Answer{}, errors.New("bot:greedy plays only the pursuit")
	}
	s := senses{situation, o}
	choice := s.hunt
	if s.You.Team == shadows.Shadows {
		choice = s.steal
	}
	return engine.Answer{Decision: s.voice(choice())}, nil
}

// intent is an action and the real reason for it.
type intent struct {
	action engine.Action
	motive motive
	place  district.PlaceID
}

func (s senses) steal() intent {
	if action, legal := s.legal(shadows.Deliver); legal {
		return intent{action, delivering, s.You.Where.At}
	}
	if action, legal := s.legal(shadows.Take); legal {
		return intent{action, taking, s.You.Where.At}
	}
	if s.You.Carrying != nil {
		return s.goTo(s.nearestOpenExit(), escaping)
	}
	thieves := slices.DeleteFunc(s.team(), func(c shadows.Colleague) bool { return c.Carrying != nil })
	if sites := s.sites(shadows.AtSite); len(sites) > 0 {
		return s.goTo(s.share(thieves, sites), fetching)
	}
	// A seal goes back to its site if its carrier is caught.
	return s.goTo(s.share(thieves, s.sites(shadows.Carried)), standingBy)
}

func (s senses) hunt() intent {
	for _, opponent := range s.Opponents {
		if seen := opponent.LastSeen; seen != nil && seen.Age == 0 && seen.Area != s.You.Where.At {
			return s.goTo(s.place(seen.Area), chasing)
		}
	}
	posts := s.sites(shadows.AtSite)
	for _, site := range s.sites(shadows.Carried) {
		posts = append(posts, slices.MinFunc(s.exits(), func(a, b shadows.Destination) int {
			return squared(a, site.East, site.North) - squared(b, site.East, site.North)
		}))
	}
	post := s.share(s.team(), posts)
	if slices.Contains(post.Roles, district.Exit) {
		return s.goTo(post, cuttingOff)
	}
	return s.goTo(post, guarding)
}

// goTo walks to a place, with a sprint if that saves time, and makes use of
// the wait once there.
func (s senses) goTo(place shadows.Destination, why motive) intent {
	if s.You.Where.At != place.ID {
		move := engine.Action{Type: shadows.Move, Target: engine.Target(place.ID), Sprint: s.You.Tokens > 0 && place.Turns > 1}
		return intent{move, why, place.ID}
	}
	if report, legal := s.legal(shadows.Report); legal {
		for _, result := range s.results() {
			if strings.Contains(result.Excerpt, place.Name) {
				report.Source, report.Claim, report.Quote = result.Source, result.Title, result.Excerpt
			}
		}
		return intent{report, holding, place.ID}
	}
	if research, legal := s.legal(shadows.Research); legal {
		research.Query = place.Name
		return intent{research, holding, place.ID}
	}
	return intent{engine.Action{Type: engine.Wait}, holding, place.ID}
}

func (s senses) nearestOpenExit() shadows.Destination {
	delay := func(exit shadows.Destination) int {
		turns := exit.Turns
		for s.Closure.Shuts(exit.ID, s.Turn+turns) {
			turns++
		}
		return turns
	}
	return slices.MinFunc(s.exits(), func(a, b shadows.Destination) int {
		if delay(a) != delay(b) {
			return delay(a) - delay(b)
		}
		return a.Metres - b.Metres
	})
}

// share pairs members with places, closest pair first, and returns this bot's.
// Every teammate sees the same positions, and so reaches the same pairs. Those
// left over take the place nearest to them.
func (s senses) share(members []shadows.Colleague, places []shadows.Destination) shadows.Destination {
	open := slices.Clone(places)
	for len(open) > 0 {
		member, place := 0, 0
		for m, c := range members {
			for p := range open {
				best := members[member].Where
				if squared(open[p], c.Where.East, c.Where.North) < squared(open[place], best.East, best.North) {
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

func squared(place shadows.Destination, east, north int) int {
	return (place.East-east)*(place.East-east) + (place.North-north)*(place.North-north)
}
