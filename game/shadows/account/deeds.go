package account

import (
	"slices"

	"stiny/engine"
	"stiny/engine/czech"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/brief"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/shadows/moments"
	"stiny/game/story"
)

// The kinds of deeds that no scene shows.
const (
	// Catch is the arrest of a Shadow who carries a seal.
	Catch     moment.Kind = "catch"
	SealMoved moment.Kind = "seal_moved"
	// TimeUp is the end of a match that no deed ended.
	TimeUp moment.Kind = "time_up"
)

// closeBy is how near an opponent or an exit must be for the distance to be worth telling.
const closeBy = 200 * district.Metre

// deeds lists what was done to the seals and by them, in order.
func (t teller) deeds() []brief.Finding {
	var found []brief.Finding
	for _, event := range t.Events {
		deed := t.deedOf(event)
		if deed.Kind == "" || event.Turn == shadows.OpeningTurn {
			continue
		}
		deed.Turn = event.Turn
		deed.Tick = tickOf(event.Fact)
		deed.Records = append([]int{event.ID}, deed.Records...)
		for _, seat := range deed.Seats {
			deed.Quotes = append(deed.Quotes, t.wordsAt(seat, deed)...)
		}
		found = append(found, deed)
	}
	found = t.withArrestsJoined(found)
	t.markFinal(found)
	return found
}

// wordsAt quotes what a character said in a deed's turn. Failing that it takes their last message of a few turns
// earlier, if that names the deed's place, or else what they wrote in the turn.
func (t teller) wordsAt(seat engine.SeatID, deed brief.Finding) []brief.Quote {
	const recentTurns = 6
	for _, quote := range brief.LastSaid(t.History, seat, story.Turns{First: deed.Turn - recentTurns, Last: deed.Turn}) {
		namesPlace := func(m mention) bool { return m.place == deed.Place }
		if quote.Turn == deed.Turn || slices.ContainsFunc(t.gazetteer.mentionsIn(czech.PlainWords(quote.Text)), namesPlace) {
			return []brief.Quote{quote}
		}
	}
	return brief.Written(t.History, seat, deed.Turn, "")
}

// markFinal finds the delivery, the arrest or the clock that ended the match.
func (t teller) markFinal(deeds []brief.Finding) {
	outcome := t.Outcome()
	if outcome == nil {
		return
	}
	kinds := map[engine.Reason][]moment.Kind{
		shadows.SealsDelivered:  {moments.Delivery},
		shadows.CaughtWithSeals: {Catch},
		shadows.AllArrested:     {Catch, moments.Arrest},
		shadows.TimeUp:          {TimeUp},
	}[outcome.Reason]
	for i, deed := range slices.Backward(deeds) {
		if slices.Contains(kinds, deed.Kind) {
			deeds[i].Final = true
			deeds[i].Weight = moment.Decisive
			return
		}
	}
}

// deedOf has no kind for what is routine.
func (t teller) deedOf(event engine.Event) brief.Finding {
	switch fact := event.Fact.(type) {
	case shadows.SealTaken:
		return t.theft(event, fact)
	case shadows.SealDelivered:
		return t.delivery(event, fact)
	case shadows.Arrested:
		return t.arrest(event, fact)
	case shadows.SealPassed:
		deed := t.deed(moments.Pass, moment.Notable, "", fact.From, fact.To)
		deed.Details = t.nearestDetective(fact.From, event.Turn-1)
		return deed
	case shadows.Diverted:
		return t.ifCarrying(t.deed(moments.Diversion, moment.Notable, "", fact.Shadow, fact.Detective), event)
	case shadows.Climbed:
		return t.ifCarrying(t.deed(moments.Climb, moment.Slight, fact.Area, fact.Who), event)
	case shadows.TrailLaid:
		return t.ifCarrying(t.deed(moments.FalseTrail, moment.Slight, fact.Area, fact.Who), event)
	case shadows.Hid:
		return t.hiding(event, fact)
	case shadows.Sighted:
		return t.sighting(event, fact)
	case shadows.SealMarked:
		return t.deed(moments.Mark, moment.Slight, fact.Cache, fact.Who)
	case shadows.Acted:
		return t.closure(event, fact)
	case engine.Ended:
		if fact.Reason == shadows.TimeUp {
			clause := locale.Text("deed_told.time_up")
			return brief.Finding{Kind: TimeUp, Favours: shadows.Detectives, Clause: clause}
		}
	case shadows.SealMoved:
		blanks := story.Blanks{"place": t.placeName(fact.From), "to": t.placeName(fact.To)}
		clause := blanks.Say("deed_told.seal_moved")
		return brief.Finding{Kind: SealMoved, Weight: moment.Notable, Favours: shadows.Shadows, Place: fact.From, Clause: clause}
	}
	return brief.Finding{}
}

