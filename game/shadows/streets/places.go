package streets

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/scene/actor"
	"stiny/scene/mesh"
)

func (p picture) addPlaces() {
	view := p.settled()
	for _, place := range p.District.Places {
		at := mesh.Ground(p.District.Nodes[place.Node])
		size, first := p.Enlargement(at), len(p.Frame.Pieces.Vertices)
		// From above, a landmark stands behind its spot, which is left to the people.
		foot := p.Town.Roadsides[place.ID]
		if behind := at.Sub(mesh.Up.Cross(p.Camera.Right()).Mul(-0.8 * size)); size > 4 {
			foot = behind
		}
		scale := max(size*0.62, 1)
		stand := func(piece *mesh.Mesh, offset mgl32.Vec3, share float32) {
			p.Frame.Pieces.Append(piece, mesh.Placed(foot.Add(offset.Mul(scale)), 0, share*scale))
		}
		label := stage.Label{Kind: stage.PlaceLabel, Place: place.ID, Text: place.Name, Color: stage.White}
		switch {
		case place.Is(district.Exit):
			label.Note, label.Color = locale.Text("label.exit"), stage.Green
			if view.Closure.Shuts(place.ID, view.Played+1) {
				label.Note, label.Color = locale.Fill("label.closed", locale.Args{Turn: view.Closure.Last}), stage.Red
			}
			bearing := p.gateBearing(place)
			if foot = at; size > 4 {
				bearing = p.Camera.Yaw
			}
			p.Frame.Pieces.Append(actor.Gate(label.Color), mesh.Placed(foot, bearing, max(size*0.5, 1)))
		case slices.Contains(view.Caches, place.ID):
			stand(actor.Shrine(), mgl32.Vec3{}, 1)
			var stocked bool
			if label.Note, stocked = cacheNote(view, place.ID); stocked {
				label.Color = stage.Gold
				stand(actor.Seal(), mesh.Up.Mul(actor.ShrineShelf), 0.6+0.6*p.aloft())
			}
		}
		if place.Is(district.Memorial) && size < 12 {
			beside := foot.Sub(at).Cross(mesh.Up).Normalize()
			stand(actor.Memorial(), beside, 0.8)
		}
		p.Frame.Marks.Disc(mesh.Paint{Color: label.Color.Fade(0.9 * p.aloft())}, at, 0.18*size, 16)
		// From above, landmarks glow.
		for i := first; i < len(p.Frame.Pieces.Vertices); i++ {
			p.Frame.Pieces.Vertices[i].Detail[0] += uint8(min(size/2, 14))
		}
		p.addClue(place.ID, at)
		label.Note = strings.TrimPrefix(label.Note+p.addPacts(place.ID, at), " · ")
		if p.aloft() > 0 || at.Sub(p.Camera.Target).Len() < 160 {
			p.Label(label, at.Add(mesh.Up.Mul(4.5*(1-p.aloft()))))
		}
	}
}

// gateBearing makes an exit's gate span the way in.
func (m Moment) gateBearing(exit district.Place) float32 {
	d := m.District
	return mesh.BearingOf(mesh.Ground(d.PointOf(d.Advance(district.At(exit.Node), d.Places[0].Node, district.Metre))).Sub(mesh.Ground(d.Nodes[exit.Node])))
}

// addClue shades an area that the latest clue names, fainter as the clue ages.
func (p picture) addClue(place district.PlaceID, at mgl32.Vec3) {
	const radius = 75
	clues := p.settled().Clues
	if len(clues) == 0 || !slices.Contains(clues[len(clues)-1].Areas, place) {
		return
	}
	strength := p.aloft() / (1 + float32(clues[len(clues)-1].Age))
	p.Frame.Marks.Disc(mesh.Paint{Color: stage.Violet.Fade(0.22 * strength)}, at, radius, 48)
	p.Frame.Marks.Loop(mesh.Paint{Color: stage.Violet.Fade(0.8 * strength)}, at, radius, 2.5*p.unit(at), 48)
}

// addPacts rings a place that someone has agreed to cover, faintly if only asked, and returns a note of who.
func (p picture) addPacts(place district.PlaceID, at mgl32.Vec3) (note string) {
	for _, pact := range p.settled().Pacts {
		if pact.Open() && pact.Covers == engine.Target(place) {
			holder := p.View.Figure(pact.Who)
			strength := map[shadows.PactState]float32{shadows.Proposed: 0.35, shadows.Confirmed: 0.9}[pact.State]
			p.Frame.Marks.Loop(mesh.Paint{Color: stage.TeamColor(holder.Team).Fade(strength * p.aloft())}, at, 45, 3*p.unit(at), 6)
			note += " · " + holder.Name + map[shadows.PactState]string{shadows.Proposed: "?"}[pact.State]
		}
	}
	return note
}

func (p picture) addBoundary() {
	corners := cornersOf(p.District.Area)
	width := 2.5 * p.unit(p.Camera.Target)
	for i, from := range corners {
		p.Frame.Marks.Ribbon(mesh.Paint{Color: stage.White.Fade(0.3 * p.aloft())}, []mgl32.Vec3{from, corners[(i+1)%len(corners)]}, width)
	}
}

// cacheNote says what the viewer knows of a cache.
func cacheNote(view *shadows.View, cache district.PlaceID) (note string, stocked bool) {
	switch seen, inspected := view.Inspected[cache]; {
	case slices.ContainsFunc(view.Seals, func(s shadows.Seal) bool { return s.Site == cache && s.State == shadows.AtSite }):
		return locale.Text("label.seal"), true
	case inspected:
		return locale.Fill(map[bool]locale.ID{true: "label.seen_seal", false: "label.seen_empty"}[seen.Seal], locale.Args{Turn: seen.Turn}), seen.Seal
	case view.Seals[0].Site == "":
		return locale.Text("label.unknown"), false
	}
	return "", false
}
