package halls

import (
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/stage"
	"stiny/scene/actor"
	"stiny/scene/keep"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// chalkedSlates has a *mesh.Mesh for each name that has been written.
var chalkedSlates sync.Map

func slateWith(name string) *mesh.Mesh {
	slate, isKnown := chalkedSlates.Load(name)
	if !isKnown {
		slate, _ = chalkedSlates.LoadOrStore(name, keep.Slate(name))
	}
	return slate.(*mesh.Mesh)
}

// addProps adds what moves in a place and is in nobody's hands.
func (m Moment) addProps(p *stage.Picture) {
	beat := m.Beat
	props := &p.Frame.Props
	switch {
	case beat.Place == keep.Hall:
		keep.AddFire(&p.Frame.Life, keep.Hall.Centre().Add(keep.Fireplace), 0.9, keep.Natural)
		m.addCrape(p)
		if beat.atNight() {
			m.addSlatesOnTable(props)
		}
	case beat.Place == keep.Courtyard:
		keep.AddChestLid(props, m.lidOpening())
		if !beat.hasBonfire() {
			// By day it is kept too low to hide a face.
			keep.AddFire(&p.Frame.Life, keep.Hearth, 0.45, keep.Natural)
		}
	case beat.Kind == CloakSeen:
		spot, metres := hoodedFigure(m.seconds())
		keep.AddHoodedFigure(props, spot, metres)
	}
	if beat.hasBonfire() {
		m.addBonfire(p)
	}
	if beat.Place == keep.Hall && !beat.atNight() {
		m.addMorning(&p.Frame)
	} else {
		for _, lamp := range p.Frame.Lights {
			keep.AddShaft(&p.Frame.Life, lamp, m.Camera.Eye())
		}
	}
	if windows := beat.Place.DaylitWindows(); windows != nil && !beat.atNight() {
		m.addToPlace(p, windows)
	}
}

// addMorning lights the hall for the beat's own camera, so that the sun stays where it is while the viewer looks around.
func (m Moment) addMorning(frame *render.Frame) {
	sun := keep.MorningSunFor(m.Beat.cutAt(m.seconds()).camera)
	frame.Lights = sun.Lights()
	sun.AddShafts(&frame.Life, m.Camera.Eye())
	keep.AddBreakfast(frame, sun)
}

// addToPlace adds a mesh that never changes, about the centre of the beat's place.
func (m Moment) addToPlace(p *stage.Picture, thing *mesh.Mesh) {
	life := &p.Frame.Life
	life.Things = append(life.Things, render.Thing{Mesh: thing, Place: mesh.Placed(m.Beat.Place.Centre(), 0, 1), Opacity: 1})
}

// addCrape marks the chairs of those whose leaving has been told.
func (m Moment) addCrape(p *stage.Picture) {
	life := &p.Frame.Life
	for seat, guest := range castle.Guests {
		if !slices.Contains(m.Beat.View.Record.StillIn, guest.ID) && !slices.Contains(m.Beat.Present, guest.ID) {
			chair := keep.Chair(seat)
			life.Things = append(life.Things, render.Thing{Mesh: keep.Crape(), Place: mesh.Placed(chair.At, chair.Bearing, 1), Opacity: 1})
		}
	}
}

func (m Moment) addSlatesOnTable(props *mesh.Mesh) {
	for chair, guest := range castle.Guests {
		if m.Beat.parts[guest.ID].chalked == "" {
			props.Append(slateWith(""), keep.SlateAtChair(keep.Chair(chair), 0))
		}
	}
}

// lidOpening is from 0 to 1. A lid that stays shut rattles against its lock.
func (m Moment) lidOpening() float32 {
	seconds := m.seconds()
	switch m.Beat.Kind {
	case ChestOpens:
		return curve.Smoothstep(0, 0.7, seconds)
	case ChestStaysShut:
		return 0.035 * mgl32.Abs(curve.Sin(3*seconds)) * curve.Smoothstep(0.6, 0.4, seconds)
	}
	return 0
}

func (b *Beat) hasBonfire() bool { return b.Place == keep.Courtyard && b.atNight() }

// addBonfire has it leap up with a pouch, and sink at the ending by distrust. Its light does the same.
func (m Moment) addBonfire(p *stage.Picture) {
	size := float32(1)
	switch m.Beat.Kind {
	case FlameTurns:
		size += 0.2 * curve.Smoothstep(0.9, 0, m.seconds())
	case Distrust:
		size -= 0.65 * curve.Smoothstep(0.4, 1, m.Progress)
	}
	keep.AddFire(&p.Frame.Life, keep.Hearth, size, m.Beat.flame())
	light := &p.Frame.Lights[0]
	light.Color = light.Color.Mul(size)
}

// runErrand adds what someone holds, and sends their hands to it. Whoever they touch must have acted already.
func (m Moment) runErrand(s *stage.Stage, frame *render.Frame, cue *actor.Cue, seat engine.SeatID) {
	props := &frame.Props
	down := mesh.Up.Mul(-1)
	seconds := m.seconds()
	switch p := m.Beat.parts[seat]; p.errand {
	case turnsSlate:
		holdSlate(props, cue, p.chalked, curve.Smoothstep(0.03, 0.38, seconds))
	case holdsSlate:
		holdSlate(props, cue, p.chalked, 1)
	case throwsPouch:
		throwPouch(props, cue, seconds/throwSeconds)
	case holdsCandle:
		held := fromBody(cue, 0.14, 1.17, 0.33)
		cue.Reach[humanoid.Right] = actor.Reach{At: fromBody(cue, 0.165, 1.17, 0.32), Weight: 1, Grip: 1}
		keep.AddCandlestick(frame, held, cue.Bearing)
	case touchesChest:
		side, east := humanoid.Left, float32(-0.42)
		if cue.At.X() > keep.Chest.X() {
			side, east = humanoid.Right, -east
		}
		onTheLid := onTheChest.Add(mgl32.Vec3{east, 0.03, 0.08})
		cue.Reach[side] = actor.Reach{At: onTheLid, Weight: curve.Smoothstep(0, 0.5, seconds), Facing: down}
	case touchesShoulder:
		shoulder := s.Stance(m.Beat.Subject).Shoulders[humanoid.Right]
		cue.Reach[humanoid.Left] = actor.Reach{At: shoulder, Weight: curve.Smoothstep(0, 0.55, seconds), Grip: 0.3, Facing: down}
	}
}

// shadeUnderHands darkens the round table under each palm that lies on it. Without that, a resting hand seems to hover.
func shadeUnderHands(marks *mesh.Mesh, cue *actor.Cue, palms [2]mgl32.Vec3) {
	const radius, pastEdge = 0.1, 0.43
	for _, palm := range palms {
		ahead := palm.Sub(cue.At).Dot(mesh.Bearing(cue.Bearing))
		opacity := 0.75 * curve.Smoothstep(0.14, 0.03, palm.Y()-keep.TableTop) * curve.Smoothstep(pastEdge, pastEdge+0.04, ahead)
		if opacity > 0 {
			shade := render.MarkPaint{Color: mesh.RGB(0).Fade(opacity), Softness: 200}
			marks.Disc(shade.Pack(), mesh.AtHeight(palm, keep.TableTop), radius, 8)
		}
	}
}

// fromBody is so many metres to someone's right, above their feet and ahead of them.
func fromBody(cue *actor.Cue, right, up, ahead float32) mgl32.Vec3 {
	return mgl32.TransformCoordinate(mgl32.Vec3{right, up, -ahead}, mesh.Placed(cue.At, cue.Bearing, 1))
}

// holdSlate has a hand on each side of one, which is raised from 0 to 1.
func holdSlate(props *mesh.Mesh, cue *actor.Cue, name string, raised float32) {
	spot := keep.Spot{At: cue.At, Bearing: cue.Bearing}
	place := keep.SlateInHands(spot, raised)
	if cue.Seated {
		place = keep.SlateAtChair(spot, raised)
	}
	props.Append(slateWith(name), place)
	for _, side := range humanoid.Sides {
		// A slate faces north, so its holder's left is to the west.
		outward := mgl32.Vec3{-side.Sign(), 0, 0}
		edge := outward.Mul(keep.SlateWidth/2 + 0.06).Add(mgl32.Vec3{0, -0.03, 0.05})
		// Once it stands, the fingers lie on the front of its frame.
		facing := mgl32.Vec3{0, 0, 0.8 * raised}.Sub(outward)
		cue.Reach[side] = actor.Reach{
			At:     mgl32.TransformCoordinate(edge, place),
			Facing: mgl32.TransformNormal(facing, place),
			Weight: 1,
			Grip:   0.15,
		}
	}
}

// throwPouch swings the right arm forward, and lets the pouch fly on to the fire. Done runs from 0 to 1.
func throwPouch(props *mesh.Mesh, cue *actor.Cue, done float32) {
	const release, arc = 0.5, 0.35
	held, letGo := fromBody(cue, 0.2, 1.02, 0.24), fromBody(cue, 0.17, 1.32, 0.48)
	swing := curve.Smoothstep(0.2, release+0.08, done)
	hand := held.Add(letGo.Sub(held).Mul(swing))
	flown := max(done-release, 0) / (1 - release)
	cue.Reach[humanoid.Right] = actor.Reach{At: hand, Facing: mesh.Up, Weight: curve.Smoothstep(1, 0.7, done), Grip: 0.5 * (1 - swing)}
	inHand := mesh.Raised(hand, 0.065)
	flight := mesh.Raised(keep.Hearth, 0.4).Sub(inHand)
	keep.AddPouch(props, mesh.Raised(inHand.Add(flight.Mul(flown)), arc*curve.Arch(flown)))
}
