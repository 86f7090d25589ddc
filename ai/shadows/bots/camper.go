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
func (c Camper) Decide(_ context.Context, o engine.Observation) (engine.Answer, error) {
	return decide(o, func(s *senses) intent {
		if s.You.Team == shadows.Shadows {
			return s.steal()
		}
		posts, open := s.posts(cmp.Or(c.Post, OnSeals))
		if closing, can := s.legal(shadows.CloseExit); can && s.team()[0].ID == s.You.ID && s.dueAt(open) {
			closing.Target = engine.Target(open.ID)
			return intent{closing, closingExit, closing.Target}
		}
		return s.goTo(s.share(s.team(), posts).Node, camping)
	})
}

// posts returns the three that serve most caches, and the exit that serves fewest.
func (s *senses) posts(post Post) ([]shadows.Destination, shadows.Destination) {
	caches, exits := s.placesThatAre(district.Cache), s.placesThatAre(district.Exit)
	appeal := func(exit shadows.Destination) (sum float64) {
		for _, cache := range caches {
			sum += 1e4 / (100 + s.metres(exit.Node, cache.Node))
		}
		return sum
	}
	slices.SortStableFunc(exits, func(a, b shadows.Destination) int { return cmp.Compare(appeal(b), appeal(a)) })
	posts := slices.Clone(exits)
	switch post {
	case OnSeals:
		slices.SortStableFunc(caches, func(a, b shadows.Destination) int { return cmp.Compare(s.stocked(b.ID), s.stocked(a.ID)) })
		posts = caches
	case OnChokePoints:
		for i, exit := range exits {
			posts[i].Node = s.chokePoint(exit.Node, caches)
		}
	case OnExits:
	}
	return posts[:min(len(posts), district.TeamSize)], exits[len(exits)-1]
}

// chokePoint is the last node that the ways from most caches to an exit share.
func (s *senses) chokePoint(exit node, caches []shadows.Destination) node {
	best, crossings := exit, map[node]int{}
	for _, cache := range caches {
		for at := cache.Node; at != exit; at = s.District.Next(at, exit) {
			if crossings[at]++; 2*crossings[at] > len(caches) && s.metres(exit, at) > s.metres(exit, best) {
				best = at
			}
		}
	}
	return best
}

// dueAt reports whether a stolen seal could be delivered at an exit next turn.
func (s *senses) dueAt(exit shadows.Destination) bool {
	return slices.ContainsFunc(s.Seals, func(seal shadows.Seal) bool {
		cache, turn := s.theft(seal.ID)
		return seal.State == shadows.Carried && float64(s.Turn-turn)*s.pace(false, true) >= s.metres(exit.Node, s.place(cache).Node)
	})
}
