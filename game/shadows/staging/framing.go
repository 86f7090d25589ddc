package staging

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/scene/actor"
	"stiny/scene/camera"
	"stiny/scene/mesh"
)

// shot is one camera's part of an act.
type shot struct {
	// until is the second of the act at which it ends.
	until float32
	// angle is where the camera would best stand, seen from the floor's origin. The mirror image is as good.
	angle float32
	// facing is the angle that its people mostly face. They get room and light on that side.
	facing float32
	// side is the side of the picture that they should face, as a [Pool] has it, or 0 for either.
	side float32
	size shotSize
	// isFirm is for a shot that shows its deed only from near its angle, and on its side.
	isFirm bool
	// alsoShows is what is kept in the picture beside the people.
	alsoShows []point
	// tilt is how much more than usual the camera looks down, in radians.
	tilt float32
}

// shotSize is how much of a person is in the safe part of the picture.
type shotSize int

const (
	fromTheThighs shotSize = iota
	fromTheChest
	headAndShoulders
)

// lowestShown is a share of a person's height.
var lowestShown = [...]float32{fromTheThighs: 0.5, fromTheChest: 0.68, headAndShoulders: 0.76}

// point is at a height over a mark.
type point struct {
	mark
	height float32
}

// The part of the picture that a shot keeps its subjects in, as shares of half its height from its middle. The rest is left to
// the title and the captions, and a window may be as narrow as four to three.
const (
	safeTop    = 0.74
	safeBottom = -0.5
	safeSide   = 1.15
	// pushIn is the share by which a camera comes closer during a shot.
	pushIn = 0.05
)

// subjects is what a shot must show.
type subjects struct {
	// framed must be in the picture, and those of them in seen must be in clear view too.
	framed, seen []vec
	// faces is where those are as it ends, and hands where those are that reach for something.
	faces, hands []vec
	// bodies has the people at each of some seconds, so that one does not hide another's face.
	bodies [][]column
}

func (a act) subjectsOf(f floor, planned shot, from float32, heights Heights) subjects {
	const samples = 6
	var all subjects
	for i := range samples {
		second := from + (planned.until-from)*float32(i)/(samples-1)
		var bodies []column
		all.faces = nil
		all.hands = nil
		for _, part := range a.play(f, min(second, planned.until-0.01)).Parts {
			height := heights(part.Seat) * (1 - 0.36*part.Crouch)
			all.add(part, height, planned.size)
			bodies = append(bodies, columnAt(part.At, 0.26, 0, height+0.1))
		}
		all.bodies = append(all.bodies, bodies)
	}
	if a.hasCover && planned.size == fromTheThighs {
		all.framed = append(all.framed, f.above(coverMark, actor.CoverHeight), f.above(coverMark, 0.4))
	}
	for _, thing := range planned.alsoShows {
		all.framed = append(all.framed, f.above(thing.mark, thing.height))
	}
	if len(a.cast) == 0 {
		all.seen = append(all.seen, f.above(mark{}, chestHeight))
	}
	return all
}

func (s *subjects) add(part Part, height float32, size shotSize) {
	const hat, shoulder = 0.05, 0.3
	lowest := lowestShown[size] * height
	face := part.beside(0, height-0.13, 0.6*part.Bend.Forward)
	s.faces = append(s.faces, face)
	s.seen = append(s.seen, face, mesh.Raised(part.At, 0.72*height))
	// Someone who crouches or reaches leans forward.
	if lean := max(part.Crouch, part.Reach[humanoid.Right].Weight); lean > 0 {
		s.seen = append(s.seen, part.beside(0, height-0.15, 0.25*lean), part.beside(0, 0.72*height, 0.15*lean))
	}
	if part.Crouch > 0 {
		s.framed = append(s.framed, part.beside(0, 0.6*height, 0.25*part.Crouch))
	}
	s.framed = append(s.framed, mesh.Raised(part.At, height+hat), mesh.Raised(part.At, lowest))
	s.framed = append(s.framed, part.beside(shoulder, lowest, 0), part.beside(-shoulder, lowest, 0))
	for side, hand := range part.Reach {
		if isOnShoulder := part.Touches != "" && humanoid.Side(side) == humanoid.Left; hand.Weight > 0.5 && !isOnShoulder {
			s.framed = append(s.framed, hand.At)
			s.hands = append(s.hands, hand.At)
		}
	}
}

