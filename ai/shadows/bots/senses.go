package bots

import (
	"cmp"
	"errors"
	"slices"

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
	offer shadows.PactTerms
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
		s.offer = shadows.PactTerms{}
	}
	d := s.voice(chosen)
	d.Details = s.bargain(chosen).Encode()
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
