package streets

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/stage"
	"stiny/scene/actor"
	"stiny/scene/camera"
	"stiny/scene/life"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
)

// Finale is the picture of a finished match: the winners in the middle of a street, and the losers behind them.
type Finale struct {
	// Instant gives the last view, the light and the size.
	Instant
	// Part is what the people have of the picture.
	Part image.Rectangle
	// Set must be the same from frame to frame, since it is slow to find.
	Set *FinaleSet
}

// FinaleSet is the street of a finale. The zero value is filled in when it is first used.
type FinaleSet struct {
	// front is the floor between the winners and the losers, as the camera sees them.
	front mgl32.Vec3
	// ahead is the way that the camera looks.
	ahead mgl32.Vec3
}

// finalePart is where someone stands, in metres from the set's front, and what they do.
type finalePart struct {
	right, back float32
	// turn is how far clockwise of the camera they face, in radians.
	turn    float32
	gesture humanoid.ClipName
	mood    face.Mood
	// hands is indexed by [humanoid.Side]. A point is in heights of the person: to their right, above their feet and ahead of them.
	hands           [2]actor.Reach
	akimbo, hasSeal bool
}

// The hands of the winners.
var (
	heldAloft = [2]actor.Reach{humanoid.Right: {At: mgl32.Vec3{0.17, 1.06, 0.1}, Weight: 1, Grip: 1}}
	atTheBrim = [2]actor.Reach{humanoid.Right: {At: mgl32.Vec3{0.115, 0.935, 0.06}, Weight: 1, Grip: 0.7}}
	clenched  = [2]actor.Reach{humanoid.Left: {At: mgl32.Vec3{-0.1, 0.81, 0.15}, Weight: 1, Grip: 1}}
)

var (
	winnersParts = [district.TeamSize]finalePart{
		{right: -0.12, back: -0.3, turn: 0.15, mood: face.Glad, hands: heldAloft, akimbo: true, hasSeal: true},
		{right: -0.86, back: 0.2, turn: -0.35, mood: face.Sly, hands: atTheBrim},
		{right: 0.44, back: 0.35, turn: 0.35, mood: face.Glad, hands: clenched},
	}
	losersParts = [district.TeamSize]finalePart{
		{right: 1.8, back: 3.9, gesture: humanoid.Dejected, mood: face.Sad},
		{right: 1.58, back: 5.1, turn: -0.7, gesture: humanoid.Think, mood: face.Angry},
		{right: 2.42, back: 4.8, turn: 0.8, mood: face.Sad},
	}
)

// The camera is at most so many metres before the front, and its eye so high.
const farthestFinale, finaleEyeHeight = 5.4, 1.42

func (set FinaleSet) spot(land *terrain.Land, right, back float32) mgl32.Vec3 {
	return land.OnEarth(set.front.Add(set.ahead.Cross(mesh.Up).Mul(right)).Add(set.ahead.Mul(back)))
}

// finaleSetOf takes the best looking street in which all six can be seen.
func finaleSetOf(town *stage.Town) FinaleSet {
	const beforeCorner, leftOfMiddle, unseen, overhead = 16, 1, 100, 40
	var best FinaleSet
	bestScore := float32(-math.MaxFloat32)
	var around neighbourhood
	for i, c := range cornersOf(town.District) {
		if i == 0 || c.at != around.centre {
			around = neighbourhoodOf(town, c.at)
		}
		middle := FinaleSet{front: c.at, ahead: c.ahead}
		set := FinaleSet{front: middle.spot(town.Land, -leftOfMiddle, farthestFinale-beforeCorner), ahead: c.ahead}
		view := c.setAt(town.Land, beforeCorner)
		score := around.scoreOfLamps(view) + around.scoreOfHouses(view) - overhead*set.lampsOverWinners(around)
		if score > bestScore {
			score -= unseen * set.hiddenIn(around)
		}
		if score > bestScore {
			best = set
			bestScore = score
		}
	}
	return best
}

// lampsOverWinners counts the street lamps that would seem to grow out of the winners' heads.
func (set FinaleSet) lampsOverWinners(around neighbourhood) (lamps float32) {
	const camerasDistance = 4
	// These are the winners' edges in the picture, in metres to the right for each metre of depth.
	const leftEdge, rightEdge = -0.34, 0.22
	for _, lamp := range around.lamps {
		offset := lamp.At.Sub(set.front)
		depth := offset.Dot(set.ahead) + camerasDistance
		right := offset.Dot(set.ahead.Cross(mesh.Up))
		if lamp.Reach > streetLampReach && right > leftEdge*depth && right < rightEdge*depth {
			lamps++
		}
	}
	return lamps
}

