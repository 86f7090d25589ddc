package account

import (
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/street"
	"stiny/game/brief"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/shadows/moments"
	"stiny/game/shadows/narration"
	"stiny/game/story"
)

// The kinds of what is told only with a swing.
const (
	// Course is the new walks of one team in a turn.
	Course moment.Kind = "course"
	// Earshot is an opponent who was heard, Glimpse one who was seen, and Testimony one whom a witness told of.
	Earshot   moment.Kind = "earshot"
	Glimpse   moment.Kind = "glimpse"
	Testimony moment.Kind = "testimony"
	Release   moment.Kind = "release"
	// Comeback is the first turn of those who were released.
	Comeback moment.Kind = "comeback"
)

// background lists what is worth telling only in a turn in which the chances moved, the less telling first.
func (t teller) background() []brief.Finding {
	found := t.courses()
	// The story's own lines leave out what is no news, and a record that it leaves out must not be cited.
	for _, line := range story.NarratorOf(t.History, narration.Narration).Lines() {
		finding := t.traceOf(line.Fact)
		if finding.Kind != "" && line.Turn != shadows.OpeningTurn {
			finding.Turn = line.Turn
			finding.Tick = tickOf(line.Fact)
			finding.Records = []int{line.ID}
			finding.NeedsSwing = true
			found = append(found, finding)
		}
	}
	return append(found, t.comebacks()...)
}

// comebacks has a finding for each turn that Shadows begin newly free, since a release comes as the turn before it ends.
func (t teller) comebacks() []brief.Finding {
	var found []brief.Finding
	var clauses []string
	settings := map[engine.SeatID]engine.Event{}
	for _, event := range t.Events {
		switch fact := event.Fact.(type) {
		case shadows.ReleaseSet:
			settings[fact.Shadow] = event
		case shadows.Released:
			set, isSet := settings[fact.Shadow].Fact.(shadows.ReleaseSet)
			if !isSet || event.Turn >= t.Played {
				continue
			}
			own := t.deed(Comeback, moment.Slight, set.Exit, fact.Shadow)
			if len(found) == 0 || found[len(found)-1].Turn != event.Turn+1 {
				own.Turn = event.Turn + 1
				own.Seats = nil
				own.NeedsSwing = true
				found = append(found, own)
				clauses = nil
			}
			clauses = append(clauses, own.Clause)
			all := &found[len(found)-1]
			all.Clause = story.List(clauses)
			all.Seats = append(all.Seats, fact.Shadow)
			all.Records = append(all.Records, event.ID, settings[fact.Shadow].ID)
		}
	}
	return found
}

// wordingOfWalk keeps a text that says "toward" a place only if the move is to the place itself, or the turn's walk nears it.
// Any other target merely takes its name from the place, and has the text ID_to_spot.
func (t teller) wordingOfWalk(id locale.ID, move shadows.Acted, turn int) locale.ID {
	place, isPlace := t.pointOf(move.Area)
	start, end := t.past.after(move.Who, turn-1), t.past.after(move.Who, turn)
	isNearer := isPlace && start.isKnown && end.isKnown && start.point.Distance(place)-end.point.Distance(place) >= leastProgress
	if move.Target == engine.Target(move.Area) || isNearer {
		return id
	}
	return id + "_to_spot"
}

// traceOf has no kind for any other fact.
func (t teller) traceOf(fact engine.Fact) brief.Finding {
	switch fact := fact.(type) {
	case shadows.Heard:
		return t.deed(Earshot, moment.Slight, fact.Area, fact.Hearer, fact.Who)
	case shadows.Sighted:
		return t.deed(Glimpse, moment.Slight, fact.Area, fact.Watcher, fact.Who)
	case shadows.Testified:
		return t.deed(Testimony, moment.Slight, fact.Area, fact.Asker, fact.Who)
	case shadows.Released:
		return t.deed(Release, moment.Slight, "", fact.Shadow)
	case shadows.Hid:
		finding := t.deed(moments.Hiding, moment.Slight, fact.Area, fact.Who)
		t.reword(&finding, "deed_told.hid")
		return finding
	}
	return brief.Finding{}
}

func (t teller) courses() []brief.Finding {
	type turnOfTeam struct {
		turn int
		team engine.Team
	}
	var keys []turnOfTeam
	orders := map[turnOfTeam][]engine.Event{}
	for _, event := range t.Events {
		acted, isOrder := event.Fact.(shadows.Acted)
		if !isOrder || acted.Action != shadows.Move || acted.Area == "" || event.Turn == shadows.OpeningTurn {
			continue
		}
		key := turnOfTeam{event.Turn, t.TeamOf(acted.Who)}
		if orders[key] == nil {
			keys = append(keys, key)
		}
		orders[key] = append(orders[key], event)
	}
	var found []brief.Finding
	for _, key := range keys {
		finding := brief.Finding{Kind: Course, Turn: key.turn, Weight: moment.Slight, Favours: key.team, NeedsSwing: true}
		var clauses []string
		for _, event := range orders[key] {
			acted := event.Fact.(shadows.Acted)
			blanks := t.about(acted.Who, "")
			blanks["place"] = t.placeName(acted.Area)
			id := locale.ID("deed_told.course")
			if len(clauses) > 0 {
				id = "deed_told.next_course"
			}
			clauses = append(clauses, blanks.Say(t.wordingOfWalk(id, acted, event.Turn)))
			finding.Seats = append(finding.Seats, acted.Who)
			finding.Records = append(finding.Records, event.ID)
		}
		finding.Clause = story.List(clauses)
		found = append(found, finding)
	}
	return found
}

// tickOf is how far into its turn a fact came about. What is done before anyone walks has 0.
func tickOf(fact engine.Fact) int {
	switch fact := fact.(type) {
	case shadows.SealPassed, shadows.Diverted, shadows.Climbed, shadows.TrailLaid, shadows.Acted:
		return 0
	case shadows.Arrested:
		return fact.Tick
	case shadows.Sighted:
		return fact.Tick
	}
	return street.Ticks
}
