// Package staging makes a short scene of each moment of the pursuit. A moment and its turn go in. Out come, for any second of the
// scene, the cues of its people, where its seal is, and a camera that has them in clear view.
//
// A scene is one or two acts, each at one spot. An act is written on a level floor of its own (visits.go, meetings.go, throws.go,
// hideouts.go, solos.go). Blocking lays that floor in the street where there is room (spots.go, blocking.go),
// and finds the camera of each shot (framing.go). It moves people a few metres at most,
// and shows only those whose place the viewer knows.
package staging

import (
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/street"
	"stiny/game/moment"
	"stiny/game/shadows/moments"
	"stiny/game/stage"
	"stiny/scene/camera"
	"stiny/scene/mesh"
)

type vec = mgl32.Vec3

// Scene is one moment, staged.
type Scene struct {
	moment.Moment
	// Peak is the second that a photo shows.
	Peak float32

	acts []act
	// blocked has an entry for each act, once the scene has been played in a town.
	blocked  []blockedAct
	blocking sync.Once
}

// act is what is played at one spot.
type act struct {
	seconds float32
	// cast is those who appear.
	cast []engine.SeatID
	// floors lists where it could be played, the best first.
	floors func(*surroundings) []floor
	// at is about where that is.
	at    district.Location
	play  func(f floor, second float32) Tableau
	shots []shot
	// hasCover is true if something to hide behind is put up for it.
	hasCover bool
}

// New returns nil if the viewer does not know where the moment's people were.
func New(turn moments.Turn, m moment.Moment) *Scene {
	w := writer{Turn: turn, Moment: m}
	scene := w.write()
	if scene == nil || len(scene.acts) == 0 {
		return nil
	}
	scene.Moment = m
	return scene
}

// Choose stages those of a turn's moments that a chooser picks, among all that can be staged.
func Choose(turn moments.Turn, chooser *moments.Chooser) []*Scene {
	staged := map[moment.Moment]*Scene{}
	var possible []moment.Moment
	for _, m := range turn.Moments() {
		if scene := New(turn, m); scene != nil {
			staged[m] = scene
			possible = append(possible, m)
		}
	}
	if turn.View.Outcome != nil {
		possible = upToTheDecision(possible)
	}
	var chosen []*Scene
	for _, m := range chooser.Choose(possible) {
		chosen = append(chosen, staged[m])
	}
	return chosen
}

// upToTheDecision drops what came after the moment that won the match.
func upToTheDecision(last []moment.Moment) []moment.Moment {
	for i, m := range slices.Backward(last) {
		if m.Weight == moment.Decisive {
			return last[:i+1]
		}
	}
	return last
}

// Seconds is how long the scene lasts.
func (s *Scene) Seconds() float32 {
	var seconds float32
	for _, a := range s.acts {
		seconds += a.seconds
	}
	return seconds
}

// actAt returns the index of the act that is under way at a second of the scene, and the second of that act.
func (s *Scene) actAt(second float32) (index int, within float32) {
	for index < len(s.acts)-1 && second >= s.acts[index].seconds {
		second -= s.acts[index].seconds
		index++
	}
	return index, mgl32.Clamp(second, 0, s.acts[index].seconds)
}

// CastAt lists those who are in the picture at a second.
func (s *Scene) CastAt(second float32) []engine.SeatID {
	index, _ := s.actAt(second)
	return s.acts[index].cast
}

// Speaker is whoever chose the deed of a scene, and so may have said something of it. It is empty for what merely befell someone.
func (s *Scene) Speaker() engine.SeatID {
	befell := []moment.Kind{moments.Arrest, moments.Find, moments.Sighting, moments.NearMiss, moments.BrokenPact}
	if slices.Contains(befell, s.Kind) || !s.Shows(s.Who) {
		return ""
	}
	return s.Who
}

// Shows reports whether someone is in the picture at any time.
func (s *Scene) Shows(seat engine.SeatID) bool {
	return slices.ContainsFunc(s.acts, func(a act) bool { return slices.Contains(a.cast, seat) })
}

// HasSealOf reports whether the seal of a cache is the scene's own to show, or to leave out.
func (s *Scene) HasSealOf(cache district.PlaceID) bool {
	return s.Place == cache && (s.Kind == moments.Theft || s.Kind == moments.Mark || s.Kind == moments.Alarm)
}

// SpeedsAt says about how fast each of the people moves at a second, in metres a second. It needs no town.
func (s *Scene) SpeedsAt(second float32) []float32 {
	const step = 0.05
	index, within := s.actAt(second)
	level := floor{runUp: 1}
	later := s.acts[index].play(level, within+step).Parts
	speeds := make([]float32, len(later))
	for i, part := range s.acts[index].play(level, within).Parts {
		speeds[i] = mesh.LevelDistance(part.At, later[i].At) / step
	}
	return speeds
}

