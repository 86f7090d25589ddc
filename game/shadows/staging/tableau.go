package staging

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/engine"
	"stiny/scene/actor"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// Tableau is the people and things of an act at one second.
type Tableau struct {
	// Parts has someone who is touched before whoever touches them.
	Parts []Part
	// Prop is nil unless the act is about a thing.
	Prop *Prop
	// Scenery is what the act adds to the street. Its mesh may be nil.
	Scenery render.Landmark
	// Candle is where one burns, or nil.
	Candle *vec
}

// Part is what one person does.
type Part struct {
	Seat engine.SeatID
	actor.Cue
	// Touches is someone whose right shoulder the left hand takes, by the weight of its reach.
	Touches engine.SeatID
	// HasCuffs hangs handcuffs from the right hand.
	HasCuffs bool
	// looksOut turns the face toward the camera's side, whichever that comes to be.
	looksOut bool
}

// Prop is a seal, or a stone, on its way from one rest to another.
type Prop struct {
	IsStone  bool
	From, To Rest
	// Share is how far it has come, from 0 to 1.
	Share float32
}

// Rest is someone's right hand, or with no holder a point.
type Rest struct {
	Holder engine.SeatID
	// InLeftHand is for a stone.
	InLeftHand bool
	At         vec
	// Tumble is how far it has turned over there, in radians.
	Tumble float32
}

// Performance is what came of a tableau.
type Performance struct {
	// Cues and Stances are in the order of the parts.
	Cues    []actor.Cue
	Stances []actor.Stance
	// Prop places the mesh of a prop that no cue carries. It is nil if there is none.
	Prop *mgl32.Mat4
	// Cuffs places the mesh of handcuffs. It is nil if nobody has any.
	Cuffs *mgl32.Mat4
}

// Perform has act pose each person, and then puts the prop where their hands have got to.
func (t Tableau) Perform(act func(engine.SeatID, actor.Cue) actor.Stance) Performance {
	var done Performance
	stances := map[engine.SeatID]actor.Stance{}
	holder := t.Prop.holder()
	for _, part := range t.Parts {
		cue := part.Cue
		cue.Carrying = cue.Carrying || part.Seat == holder
		if part.Touches != "" {
			// A palm that faces forward as well as down lies further back on it, and lower.
			hand := &cue.Reach[humanoid.Left]
			hand.At = stances[part.Touches].Shoulders[humanoid.Right].Sub(mesh.AtHeight(hand.Facing, 1.7).Mul(0.018))
		}
		stances[part.Seat] = act(part.Seat, cue)
		if part.HasCuffs {
			done.Cuffs = new(mesh.Placed(stances[part.Seat].Palms[humanoid.Right], cue.Bearing, 1))
		}
		done.Cues = append(done.Cues, cue)
		done.Stances = append(done.Stances, stances[part.Seat])
	}
	if t.Prop != nil && holder == "" {
		done.Prop = new(t.Prop.place(stances))
	}
	return done
}

// holder is whoever has a seal wholly in hand.
func (p *Prop) holder() engine.SeatID {
	switch {
	case p == nil || p.IsStone:
		return ""
	case p.Share <= 0:
		return p.From.Holder
	case p.Share >= 1:
		return p.To.Holder
	}
	return ""
}

func (p *Prop) place(stances map[engine.SeatID]actor.Stance) mgl32.Mat4 {
	from, fromTurn := p.poseAt(p.From, stances)
	to, toTurn := p.poseAt(p.To, stances)
	at := model.Lerp(from, to, p.Share)
	turn := mgl32.QuatSlerp(fromTurn, toTurn, p.Share).Mat4()
	var size float32 = actor.SealSize
	if p.IsStone {
		size = 1
	}
	return mesh.Placed(at, 0, 1).Mul4(turn).Mul4(mgl32.Scale3D(size, size, size))
}

func (p *Prop) poseAt(rest Rest, stances map[engine.SeatID]actor.Stance) (vec, mgl32.Quat) {
	switch {
	case rest.Holder == "":
		return rest.At, mgl32.QuatRotate(rest.Tumble, vec{1, 0, 0})
	case rest.InLeftHand:
		return stances[rest.Holder].Palms[humanoid.Left], mgl32.QuatIdent()
	case p.IsStone:
		return stances[rest.Holder].Palms[humanoid.Right], mgl32.QuatIdent()
	}
	held := stances[rest.Holder].Seal
	return held.Col(3).Vec3(), mgl32.Mat4ToQuat(held.Mat3().Mul(1 / actor.SealSize).Mat4())
}
