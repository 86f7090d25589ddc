package streets

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	easing "stiny/assets/builtin/curve"
	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/engine"
	"stiny/game/shadows/staging"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/scene/actor"
	"stiny/scene/life"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/weather"
)

// VillaShot has Hugo turn a seal in his hand at a fence. Ela signals from across the street, and Nora waits at the corner behind her.
const VillaShot shot.ViewName = "villa"

// villaScene is a frame of [VillaShot].
type villaScene struct {
	Instant
	aimed shot.Aim
	// rank chooses among the corners, and set keeps the choice for all the frames. It is zero until the town has been built.
	rank int
	set  *villaSet
}

// aimVilla plays it at the corner that is nearest to a spot, if one is aimed at.
func aimVilla(aim shot.Aim) shot.Script {
	const dusk = 0.2
	return func(setup engine.Setup, size image.Point, frames int) ([]stage.Scene, error) {
		instant, err := startOf(setup, size)
		if err != nil {
			return nil, err
		}
		instant.Dusk = aim.DuskOr(dusk)
		instant.Weather = weather.Rain
		scene := villaScene{Instant: instant, aimed: aim, rank: int(setup.Seed % 1000), set: &villaSet{}}
		var scenes []stage.Scene
		for frame := range frames {
			scene.Clock = float64(frame) / shot.FrameRate
			scenes = append(scenes, scene)
		}
		return scenes, nil
	}
}

// Compose sets the stage.
func (v villaScene) Compose(s *stage.Stage) (*stage.Picture, error) {
	p, err := v.begin(s)
	if err != nil {
		return nil, err
	}
	if *v.set == (villaSet{}) {
		*v.set = villaSetOf(p.Town, nearestOf(cornersOf(v.District), v.aimed.At), corner.setAt, v.rank)
	}
	set := *v.set
	p.aim(p.Town.Lift(v.aimed.Turn(set.camera)))
	p.addHugo(set)
	p.addEla(set)
	p.addNora(set)
	return p.Picture, p.addLife(life.View{Players: []mgl32.Vec3{set.hugo, set.ela, set.nora}, Staged: &set.hugo})
}

func (p picture) standing(at, facing mgl32.Vec3) actor.Cue {
	return actor.Cue{Placement: actor.Placement{At: at, Bearing: mesh.BearingOf(facing), Scale: 1}, Ground: p.Land}
}

// addHugo has his back to the fence. He holds the seal by its handle and turns it to and fro in the light.
func (p picture) addHugo(set villaSet) {
	const hugo = "hugo"
	const secondsATurn = 5
	facing := set.hugoFaces()
	toHisLeft := mesh.Up.Cross(facing)
	height := p.Cast[hugo].Rig.Height
	grip := set.sealAt(height)

	cue := p.standing(set.hugo, facing)
	cue.Carrying = true
	cue.Bend = actor.Bend{Forward: 0.08}
	// His eyes are on it, but his head is turned to a point above it, so that his cap does not hide them.
	cue.LookAt = new(mesh.Raised(grip.Add(facing.Mul(0.2)), 0.13))
	tipped := 0.25 * easing.Sin(float32(p.Clock)/secondsATurn)
	cue.Reach[humanoid.Right] = actor.Reach{At: grip, Weight: 1, Grip: 1, Facing: mesh.Raised(toHisLeft, tipped)}
	// His other hand holds his coat shut.
	atButtons := mesh.Raised(set.hugo.Add(facing.Mul(0.2)).Add(toHisLeft.Mul(0.02)), 0.63*height)
	cue.Reach[humanoid.Left] = actor.Reach{At: atButtons, Weight: 1, Grip: 0.7, Facing: facing.Mul(-1).Sub(toHisLeft.Mul(0.4))}
	palm := p.actInScene(hugo, cue).Palms[humanoid.Right]

	figure := &p.Frame.Figures[len(p.Frame.Figures)-1]
	pool := staging.Pool{Centre: mesh.Raised(set.hugo, 0.88*height), Side: set.across.Dot(p.Camera.Right())}
	p.Frame.Lights = faceLights(p.Town, p.Camera.Yaw, pool)

	// His face is set here, so that the picture never catches him in a blink.
	person := p.Cast[hugo].Person
	mood := face.Sly.Shapes()
	// Looking down lowers his lids enough.
	mood[face.Squint], mood[face.BlinkLeft], mood[face.BlinkRight] = 0.15, 0, 0
	mood[face.SmileRight] = 0.55
	person.Express(figure, face.Controls{Mood: mood, Gaze: person.Face.GazeAt(figure.Worlds, palm)})
}

func (p picture) addEla(set villaSet) {
	const ela = "ela"
	toHugo := set.hugo.Sub(set.ela).Normalize()
	cue := p.standing(set.ela, toHugo)
	// She leans out, with her hand well clear of her head, so that the sign can be read from afar.
	hand := mesh.Raised(set.ela.Add(toHugo.Cross(mesh.Up).Mul(0.4)).Add(toHugo.Mul(0.12)), 1.06*p.Cast[ela].Rig.Height)
	cue.Reach[humanoid.Right] = actor.Reach{At: hand, Weight: 1, Facing: toHugo}
	cue.Bend = actor.Bend{Forward: 0.06, Aside: -0.1}
	cue.Akimbo = true
	cue.Mood = face.Sly
	cue.LookAt = new(mesh.Raised(set.hugo, 1.6))
	p.actInScene(ela, cue)
	// This reaches her, and little of the street.
	lamp := mesh.Raised(set.ela.Add(toHugo.Mul(1.4)), 1.9)
	p.Frame.Lights = append(p.Frame.Lights, render.Lamp{At: lamp, Color: mgl32.Vec3{1, 0.75, 0.5}.Mul(1.8), Reach: 4.2, Core: 3})
}

func (p picture) addNora(set villaSet) {
	facing := set.sideStreet.Add(set.ahead.Mul(0.6)).Normalize().Mul(-1)
	cue := p.standing(set.nora, facing)
	cue.Gesture = humanoid.Think
	p.actInScene("nora", cue)
	// The lowest quality has no light to spare for her.
	p.Frame.Figures[len(p.Frame.Figures)-1].Fill = 0.45
}
