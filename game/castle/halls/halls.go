// Package halls dresses a view of the castle for the renderer. A beat and a camera go in; a
// frame and its labels come out. It is given nothing else, so it cannot show what the
// viewer does not know. It also stages the castle's shots and cuts its films.
package halls

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/face"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/scene/actor"
	"stiny/scene/camera"
	"stiny/scene/keep"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/weather"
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
	// Weather is shown out of doors.
	Weather weather.Weather
	// Lips are those of Speaker.
	Speaker engine.SeatID
	Lips    face.Lips
}

// Compose sets the stage.
func (m Moment) Compose(s *stage.Stage) (*stage.Picture, error) {
	set, err := s.Keep()
	if err != nil {
		return nil, err
	}
	light := m.Beat.Place.Light(m.outside(s), m.Beat.atNight())
	frame := s.NewFrame()
	frame.Set, frame.Light, frame.Clock = set, light, m.Clock
	frame.Size, frame.Camera = m.Size, m.Camera
	frame.Lights = m.Beat.Place.Lights(m.Beat.atNight(), m.Beat.flame())
	if !m.Beat.Place.Indoors() {
		s.AddWeather(&frame, m.Weather)
	}
	p := &stage.Picture{Frame: frame, Scale: m.Scale, InKeep: true}
	p.Cast, err = s.CastCompany(Everyone, m.Beat.View.Rules.Guests.IsOfOtherSex)
	if err != nil {
		return nil, err
	}
	m.addProps(p)
	m.lightCloseUp(&p.Frame)
	for _, seat := range m.Beat.company() {
		if err := m.addPerson(s, p, seat); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// outside is the light of the sky. The guests arrive at dusk.
func (m Moment) outside(s *stage.Stage) render.Light {
	switch {
	case !m.Beat.atNight():
		return s.LowSun()
	case m.Beat.Kind == Arrival:
		return s.Evening(0.19)
	case m.Beat.Phase == castle.Fire:
		return keep.BesideAFire(s.Evening(1))
	}
	return s.Evening(1)
}

// lightCloseUp is for one face in the hall by night. Its candle comes early among the lights, since the lowest quality has only three.
func (m Moment) lightCloseUp(frame *render.Frame) {
	shown := m.Beat.cutAt(m.seconds())
	if m.Beat.Place != keep.Hall || !m.Beat.atNight() || len(shown.of) != 1 {
		return
	}
	candle, moon := keep.PortraitLights(m.Beat.faceOf(shown.of[0], m.Beat.Seconds), shown.camera.Yaw)
	frame.Lights = append(slices.Insert(frame.Lights, 1, candle), moon)
}

// amongThePeople is false for a camera that shows the castle from outside.
func (m Moment) amongThePeople() bool { return m.Camera.Distance < 30 }

func (m Moment) addPerson(s *stage.Stage, p *stage.Picture, seat engine.SeatID) error {
	head := m.Beat.faceOf(seat, m.seconds())
	if m.blocksTheView(head) || m.isFarOutOfView(head) || m.Beat.isOnTheStairs(head) {
		return nil
	}
	cue := m.cue(seat)
	m.runErrand(s, &p.Frame, &cue, seat)
	figure := s.Act(&p.Frame, seat, cue, m.Clock)
	figure.Fill = 0.09
	if m.Beat.parts[seat].errand == holdsCandle {
		figure.Fill = 0.2
	}
	// Indoors there is no sun, and the lowest quality has no shadows from candles, so a soft patch stands in for them.
	if m.Beat.Place.Indoors() {
		figure.Shadowless = true
		shade := render.MarkPaint{Color: mesh.RGB(0).Fade(0.6), Softness: 255}
		p.Frame.FloorMarks.Disc(shade.Pack(), cue.At, 0.55*cue.Scale, 16)
	}
	if m.Beat.Place == keep.Hall && cue.Seated {
		shadeUnderHands(&p.Frame.FloorMarks, &cue, s.Stance(seat).Palms)
	}
	if m.isNamed(seat) {
		m.addLabel(p, seat, cue.Placement, s.Stance(seat).Face)
	}
	if m.Beat.Place == keep.Turret || m.Beat.parts[seat].cloaked {
		return s.Cloak(&p.Frame, seat, figure)
	}
	return nil
}

// isOnTheStairs is true of someone who is outside the hall, and not yet to be seen through its door.
func (b *Beat) isOnTheStairs(head mgl32.Vec3) bool {
	fromDoor := head.Sub(keep.Hall.Door())
	return b.Place == keep.Hall && fromDoor.Z() > 0 && mgl32.Abs(fromDoor.X()) > 2
}

// isNamed is false for someone whose face is hidden, or far behind those in a close shot, since their name would seem to be another's.
// In a wide shot the viewer is named even from behind someone else.
func (m Moment) isNamed(seat engine.SeatID) bool {
	const farBehind = 1.7
	seconds := m.seconds()
	eye := m.Camera.Eye()
	head := m.Beat.faceOf(seat, seconds)
	isOutside := m.Beat.Place == keep.Hall && head.Z() > keep.Hall.Door().Z()
	isInBackground := head.Sub(eye).Len() > farBehind*m.Camera.Distance
	findsThemselves := seat == m.Beat.View.Viewer && len(m.Beat.cutAt(seconds).of) == 0
	return m.amongThePeople() && !isOutside && !isInBackground && (findsThemselves || !m.Beat.isHidden(seat, eye, seconds))
}

// addLabel hangs a name just above a face, wherever the person has bent to, and keeps the other names off that face. One who is seen
// from behind has it on the head, since what is above that in the picture is whoever they are looking at.
func (m Moment) addLabel(p *stage.Picture, seat engine.SeatID, place actor.Placement, face mgl32.Vec3) {
	const toChin, toCrown, halfWidth, turnedAway = 0.12, 0.22, 0.11, 0.5
	label := m.labelOf(seat)
	if mesh.Bearing(place.Bearing).Dot(m.Camera.Forward()) > turnedAway {
		p.Label(label, face)
		return
	}
	crown := mesh.Raised(face, toCrown*place.Scale)
	label.Body = p.BoxAround(mesh.Raised(face, -toChin*place.Scale), crown, halfWidth*place.Scale)
	label.Badge = !label.Minor
	p.Label(label, crown)
}

// blocksTheView is true for a head so near the camera that it would hide whoever is being looked at.
func (m Moment) blocksTheView(head mgl32.Vec3) bool {
	clearance := min(0.55*m.Camera.Distance, 2.2)
	return head.Sub(m.Camera.Eye()).Len() < clearance
}

// isFarOutOfView is true for a head behind the camera, or a quarter of the picture's width beyond its side.
func (m Moment) isFarOutOfView(head mgl32.Vec3) bool {
	pixel, ahead := m.Camera.Project(head, m.Size)
	fromMiddle := mgl32.Abs(pixel.X()/float32(m.Size.X) - 0.5)
	return !ahead || fromMiddle > 0.75
}

// labelOf names someone. It marks a traitor only if the beat's view knows of it.
func (m Moment) labelOf(seat engine.SeatID) stage.Label {
	label := stage.Label{Kind: stage.FigureLabel, Seat: seat, Text: m.Beat.nameOf(seat), Color: stage.White}
	switch {
	case !isGuest(seat):
		label.Kind = stage.GhostLabel
		label.Color = stage.Gold
		label.Minor = seat != m.Beat.Subject
	case m.Beat.View.Figure(seat).Team == castle.Traitors:
		label.Note = locale.Text("role.traitors")
		label.Color = stage.TeamColor(castle.Traitors)
	}
	if seat == m.Beat.View.Viewer {
		label.Note = locale.Text("hud.you")
	}
	return label
}

func (b *Beat) nameOf(seat engine.SeatID) string {
	switch seat {
	case castle.Aurelian.ID:
		return castle.Aurelian.Name
	case castle.Bruno.ID:
		return castle.Bruno.Name
	}
	return b.View.Figure(seat).Name
}

// isGuest is false for the lord and his servant.
func isGuest(seat engine.SeatID) bool { return castle.ChairOf(seat) >= 0 }
