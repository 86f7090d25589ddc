package streets

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/scene/actor"
	"stiny/scene/mesh"
)

// Spot is where a character is at a moment.
type Spot struct {
	*shadows.Figure
	At mgl32.Vec3
	// Bearing is the way last walked in the turn, if Walked.
	Bearing float32
	Walked  bool
}

func (m Moment) tick() float32 {
	if m.Before != nil {
		return m.Progress * shadows.Ticks
	}
	return shadows.Ticks
}

// Locate returns where a character is, if the viewer knows.
func (m Moment) Locate(seat engine.SeatID) (Spot, bool) {
	f, tick := m.View.Figure(seat), m.tick()
	s, whole := Spot{Figure: f, Bearing: math.Pi}, int(tick)
	for i := 1; i <= min(whole+1, shadows.Ticks); i++ {
		if f.Track[i-1] != nil && f.Track[i] != nil && *f.Track[i-1] != *f.Track[i] {
			s.Bearing, s.Walked = mesh.BearingOf(mesh.Ground(*f.Track[i]).Sub(mesh.Ground(*f.Track[i-1]))), true
		}
	}
	// A prisoner is seen for a while where the arrest was made.
	led := f.Custody != nil && m.View.Played > 0 && m.arrest(seat) != nil
	switch {
	case m.Before == nil && f.Point != nil:
		s.At = mesh.Ground(*f.Point)
	case f.Track[whole] == nil, m.Before == nil && (!m.Fresh || !led), m.Before != nil && m.Before.Figure(seat).Custody != nil:
		return s, false
	case whole < shadows.Ticks && f.Track[whole+1] != nil:
		from := mesh.Ground(*f.Track[whole])
		s.At = from.Add(mesh.Ground(*f.Track[whole+1]).Sub(from).Mul(tick - float32(whole)))
	default:
		s.At = mesh.Ground(*f.Track[whole])
	}
	return s, true
}

// arrest returns one that a character has had a part in so far in this turn.
func (m Moment) arrest(seat engine.SeatID) *shadows.Arrested {
	for fact := range m.View.Latest() {
		if a, is := fact.(shadows.Arrested); is && (a.Shadow == seat || a.Detective == seat) && float32(a.Tick) <= m.tick() {
			return &a
		}
	}
	return nil
}

func (p picture) addFigures() {
	var spots []Spot
	for _, f := range p.View.Figures {
		if s, known := p.Locate(f.ID); known {
			spots = append(spots, s)
		} else if seen := p.settled().Figure(f.ID).LastSeen; seen != nil {
			at := mesh.Ground(seen.Point)
			p.ring(at, f.Team, stage.TeamColor(f.Team).Fade(0.6))
			p.Label(stage.Label{Kind: stage.GhostLabel, Seat: f.ID, Text: p.ghostName(f, *seen), Color: stage.TeamColor(f.Team)}, at)
		}
	}
	p.spread(spots)
	for _, s := range spots {
		cue := p.cue(s, spots)
		p.Frame.Marks.Disc(mesh.Paint{Color: mesh.RGB(0x0a0c14).Fade(0.55), Detail: [4]uint8{220}}, s.At, 0.6*cue.Scale, 16)
		p.ring(s.At, s.Team, stage.TeamColor(s.Team).Fade(p.aloft()))
		p.Frame.Marks.Disc(mesh.Paint{Color: stage.TeamColor(s.Team).Fade(0.55 * p.aloft())}, s.At, 0.52*cue.Scale, sidesOf(s.Team))
		if s.ID == p.View.Viewer && p.Before == nil {
			p.addSenses(s)
		}
		figure := p.stage.Act(&p.Frame, s.ID, cue, p.Clock)
		figure.Fill = 0.22 + 0.25*p.Dusk + 1.3*p.aloft()
		// An enlarged figure stands clear of the roofs.
		if cue.Scale < 12 && p.aloft() > 0 {
			figure.Outline = stage.TeamColor(s.Team)
		}
		label := stage.Label{Kind: stage.FigureLabel, Seat: s.ID, Text: s.Name, Color: stage.TeamColor(s.Team)}
		if s.ID == p.View.Viewer {
			label.Note = locale.Text("hud.you")
		} else if cue.Carrying {
			label.Note = locale.Text("label.seal")
		}
		p.Label(label, mgl32.TransformCoordinate(mesh.Up.Mul(p.Cast[s.ID].Rig.Height+0.08), cue.Matrix()))
	}
}

func (p picture) ghostName(f shadows.Figure, seen shadows.Sighting) string {
	id := locale.ID("label.ghost")
	switch {
	case f.Noticed && seen.Noticed:
		id = "label.lingering"
	case seen.Heard && seen.Turn == p.settled().Played:
		id = "label.heard"
	}
	return locale.Fill(id, locale.Args{Who: f.Name, Turn: seen.Turn})
}

