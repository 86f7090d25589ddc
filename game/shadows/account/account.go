// Package account is the pursuit's part of a story and of a brief. A run's transcript goes in. Out come the deeds that are worth
// telling, and the places where what a character said parts from what they knew or did.
package account

import (
	"slices"
	"sync"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/brief"
	"stiny/game/locale"
	"stiny/game/story"
)

// teller has one match at hand.
type teller struct {
	record.Transcript
	rules     shadows.Rules
	past      past
	gazetteer gazetteer
}

func tellerOf(run record.Transcript) teller {
	rules, _ := run.Rules.(shadows.Rules)
	return teller{Transcript: run, rules: rules, past: pastOf(run.History), gazetteer: gazetteerOf(run.District)}
}

// Of gives the account of a match, which must have a district.
func Of(run record.Transcript) brief.Account {
	t := tellerOf(run)
	var background []brief.Finding
	var meanwhile sync.WaitGroup
	meanwhile.Go(func() { background = t.background() })
	deeds := t.deeds()
	partings := t.partings()
	meanwhile.Wait()

	setting := locale.ID("pursuit.setting")
	if run.Protocol.Case != "" {
		setting = "pursuit.setting_of_case"
	}
	return brief.Account{
		Setting:  story.Blanks{"map": run.District.Title}.Say(setting),
		Result:   t.result(deeds),
		Findings: slices.Concat(deeds, partings, background),
	}
}

func (t teller) result(deeds []brief.Finding) string {
	outcome := t.Outcome()
	if outcome == nil && t.Played == 0 {
		return locale.Text("brief.not_begun")
	}
	blanks := story.Blanks{
		"time":    brief.TimeOfTurn(t.Played).Within,
		"turns":   story.Counted("pursuit.turns_played", t.Played),
		"arrests": countedOrNone("pursuit.arrests", t.past.arrests),
		"thefts":  t.theftsInWords(),
	}
	if outcome == nil {
		return blanks.Say("pursuit.unfinished")
	}
	final := slices.IndexFunc(deeds, func(deed brief.Finding) bool { return deed.Final })
	if final < 0 || outcome.Reason == shadows.TimeUp {
		blanks["record"] = story.Records(t.Events[len(t.Events)-1].ID)
		return blanks.Say("pursuit.time_up")
	}
	blanks["clause"] = deeds[final].Clause
	blanks["record"] = story.Records(deeds[final].Records[0])
	blanks["seals"] = story.Counted("pursuit.seals", t.past.deliveries)
	blanks["catches"] = story.Counted("pursuit.catches", t.rules.CatchesToWin)
	return blanks.Say(locale.Of("pursuit", outcome.Reason))
}

func (t teller) theftsInWords() string {
	if t.past.thefts == 0 {
		return locale.Text("pursuit.no_theft")
	}
	blanks := story.Blanks{"delivered": countedOrNone("pursuit.delivered", t.past.deliveries)}
	return blanks.Count("pursuit.thefts", t.past.thefts)
}

// countedOrNone has the text ID_none for zero.
func countedOrNone(id locale.ID, count int) string {
	if count == 0 {
		return locale.Text(id + "_none")
	}
	return story.Counted(id, count)
}

func (t teller) placeName(id district.PlaceID) string { return story.PlaceName(t.District, id) }

// pointOf reports false for a place that the district lacks.
func (t teller) pointOf(id district.PlaceID) (district.Point, bool) {
	place, known := t.District.Place(id)
	if !known {
		return district.Point{}, false
	}
	return t.District.Nodes[place.Node], true
}

func (t teller) eventsIn(first, last int) []engine.Event {
	return brief.EventsIn(t.History, story.Turns{First: first, Last: last})
}
