// Package narration words the pursuit's own events. A fact goes in, and a sentence comes out.
package narration

import (
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/story"
)

// Narration is the pursuit's. Its narrator must have a district.
var Narration = story.Narration{Event: tellEvent}

// narrator adds the pursuit's sentences to those that all games share.
type narrator struct{ story.Narrator }

func tellEvent(shared story.Narrator, fact engine.Fact) (text string, headline bool) {
	n := narrator{shared}
	return n.sentence(fact), n.isHeadline(fact)
}

// sentence is empty for what is routine.
func (n narrator) sentence(fact engine.Fact) string {
	id := locale.Of("event", fact.Kind())
	switch fact := fact.(type) {
	case shadows.Arrived:
		return n.arrival(id, fact)
	case shadows.Failed:
		return locale.Fill(id, locale.Args{Who: n.Name(fact.Who), Text: story.Reason(fact.Reason)})

	case shadows.Sighted:
		return n.sighting(id, fact)
	case shadows.Noticed:
		if n.Team == shadows.Shadows {
			id += "_by_us"
		}
		return n.personAt(id, fact.Who, fact.Area)
	case shadows.TrailLaid:
		return n.personAt(id, fact.Who, fact.Area)
	case shadows.ClueGiven:
		return locale.Fill(id, locale.Args{Place: n.clueAreas(fact.Areas)})
	case shadows.Pinpointed:
		return locale.Fill(id, locale.Args{Other: n.Name(fact.Who), Place: n.place(fact.Area)})
	case shadows.Diverted:
		return locale.Fill(id, locale.Args{Who: n.Name(fact.Shadow), Other: n.Name(fact.Detective)})

	case shadows.Arrested:
		return locale.Fill(id, locale.Args{Who: n.Name(fact.Detective), Other: n.Name(fact.Shadow), Place: n.place(fact.Area)})
	case shadows.ReleaseSet:
		return locale.Fill(id, locale.Args{Who: n.Name(fact.Shadow), Turn: fact.Release, Place: n.place(fact.Exit)})
	case shadows.Released:
		return locale.Fill(id, locale.Args{Who: n.Name(fact.Shadow)})

	case shadows.CacheSeen:
		if !fact.Seal {
			id += "_empty"
		}
		return n.personAt(id, fact.Who, fact.Cache)
	case shadows.SealMoved:
		return locale.Fill(id, locale.Args{Place: n.place(fact.From), Other: n.place(fact.To)})
	case shadows.SealTaken:
		return n.sealNews(id, fact.By, fact.Cache)
	case shadows.SealDelivered:
		return n.sealNews(id, fact.By, fact.Exit)
	case shadows.SealReturned:
		return locale.Fill(id, locale.Args{Place: n.place(fact.Cache)})
	case shadows.ExitClosing:
		return locale.Fill(id, locale.Args{Place: n.place(fact.Exit), Turn: fact.First, Last: fact.Last})

	case shadows.PactChanged:
		return n.pactNews(fact)
	case shadows.Found:
		return n.research(id, fact)
	case shadows.TokenEarned:
		return n.personAt(id, fact.Who, fact.Place)
	}
	return ""
}

// isHeadline is true for what changes the match, and for what the viewer must answer or would not expect.
func (n narrator) isHeadline(fact engine.Fact) bool {
	switch fact := fact.(type) {
	case shadows.SealMoved, shadows.SealTaken, shadows.SealDelivered, shadows.SealReturned:
		return true
	case shadows.Arrested, shadows.Diverted, shadows.ExitClosing:
		return true
	case shadows.Noticed:
		return fact.Who == n.Viewer
	case shadows.TokenEarned:
		return fact.Who == n.Viewer
	case shadows.Failed:
		return fact.Who == n.Viewer
	case shadows.PactChanged:
		return fact.State == shadows.Proposed && fact.Who == n.Viewer
	}
	return false
}

func (n narrator) place(id district.PlaceID) string { return story.PlaceName(n.District, id) }

// knowsBothSides is true for a spectator who has not chosen one team's eyes.
func (n narrator) knowsBothSides() bool { return n.Team == "" }

func (n narrator) personAt(id locale.ID, who engine.SeatID, where district.PlaceID) string {
	return locale.Fill(id, locale.Args{Who: n.Name(who), Place: n.place(where)})
}

// arrival leaves out the reaching of a junction, which is routine.
func (n narrator) arrival(id locale.ID, arrived shadows.Arrived) string {
	where := district.PlaceID(arrived.Place)
	if _, named := n.District.Place(where); !named {
		return ""
	}
	return n.personAt(id, arrived.Who, where)
}

func (n narrator) sighting(id locale.ID, sighted shadows.Sighted) string {
	// Sight is mutual, so a spectator needs only one side of it.
	if n.knowsBothSides() && n.Seat(sighted.Watcher).Team == shadows.Shadows {
		return ""
	}
	if sighted.Carrying {
		id += "_carrying"
	}
	return locale.Fill(id, locale.Args{Who: n.Name(sighted.Watcher), Other: n.Name(sighted.Who), Place: n.place(sighted.Area)})
}

// clueAreas names each area once, with how many times the clue has it. Equal areas must be next to each other.
func (n narrator) clueAreas(areas []district.PlaceID) string {
	counts := map[district.PlaceID]int{}
	for _, area := range areas {
		counts[area]++
	}
	var names []string
	for _, area := range slices.Compact(slices.Clone(areas)) {
		names = append(names, locale.Fill("event.clue_area", locale.Args{Place: n.place(area), Count: counts[area]}))
	}
	return strings.Join(names, ", ")
}

// sealNews words one team's copy of a fact. A spectator has both, and needs only the Shadows', which says who did it.
func (n narrator) sealNews(id locale.ID, by engine.SeatID, where district.PlaceID) string {
	if by != "" {
		return n.personAt(id+"_by", by, where)
	}
	if n.knowsBothSides() {
		return ""
	}
	return locale.Fill(id, locale.Args{Place: n.place(where)})
}

func (n narrator) pactNews(pact shadows.PactChanged) string {
	// A bot's loose terms come and go with its plans.
	if pact.Loose && (pact.By == pact.Who || pact.State == shadows.GivenUp) {
		return ""
	}
	kept := pact.Kept != nil && *pact.Kept
	broken := pact.Kept != nil && !*pact.Kept
	id := locale.Of("pact", pact.State)
	switch {
	case pact.State == shadows.Confirmed && kept:
		id = "pact.kept"
	case pact.State == shadows.Lapsed && kept:
		// It was told of at the moment when it was kept.
		return ""
	case pact.State == shadows.Lapsed && broken:
		id = "pact.broken"
	}
	return locale.Fill(id, locale.Args{Who: n.Name(pact.Who), Other: n.Name(pact.By), Place: n.Target(pact.Covers), Turn: pact.Until})
}

func (n narrator) research(id locale.ID, found shadows.Found) string {
	isFiction := func(result shadows.Result) bool { return result.Fiction }
	switch {
	case found.Unavailable:
		id += "_unavailable"
	case !slices.ContainsFunc(found.Results, isFiction):
		id += "_live"
	}
	return n.personAt(id, found.Who, found.Place)
}