// deed is by the first of one seat or two, whose team it helps. Its clause is the text of its kind.
func (t teller) deed(kind moment.Kind, weight moment.Weight, place district.PlaceID, seats ...engine.SeatID) brief.Finding {
	deed := brief.Finding{Kind: kind, Weight: weight, Place: place, Seats: seats, Favours: t.TeamOf(seats[0])}
	deed.Clause = t.blanksOf(deed).Say(locale.Of("deed_told", kind))
	return deed
}

func (t teller) blanksOf(deed brief.Finding) story.Blanks {
	blanks := t.about(deed.Seats[0], deed.Seats[len(deed.Seats)-1])
	blanks["place"] = t.placeName(deed.Place)
	return blanks
}

// reword gives a deed another clause.
func (t teller) reword(deed *brief.Finding, id locale.ID) { deed.Clause = t.blanksOf(*deed).Say(id) }

// ifCarrying makes more of a trick that is played with a seal in hand.
func (t teller) ifCarrying(deed brief.Finding, event engine.Event) brief.Finding {
	if t.past.sealsBefore(event).carries(deed.Seats[0]) {
		deed.Weight++
		t.reword(&deed, locale.Of("deed_told", deed.Kind+"_with_seal"))
	}
	return deed
}

// theft takes the Shadows' copy of the fact, which says who did it.
func (t teller) theft(event engine.Event, taken shadows.SealTaken) brief.Finding {
	if taken.By == "" {
		return brief.Finding{}
	}
	deed := t.deed(moments.Theft, moment.Major, taken.Cache, taken.By)
	for _, earlier := range t.eventsIn(0, event.Turn) {
		if returned, isReturn := earlier.Fact.(shadows.SealReturned); isReturn && returned.Seal == taken.Seal && earlier.ID < event.ID {
			t.reword(&deed, "deed_told.theft_again")
		}
	}
	deed.Details = t.nearestDetective(taken.By, event.Turn)
	if taken.Marked {
		deed.Details = append(deed.Details, locale.Text("detail.marked"))
	}
	return deed
}

func (t teller) delivery(event engine.Event, delivered shadows.SealDelivered) brief.Finding {
	if delivered.By == "" {
		return brief.Finding{}
	}
	deed := t.deed(moments.Delivery, moment.Decisive, delivered.Exit, delivered.By)
	if stolen := t.past.sealsBefore(event).carriers[delivered.By]; stolen > 0 {
		deed.Details = []string{story.Counted("detail.on_the_run", event.Turn-stolen)}
	}
	deed.Details = append(deed.Details, t.nearestDetective(delivered.By, event.Turn)...)
	return deed
}

func (t teller) arrest(event engine.Event, arrested shadows.Arrested) brief.Finding {
	deed := t.deed(moments.Arrest, moment.Notable, arrested.Area, arrested.Detective, arrested.Shadow)
	if t.past.sealsBefore(event).carries(arrested.Shadow) {
		deed = t.deed(Catch, moment.Decisive, arrested.Area, arrested.Detective, arrested.Shadow)
	}
	isFound, wasHiding := false, t.wasHiding(arrested.Shadow, event.Turn)
	for _, other := range t.eventsIn(event.Turn, event.Turn) {
		switch fact := other.Fact.(type) {
		case shadows.Searched:
			isFound = isFound || fact.Found && fact.Who == arrested.Detective
		case shadows.Seized:
			if other.ID == event.ID+1 && deed.Kind == Catch {
				deed.Details = t.shortOfExit(arrested.Shadow, fact.Point)
			}
		}
	}
	if isFound && wasHiding {
		t.reword(&deed, locale.Of("deed_told", deed.Kind+"_in_hiding"))
	}
	return deed
}