// hiddenIn counts those whom something would hide, or who would stand far above or below the camera.
func (set FinaleSet) hiddenIn(around neighbourhood) (hidden float32) {
	const mostRise = 0.4
	land := around.town.Land
	tripod := set.spot(land, 0, -farthestFinale)
	for _, part := range append(winnersParts[:], losersParts[:]...) {
		feet := set.spot(land, part.right, part.back)
		if !around.isInPlainSight(mesh.Raised(tripod, finaleEyeHeight), feet) || mgl32.Abs(feet.Y()-tripod.Y()) > mostRise {
			hidden++
		}
	}
	return hidden
}

// Compose sets the stage.
func (f Finale) Compose(s *stage.Stage) (*stage.Picture, error) {
	p, err := f.begin(s)
	if err != nil {
		return nil, err
	}
	if *f.Set == (FinaleSet{}) {
		*f.Set = finaleSetOf(p.Town)
	}
	p.aim(f.camera())
	around := life.View{Staged: &f.Set.front}
	winners, losers := winnersParts[:], losersParts[:]
	for _, figure := range f.inOrder() {
		parts := &losers
		if figure.Team == f.View.Outcome.Winner {
			parts = &winners
		}
		part := (*parts)[0]
		*parts = (*parts)[1:]
		feet := f.Set.spot(p.Land, part.right, part.back)
		p.addToFinale(figure, feet, part)
		around.Players = append(around.Players, feet)
	}
	p.lightFinale(*f.Set)
	return p.Picture, p.addLife(around)
}

// inOrder puts the viewer first, who thus stands before their team.
func (f Finale) inOrder() []shadows.Figure {
	var own, others []shadows.Figure
	for _, figure := range f.View.Figures {
		if figure.ID == f.View.Viewer {
			own = append(own, figure)
		} else {
			others = append(others, figure)
		}
	}
	return append(own, others...)
}

// camera comes as near as the width of the part allows. It has the winners from the knees up, so that their faces can be read.
func (f Finale) camera() camera.Camera {
	const groupWidth, nearest = 2.4, 3.4
	widthAtOneMetre := 2 * float32(math.Tan(camera.FieldOfView/2)) * float32(f.Part.Dx()) / float32(f.Size.Y)
	distance := mgl32.Clamp(groupWidth/widthAtOneMetre, nearest, farthestFinale)
	c := camera.Camera{Target: mesh.Raised(f.Set.front, finaleEyeHeight), Yaw: mesh.BearingOf(f.Set.ahead), Distance: distance}
	return c.WithTargetAt(f.Part.Min.Add(f.Part.Max).Div(2), f.Size)
}

// addToFinale has a winner look into the camera.
func (p picture) addToFinale(figure shadows.Figure, feet mgl32.Vec3, part finalePart) {
	// No staged scene has this shot, so everyone is cut to their place.
	const shot, aboveHead = -1, 0.02
	eye := p.Camera.Eye()
	cue := p.standing(feet, eye.Sub(feet))
	cue.Bearing += part.turn
	cue.Shot = shot
	cue.Gesture = part.gesture
	cue.Mood = part.mood
	if figure.Team == p.View.Outcome.Winner {
		cue.LookAt = new(mesh.Raised(eye, 0.3))
	}
	cue.Carrying = part.hasSeal
	cue.Akimbo = part.akimbo
	height := p.Cast[figure.ID].Rig.Height
	ahead := mesh.Bearing(cue.Bearing)
	toScene := mgl32.Mat3FromCols(ahead.Cross(mesh.Up), mesh.Up, ahead).Mul(height)
	for side, hand := range part.hands {
		hand.At = feet.Add(toScene.Mul3x1(hand.At))
		cue.Reach[side] = hand
	}
	p.actInScene(figure.ID, cue)
	// The lamps model them, so little comes from the camera.
	p.Frame.Figures[len(p.Frame.Figures)-1].Fill = 0.1

	label := stage.Label{Kind: stage.GhostLabel, Seat: figure.ID, Text: figure.Name, Color: stage.TeamColor(figure.Team)}
	top := mesh.Raised(feet, height+aboveHead)
	label.Body = p.BoxAround(feet, top, 0.2)
	p.Label(label, top)
}

// lightFinale is warm on the winners' faces, and cool on the losers and on everyone's back.
func (p picture) lightFinale(set FinaleSet) {
	key := mesh.Raised(set.spot(p.Land, -2.1, -1.3), 1.9)
	moon := mesh.Raised(set.spot(p.Land, 0.8, 2), 2.5)
	p.Frame.Lights = append(p.Frame.Lights,
		render.Lamp{At: key, Color: mgl32.Vec3{1, 0.7, 0.42}.Mul(3.4), Reach: 6, Core: 2},
		render.Lamp{At: moon, Color: mgl32.Vec3{0.35, 0.52, 1}.Mul(2.4), Reach: 5.5, Core: 2},
	)
}
