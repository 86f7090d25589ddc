package streets

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/shadows/staging"
	"stiny/game/stage"
	"stiny/scene/actor"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// addFigures returns those whom the viewer sees.
func (p picture) addFigures() []Spot {
	spots := make([]Spot, 0, figureCount)
	unseen := make([]*shadows.Figure, 0, figureCount)
	for i := range p.View.Figures {
		figure := &p.View.Figures[i]
		if spot, known := p.Locate(figure.ID); known {
			spots = append(spots, spot)
		} else {
			unseen = append(unseen, figure)
		}
	}
	p.spread(spots)
	lookedAt := make([]mgl32.Vec3, len(spots))
	for i, spot := range spots {
		p.addFigure(spot, p.cue(spot, spots, &lookedAt[i]))
	}
	for _, figure := range unseen {
		p.addGhost(*figure)
	}
	// The gold ring comes last, so that it lies over those of teammates.
	for _, spot := range spots {
		if spot.ID == p.selected() && p.aloft() > 0 {
			size := p.Enlargement(spot.At)
			p.Frame.Marks.Loop(mesh.Paint{Color: stage.Gold.Fade(p.aloft())}, spot.At, 0.66*size, 0.26*size, sidesOf(spot.Team))
		}
	}
	return spots
}

func (p picture) addFigure(spot Spot, cue actor.Cue) {
	color := stage.TeamColor(spot.Team)
	isHiding := p.isHiding(spot)
	floor := render.Floor{At: spot.At, Slope: p.Land.Slope(spot.At)}

	if !spot.Climbing {
		p.addShade(floor, cue.Scale)
	}
	if p.aloft() > 0 {
		p.addRing(spot.At, spot.Team, color.Fade(p.aloft()))
		inside := color.Fade(0.55 * p.aloft())
		if isHiding {
			inside = casing.Fade(0.85 * p.aloft())
		}
		p.Frame.Marks.Disc(mesh.Paint{Color: inside}, spot.At, 0.52*cue.Scale, sidesOf(spot.Team))
	}
	if p.settled().Figure(spot.ID).MarkedUntil > 0 {
		p.Frame.Marks.Loop(mesh.Paint{Color: DangerInk.Fade(p.aloft())}, spot.At, 0.95*cue.Scale, 0.13*cue.Scale, 28)
	}

	figure := p.act(spot.Figure, cue)
	figure.Floor = floor
	figure.Fill = 0.22 + 0.25*p.Dusk + 1.3*p.aloft()
	if spot.Team == shadows.Shadows {
		// A dark coat would be lost on a wet road, and from above among roofs and trees.
		figure.Fill += 0.35 + 0.75*p.aloft()
	}
	figure.Wash = color.Fade(0.8 * p.aloft())
	if isHiding {
		figure.Fill *= 0.15
	}
	if isHiding && cue.Crouch > 0 && p.aloft() == 0 {
		p.addCover(spot, cue)
	}
	// The outline shows through the roofs, which hide a figure until it is enlarged beyond them, and through a hill or a bridge.
	_, covered := p.Land.Ceiling(spot.At.Add(mesh.Up))
	if (cue.Scale < giantSize || covered) && p.aloft() > 0 {
		figure.Outline = paler(color)
	}

	label := p.labelOf(spot, cue)
	overhead := mesh.Up.Mul(p.Cast[spot.ID].Rig.Height + 0.08)
	head := mgl32.TransformCoordinate(overhead, cue.Matrix())
	// A runner's arms and legs reach beyond the shoulders, and from above so does the ring.
	radius := (0.55 + 0.15*p.aloft()) * cue.Scale
	label.Body = p.BoxAround(spot.At, head, radius)
	// Someone whose head is out of the picture has no label, and must not be covered by another's.
	p.KeepClear(label.Body)
	p.Label(label, head)
}

// addCover gives someone who hides something to keep their back to.
func (p picture) addCover(spot Spot, cue actor.Cue) {
	const gap = 0.8
	foot := p.Land.Floor(spot.At.Add(mesh.Bearing(cue.Bearing).Mul(-gap)))
	p.Frame.Props.Append(staging.CoverOn(p.Town.Grounds.At(foot)), mesh.Placed(foot, cue.Bearing, 1))
}

func (p picture) labelOf(spot Spot, cue actor.Cue) stage.Label {
	label := stage.Label{Kind: stage.FigureLabel, Seat: spot.ID, Text: spot.Name, Color: stage.TeamColor(spot.Team)}
	if spot.ID == p.selected() {
		label.Color = stage.Gold
		label.Own = true
	}
	note := func(applies bool, id locale.ID) {
		if applies {
			label.Note = joinNotes(label.Note, locale.Text(id))
		}
	}
	note(spot.ID == p.View.Viewer && !p.LeadsTeam, "hud.you")
	note(cue.Carrying, "label.seal")
	note(p.settled().Figure(spot.ID).MarkedUntil > 0, "label.marked_thief")
	note(p.isHiding(spot), "label.hiding")
	note(p.inMotion() && isSearching(p.View, spot.ID), "label.searching")
	note(spot.ID == p.Speaker, "label.speaking")
	note(spot.Level.IsTunnel(), "label.tunnel")
	return label
}

// addShade darkens the floor under a figure. Marks show through everything, so there is none where that floor is hidden.
func (p picture) addShade(floor render.Floor, size float32) {
	const ankleHeight = 0.3
	if p.aloft() == 0 && p.Land.Hides(p.Camera.Eye(), floor.At.Add(mesh.Up.Mul(ankleHeight))) {
		return
	}
	first := len(p.Frame.Marks.Vertices)
	shade := render.MarkPaint{Color: mesh.RGB(0x0a0c14).Fade(0.55), Softness: 220}
	p.Frame.Marks.Disc(shade.Pack(), floor.At, (0.44+0.16*p.aloft())*size, 16)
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
