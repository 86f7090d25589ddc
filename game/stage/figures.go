package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/scene/actor"
	"stiny/scene/mesh"
)

var looks = map[engine.SeatID]actor.Look{
	"ada":    {Coat: mesh.RGB(0xd8bc8c), Scarf: mesh.RGB(0x3070b0), Hat: mesh.RGB(0x6a4a30), Brim: 0.24},
	"viktor": {Coat: mesh.RGB(0x50688c), Scarf: mesh.RGB(0xe8e0d0), Hat: mesh.RGB(0x303848), Brim: 0.21},
	"nora":   {Coat: mesh.RGB(0x4c9088), Scarf: mesh.RGB(0xe8c050), Hat: mesh.RGB(0xe0d8c8), Brim: 0.15},
	"ela":    {Coat: mesh.RGB(0xb83a3a), Scarf: mesh.RGB(0x202028), Hat: mesh.RGB(0x282028), Brim: 0.28},
	"hugo":   {Coat: mesh.RGB(0x585058), Scarf: mesh.RGB(0xe07030), Hat: mesh.RGB(0x807060), Brim: 0.16},
	"oskar":  {Coat: mesh.RGB(0x7a4a78), Scarf: mesh.RGB(0xd0d0d8), Hat: mesh.RGB(0x201820), Brim: 0.2},
}

// spot is where and how a figure stands at a moment.
type spot struct {
	*shadows.Figure
	at      mgl32.Vec3
	bearing float32
	// travelled is metres since the turn began, if the figure is moving.
	travelled float32
	moving    bool
}

// Locate returns where a character is at a moment, if the viewer knows.
func (m Moment) Locate(seat engine.SeatID) (mgl32.Vec3, bool) {
	s, known := m.spotOf(m.View.Figure(seat))
	return s.at, known
}

func (m Moment) spotOf(f *shadows.Figure) (spot, bool) {
	s, tick := spot{Figure: f, bearing: math.Pi}, float32(shadows.Ticks)
	if m.Before != nil {
		tick = m.Progress * shadows.Ticks
	}
	whole := int(tick)
	for i := 1; i <= min(whole+1, shadows.Ticks); i++ {
		if s.moving = f.Track[i-1] != nil && f.Track[i] != nil && *f.Track[i-1] != *f.Track[i]; s.moving {
			step := mesh.Ground(*f.Track[i]).Sub(mesh.Ground(*f.Track[i-1]))
			s.bearing = float32(math.Atan2(float64(step[0]), float64(-step[2])))
			s.travelled += step.Len() * min(tick-float32(i-1), 1)
		}
	}
	switch {
	case m.Before == nil && f.Point != nil:
		s.at, s.moving = mesh.Ground(*f.Point), false
	case m.Before == nil || f.Track[whole] == nil:
		return s, false
	case s.moving && whole < shadows.Ticks:
		from := mesh.Ground(*f.Track[whole])
		s.at = from.Add(mesh.Ground(*f.Track[whole+1]).Sub(from).Mul(tick - float32(whole)))
	default:
		s.at = mesh.Ground(*f.Track[whole])
	}
	return s, true
}

func (p *Picture) addFigures() {
	m := p.Moment
	var spots []spot
	for i := range m.View.Figures {
		f := &m.View.Figures[i]
		if s, known := m.spotOf(f); known {
			spots = append(spots, s)
		} else if seen := m.settled().Figure(f.ID).LastSeen; seen != nil {
			at := mesh.Ground(seen.Point)
			p.ring(at, f.Team, TeamColor(f.Team).Fade(0.6))
			p.label(Label{Kind: GhostLabel, Seat: f.ID, Text: locale.Fill("label.ghost", locale.Args{Who: f.Name, Turn: seen.Turn}), Color: TeamColor(f.Team)}, at)
		}
	}
	m.spread(spots)
	for _, s := range spots {
		size := m.enlargement(s.at)
		pose := actor.Pose{Carrying: m.settled().Figure(s.ID).Carrying || s.moving && s.Carrying}
		if s.moving {
			pose.Pace, pose.Stride = 1, s.travelled/max(0.8*size, 12)
		}
		p.Frame.Marks.Disc(mesh.Paint{Color: mesh.RGB(0x0a0c14).Fade(0.6), Detail: [4]uint8{150}}, s.at, 0.62*size, 16)
		p.ring(s.at, s.Team, TeamColor(s.Team))
		p.Frame.Pieces.Append(actor.Figure(looks[s.ID], pose), placed(s.at, s.bearing, size))
		label := Label{Kind: FigureLabel, Seat: s.ID, Text: s.Name, Color: TeamColor(s.Team)}
		if s.ID == m.View.Viewer {
			label.Note = locale.Text("hud.you")
		} else if pose.Carrying {
			label.Note = locale.Text("label.seal")
		}
		p.label(label, s.at.Add(mesh.Up.Mul(actor.Height*size)))
	}
}

// spread eases apart figures that would stand inside each other.
func (m Moment) spread(spots []spot) {
	for range 3 {
		for i := range spots {
			for j := range i {
				gap := spots[i].at.Sub(spots[j].at).Add(m.Camera.Right().Mul(0.01))
				if overlap := 0.7*m.enlargement(spots[i].at) - gap.Len(); overlap > 0 && gap.Len() > 0 {
					push := gap.Normalize().Mul(overlap / 2)
					spots[i].at, spots[j].at = spots[i].at.Add(push), spots[j].at.Sub(push)
				}
			}
		}
	}
}

func (p *Picture) ring(at mgl32.Vec3, team engine.Team, color mesh.Color) {
	size := p.Moment.enlargement(at)
	if team == shadows.Detectives {
		p.Frame.Marks.Loop(mesh.Paint{Color: color}, at, 0.55*size, 0.17*size, 28)
	} else {
		p.Frame.Marks.Loop(mesh.Paint{Color: color}, at, 0.68*size, 0.24*size, 4)
	}
}
