package game

import (
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
)

// line is a memory in words.
type line struct {
	turn   int
	source engine.Source
	// speaker is set for a character's own words.
	speaker *shadows.Figure
	text    string
	// headline marks what is worth a banner.
	headline bool
}

// narrate puts a view's memories into words, leaving out the routine.
func narrate(d *district.District, view *shadows.View) []line {
	var lines []line
	for _, memory := range view.Memories {
		l := line{turn: memory.Turn, source: memory.Fact.Source()}
		switch fact := memory.Fact.(type) {
		case engine.Said:
			l.speaker, l.text = view.Figure(fact.Speaker), fact.Text
		case engine.Wrote:
			l.speaker, l.text = view.Figure(fact.Author), fact.Text
		default:
			l.text, l.headline = narrator{d, view}.tell(fact)
		}
		if l.text != "" {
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

func (n narrator) place(id district.PlaceID) string { return placeName(n.district, id) }

func (n narrator) site(id shadows.SealID) string {
	return n.place(n.view.Seals[slices.IndexFunc(n.view.Seals, func(s shadows.Seal) bool { return s.ID == id })].Site)
}

func (n narrator) tell(fact engine.Fact) (text string, headline bool) {
	type args = locale.Args
	id := locale.Of("event", fact.Kind())
	switch f := fact.(type) {
	case shadows.Arrived:
		return locale.Fill(id, args{Who: n.name(f.Who), Place: n.place(f.Place)}), false
	case shadows.Sighted:
		if f.Carrying {
			id += "_carrying"
		}
		// Sight is mutual, so a spectator needs only one side of it.
		if spectating(n.view) && n.view.Figure(f.Watcher).Team == shadows.Shadows {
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
		return n.tellOfSeal(id, f.By, n.site(f.Seal), n.site(f.Seal)), true
	case shadows.SealDelivered:
		return n.tellOfSeal(id, f.By, n.site(f.Seal), n.place(f.Exit)), true
	case shadows.SealReturned:
		return locale.Fill(id, args{Place: n.site(f.Seal)}), true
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
	case shadows.Found:
		return locale.Fill(id, args{Who: n.name(f.Who), Place: n.place(f.Place)}), false
	case shadows.TokenEarned:
		return locale.Fill(id, args{Who: n.name(f.Who), Place: n.place(f.Place)}), f.Who == n.view.Viewer
	case shadows.Failed:
		return locale.Fill(id, args{Who: n.name(f.Who), Text: reasonText(f.Reason)}), f.Who == n.view.Viewer
	case engine.Refused:
		return locale.Fill(id, args{Who: n.name(f.Who), Text: reasonText(f.Reason)}), f.Who == n.view.Viewer
	}
	return "", false
}

// tellOfSeal words one team's copy of a fact. A spectator has both, and needs
// only the Shadows'.
func (n narrator) tellOfSeal(id locale.ID, by engine.SeatID, site, where string) string {
	switch {
	case by != "":
		return locale.Fill(id+"_by", locale.Args{Who: n.name(by), Place: where})
	case spectating(n.view):
		return ""
	}
	return locale.Fill(id, locale.Args{Place: site})
}

func reasonText(reason engine.Reason) string { return locale.Text(locale.Of("reason", reason)) }
