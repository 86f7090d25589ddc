package halls

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/scene/actor"
	"stiny/scene/camera"
	"stiny/scene/keep"
	"stiny/scene/mesh"
)

// walk is in metres a second.
const walk = 1.3

// company adds the lord where he presides, and his servant at the gate or the door.
func (b *Beat) company() []engine.SeatID {
	company := slices.Clone(b.Present)
	if b.Place == keep.Hall || b.Phase == castle.Mission || b.Phase == castle.Fire || b.Subject == castle.Aurelian.ID {
		company = append(company, castle.Aurelian.ID)
	}
	if b.Place == keep.Hall || b.Place == keep.Courtyard {
		company = append(company, castle.Bruno.ID)
	}
	return company
}

func (b *Beat) seated(seat engine.SeatID) bool {
	return castle.GuestOf(seat).ID != "" && (b.Place == keep.Hall || b.Phase == castle.Confessional)
}

// spotOf is where someone is as the beat begins.
func (b *Beat) spotOf(seat engine.SeatID) keep.Spot {
	index := slices.Index(castle.Guests, castle.GuestOf(seat))
	switch {
	case seat == castle.Bruno.ID && b.Place == keep.Hall:
		return keep.Spot{At: keep.Hall.Door().Add(mgl32.Vec3{1.7, 0, -0.9})}
	case seat == castle.Bruno.ID:
		return keep.Spot{At: keep.Gate}
	case seat == castle.Aurelian.ID && b.Phase == castle.Fire:
		return keep.Dais
	case seat == castle.Aurelian.ID:
		return b.Place.Ring(-1, map[bool]float32{true: 5.6, false: 2.9}[b.Phase == castle.Mission])
	case b.Place == keep.Hall:
		return keep.Chair(index)
	case b.Place == keep.Turret:
		return keep.Plotter(slices.Index(b.Present, seat), len(b.Present))
	case b.Phase == castle.Confessional:
		return keep.Desk
	case b.Phase == castle.Mission:
		return keep.Bench(index)
	case b.Subject == castle.Aurelian.ID && b.Phase != castle.Fire:
		return b.Place.Ring(index, 2.4)
	}
	// Nobody stands right behind the fire.
	return b.Place.Huddle(slices.Index(b.Present, seat) + map[bool]int{true: 2}[b.Phase == castle.Fire && len(b.Present) <= 8])
}

// addressed is whom a beat's line is for or about.
func (b *Beat) addressed() engine.SeatID {
	switch f := b.Fact.(type) {
	case engine.Said:
		if f.To != "" {
			return f.To
		}
		return f.Signal.Who
	case castle.Whispered:
		return f.To
	}
	return ""
}

func (b *Beat) whispering() bool {
	said, _ := b.Fact.(engine.Said)
	_, seen := b.Fact.(castle.Whispered)
	return seen || said.To != ""
}

// path is where someone goes in a beat, and after how many seconds they set out.
func (b *Beat) path(seat engine.SeatID) (from, to mgl32.Vec3, delay float32) {
	spot, centre := b.spotOf(seat), b.Place.Centre()
	outward := mesh.Bearing(spot.Bearing).Mul(-1)
	switch f := b.Fact.(type) {
	case castle.Walked:
		if f.Who == seat && rooms[f.To] == b.Place {
			return spot.At.Add(outward.Mul(0.8 * walk * b.Seconds)), spot.At, 0
		} else if f.Who == seat {
			return spot.At, spot.At.Add(outward.Mul(3.5)), 0
		}
	case castle.Left:
		if aside := spot.At.Add(outward.Cross(mesh.Up).Mul(0.62)); f.Who == seat {
			return aside, aside.Add(outward.Mul(5)), 0.45 * b.Seconds
		}
	}
	if seat == b.Subject && b.whispering() {
		ear := b.spotOf(b.addressed()).At
		beside := ear.Add(centre.Sub(ear).Normalize().Cross(mesh.Up).Mul(0.62))
		return beside, beside, 0
	}
	return spot.At, spot.At, 0
}

