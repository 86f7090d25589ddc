package story

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
)

func (n Narrator) place(id district.PlaceID) string { return PlaceName(n.District, id) }

func (n Narrator) tellOfPursuit(fact engine.Fact) (text string, headline bool) {
	type args = locale.Args
	id := locale.Of("event", fact.Kind())
	switch f := fact.(type) {
	case shadows.Arrived:
		// Reaching a junction is routine.
		if _, named := n.District.Place(district.PlaceID(f.Place)); named {
			return locale.Fill(id, args{Who: n.name(f.Who), Place: PlaceName(n.District, f.Place)}), false
		}
	case shadows.SealMoved:
		return locale.Fill(id, args{Place: n.place(f.From), Other: n.place(f.To)}), true
	case shadows.CacheSeen:
		return locale.Fill(id+map[bool]locale.ID{false: "_empty"}[f.Seal], args{Who: n.name(f.Who), Place: n.place(f.Cache)}), false
	case shadows.Noticed:
		return locale.Fill(id, args{Who: n.name(f.Who), Place: n.place(f.Area)}), f.Who == n.Viewer
	case shadows.Diverted:
		return locale.Fill(id, args{Who: n.name(f.Shadow), Other: n.name(f.Detective)}), true
	case shadows.Sighted:
		if f.Carrying {
			id += "_carrying"
		}
		// Sight is mutual, so a spectator needs only one side of it.
		if n.Team == "" && n.seat(f.Watcher).Team == shadows.Shadows {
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
			return locale.Fill(locale.Of("pact", state), args{Who: n.name(f.Who), Other: n.name(f.By), Place: PlaceName(n.District, f.Covers), Turn: f.Until}), f.State == shadows.Proposed && f.Who == n.Viewer
		}
	case shadows.Found:
		if f.Unavailable {
			id += "_unavailable"
		} else if !slices.ContainsFunc(f.Results, func(r shadows.Result) bool { return r.Fiction }) {
			id += "_live"
		}
		return locale.Fill(id, args{Who: n.name(f.Who), Place: n.place(f.Place)}), false
	case shadows.TokenEarned:
		return locale.Fill(id, args{Who: n.name(f.Who), Place: n.place(f.Place)}), f.Who == n.Viewer
	case shadows.Failed:
		return locale.Fill(id, args{Who: n.name(f.Who), Text: Reason(f.Reason)}), f.Who == n.Viewer
	}
	return "", false
}

// tellOfSeal words one team's copy of a fact. A spectator has both, and needs
// only the Shadows'.
func (n Narrator) tellOfSeal(id locale.ID, by engine.SeatID, where string) string {
	switch {
	case by != "":
		return locale.Fill(id+"_by", locale.Args{Who: n.name(by), Place: where})
	case n.Team == "":
		return ""
	}
	return locale.Fill(id, locale.Args{Place: where})
}

// PlaceName names a place, or the street of a junction.
func PlaceName[ID district.PlaceID | engine.Target](d *district.District, id ID) string {
	if node, junction := d.Junction(string(id)); junction {
		return cmp.Or(d.StreetOf(district.At(node)), locale.Fill("label.near", locale.Args{Place: PlaceName(d, d.AreaOf(d.Nodes[node]))}))
	}
	place, known := d.Place(district.PlaceID(id))
	if !known && id != "" {
		// It is a character, or something that a player made up.
		return cases.Title(language.Und).String(string(id))
	}
	return place.Name
}
