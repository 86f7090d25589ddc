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
var Narration = story.Narration{Event: tellEvent, Digest: digest}

// MeasureFormats has the pursuit's measures that are averages.
var MeasureFormats = story.Formats{shadows.FirstContactTurn: "%.1f"}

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
		return n.failure(id, fact)
	case shadows.Sprinted:
		return locale.Fill(id, locale.Args{Who: n.Name(fact.Who)})
	case shadows.Hid:
		return n.personAt(id, fact.Who, fact.Area)
	case shadows.Climbed:
		return n.personAt(id, fact.Who, fact.Area)
	case shadows.Searched:
		if fact.Found {
			id += "_found"
		}
		return n.personAt(id, fact.Who, fact.Area)

	case shadows.Heard:
		return locale.Fill(id, locale.Args{Who: n.Name(fact.Hearer), Other: n.Name(fact.Who), Place: n.place(fact.Area)})
	case shadows.FootstepsHeard:
		return n.footsteps(newFootsteps{fact})
	case newFootsteps:
		return n.footsteps(fact)
	case shadows.Shown:
		return n.personAt(id, fact.Who, fact.Area)
	case shadows.Witnessed:
		witness := story.Capitalised(WitnessName(n.District, fact.Corner))
		return locale.Fill(id, locale.Args{Who: n.Name(fact.Who), Other: witness, Place: n.place(fact.Area)})
	case shadows.Testified:
		return n.testimony(id, fact)

	case shadows.Sighted:
		return n.sighting(id, fact)
	case vanished:
		return n.sighting("event.vanished", fact.Sighted)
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
	case shadows.SealMarked:
		return n.personAt(id, fact.Who, fact.Cache)
	case shadows.SealPassed:
		return locale.Fill(id, locale.Args{Who: n.Name(fact.From), Other: n.Name(fact.To)})
	case shadows.SealTaken:
		if fact.Marked {
			id += "_marked"
		}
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
		return n.reward(id, fact)
	}
	return ""
}

// isHeadline is true for what changes the match, and for what the viewer must answer or would not expect.
func (n narrator) isHeadline(fact engine.Fact) bool {
	switch fact := fact.(type) {
	case shadows.SealMoved, shadows.SealTaken, shadows.SealDelivered, shadows.SealReturned:
		return true
	case shadows.Arrested, shadows.Diverted, shadows.ExitClosing, vanished:
		return true
	case shadows.SealMarked, shadows.SealPassed, shadows.Climbed:
		return true
	case shadows.Searched:
		return fact.Found || fact.Who == n.Viewer
	case shadows.Testified:
		return fact.Asker == n.Viewer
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

// namedAttempts have a sentence of their own for coming to nothing.
var namedAttempts = []engine.ActionType{shadows.Take, shadows.Deliver, shadows.Pass, shadows.CloseExit, shadows.Research}

func (n narrator) failure(id locale.ID, failed shadows.Failed) string {
	if slices.Contains(namedAttempts, failed.Action) {
		id = locale.Of("attempt", failed.Action)
	}
	return locale.Fill(id, locale.Args{Who: n.Name(failed.Who), Text: story.Reason(failed.Reason)})
}

// reward words one team's copy of a fact. The opponents' has no place, and a spectator does not need it.
func (n narrator) reward(id locale.ID, earned shadows.TokenEarned) string {
	rules, _ := n.Rules.(shadows.Rules)
	switch {
	case earned.Place == "" && n.knowsBothSides():
		return ""
	case rules.QuickResearch && rules.NoSharperClue:
		return locale.Fill("event.sprints_earned", locale.Args{Who: n.Name(earned.Who), Count: rules.Reward})
	case earned.Place == "":
		id += "_somewhere"
	}
	return n.personAt(id, earned.Who, earned.Place)
}

// footsteps names each hearer once. Those of one hearer must be next to each other.
func (n narrator) footsteps(heard newFootsteps) string {
	var clauses []string
	var directions string
	for i, steps := range heard {
		if directions == "" {
			directions = Direction(steps.Direction)
		} else {
			directions = locale.Fill("event.and", locale.Args{Text: directions, Other: Direction(steps.Direction)})
		}
		if i+1 == len(heard) || heard[i+1].Hearer != steps.Hearer {
			clauses = append(clauses, locale.Fill("event.footsteps_of", locale.Args{Who: n.Name(steps.Hearer), Text: directions}))
			directions = ""
		}
	}
	return locale.Fill("event.footsteps", locale.Args{Text: strings.Join(clauses, "; ")})
}

func (n narrator) testimony(id locale.ID, told shadows.Testified) string {
	whenAndWhither := locale.Fill("event.passed_standing", locale.Args{Turn: told.Turn})
	if told.Heading != "" {
		whenAndWhither = locale.Fill("event.passed_heading", locale.Args{Turn: told.Turn, Text: compassWords("heading", told.Heading)})
	}
	words := locale.Fill(locale.Of("testimony", tradeAt(n.District, told.Corner)), locale.Args{Who: n.Name(told.Who), Text: whenAndWhither})
	witness := story.Capitalised(WitnessName(n.District, told.Corner))
	return locale.Fill(id, locale.Args{Who: witness, Other: n.Name(told.Asker), Place: n.place(told.Area), Text: words})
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
