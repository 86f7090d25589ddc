package story

import (
	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/game/locale"
)

// Seat finds one of the cast. It makes do with the id of a stranger, whom a run from elsewhere may name.
func (n Narrator) Seat(id engine.SeatID) *engine.Seat {
	for i := range n.Cast {
		if n.Cast[i].ID == id {
			return &n.Cast[i]
		}
	}
	return &engine.Seat{ID: id, Name: string(id)}
}

// Name is what a character is called.
func (n Narrator) Name(id engine.SeatID) string { return n.Seat(id).Name }

// Target names a place or a person.
func (n Narrator) Target(target engine.Target) string {
	if n.District == nil {
		return n.Name(engine.SeatID(target))
	}
	return PlaceName(n.District, target)
}

// Belief words a statement of fact.
func (n Narrator) Belief(belief engine.Belief) string {
	args := locale.Args{Who: n.Name(belief.Who), Place: n.Target(belief.Target)}
	return locale.Fill(locale.Of("belief", belief.Kind), args)
}

// Contradiction sets a claim beside the fact.
func (n Narrator) Contradiction(c engine.Contradiction) string {
	return locale.Fill("belief.contradiction", locale.Args{Text: n.Belief(c.Belief), Other: n.Belief(c.Known)})
}

// Reason words a refusal or a failure.
func Reason(reason engine.Reason) string { return locale.Text(locale.Of("reason", reason)) }

// TeamName is what a team is called.
func TeamName(team engine.Team) string { return locale.Text(locale.Of("team", team)) }

// PlaceName names a place, or a junction by the place near it. A street's name would not do, since places are named after streets.
func PlaceName[ID district.PlaceID | engine.Target](d *district.District, id ID) string {
	if node, isJunction := d.Junction(string(id)); isJunction {
		area := d.AreaOf(d.Nodes[node])
		return locale.Fill("label.near", locale.Args{Place: PlaceName(d, area)})
	}
	if place, known := d.Place(district.PlaceID(id)); known {
		return place.Name
	}
	// It is a character, or something that a player made up.
	return cases.Title(language.Und).String(string(id))
}

// Title names a game, and its district if it has one.
func Title(game engine.GameID, d *district.District) string {
	title := locale.Text(locale.Of("game", game))
	if d != nil {
		title += ": " + d.Title
	}
	return title
}

// Ending says who won and how, or that nobody has yet.
func Ending(s engine.Standpoint) (verdict, how string) {
	if s.Outcome == nil {
		return locale.Text("ending.stopped"), ""
	}
	verdict = locale.Text(locale.Of("ending", s.Outcome.Winner))
	how = locale.Fill(locale.Of("ending", s.Outcome.Reason), locale.Args{Turn: s.Played})
	return verdict, how
}

// TeamIn names a team in one of the forms that a sentence needs. A game that has no such texts gets the plain name.
func TeamIn(form locale.ID, team engine.Team) string {
	id := locale.Of(form, team)
	if text, exists := locale.Lookup(id); exists {
		return text
	}
	return TeamName(team)
}