// cue says what someone does at a moment.
func (m Moment) cue(seat engine.SeatID) actor.Cue {
	b, elapsed := m.Beat, m.Progress*m.Beat.Seconds
	from, to, delay := b.path(seat)
	cue := actor.Cue{Placement: actor.Placement{At: from, Bearing: b.spotOf(seat).Bearing, Scale: 1}, Seated: b.seated(seat) && from == to}
	if way := to.Sub(from); from != to {
		cue.At = from.Add(way.Mul(min(walk*max(elapsed-delay, 0)/way.Len(), 1)))
	}
	if cue.Cut = from == to || elapsed < 0.1; seat == castle.Bruno.ID {
		cue.Scale, cue.Headgear = 1.24, helm
	}
	if b.Place == keep.Turret {
		cue.Cloak = cloak
	}
	regard := func(other engine.SeatID) {
		if other != seat && slices.Contains(b.company(), other) {
			at, _, _ := b.path(other)
			cue.LookAt = new(at.Add(mesh.Up.Mul(map[bool]float32{true: 1.2, false: 1.6}[b.seated(other)])))
		}
	}
	_, leaving := b.Fact.(castle.Left)
	_, writing := b.Fact.(engine.Wrote)
	unveiled, _ := b.Fact.(castle.Unveiled)
	switch regard(b.Subject); {
	case slices.Contains(unveiled.Winners, seat):
		cue.Gesture = humanoid.Cheer
	case seat == b.Subject && b.whispering():
		regard(b.addressed())
		cue.Bearing = mesh.BearingOf(b.spotOf(b.addressed()).At.Sub(cue.At))
	case seat == b.Subject && !leaving && !writing && b.Fact != nil:
		regard(b.addressed())
		cue.Gesture = humanoid.Talk
	case b.Phase == castle.Mission && b.Subject == "" && castle.GuestOf(seat).ID != "":
		cue.Gesture = humanoid.PickUp
	}
	return cue
}

var helm, cloak = keep.Helm(), keep.Cloak()

// Camera finds the speaker, from across the company, or else shows them all.
func (b *Beat) Camera() camera.Camera {
	centre := b.Place.Centre()
	if b.Phase == castle.Confessional {
		return camera.Camera{Target: keep.Desk.At.Add(mesh.Up.Mul(1.02)), Yaw: keep.Desk.Bearing + math.Pi + 0.25, Pitch: 0.1, Distance: 3}
	}
	if b.Subject == "" || b.Place == keep.Turret {
		return b.wide(centre)
	}
	spot := b.spotOf(b.Subject)
	at, _, _ := b.path(b.Subject)
	c := camera.Camera{Target: at.Add(mesh.Up.Mul(1.32)), Yaw: spot.Bearing + math.Pi + 0.22, Pitch: 0.05, Distance: 3.3}
	_, leaving := b.Fact.(castle.Left)
	switch {
	case b.whispering():
		spot = b.spotOf(b.addressed())
		c.Target, c.Yaw = at.Add(spot.At).Mul(0.5).Add(mesh.Up.Mul(1.35)), spot.Bearing+math.Pi
	case leaving:
		c.Target, c.Distance, c.Pitch = spot.At.Add(mesh.Up.Mul(1.1)), 4.4, 0.1
	case b.seated(b.Subject):
		c.Target[1], c.Distance, c.Pitch = 1.04, 3, 0.1
	}
	// The fire must not come between.
	if b.Phase == castle.Fire {
		c.Yaw += 0.3
	}
	return c
}

func (b *Beat) wide(centre mgl32.Vec3) camera.Camera {
	look := func(height, yaw, pitch, distance float32) camera.Camera {
		return camera.Camera{Target: centre.Add(mesh.Up.Mul(height)), Yaw: yaw, Pitch: pitch, Distance: distance}
	}
	switch {
	case b.Place == keep.Turret:
		return look(1.36, 0, 0.03, 3.1)
	case b.Place == keep.Hall:
		return look(0.85, 0.17, 0.33, 8.2)
	case b.Phase == castle.Conclave:
		return look(13, 0.42, 0.17, 88)
	case b.Phase == castle.Mission:
		return look(0.9, 0, 0.24, 11.6)
	case b.Phase == castle.Fire:
		return look(1.2, 0, 0.07, 6)
	}
	return look(1.1, 0, 0.15, map[bool]float32{true: 5.9, false: 7.6}[b.Place.Indoors()])
}