// LocationAt is about where the scene is at a second.
func (s *Scene) LocationAt(second float32) district.Location {
	index, _ := s.actAt(second)
	return s.acts[index].at
}

// Heights says how tall someone is, in metres.
type Heights func(engine.SeatID) float32

// Frame is a scene at one second.
type Frame struct {
	Tableau
	Camera camera.Camera
	Pool   Pool
}

// At plays the scene up to a second. It is blocked for the town and the people of the first call.
// With still set, the camera does not move within a shot.
func (s *Scene) At(town *stage.Town, heights Heights, second float32, still bool) Frame {
	s.blocking.Do(func() {
		for _, a := range s.acts {
			s.blocked = append(s.blocked, a.block(surroundingsOf(town, town.Land.Stand(a.at)), heights))
		}
	})
	index, within := s.actAt(second)
	a, blocked := s.acts[index], s.blocked[index]
	taken := blocked.setupAt(a.shots, within, still)
	frame := Frame{Tableau: a.play(blocked.floor, within), Camera: taken.camera, Pool: taken.pool}
	for i := range frame.Parts {
		part := &frame.Parts[i]
		part.Shot = s.numberOf(index)
		// Nobody blinks for the photo.
		part.Stare = rise(0.4, 0.2, mgl32.Abs(second-s.Peak))
		if part.looksOut {
			part.LookAt = new(taken.pastTheLens())
		}
	}
	return frame
}

// pastTheLens is where someone looks who shows the camera their face, and does not seem to see it.
func (s setup) pastTheLens() vec {
	aside := s.camera.Right().Mul(0.45 * s.pool.Side * s.camera.Distance)
	return mesh.AtHeight(s.camera.Eye().Add(aside), s.pool.Centre.Y()+0.15)
}

// numberOf tells an act from any that can be shown just before it, so that people are put in place as it begins.
func (s *Scene) numberOf(act int) int {
	const mostActs = 2
	scene := (s.Turn*(street.Ticks+1)+s.Tick)*len(moments.Kinds) + slices.Index(moments.Kinds, s.Kind)
	return scene*mostActs + act + 1
}

// writer has what a scene is written from.
type writer struct {
	moments.Turn
	moment.Moment
}

func (w writer) write() *Scene {
	switch w.Kind {
	case moments.Theft:
		return w.visit(steal)
	case moments.Alarm:
		return w.alarm()
	case moments.Mark:
		return w.visit(markSeal)
	case moments.Delivery:
		return w.visit(deliver)
	case moments.Arrest, moments.Find:
		return w.arrest()
	case moments.Pass:
		return w.pass()
	case moments.Diversion:
		return w.diversion()
	case moments.Sighting:
		return w.sighting()
	case moments.NearMiss:
		return w.nearMiss()
	case moments.Hiding:
		return w.hiding()
	case moments.FalseTrail:
		return w.falseTrail()
	case moments.Climb:
		return w.climb()
	case moments.Closure:
		return w.closure()
	case moments.BrokenPact:
		return w.brokenPact()
	}
	return nil
}

// person is someone at the moment, as the viewer knows them.
type person struct {
	seat engine.SeatID
	at   district.Location
	// heading is the way that they were going, or are about to.
	heading  float32
	carrying bool
}

// find fails if the viewer does not know where someone was at the moment.
func (w writer) find(seat engine.SeatID) (person, bool) {
	if seat == "" {
		return person{}, false
	}
	figure := w.View.Figure(seat)
	spot := figure.Track[w.Tick]
	if spot == nil {
		return person{}, false
	}
	p := person{seat: seat, at: spot.Location, carrying: w.Carries(seat)}
	for distance := len(figure.Track) - 1; distance > 0; distance-- {
		if tick := w.Tick + distance; tick < len(figure.Track) && figure.Track[tick] != nil && figure.Track[tick].Point != spot.Point {
			p.heading = bearingFrom(spot.Point, figure.Track[tick].Point)
		}
		if tick := w.Tick - distance; tick >= 0 && figure.Track[tick] != nil && figure.Track[tick].Point != spot.Point {
			p.heading = bearingFrom(figure.Track[tick].Point, spot.Point)
		}
	}
	return p, true
}

func bearingFrom(from, to district.Point) float32 {
	return mesh.BearingOf(mesh.Ground(to).Sub(mesh.Ground(from)))
}

// bearingTo is the way to another, or their own heading if the two share a spot.
func (p person) bearingTo(other district.Point) float32 {
	if p.at.Point.Within(district.Metre, other) {
		return p.heading
	}
	return bearingFrom(p.at.Point, other)
}

// pointOfPlace is where the moment's place is.
func (w writer) pointOfPlace() district.Point {
	place, _ := w.District.Place(w.Place)
	return w.District.Nodes[place.Node]
}
