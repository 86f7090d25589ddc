// Package halls dresses a view of the castle for the renderer. A beat and a camera go in; a
// frame and its labels come out. It is given nothing else, so it cannot show what the
// viewer does not know.
package halls

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/scene/actor"
	"stiny/scene/camera"
	"stiny/scene/keep"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// Everyone is the guests, the lord and his servant.
var Everyone = append(castle.Cast(), castle.Aurelian, castle.Bruno)

// Moment is a scene in the castle.
type Moment struct {
	Beat *Beat
	// Progress is how much of the beat has been played.
	Progress float32
	// Clock moves the people and the fire, in seconds.
	Clock  float64
	Camera camera.Camera
	Size   image.Point
	Scale  float32
	// Language tells apart scenes whose labels differ.
	Language engine.Language
}

// Compose sets the stage.
func (m Moment) Compose(s *stage.Stage) (*stage.Picture, error) {
	set, err := s.Keep()
	if err != nil {
		return nil, err
	}
	b := m.Beat
	night := !slices.Contains([]castle.Phase{breakfast, castle.FreeTime, castle.Mission}, b.Phase)
	light := b.Place.Light(s.Evening(map[bool]float32{true: 1}[night]), night)
	p := &stage.Picture{Frame: render.Frame{Set: set, Light: light, Size: m.Size, Camera: m.Camera}, Scale: m.Scale, InCastle: true}
	if p.Cast, err = s.Cast(Everyone); err != nil {
		return nil, err
	}
	switch {
	case b.Place == keep.Hall:
		keep.Blaze(&p.Frame.Props, keep.Hall.Centre().Add(keep.Fireplace), 0.85, m.Clock)
	case b.Place == keep.Courtyard && night:
		keep.Blaze(&p.Frame.Props, keep.Hearth, 1, m.Clock)
		var glow mesh.Mesh
		glow.Disc(mesh.Paint{Color: mesh.RGB(0xff9a40).Fade(0.34), Detail: [4]uint8{255}}, mgl32.Vec3{}, 1.3, 24)
		facing := mgl32.QuatBetweenVectors(mesh.Up, m.Camera.Eye().Sub(keep.Hearth)).Mat4()
		if m.Camera.Distance < 30 {
			p.Frame.Overlay.Append(&glow, mgl32.Translate3D(keep.Hearth.Add(mesh.Up.Mul(0.55)).Elem()).Mul4(facing))
		}
	}
	for _, seat := range b.company() {
		m.addPerson(s, p, seat)
	}
	m.addVotes(p)
	return p, nil
}

func (m Moment) addPerson(s *stage.Stage, p *stage.Picture, seat engine.SeatID) {
	cue := m.cue(seat)
	head := cue.At.Add(mesh.Up.Mul(headOf(cue)))
	// Nobody blocks a close look at another, and whoever is far out of the picture is spared.
	pixel, ahead := m.Camera.Project(head, m.Size)
	if !ahead || head.Sub(m.Camera.Eye()).Len() < min(0.55*m.Camera.Distance, 2.2) || mgl32.Abs(pixel[0]/float32(m.Size.X)-0.5) > 0.75 {
		return
	}
	figure := s.Act(&p.Frame, seat, cue, m.Clock)
	if figure.Fill, figure.Shadowless = 0.07, m.Beat.Place.Indoors(); figure.Shadowless {
		p.Frame.Shades.Disc(mesh.Paint{Color: mesh.RGB(0).Fade(0.85), Detail: [4]uint8{255}}, cue.At, 0.55*cue.Scale, 16)
	}
	label := stage.Label{Kind: stage.FigureLabel, Seat: seat, Text: Everyone[slices.IndexFunc(Everyone, func(s engine.Seat) bool { return s.ID == seat })].Name, Color: stage.White}
	if castle.GuestOf(seat).ID == "" {
		label.Kind, label.Color = stage.GhostLabel, stage.Gold
	} else if team := m.Beat.View.Figure(seat).Team; team == castle.Traitors {
		label.Note, label.Color = locale.Text("role.traitors"), stage.TeamColor(team)
	}
	if seat == m.Beat.View.Viewer {
		label.Note = locale.Text("hud.you")
	}
	if m.Camera.Distance < 30 {
		p.Label(label, head.Add(mesh.Up.Mul(0.3*cue.Scale)))
	}
}

func headOf(cue actor.Cue) float32 {
	if cue.Seated {
		return 1.2
	}
	return 1.6 * cue.Scale
}

// addVotes draws each vote as a line that grows from the voter to the one who is named.
func (m Moment) addVotes(p *stage.Picture) {
	voted, _ := m.Beat.Fact.(castle.Voted)
	toward := func(seat engine.SeatID) mgl32.Vec3 {
		centre := m.Beat.Place.Centre()
		return centre.Add(m.Beat.spotOf(seat).At.Sub(centre).Mul(0.72)).Add(mesh.Up.Mul(keep.TableTop + 0.05))
	}
	for _, voter := range m.Beat.Present {
		if named, cast := voted.Votes[voter]; cast {
			from := toward(voter)
			to := from.Add(toward(named).Sub(from).Mul(min(4*m.Progress, 1)))
			p.Frame.Overlay.Stroke(mesh.Paint{Color: stage.Gold.Fade(0.8)}, from, to, m.Camera.Eye(), 0.03)
			p.Frame.Overlay.Disc(mesh.Paint{Color: stage.Red}, to, 0.09, 16)
		}
	}
}
