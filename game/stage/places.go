package stage

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/scene/actor"
	"stiny/scene/mesh"
)

func (p *Picture) addPlaces() {
	m, view := p.Moment, p.Moment.settled()
	for _, place := range m.District.Places {
		at := mesh.Ground(m.District.Nodes[place.Node])
		size := m.enlargement(at)
		// A landmark stands behind its spot, which is left to the people.
		behind := at.Add(mgl32.Vec3{0, 0, -0.7 * size})
		stand := func(piece *mesh.Mesh, height, scale float32) {
			p.Frame.Pieces.Append(piece, placed(behind.Add(mesh.Up.Mul(height*size)), 0, scale*size))
		}
		label := Label{Kind: PlaceLabel, Place: place.ID, Text: place.Name, Color: White}
		switch {
		case place.Is(district.Exit):
			label.Note, label.Color = locale.Text("label.exit"), Green
			if view.Closure.Shuts(place.ID, view.Played+1) {
				label.Note, label.Color = locale.Fill("label.closed", locale.Args{Turn: view.Closure.Last}), Red
			}
			stand(actor.Gate(label.Color), 0, 0.62)
		case place.Is(district.Cache):
			stand(actor.Plinth(), 0, 0.8)
			if slices.ContainsFunc(view.Seals, func(s shadows.Seal) bool { return s.Site == place.ID && s.State == shadows.AtSite }) {
				label.Note, label.Color = locale.Text("label.seal"), Gold
				stand(actor.Seal(), actor.PlinthHeight*0.8, 1.4)
			}
		}
		p.Frame.Marks.Disc(mesh.Paint{Color: label.Color.Fade(0.9)}, at, 0.2*size, 16)
		p.addClue(place.ID, at)
		p.label(label, at)
	}
}

// addClue shades an area that the latest clue names, fainter as the clue ages.
func (p *Picture) addClue(place district.PlaceID, at mgl32.Vec3) {
	const radius = 75
	clues := p.Moment.settled().Clues
	if len(clues) == 0 || !slices.Contains(clues[len(clues)-1].Areas, place) {
		return
	}
	strength := 1 / (1 + float32(clues[len(clues)-1].Age))
	p.Frame.Marks.Disc(mesh.Paint{Color: Violet.Fade(0.22 * strength)}, at, radius, 48)
	p.Frame.Marks.Loop(mesh.Paint{Color: Violet.Fade(0.8 * strength)}, at, radius, 2.5*p.Moment.unit(at), 48)
}

func (p *Picture) addBoundary() {
	corners := cornersOf(p.Moment.District.Area)
	width := 2.5 * p.Moment.unit(p.Moment.Camera.Target)
	for i, from := range corners {
		p.Frame.Marks.Ribbon(mesh.Paint{Color: White.Fade(0.4)}, []mgl32.Vec3{from, corners[(i+1)%len(corners)]}, width)
	}
}

// placed is the transform of a piece that faces a compass bearing.
func placed(at mgl32.Vec3, bearing, scale float32) mgl32.Mat4 {
	return mgl32.Translate3D(at[0], at[1], at[2]).Mul4(mgl32.HomogRotate3DY(-bearing)).Mul4(mgl32.Scale3D(scale, scale, scale))
}
