package bots

import (
	"cmp"
	"errors"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
)

// knowledge answers a bot's questions from one observation.
type knowledge struct {
	shadows.Situation
	observation engine.Observation
	ownWalker   walker
	forecast    forecast.Forecast
	// freeTeam has those who are not in custody, this bot included, in an order that is the same for all of them.
	// It is read only, as are caches and exits.
	freeTeam      []shadows.Colleague
	caches, exits []shadows.Destination
}

func knowledgeOf(observation engine.Observation) (*knowledge, error) {
	situation, ok := observation.Situation.(shadows.Situation)
	if !ok {
		return nil, errors.New("this bot plays only the pursuit")
	}
	k := &knowledge{Situation: situation, observation: observation}
	k.ownWalker = k.walkerOf(k.You.Colleague)
	k.forecast = forecast.Of(&k.Situation, observation.Memories)
	k.freeTeam = k.listFreeTeam()
	k.caches = k.placesWith(district.Cache)
	k.exits = k.placesWith(district.Exit)
	return k, nil
}

func (k *knowledge) isShadow() bool { return k.You.Team == shadows.Shadows }

func (k *knowledge) isCarrying() bool { return k.You.Carrying != nil }

// legalAction returns the first legal action of a type.
func (k *knowledge) legalAction(verb engine.ActionType) (engine.Action, bool) {
	for _, action := range k.observation.Legal {
		if action.Type == verb {
			return action, true
		}
	}
	return engine.Action{}, false
}

// legalTargets lists those of the legal actions of a type.
func (k *knowledge) legalTargets(verb engine.ActionType) []engine.Target {
	var targets []engine.Target
	for _, action := range k.observation.Legal {
		if action.Type == verb {
			targets = append(targets, action.Target)
		}
	}
	return targets
}

// place takes the id of one of the district's places.
func (k *knowledge) place(id district.PlaceID) shadows.Destination {
	i := slices.IndexFunc(k.Places, func(place shadows.Destination) bool { return place.ID == id })
	return k.Places[i]
}

func (k *knowledge) placesWith(role district.Role) []shadows.Destination {
	const usualCount = 6
	places := make([]shadows.Destination, 0, usualCount)
	for i := range k.Places {
		if slices.Contains(k.Places[i].Roles, role) {
			places = append(places, k.Places[i])
		}
	}
	return places
}

// sealSites lists the caches that the seals in a state belong to, as far as this bot knows them.
func (k *knowledge) sealSites(state shadows.SealState) []shadows.Destination {
	var sites []shadows.Destination
	for _, seal := range k.Seals {
		if seal.State != state {
			continue
		}
		site := seal.Site
		if site == "" && state == shadows.Carried {
			site, _ = k.lastTheft(seal.ID)
		}
		if site != "" {
			sites = append(sites, k.place(site))
		}
	}
	return sites
}

// sealsToFetch lists the full caches, which only a Shadow knows for sure.
func (k *knowledge) sealsToFetch() []shadows.Destination { return k.sealSites(shadows.AtSite) }

func (k *knowledge) countSeals(state shadows.SealState) int {
	count := 0
	for _, seal := range k.Seals {
		if seal.State == state {
			count++
		}
	}
	return count
}

// lastTheft returns where and when a seal was last taken.
func (k *knowledge) lastTheft(seal shadows.SealID) (cache district.PlaceID, turn int) {
	theft, turn := latestFact(k, func(taken shadows.SealTaken) bool { return taken.Seal == seal })
	return theft.Cache, turn
}

// inspectionStaleness is how fast a look into a cache loses its worth. It is worth half after 12.5 turns.
const inspectionStaleness = 0.08

// chanceOfSeal is how likely a detective must think it that a cache holds a seal.
func (k *knowledge) chanceOfSeal(cache district.PlaceID) float64 {
	if !k.Rules.HiddenSeals {
		liesHere := func(seal shadows.Seal) bool { return seal.Site == cache && seal.State == shadows.AtSite }
		if slices.ContainsFunc(k.Seals, liesHere) {
			return 1
		}
		return 0
	}
	chanceUnseen := 0.0
	for _, seal := range k.Seals {
		if seal.State == shadows.AtSite {
			chanceUnseen += 1 / float64(k.Rules.Caches)
		}
	}
	inspection, inspected := k.Caches[cache]
	if !inspected {
		return chanceUnseen
	}
	trust := 1 / (1 + inspectionStaleness*float64(k.Turn-inspection.Turn))
	chance := (1 - trust) * chanceUnseen
	if inspection.Seal {
		chance += trust
	}
	return chance
}

func (k *knowledge) listFreeTeam() []shadows.Colleague {
	members := append(make([]*shadows.Colleague, 0, district.TeamSize), &k.You.Colleague)
	for i := range k.Teammates {
		members = append(members, &k.Teammates[i])
	}
	slices.SortFunc(members, func(a, b *shadows.Colleague) int { return cmp.Compare(a.ID, b.ID) })
	team := make([]shadows.Colleague, 0, len(members))
	for _, member := range members {
		if member.Where != nil {
			team = append(team, *member)
		}
	}
	return team
}

// emptyHanded lists the free Shadows who could take a seal.
func (k *knowledge) emptyHanded() []shadows.Colleague {
	return slices.DeleteFunc(slices.Clone(k.freeTeam), func(member shadows.Colleague) bool { return member.Carrying != nil })
}

// opponent returns the one whom a target names, if it names a person.
func (k *knowledge) opponent(target engine.Target) (shadows.Opponent, bool) {
	for _, opponent := range k.Opponents {
		if engine.Target(opponent.ID) == target {
			return opponent, true
		}
	}
	return shadows.Opponent{}, false
}

// latestFact returns the newest memory of a type that matches. With none, the turn is 0.
func latestFact[Fact engine.Fact](k *knowledge, matches func(Fact) bool) (fact Fact, turn int) {
	for _, memory := range slices.Backward(memoriesWith[Fact](k)) {
		if found, ok := memory.Fact.(Fact); ok && matches(found) {
			return found, memory.Turn
		}
	}
	return fact, 0
}

// memoriesWith returns the shortest list that has all the memories of a type.
func memoriesWith[Fact engine.Fact](k *knowledge) []engine.Memory {
	var blank Fact
	if engine.IsMilestone(blank) {
		return k.Milestones
	}
	return k.observation.Memories
}

// anyFact matches every fact of its type.
func anyFact[Fact engine.Fact](Fact) bool { return true }