// addSenses rings how far the viewer sees and hears.
func (p picture) addSenses(s Spot) {
	for _, reach := range p.Senses {
		if reach > 0 {
			p.Frame.Marks.Loop(mesh.Paint{Color: stage.TeamColor(s.Team).Fade(0.75 * p.aloft())}, s.At, float32(reach.Metres()), 2*p.unit(s.At), 72)
		}
	}
}

// cue says what a character does, from what the viewer knows of the turn.
func (p picture) cue(s Spot, all []Spot) actor.Cue {
	cue := actor.Cue{Placement: actor.Placement{At: s.At, Bearing: s.Bearing, Scale: p.Enlargement(s.At)}}
	// Seen from above, a figure leans back, so that it is more than a hat.
	cue.Lean = p.Camera.Right().Mul(-0.55 * p.Camera.Pitch * mgl32.Clamp((cue.Scale-3)/8, 0, 1))
	cue.Carrying = p.settled().Figure(s.ID).Carrying || s.Carrying && (s.Walked || p.Progress > 0.5)
	nearest := float32(70)
	for _, other := range all {
		if far := other.At.Sub(s.At).Len(); other.ID != s.ID && far < nearest {
			nearest, cue.LookAt = far, new(other.At.Add(mesh.Up.Mul(1.6*cue.Scale)))
		}
	}
	if p.aloft() == 1 {
		cue.Bearing = p.Camera.Yaw + math.Pi
	}
	face := func(at mgl32.Vec3) { cue.Bearing = mesh.BearingOf(at.Sub(s.At)) }
	for fact := range p.View.Latest() {
		switch f := fact.(type) {
		case engine.Said:
			if f.Speaker == s.ID && p.Before != nil && cue.Gesture == "" {
				cue.Gesture = humanoid.Talk
			}
		case shadows.SealTaken:
			if f.By == s.ID && p.Before != nil {
				cue.Gesture = humanoid.PickUp
				face(p.Town.Roadsides[p.District.AreaOf(mesh.PointOf(s.At))])
			}
		case shadows.SealDelivered:
			if f.By == s.ID && p.Before != nil {
				cue.Gesture = humanoid.Wave
			}
		}
	}
	if a := p.arrest(s.ID); a != nil && (p.Before != nil || p.Fresh) {
		if cue.Gesture = humanoid.Arrest; a.Shadow == s.ID {
			cue.Gesture = humanoid.Surrender
		}
		if cue.LookAt != nil {
			face(*cue.LookAt)
		}
	} else if outcome := p.settled().Outcome; outcome != nil && outcome.Winner == s.Team {
		cue.Gesture = humanoid.Cheer
	}
	return cue
}

// spread eases apart figures that would stand inside each other.
func (m Moment) spread(spots []Spot) {
	for range 3 {
		for i := range spots {
			for j := range i {
				gap := spots[i].At.Sub(spots[j].At).Add(mgl32.Vec3{0.01, 0, 0.002})
				if overlap := 0.8*m.Enlargement(spots[i].At) - gap.Len(); overlap > 0 && gap.Len() > 0 {
					push := gap.Normalize().Mul(overlap / 2)
					spots[i].At, spots[j].At = spots[i].At.Add(push), spots[j].At.Sub(push)
				}
			}
		}
	}
}

func (p picture) ring(at mgl32.Vec3, team engine.Team, color mesh.Color) {
	size := p.Enlargement(at)
	p.Frame.Marks.Loop(mesh.Paint{Color: color}, at, 0.56*size, 0.17*size, sidesOf(team))
}

func sidesOf(team engine.Team) int {
	if team == shadows.Detectives {
		return 28
	}
	return 4
}

// Pace returns the seconds that the turn must last for nobody to outrun their legs.
func (m Moment) Pace() float32 {
	var longest district.Length
	for _, f := range m.View.Figures {
		for i := 1; i < len(f.Track); i++ {
			if f.Track[i-1] != nil && f.Track[i] != nil {
				longest = max(longest, f.Track[i-1].Distance(*f.Track[i]))
			}
		}
	}
	return float32(longest*shadows.Ticks) / float32(district.Metre) / (0.9 * actor.Fastest * m.Enlargement(m.Camera.Target))
}

// Climax is the progress at which the turn's first arrest is made, or else 1.
func (m Moment) Climax() float32 {
	for fact := range m.View.Latest() {
		if a, is := fact.(shadows.Arrested); is {
			return float32(a.Tick) / shadows.Ticks
		}
	}
	return 1
}
