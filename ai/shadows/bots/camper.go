package bots

import (
	"cmp"
	"context"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// Post is where a camper stands.
type Post string

// The posts. The seals are the default, since they win most against planners.
const (
	OnSeals       Post = "seals"
	OnExits       Post = "exits"
	OnChokePoints Post = "choke_points"
)

// Posts lists them.
var Posts = []Post{OnSeals, OnExits, OnChokePoints}

// Camper is a passive defence: it walks to a post and stays. It closes the exit
// that nobody guards when that could matter. As a Shadow it plays as [Greedy].
type Camper struct {
	Post Post
}

// Decide holds the post.
func (c Camper) Decide(_ context.Context, observation engine.Observation) (engine.Answer, error) {
	k, err := knowledgeOf(observation)
	if err != nil {
		return engine.Answer{}, err
	}
	if k.isShadow() {
		return k.answer(k.greedyShadow(), noOffer), nil
	}
	return k.answer(k.camp(cmp.Or(c.Post, OnSeals)), noOffer), nil
}

// camp leaves the closure to the first of the team, so that only one spends a turn on it.
func (k *knowledge) camp(post Post) intent {
	exits := k.exitsByNearnessToCaches()
	unguarded := exits[len(exits)-1]
	_, canClose := k.legalAction(shadows.CloseExit)
	if canClose && k.freeTeam[0].ID == k.You.ID && k.sealCouldBeAt(unguarded) {
		return k.closeExit(unguarded)
	}
	spots := k.spotsFor(post, exits)
	best := spots[:min(len(spots), district.TeamSize)]
	return k.goTo(k.ownShare(k.freeTeam, best).Node, camping)
}

// A cache adds nearnessScale/(nearnessOffset+metres) to the nearness of an exit. The offset keeps one very
// close cache from outweighing the rest.
const (
	nearnessScale  = 1e4
	nearnessOffset = 100
)

// exitsByNearnessToCaches puts first the exit that thieves are likeliest to use.
func (k *knowledge) exitsByNearnessToCaches() []shadows.Destination {
	nearness := func(exit shadows.Destination) float64 {
		sum := 0.0
		for _, cache := range k.caches {
			sum += nearnessScale / (nearnessOffset + k.distance(exit.Node, cache.Node))
		}
		return sum
	}
	exits := slices.Clone(k.exits)
	slices.SortStableFunc(exits, func(a, b shadows.Destination) int { return cmp.Compare(nearness(b), nearness(a)) })
	return exits
}

// spotsFor lists where campers could stand, the best first. The exits must be in that order too.
func (k *knowledge) spotsFor(post Post, exits []shadows.Destination) []shadows.Destination {
	switch post {
	case OnSeals:
		caches := slices.Clone(k.caches)
		slices.SortStableFunc(caches, func(a, b shadows.Destination) int {
			return cmp.Compare(k.chanceOfSeal(b.ID), k.chanceOfSeal(a.ID))
		})
		return caches
	case OnChokePoints:
		spots := slices.Clone(exits)
		for i, exit := range exits {
			spots[i].Node = k.chokePoint(exit.Node)
		}
		return spots
	default:
		return exits
	}
}

// chokePoint is the node farthest from an exit that the routes from most caches to it pass through.
func (k *knowledge) chokePoint(exit district.NodeID) district.NodeID {
	best := exit
	routesThrough := map[district.NodeID]int{}
	for _, cache := range k.caches {
		for node := cache.Node; node != exit; node = k.District.Next(node, exit) {
			routesThrough[node]++
			onMostRoutes := 2*routesThrough[node] > len(k.caches)
			if onMostRoutes && k.distance(exit, node) > k.distance(exit, best) {
				best = node
			}
		}
	}
	return best
}

// sealCouldBeAt reports whether a stolen seal could be delivered at an exit next turn.
func (k *knowledge) sealCouldBeAt(exit shadows.Destination) bool {
	for _, seal := range k.Seals {
		if seal.State != shadows.Carried {
			continue
		}
		cache, stolen := k.lastTheft(seal.ID)
		carried := float64(k.Turn-stolen) * k.carryingPace()
		if carried >= k.distance(exit.Node, k.place(cache).Node) {
			return true
		}
	}
	return false
}
