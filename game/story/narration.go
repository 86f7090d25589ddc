// Package story puts a match into words. Memories go in; lines for a screen, or a
// page of Markdown, come out.
package story

import (
	"cmp"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
)

// Line is a memory in words.
type Line struct {
	ID, Turn int
	Source   engine.Source
	// Speaker is set for a character's own words.
	Speaker *shadows.Figure
	Text    string
	// Headline marks what is worth a banner.
	Headline bool
}

// Narrate puts a view's memories into words, leaving out the routine.
func Narrate(d *district.District, view *shadows.View) []Line {
	var lines []Line
	for _, memory := range view.Memories {
		l := Line{ID: memory.ID, Turn: memory.Turn, Source: memory.Fact.Source()}
		switch fact := memory.Fact.(type) {
		case engine.Said:
			l.Speaker, l.Text = view.Figure(fact.Speaker), fact.Text
		case engine.Wrote:
			l.Speaker, l.Text = view.Figure(fact.Author), fact.Text
		default:
			l.Text, l.Headline = narrator{d, view}.tell(fact)
		}
		if l.Source == engine.Noted {
			l.Source = engine.Confirmed
		}
		if l.Text != "" {
			lines = append(lines, l)
		}
	}
	return lines
}

type narrator struct {
	district *district.District
	view     *shadows.View
}

func (n narrator) name(seat engine.SeatID) string { return n.view.Figure(seat).Name }

func (n narrator) place(id district.PlaceID) string { return PlaceName(n.district, id) }

func (n narrator) tell(fact engine.Fact) (text string, headline bool) {
	type args = locale.Args
	id := locale.Of("event", fact.Kind())
	switch f := fact.(type) {
	case shadows.Arrived:
		// Reaching a junction is routine.
		if _, named := n.district.Place(district.PlaceID(f.Place)); named {
			return locale.Fill(id, args{Who: n.name(f.Who), Place: PlaceName(n.district, f.Place)}), false
		}
	case shadows.SealMoved:
		return locale.Fill(id, args{Place: n.place(f.From), Other: n.place(f.To)}), true
	case shadows.CacheSeen:
		return locale.Fill(id+map[bool]locale.ID{false: "_empty"}[f.Seal], args{Who: n.name(f.Who), Place: n.place(f.Cache)}), false
	case shadows.Noticed:
		return locale.Fill(id, args{Who: n.name(f.Who), Place: n.place(f.Area)}), f.Who == n.view.Viewer
	case shadows.Diverted:
		return locale.Fill(id, args{Who: n.name(f.Shadow), Other: n.name(f.Detective)}), true
	case shadows.Sighted:
		if f.Carrying {
			id += "_carrying"
		}
		// Sight is mutual, so a spectator needs only one side of it.
		if n.view.Team == "" && n.view.Figure(f.Watcher).Team == shadows.Shadows {
			return "", false
		}
		return locale.Fill(id, args{Who: n.name(f.Watcher), Other: n.name(f.Who), Place: n.place(f.Area)}), false
	case shadows.Arrested:
		return locale.Fill(id, args{Who: n.name(f.Detective), Other: n.name(f.Shadow), Place: n.place(f.Area)}), true
	case shadows.ReleaseSet:
		return locale.Fill(id, args{Who: n.name(f.Shadow), Turn: f.Release, Place: n.place(f.Exit)}), false
	case shadows.Released:
		return locale.Fill(id, args{Who: n.name(f.Shadow)}), false
	case shadows.SealTaken:
		return n.tellOfSeal(id, f.By, n.place(f.Cache)), true
	case shadows.SealDelivered:
		return n.tellOfSeal(id, f.By, n.place(f.Exit)), true
	case shadows.SealReturned:
		return locale.Fill(id, args{Place: n.place(f.Cache)}), true
	case shadows.ExitClosing:
		return locale.Fill(id, args{Place: n.place(f.Exit), Turn: f.First, Last: f.Last}), true
	case shadows.TrailLaid:
		return locale.Fill(id, args{Who: n.name(f.Who), Place: n.place(f.Area)}), false
	case shadows.ClueGiven:
		var names []string
		for _, area := range slices.Compact(slices.Clone(f.Areas)) {
			there := slices.DeleteFunc(slices.Clone(f.Areas), func(other district.PlaceID) bool { return other != area })
			names = append(names, locale.Fill("event.clue_area", args{Place: n.place(area), Count: len(there)}))
		}
		return locale.Fill(id, args{Place: strings.Join(names, ", ")}), false
	case shadows.Pinpointed:
		return locale.Fill(id, args{Other: n.name(f.Who), Place: n.place(f.Area)}), false
	case shadows.PactChanged:
		state := string(f.State)
		if f.Kept != nil && (f.State == shadows.Confirmed && *f.Kept || f.State == shadows.Lapsed) {
			state = map[bool]string{true: "kept", false: "broken"}[*f.Kept]
		}
		// A bot's loose terms come and go with its plans, and a kept pact has been told of.
		if (!f.Loose || f.By != f.Who && f.State != shadows.GivenUp) && (f.State != shadows.Lapsed || state != "kept") {
			return locale.Fill(locale.Of("pact", state), args{Who: n.name(f.Who), Other: n.name(f.By), Place: PlaceName(n.district, f.Covers), Turn: f.Until}), f.State == shadows.Proposed && f.Who == n.view.Viewer
		}
	case shadows.Found:
		if f.Unavailable {
			id += "_unavailable"
		} else if !slices.ContainsFunc(f.Results, func(r shadows.Result) bool { return r.Fiction }) {
			id += "_live"
		}
		return locale.Fill(id, args{Who: n.name(f.Who), Place: n.place(f.Place)}), false
	case shadows.TokenEarned:
		return locale.Fill(id, args{Who: n.name(f.Who), Place: n.place(f.Place)}), f.Who == n.view.Viewer
	case shadows.Failed:
		return locale.Fill(id, args{Who: n.name(f.Who), Text: Reason(f.Reason)}), f.Who == n.view.Viewer
	case engine.Refused:
		return locale.Fill(id, args{Who: n.name(f.Who), Text: Reason(f.Reason)}), f.Who == n.view.Viewer
	}
	return "", false
}

// tellOfSeal words one team's copy of a fact. A spectator has both, and needs
// only the Shadows'.
func (n narrator) tellOfSeal(id locale.ID, by engine.SeatID, where string) string {
	switch {
	case by != "":
		return locale.Fill(id+"_by", locale.Args{Who: n.name(by), Place: where})
	case n.view.Team == "":
		return ""
	}
	return locale.Fill(id, locale.Args{Place: where})
}

// Reason words a refusal or a failure.
func Reason(reason engine.Reason) string { return locale.Text(locale.Of("reason", reason)) }

// PlaceName names a place, or the street of a junction.
func PlaceName[ID district.PlaceID | engine.Target](d *district.District, id ID) string {
	if node, junction := d.Junction(string(id)); junction {
		return cmp.Or(d.StreetOf(district.At(node)), locale.Fill("label.near", locale.Args{Place: PlaceName(d, d.AreaOf(d.Nodes[node]))}))
	}
	place, known := d.Place(district.PlaceID(id))
	if !known && id != "" {
		// It is a character.
		return strings.ToUpper(string(id[:1])) + string(id[1:])
	}
	return place.Name
}
