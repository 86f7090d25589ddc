package bots

import (
	"slices"

	"stiny/engine"
	"stiny/engine/shadows"
)

// ownShare pairs members with places, the shortest walk first, and returns this bot's place. Every teammate
// sees the same positions, and so reaches the same pairs. Those left over take the place nearest to them.
// The members must include this bot.
func (k *knowledge) ownShare(members []shadows.Colleague, places []shadows.Destination) shadows.Destination {
	members, open := k.withoutClaims(members, places)
	for len(open) > 0 {
		member, place := k.nearestPair(members, open)
		if members[member].ID == k.You.ID {
			return open[place]
		}
		members = slices.Delete(members, member, member+1)
		open = slices.Delete(open, place, place+1)
	}
	return slices.MinFunc(places, func(a, b shadows.Destination) int { return a.Metres - b.Metres })
}

// nearestPair returns the indices of the member and the place with the shortest walk between them.
func (k *knowledge) nearestPair(members []shadows.Colleague, places []shadows.Destination) (member, place int) {
	shortest := k.District.Walk(members[0].Position, places[0].Node)
	for i := range members {
		for j := range places {
			if walk := k.District.Walk(members[i].Position, places[j].Node); walk < shortest {
				shortest = walk
				member = i
				place = j
			}
		}
	}
	return member, place
}

// withoutClaims leaves out each teammate who has claimed a place and is there or bound for it, and that place.
func (k *knowledge) withoutClaims(
	members []shadows.Colleague, places []shadows.Destination,
) (unassigned []shadows.Colleague, open []shadows.Destination) {
	open = slices.Clone(places)
	unassigned = make([]shadows.Colleague, 0, len(members))
	for _, member := range members {
		i := slices.IndexFunc(open, func(place shadows.Destination) bool {
			return member.Target == engine.Target(place.ID) || member.Where.At == place.ID
		})
		if member.ID != k.You.ID && i >= 0 && k.hasClaimed(member.ID, engine.Target(open[i].ID)) {
			open = slices.Delete(open, i, i+1)
		} else {
			unassigned = append(unassigned, member)
		}
	}
	return unassigned, open
}

// hasClaimed reports whether a place is a teammate's by their latest claim, or by a binding pact.
func (k *knowledge) hasClaimed(teammate engine.SeatID, place engine.Target) bool {
	claim, _ := latestFact(k, func(said engine.Said) bool { return said.Speaker == teammate && said.Signal.Kind == shadows.Claimed })
	if claim.Signal.Target == place {
		return true
	}
	return slices.ContainsFunc(k.Pacts, func(pact shadows.Pact) bool {
		return pact.Who == teammate && pact.State == shadows.Confirmed && !pact.Loose && pact.Covers == place
	})
}