// aim finds the camera that is nearest to the wanted one and sees most, and says what is still wrong with it.
// It fails if that is not under a limit.
func (planned shot) aim(s *surroundings, f floor, shown subjects, limit float32) (best camera.Camera, faults float32, ok bool) {
	faults = limit
	for _, swing := range swings(28) {
		for _, side := range []float32{1, -1} {
			for _, pitch := range []float32{0.05, 0.3} {
				c := camera.Camera{Yaw: f.bearing + side*(planned.angle+swing) + math.Pi, Pitch: pitch + planned.tilt}
				cost := mgl32.Abs(swing) + 4*(pitch-0.05) + drabCost*(1-s.glow[sectorOf(c.Yaw)])
				if planned.isFirm {
					cost += firmCost * mgl32.Abs(side*(planned.angle+swing)-planned.side*planned.angle)
				}
				cost += flatCost * max(-s.light.Dot(mesh.Bearing(c.Yaw)), 0)
				faced := mesh.Bearing(f.bearing + planned.facing)
				cost += backCost*max(faced.Dot(mesh.Bearing(c.Yaw)), 0) + crossingCost*max(-planned.side*faced.Dot(c.Right()), 0)
				if cost >= faults {
					continue
				}
				c = fit(c, shown.framed, planned.sideFaced(f, c))
				cost += crowdedHeadCost * s.backdrop.countCrowded(c.Eye(), shown.faces)
				cost += crowdedHandCost * s.backdrop.countCrowded(c.Eye(), shown.hands)
				if cost < faults {
					cost += hiddenCost * shown.hiddenFrom(s, c, (faults-cost)/hiddenCost)
				}
				if cost < faults {
					cost += clutterCost * s.clutterBefore(c)
				}
				if cost < faults {
					best = c
					faults = cost
				}
			}
		}
	}
	return best, faults, faults < limit
}

// sideFaced is 1 if the shot's people face to the right of a camera's picture, and -1 if to the left.
func (planned shot) sideFaced(f floor, c camera.Camera) float32 {
	return float32(math.Copysign(1, float64(mesh.Bearing(f.bearing+planned.facing).Dot(c.Right()))))
}

// hiddenFrom is 0 if a camera sees all, and from 1 up by how much it misses. It stops counting once it is past a limit.
func (s *subjects) hiddenFrom(around *surroundings, c camera.Camera, limit float32) float32 {
	const lensClearance, noRoom = 0.35, 4
	eye := c.Eye()
	if !around.town.HasRoom(eye) || around.isFilled(eye, lensClearance) {
		return noRoom
	}
	hidden := 0
	var last [2]vec
	for i, point := range s.seen {
		// Most people stand still for most of a shot.
		if point == last[0] || point == last[1] {
			continue
		}
		last[i%2] = point
		// A face is wider than a line.
		aside := c.Right().Mul(0.14)
		if !around.sees(eye, point.Add(aside)) || !around.sees(eye, point.Sub(aside)) {
			hidden++
			if missed := 1 + float32(hidden)/float32(len(s.seen)); missed > limit {
				return missed
			}
		}
	}
	for _, bodies := range s.bodies {
		for i, body := range bodies {
			face := mesh.AtHeight(body.at, body.top-0.23)
			for j, other := range bodies {
				if i != j && other.cuts(eye, face) {
					hidden++
				}
			}
		}
	}
	if hidden == 0 {
		return 0
	}
	return 1 + float32(hidden)/float32(len(s.seen))
}

// clutterBefore is the share of a picture's width in which something stands between the camera and its subjects.
func (s *surroundings) clutterBefore(c camera.Camera) float32 {
	const depth = 0.7
	halfHeight := depth * c.Distance * float32(math.Tan(camera.FieldOfView/2))
	middle := model.Lerp(c.Eye(), c.Target, depth)
	places := []float32{-1.5, -1, -0.5, 0.5, 1, 1.5}
	blocked := 0
	for _, aside := range places {
		if !s.sees(c.Eye(), middle.Add(c.Right().Mul(aside*halfHeight))) {
			blocked++
		}
	}
	return float32(blocked) / float32(len(places))
}

// fit returns the nearest camera with c's angles that keeps some points in the safe part of the picture all through its shot.
// If they do not fill its width, they are moved off the middle, to leave room on one side.
func fit(c camera.Camera, points []vec, roomySide float32) camera.Camera {
	const nearest, mostOffMiddle = 1.45, 0.36
	slope := float32(math.Tan(camera.FieldOfView / 2))
	low, high := mesh.Bounds(points)
	middle := model.Lerp(low, high, 0.5)
	// The safe part's middle is above that of the picture.
	const lift, halfHeight = (safeTop + safeBottom) / 2, (safeTop - safeBottom) / 2
	right, up, forward := c.Right(), c.Up(), c.Forward()
	c.Distance = nearest
	for _, point := range points {
		offset := point.Sub(middle)
		needed := max(mgl32.Abs(offset.Dot(right))/safeSide, mgl32.Abs(offset.Dot(up))/halfHeight) / slope
		c.Distance = max(c.Distance, needed-offset.Dot(forward))
	}
	room := mostOffMiddle * slope * c.Distance
	for _, point := range points {
		offset := point.Sub(middle)
		room = min(room, safeSide*slope*(c.Distance+offset.Dot(forward))+roomySide*offset.Dot(right))
	}
	c.Distance /= 1 - pushIn
	c.Target = middle.Sub(up.Mul(lift * slope * c.Distance)).Add(right.Mul(roomySide * room))
	return c
}
