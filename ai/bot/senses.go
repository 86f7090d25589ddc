package bot

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// senses answers a bot's questions from its observation of the pursuit.
type senses struct {
	shadows.Situation
	observation engine.Observation
}

func (s senses) legal(verb engine.ActionType) (engine.Action, bool) {
	i := slices.IndexFunc(s.observation.Legal, func(a engine.Action) bool { return a.Type == verb })
	if i < 0 {
		return engine.Action{}, false
	}
	return s.observation.Legal[i], true
}

func (s senses) place(id district.PlaceID) shadows.Destination {
	return s.Places[slices.IndexFunc(s.Places, func(p shadows.Destination) bool { return p.ID == id })]
}

func (s senses) exits() []shadows.Destination {
	var exits []shadows.Destination
	for _, place := range s.Places {
		if slices.Contains(place.Roles, district.Exit) {
			exits = append(exits, place)
		}
	}
	return exits
}

// sites lists where the seals in a state belong.
func (s senses) sites(state shadows.SealState) []shadows.Destination {
	var sites []shadows.Destination
	for _, seal := range s.Seals {
		if seal.State == state {
			sites = append(sites, s.place(seal.Site))
		}
	}
	return sites
}

// team lists those who are free, this bot included, in an order that is the
// same for all of them.
func (s senses) team() []shadows.Colleague {
	team := slices.Concat([]shadows.Colleague{s.You.Colleague}, s.Teammates)
	slices.SortFunc(team, func(a, b shadows.Colleague) int { return cmp.Compare(a.ID, b.ID) })
	return slices.DeleteFunc(team, func(c shadows.Colleague) bool { return c.Where == nil })
}

// results returns the latest research.
func (s senses) results() []shadows.Result {
	for _, memory := range slices.Backward(s.observation.Memories) {
		if found, ok := memory.Fact.(shadows.Found); ok {
			return found.Results
		}
	}
	return nil
}

func (s senses) lastDiaryEntry() string {
	for _, memory := range slices.Backward(s.observation.Memories) {
		if wrote, ok := memory.Fact.(engine.Wrote); ok {
			return wrote.Text
		}
	}
	return ""
}
