package streets

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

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
		*v.set = villaSetOf(p.Town, nearestOf(cornersOf(v.District), v.aimed.At), v.rank)
	}
	set := *v.set
	p.aim(p.Town.Lift(v.aimed.Turn(set.camera)))
	p.addHugo(set)
	p.addEla(set)
	p.addNora(set)
	p.addBackLight(set)
	return p.Picture, p.addLife(life.View{Players: []mgl32.Vec3{set.hugo, set.ela, set.nora}, Staged: &set.hugo})
}

func (p picture) standing(at, facing mgl32.Vec3) actor.Cue {
	return actor.Cue{Placement: actor.Placement{At: at, Bearing: mesh.BearingOf(facing), Scale: 1}, Ground: p.Land}
}

// addHugo has his back to the fence. The seal stands on the palm that is nearer to the camera, and his other hand turns it.
func (p picture) addHugo(set villaSet) {
	const hugo = "hugo"
	const size, handleTop, radiansPerSecond = staging.SealSize, 0.17, 0.8
	facing := set.across.Mul(0.8).Sub(set.ahead).Normalize()
	height := p.Cast[hugo].Rig.Height
	under := mesh.Raised(set.hugo.Add(facing.Mul(0.36)), 0.72*height)
	holding, turning := humanoid.Left, humanoid.Right
	toTurningSide := facing.Cross(mesh.Up)
	if toTurningSide.Dot(set.ahead) < 0 {
		holding, turning = turning, holding
		toTurningSide = toTurningSide.Mul(-1)
	}

	cue := p.standing(set.hugo, facing)
	// His eyes are on it, but his head is turned to a point above it, so that his cap does not hide them.
	cue.LookAt = new(mesh.Raised(under.Add(facing.Mul(0.1)), 0.25))
	cue.Reach[holding] = actor.Reach{At: under, Weight: 1, Grip: 0.25, Facing: mesh.Up}
	cue.Reach[turning] = actor.Reach{At: mesh.Raised(under.Add(toTurningSide.Mul(0.075)), handleTop-0.04), Weight: 1, Grip: 0.45}
	palm := p.actInScene(hugo, cue).Palms[holding]
	p.Frame.Props.Append(actor.Seal(), mesh.Placed(mesh.Raised(palm, 0.015), radiansPerSecond*float32(p.Clock), size))

	// A lamp models him from the road's side. Next to nothing comes from the camera.
	figure := &p.Frame.Figures[len(p.Frame.Figures)-1]
	figure.Fill = 0.015
	lamp := mesh.Raised(set.hugo.Add(set.across.Mul(1.1)).Add(set.ahead.Mul(0.15)), height-0.1)
	p.Frame.Lights = append(p.Frame.Lights, render.Lamp{At: lamp, Color: mgl32.Vec3{1, 0.6, 0.27}.Mul(4.5), Reach: 2.6, Core: 1})

	// His face is set here, so that the picture never catches him in a blink.
	person := p.Cast[hugo].Person
	mood := face.Sly.Shapes()
	// Looking down lowers his lids enough.
	mood[face.Squint], mood[face.BlinkLeft], mood[face.BlinkRight] = 0.15, 0, 0
	mood[face.SmileRight] = 0.55
	person.Express(figure, face.Controls{Mood: mood, Gaze: person.Face.GazeAt(figure.Worlds, mesh.Raised(palm, handleTop))})
}

func (p picture) addEla(set villaSet) {
	const ela = "ela"
	toHugo := set.hugo.Sub(set.ela).Normalize()
	cue := p.standing(set.ela, toHugo)
	// Her hand is high above her head, so that the sign can be read from afar.
	hand := mesh.Raised(set.ela.Add(toHugo.Cross(mesh.Up).Mul(0.36)).Add(toHugo.Mul(0.08)), 1.12*p.Cast[ela].Rig.Height)
	cue.Reach[humanoid.Right] = actor.Reach{At: hand, Weight: 1, Facing: toHugo}
	cue.Mood = face.Sly
	cue.LookAt = new(mesh.Raised(set.hugo, 1.6))
	p.actInScene(ela, cue)
	p.addFaceLight(mesh.Raised(set.ela.Add(toHugo.Mul(1.6)), 2), mgl32.Vec3{1, 0.75, 0.5}.Mul(1.2))
}

func (p picture) addNora(set villaSet) {
	facing := set.sideStreet.Add(set.ahead.Mul(0.6)).Normalize().Mul(-1)
	cue := p.standing(set.nora, facing)
	cue.Gesture = humanoid.Think
	p.actInScene("nora", cue)
	p.addFaceLight(mesh.Raised(set.nora.Sub(set.ahead.Mul(1.6)), 2), mgl32.Vec3{1, 0.85, 0.7}.Mul(0.6))
}

// addFaceLight reaches one person, and little of the street.
func (p picture) addFaceLight(at, color mgl32.Vec3) {
	p.Frame.Lights = append(p.Frame.Lights, render.Lamp{At: at, Color: color, Reach: 4.2, Core: 3})
}

// addBackLight gives Hugo a cool edge on the garden's side. It comes last, because the lowest quality takes only the first few lights.
func (p picture) addBackLight(set villaSet) {
	at := mesh.Raised(set.hugo.Sub(set.across.Mul(0.7)).Add(set.ahead.Mul(0.45)), 2)
	p.Frame.Lights = append(p.Frame.Lights, render.Lamp{At: at, Color: mgl32.Vec3{0.3, 0.5, 1}.Mul(4), Reach: 2, Core: 1})
}
