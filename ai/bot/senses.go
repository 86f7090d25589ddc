package bot

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

type node = district.NodeID

// senses answers a bot's questions from its observation of the pursuit.
type senses struct {
	shadows.Situation
	observation engine.Observation
	// offer is the pact that the bot would propose.
	offer engine.Terms
}

// intent is an action and the real reason for it.
type intent struct {
	action engine.Action
	motive motive
	// place is what the reason is about.
	place engine.Target
}

// decide lets a bot think, unless an order or the work at hand settles the turn.
func decide(o engine.Observation, think func(*senses) intent) (engine.Answer, error) {
	situation, ok := o.Situation.(shadows.Situation)
	if !ok {
		return engine.Answer{}, errors.New("this bot plays only the pursuit")
	}
	s := &senses{Situation: situation, observation: o}
	own := think(s)
	chosen := s.heed(own)
	if chosen != own {
		s.offer = engine.Terms{}
	}
	d := s.voice(chosen)
	d.Pact = s.bargain(chosen)
	return engine.Answer{Decision: d}, nil
}

func (s *senses) legal(verb engine.ActionType) (engine.Action, bool) {
	i := slices.IndexFunc(s.observation.Legal, func(a engine.Action) bool { return a.Type == verb })
	if i < 0 {
		return engine.Action{}, false
	}
	return s.observation.Legal[i], true
}

func (s *senses) place(id district.PlaceID) shadows.Destination {
	return s.Places[slices.IndexFunc(s.Places, func(p shadows.Destination) bool { return p.ID == id })]
}

func (s *senses) placesThatAre(role district.Role) (places []shadows.Destination) {
	for _, place := range s.Places {
		if slices.Contains(place.Roles, role) {
			places = append(places, place)
		}
	}
	return places
}

// sites lists where the seals in a state belong, as far as this bot knows.
func (s *senses) sites(state shadows.SealState) (sites []shadows.Destination) {
	for _, seal := range s.Seals {
		if seal.State == state && seal.Site == "" && state == shadows.Carried {
			seal.Site, _ = s.theft(seal.ID)
		}
		if seal.State == state && seal.Site != "" {
			sites = append(sites, s.place(seal.Site))
		}
	}
	return sites
}

// theft returns where and when a seal was last taken.
func (s *senses) theft(seal shadows.SealID) (district.PlaceID, int) {
	for _, memory := range slices.Backward(s.observation.Memories) {
		if taken, is := memory.Fact.(shadows.SealTaken); is && taken.Seal == seal {
			return taken.Cache, memory.Turn
		}
	}
	return "", 0
}

// stocked is how likely a detective must think it that a cache holds a seal.
func (s *senses) stocked(cache district.PlaceID) float64 {
	if !s.Rules.HiddenSeals {
		return truth(slices.ContainsFunc(s.Seals, func(seal shadows.Seal) bool { return seal.Site == cache && seal.State == shadows.AtSite }))
	}
	hidden := 0.0
	for _, seal := range s.Seals {
		hidden += truth(seal.State == shadows.AtSite) / float64(s.Rules.Caches)
	}
	seen, inspected := s.Caches[cache]
	trust := truth(inspected) / (1 + 0.08*float64(s.Turn-seen.Turn))
	return trust*truth(seen.Seal) + (1-trust)*hidden
}

// team lists those who are free, this bot included, in an order that is the
// same for all of them.
func (s *senses) team() []shadows.Colleague {
	team := slices.Concat([]shadows.Colleague{s.You.Colleague}, s.Teammates)
	slices.SortFunc(team, func(a, b shadows.Colleague) int { return cmp.Compare(a.ID, b.ID) })
	return slices.DeleteFunc(team, func(c shadows.Colleague) bool { return c.Where == nil })
}

// latest returns the last fact of a type that passes a test.
func latest[Fact engine.Fact](s *senses, passes func(Fact) bool) (fact Fact, turn int) {
	for _, memory := range slices.Backward(s.observation.Memories) {
		if f, is := memory.Fact.(Fact); is && passes(f) {
			return f, memory.Turn
		}
	}
	return fact, 0
}

func always[Fact engine.Fact](Fact) bool { return true }

// metres is a walk between two nodes.
func (s *senses) metres(from, to node) float64 { return float64(s.District.Between(from, to)) / 100 }

// walk is from where someone is, who must finish the stretch that they are on.
func (s *senses) walk(c shadows.Colleague, to node) float64 {
	return float64(s.District.Walk(c.Position, c.Position.To))/100 + s.metres(c.Position.To, to)
}

func (s *senses) pace(sprint, carrying bool) float64 {
	return float64(s.Rules.Pace(sprint, carrying)) / 100
}

// targetAt names a node: as a place if it is one, or if junctions are not allowed
// as the nearest place.
func (s *senses) targetAt(at node) engine.Target {
	if place, there := s.District.PlaceAt(district.At(at)); there {
		return engine.Target(place.ID)
	}
	if !s.Rules.FreeTargets {
		return engine.Target(s.District.AreaOf(s.District.Nodes[at]))
	}
	return engine.Target(district.JunctionID(at))
}

func (s *senses) nodeOf(target engine.Target) node {
	if at, junction := s.District.Junction(string(target)); junction {
		return at
	}
	return s.place(district.PlaceID(target)).Node
}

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
			if strings.Contains(result.Excerpt, s.place(found.Place).Name) || !result.Fiction && report.Source == "" {
				report.Source, report.Claim, report.Quote = result.Source, result.Title, result.Excerpt
			}
		}
		return intent{report, studying, report.Target}, report.Source != ""
	}
	research, legal := s.legal(shadows.Research)
	if legal {
		research.Query = s.place(district.PlaceID(research.Target)).Name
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

// sighting is where an opponent was, some turns ago, by this bot's eyes or the radio.
type sighting struct {
	who                engine.SeatID
	at                 node
	age                int
	carrying, standing bool
}

// sightings has the freshest news of each opponent who is at large.
func (s *senses) sightings(radio bool) (all []sighting) {
	for _, opponent := range s.Opponents {
		best := sighting{who: opponent.ID, age: s.Turn}
		if seen := opponent.LastSeen; seen != nil {
			best = sighting{opponent.ID, seen.Node, seen.Age, seen.Carrying, seen.Lingering}
		}
		said, turn := latest(s, func(f engine.Said) bool { return f.Signal.Who == opponent.ID && f.Signal.Kind != shadows.Ordered })
		_, arrested := latest(s, func(f shadows.Arrested) bool { return f.Shadow == opponent.ID })
		if radio && turn > arrested && s.Turn-turn < best.age {
			best = sighting{who: opponent.ID, at: s.nodeOf(said.Signal.Target), age: s.Turn - turn, carrying: said.Signal.Kind == shadows.SpottedCarrier}
		}
		if best.age < s.Turn && opponent.Release == 0 {
			all = append(all, best)
		}
	}
	return all
}

func truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