// wasHiding is true of a Shadow who hid, and has not walked on since.
func (t teller) wasHiding(shadow engine.SeatID, turn int) bool {
	lastMove := t.past.after(shadow, turn-1).turn
	return slices.ContainsFunc(t.eventsIn(lastMove, turn), func(event engine.Event) bool {
		hid, isHiding := event.Fact.(shadows.Hid)
		return isHiding && hid.Who == shadow
	})
}

func (t teller) shortOfExit(shadow engine.SeatID, point district.Point) []string {
	for _, exit := range t.District.PlacesThatAre(district.Exit) {
		if distance := t.District.Nodes[exit.Node].Distance(point); distance <= closeBy {
			blanks := t.about(shadow, "")
			blanks["metres"] = metres(distance)
			blanks["place"] = exit.Name
			switch {
			case distance <= t.rules.ArrestReach:
				return []string{blanks.Say("detail.at_exit")}
			case t.District.AreaOf(point) == exit.ID:
				return []string{blanks.Say("detail.short_of_that_exit")}
			}
			return []string{blanks.Say("detail.short_of_exit")}
		}
	}
	return nil
}

// hiding is told only with a seal, and a detective close by who did not find it at once.
func (t teller) hiding(event engine.Event, hid shadows.Hid) brief.Finding {
	near := t.nearestDetective(hid.Who, event.Turn)
	if len(near) == 0 || !t.past.sealsAfter(event.Turn).carries(hid.Who) {
		return brief.Finding{}
	}
	deed := t.deed(moments.Hiding, moment.Notable, hid.Area, hid.Who)
	deed.Details = near
	return deed
}

// sighting is told when a detective first sees a carrier, who is still free a turn later.
func (t teller) sighting(event engine.Event, sighted shadows.Sighted) brief.Finding {
	stolen, carries := t.past.sealsAfter(event.Turn).carriers[sighted.Who]
	if !sighted.Carrying || !carries || t.past.after(sighted.Who, event.Turn+1).isHeld {
		return brief.Finding{}
	}
	for _, earlier := range t.eventsIn(stolen, event.Turn) {
		seen, isSighting := earlier.Fact.(shadows.Sighted)
		if isSighting && seen.Carrying && seen.Who == sighted.Who && earlier.ID < event.ID {
			return brief.Finding{}
		}
	}
	return t.deed(moments.Sighting, moment.Slight, sighted.Area, sighted.Watcher, sighted.Who)
}

// closure takes the order, since the public warning does not say whose it was. Of two orders in a turn only one stands.
func (t teller) closure(event engine.Event, acted shadows.Acted) brief.Finding {
	if acted.Action != shadows.CloseExit {
		return brief.Finding{}
	}
	deed := brief.Finding{}
	for _, other := range t.eventsIn(event.Turn, event.Turn) {
		switch fact := other.Fact.(type) {
		case shadows.Failed:
			if fact.Who == acted.Who {
				return brief.Finding{}
			}
		case shadows.ExitClosing:
			deed = t.deed(moments.Closure, moment.Notable, fact.Exit, acted.Who)
			deed.Records = []int{other.ID}
		case shadows.SealDelivered:
			if deed.Kind != "" && fact.Exit == deed.Place {
				deed.Details = []string{locale.Text("detail.closed_too_late")}
				deed.Favours = ""
			}
		}
	}
	return deed
}

// nearestDetective says how far one was from a Shadow as a turn ended, if that was close.
func (t teller) nearestDetective(shadow engine.SeatID, turn int) []string {
	own := t.past.after(shadow, turn)
	var nearest engine.SeatID
	least := closeBy
	for _, seat := range t.Seats {
		other := t.past.after(seat.ID, turn)
		if seat.Team == shadows.Detectives && own.isKnown && other.isKnown && own.point.Distance(other.point) <= least {
			nearest = seat.ID
			least = own.point.Distance(other.point)
		}
	}
	if nearest == "" {
		return nil
	}
	blanks := t.about(nearest, "")
	blanks["metres"] = metres(least)
	return []string{blanks.Say("detail.detective_near")}
}
