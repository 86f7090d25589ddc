package shadows

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
)

// checkOpening refuses a position, perhaps from a stranger's run, that the district or the rules do not allow.
func (g *Game) checkOpening(opening *Opening) error {
	prisoners := 0
	for _, seat := range slices.Sorted(maps.Keys(opening.Characters)) {
		placing := opening.Characters[seat]
		if err := g.checkPlacing(seat, placing); err != nil {
			return err
		}
		if placing.Release > 0 {
			prisoners++
		}
	}
	if prisoners == district.TeamSize {
		return errors.New("all the Shadows are in custody; leave one free")
	}
	if listed := len(opening.Seals); listed != 0 && listed != g.Rules.Seals {
		return fmt.Errorf("the list of seals has %d and the rules have %d; list all of them or none", listed, g.Rules.Seals)
	}
	for i, seal := range opening.Seals {
		if err := g.checkSealPlacing(seal, opening.Seals[:i]); err != nil {
			return err
		}
		if err := g.checkCarrier(seal, opening.Characters[seal.Carrier]); err != nil {
			return err
		}
	}
	return nil
}

func (g *Game) checkPlacing(seat engine.SeatID, placing Placing) error {
	_, isNode := nodeNamed(g.District, placing.At)
	place, _ := g.District.Place(district.PlaceID(placing.At))
	switch {
	case !inCast(seat):
		return fmt.Errorf("%.40q is not of the cast", seat)
	case !isNode:
		return fmt.Errorf("%s is at %.40q, which is no place or junction of the district %q", seat, placing.At, g.District.Name)
	case placing.Sprints != nil && (*placing.Sprints < 0 || *placing.Sprints > mostCount):
		return fmt.Errorf("%s has %d sprints, and must have from 0 to %d", seat, *placing.Sprints, mostCount)
	case placing.Release == 0:
		return nil
	case g.Character(seat).Team != Shadows:
		return fmt.Errorf("%s has a release_turn, but only a Shadow can be in custody", seat)
	case placing.Release < 2 || placing.Release > mostCount:
		return fmt.Errorf("the release_turn of %s is %d, and must be from 2 to %d", seat, placing.Release, mostCount)
	case !place.Is(district.Exit):
		return fmt.Errorf("%s is in custody, and so must be at the exit of the release, which %s is not", seat, placing.At)
	case placing.Seen:
		return fmt.Errorf("%s is in custody, and cannot have been seen", seat)
	}
	return nil
}

func (g *Game) checkSealPlacing(seal SealPlacing, earlier []SealPlacing) error {
	sharesCache := func(other SealPlacing) bool { return other.Cache == seal.Cache }
	sharesCarrier := func(other SealPlacing) bool { return other.Carrier == seal.Carrier }
	switch {
	case !g.isCache(seal.Cache):
		return fmt.Errorf("%.40q is no cache in play; use one of %v", seal.Cache, g.caches)
	case slices.ContainsFunc(earlier, sharesCache):
		return fmt.Errorf("two seals belong in %s, and a cache holds one", seal.Cache)
	case seal.Carrier != "" && slices.ContainsFunc(earlier, sharesCarrier):
		return fmt.Errorf("%s carries two seals, and can carry one", seal.Carrier)
	case seal.Marked && g.Rules.MarkTurns == 0:
		return fmt.Errorf("the seal of %s is marked, but the rules have no marks", seal.Cache)
	}
	return nil
}

// checkCarrier keeps the detectives' forecast true, which takes a seal to be where they last knew of it.
func (g *Game) checkCarrier(seal SealPlacing, carrier Placing) error {
	node, isPlaced := nodeNamed(g.District, carrier.At)
	wasSeenWithIt := carrier.Seen && g.Rules.SharedSight
	switch {
	case seal.Carrier == "":
		return nil
	case !isPlaced || carrier.Release > 0 || g.Character(seal.Carrier).Team != Shadows:
		return fmt.Errorf("%.40q carries a seal, and must be a free Shadow who is listed among the characters", seal.Carrier)
	case node != g.nodeOf(seal.Cache) && !wasSeenWithIt:
		return fmt.Errorf("%s carries the seal of %s, and must be there, or seen under shared sight", seal.Carrier, seal.Cache)
	}
	return nil
}
