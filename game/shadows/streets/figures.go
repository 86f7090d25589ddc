package streets

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/scene/actor"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

func (p picture) addFigures() {
	var spots []Spot
	for _, figure := range p.View.Figures {
		if spot, known := p.Locate(figure.ID); known {
			spots = append(spots, spot)
		} else {
			p.addGhost(figure)
		}
	}
	p.spread(spots)
	for _, spot := range spots {
		p.addFigure(spot, p.cue(spot, spots))
	}
	// The viewer's gold ring comes last, so that it lies over those of teammates.
	for _, spot := range spots {
		if spot.ID == p.View.Viewer && p.aloft() > 0 {
			size := p.Enlargement(spot.At)
			p.Frame.Marks.Loop(mesh.Paint{Color: stage.Gold.Fade(p.aloft())}, spot.At, 0.66*size, 0.26*size, sidesOf(spot.Team))
		}
	}
}

// addGhost marks where someone who is out of sight was last known to be, if anywhere.
func (p picture) addGhost(figure shadows.Figure) {
	seen := p.settled().Figure(figure.ID).LastSeen
	if seen == nil {
		return
	}
	id := locale.ID("label.ghost")
	switch {
	case figure.Noticed && seen.Noticed:
		id = "label.lingering"
	case seen.Heard && seen.Turn == p.settled().Played:
		id = "label.heard"
	}
	text := locale.Fill(id, locale.Args{Who: figure.Name, Turn: seen.Turn})
	color := stage.TeamColor(figure.Team)
	at := p.Stand(seen.Location())
	p.addRing(at, figure.Team, color.Fade(0.6))
	p.Label(stage.Label{Kind: stage.GhostLabel, Seat: figure.ID, Text: text, Color: color}, at)
}

func (p picture) addFigure(spot Spot, cue actor.Cue) {
	color := stage.TeamColor(spot.Team)
	isViewer := spot.ID == p.View.Viewer
	floor := render.Floor{At: spot.At, Slope: p.Land.Slope(spot.At)}

	p.addShade(floor, cue.Scale)
	if p.aloft() > 0 {
		p.addRing(spot.At, spot.Team, color.Fade(p.aloft()))
		p.Frame.Marks.Disc(mesh.Paint{Color: color.Fade(0.55 * p.aloft())}, spot.At, 0.52*cue.Scale, sidesOf(spot.Team))
	}
	// In a tunnel the senses reach only along it, so rings would mislead.
	if isViewer && !p.inMotion() && !spot.Level.IsTunnel() {
		p.addSenses(spot)
	}

	figure := p.stage.Act(&p.Frame, spot.ID, cue, p.Clock)
	figure.Floor = floor
	figure.Fill = 0.22 + 0.25*p.Dusk + 1.3*p.aloft()
	// The outline shows through the roofs, which hide a figure until it is enlarged beyond them, and through a hill or a bridge.
	_, covered := p.Land.Ceiling(spot.At.Add(mesh.Up))
	if (cue.Scale < giantSize || covered) && p.aloft() > 0 {
		figure.Outline = paler(color)
	}

	label := stage.Label{Kind: stage.FigureLabel, Seat: spot.ID, Text: spot.Name, Color: color}
	switch {
	case isViewer:
		label.Note = locale.Text("hud.you")
		label.Color = stage.Gold
		label.Own = true
	case cue.Carrying:
		label.Note = locale.Text("label.seal")
	}
	if spot.Level.IsTunnel() {
		label.Note = joinNotes(label.Note, locale.Text("label.tunnel"))
	}
	overhead := mesh.Up.Mul(p.Cast[spot.ID].Rig.Height + 0.08)
	head := mgl32.TransformCoordinate(overhead, cue.Matrix())
	// From above, the ring is wider than the shoulders.
	radius := (0.35 + 0.35*p.aloft()) * cue.Scale
	label.Body = p.BoxAround(spot.At, head, radius)
	p.Label(label, head)
}

// addShade darkens the floor under a figure. Marks show through everything, so there is none where that floor is hidden.
func (p picture) addShade(floor render.Floor, size float32) {
	const ankleHeight = 0.3
	if p.aloft() == 0 && p.Land.Hides(p.Camera.Eye(), floor.At.Add(mesh.Up.Mul(ankleHeight))) {
		return
	}
	first := len(p.Frame.Marks.Vertices)
	shade := render.MarkPaint{Color: mesh.RGB(0x0a0c14).Fade(0.55), Softness: 220}
	p.Frame.Marks.Disc(shade.Pack(), floor.At, 0.6*size, 16)
	if size <= lifeSize {
		tilt(p.Frame.Marks.Vertices[first:], floor)
	}
}

// paler is half-way to white, which sets a Shadow's colour off from roof tiles.
func paler(color mesh.Color) mesh.Color {
	for channel := range color {
		color[channel] += (255 - color[channel]) / 2
	}
	return color
}

func joinNotes(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + " · " + second
}

// addSenses rings how far the viewer sees and hears.
func (p picture) addSenses(spot Spot) {
	const sides = 72
	color := stage.TeamColor(spot.Team).Fade(0.75 * p.aloft())
	for _, reach := range p.Senses {
		if reach > 0 {
			p.addWideLoop(casing.Fade(0.5*p.aloft()), spot.At, float32(reach.Metres()), 5*p.unit(spot.At), sides)
			p.addWideLoop(color, spot.At, float32(reach.Metres()), 2*p.unit(spot.At), sides)
		}
	}
}

// addRing draws a team's shape around a figure's feet.
func (p picture) addRing(at mgl32.Vec3, team engine.Team, color mesh.Color) {
	size := p.Enlargement(at)
	dark := casing
	dark[3] = color[3] / 4 * 3
	p.Frame.Marks.Loop(mesh.Paint{Color: dark}, at, 0.58*size, 0.38*size, sidesOf(team))
	p.Frame.Marks.Loop(mesh.Paint{Color: color}, at, 0.56*size, 0.17*size, sidesOf(team))
}

// sidesOf tells the teams apart by shape as well as by colour.
func sidesOf(team engine.Team) int {
	const circle, diamond = 28, 4
	if team == shadows.Detectives {
		return circle
	}
	return diamond
}
