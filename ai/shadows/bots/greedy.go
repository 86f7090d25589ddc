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
func (Greedy) Decide(_ context.Context, observation engine.Observation) (engine.Answer, error) {
	k, err := knowledgeOf(observation)
	if err != nil {
		return engine.Answer{}, err
	}
	if k.isShadow() {
		return k.answer(k.greedyShadow(), noOffer), nil
	}
	return k.answer(k.greedyDetective(), noOffer), nil
}

func (k *knowledge) greedyShadow() intent {
	if deliver, ok := k.ifLegal(shadows.Deliver, delivering); ok {
		return deliver
	}
	if take, ok := k.ifLegal(shadows.Take, taking); ok {
		return take
	}
	if k.isCarrying() {
		return k.hurryTo(k.soonestExit(), escaping)
	}
	if sites := k.sealsToFetch(); len(sites) > 0 {
		return k.hurryTo(k.ownShare(k.emptyHanded(), sites), fetching)
	}
	return k.hurryTo(k.standbySite(), standingBy)
}

// standbySite is where a Shadow waits while no seal is left to fetch, since a seal goes back to its site if its carrier is caught.
func (k *knowledge) standbySite() shadows.Destination {
	return k.ownShare(k.emptyHanded(), k.sealSites(shadows.Carried))
}

// longestGreedyChase keeps a greedy detective from running across the map at whatever a teammate sees.
const longestGreedyChase = 250

func (k *knowledge) greedyDetective() intent {
	for _, seen := range k.sightings(ownEyes) {
		if seen.age > 0 || k.ownDistance(seen.node) > longestGreedyChase {
			continue
		}
		if chase := k.goTo(seen.node, chasing); chase.motive == chasing {
			return chase
		}
	}
	post := k.ownShare(k.freeTeam, k.placesToGuard())
	if slices.Contains(post.Roles, district.Exit) {
		return k.hurryTo(post, cuttingOff)
	}
	return k.hurryTo(post, guarding)
}

// leastChanceWorthGuarding is the chance of a seal below which a greedy detective leaves a cache alone.
const leastChanceWorthGuarding = 0.1

// placesToGuard lists the caches that may hold a seal, and the exit nearest to each theft. With neither, it lists every cache.
func (k *knowledge) placesToGuard() []shadows.Destination {
	places := slices.DeleteFunc(slices.Clone(k.caches), func(cache shadows.Destination) bool {
		return k.chanceOfSeal(cache.ID) < leastChanceWorthGuarding
	})
	for _, site := range k.sealSites(shadows.Carried) {
		places = append(places, k.nearestTo(site.Node, k.exits))
	}
	if len(places) == 0 {
		return k.caches
	}
	return places
}

// hurryTo walks to a place, with a sprint if that saves time, and earns tokens while it waits there.
func (k *knowledge) hurryTo(place shadows.Destination, why motive) intent {
	move := k.goTo(place.Node, why)
	if move.motive == holding {
		if research, ok := k.earnTokens(); ok {
			return research
		}
	}
	move.action.Details = shadows.SprintIf(k.You.Tokens > 0 && place.Turns > 1)
	return move
}

func (k *knowledge) soonestExit() shadows.Destination {
	return slices.MinFunc(k.exits, func(a, b shadows.Destination) int {
		return cmp.Or(k.turnsToLeaveBy(a)-k.turnsToLeaveBy(b), a.Metres-b.Metres)
	})
}

// turnsToLeaveBy counts the wait at an exit that is shut, and a whole match for each guard who has been noticed there.
func (k *knowledge) turnsToLeaveBy(exit shadows.Destination) int {
	turns := exit.Turns
	for k.Closure.Shuts(exit.ID, k.Turn+turns) {
		turns++
	}
	for _, guard := range k.Opponents {
		if justSeen(guard) && guard.LastSeen.Lingering && guard.LastSeen.Area == exit.ID {
			turns += k.LastTurn
		}
	}
	return turns
}
