package staging

import (
	"math"
	"slices"

	"stiny/assets/model"
	"stiny/scene/camera"
	"stiny/scene/mesh"
)

// blockedAct is an act with its place in the street, and a setup for each of its shots.
type blockedAct struct {
	floor  floor
	setups []setup
}

// setup is how a shot is taken.
type setup struct {
	camera camera.Camera
	pool   Pool
}

// Pool is the space that the faces of a shot keep to, and that is to be lit.
type Pool struct {
	Centre vec
	Radius float32
	// Side is 1 if they face to the right of the picture, and -1 if to the left.
	Side float32
}

func poolOf(points []vec, side float32) Pool {
	low, high := mesh.Bounds(points)
	return Pool{Centre: model.Lerp(low, high, 0.5), Radius: mesh.LevelDistance(low, high) / 2, Side: side}
}

// What a fault of a blocking costs. A swing of the camera by a radian costs 1.
const (
	noRoomCost  = 100
	hiddenCost  = 20
	clutterCost = 2.5
	// drabCost is that of looking away from the lights, and flatCost that of a lamp of full strength behind the camera.
	drabCost = 0.55
	flatCost = 2
	// These are for a sign, a post or a landmark that seems to grow out of someone.
	crowdedHeadCost = 0.7
	crowdedHandCost = 0.2
	// backCost is that of standing right behind the people, and crossingCost that of a cut after which they face the other way.
	backCost     = 3
	crossingCost = 0.9
	// firmCost is added for each radian that a firm shot swings.
	firmCost = 1.5
	// goodEnough ends the search, and laterFloorCost grows with each floor that has been passed over.
	goodEnough     = 0.6
	laterFloorCost = 0.02
)

// block takes the floor on which the people have room and the cameras see best.
func (a act) block(street *surroundings, heights Heights) blockedAct {
	var best blockedAct
	least := float32(math.MaxFloat32)
	for i, f := range a.floors(street) {
		s := street
		cost := laterFloorCost * float32(i)
		if cost >= least {
			break
		}
		if a.hasCover {
			cost += noRoomCost * float32(street.clashes(spaceOfCover(f), f.origin))
			s = street.with(spaceOfCover(f))
		}
		cost += noRoomCost * float32(a.stumbles(s, f))
		if cost >= least {
			continue
		}
		tried, faults := a.setUp(s, f, heights, least-cost)
		cost += faults
		if cost < least {
			best = tried
			least = cost
		}
		if least <= goodEnough+laterFloorCost*float32(i) {
			break
		}
	}
	return best
}

// setUp finds a camera for each shot, from the last back, so that a wide shot keeps to the side of the close one that follows.
// It gives up once their faults come to a limit.
func (a act) setUp(s *surroundings, f floor, heights Heights, limit float32) (tried blockedAct, faults float32) {
	tried.floor = f
	tried.setups = make([]setup, len(a.shots))
	for i, planned := range slices.Backward(a.shots) {
		var from float32
		if i > 0 {
			from = a.shots[i-1].until
		}
		if next := i + 1; next < len(a.shots) && a.shots[next].facing == planned.facing {
			planned.side = tried.setups[next].pool.Side
		}
		shown := a.subjectsOf(f, planned, from, heights)
		found, cost, ok := planned.aim(s, f, shown, limit-faults)
		if !ok {
			return tried, limit + 1
		}
		tried.setups[i] = setup{camera: found, pool: poolOf(shown.seen, planned.sideFaced(f, found))}
		faults += cost
	}
	return tried, faults
}

// stumbles counts the steps at which someone has no room.
func (a act) stumbles(s *surroundings, f floor) int {
	const step = 0.15
	count := 0
	last := a.play(f, 0)
	for second := float32(0); second < a.seconds; second += step {
		now := a.play(f, second)
		for i, part := range now.Parts {
			hasMoved := second == 0 || part.At != last.Parts[i].At
			if hasMoved && part.Ground != nil && !s.hasRoomFor(part.At, last.Parts[i].At) {
				count++
			}
		}
		last = now
	}
	return count
}

// setupAt has the camera close in a little as a shot goes on, unless it is to be still.
func (b blockedAct) setupAt(shots []shot, second float32, still bool) setup {
	var from float32
	index := 0
	for index < len(shots)-1 && second >= shots[index].until {
		from = shots[index].until
		index++
	}
	taken := b.setups[index]
	if !still {
		taken.camera.Distance *= 1 - pushIn*(second-from)/(shots[index].until-from)
	}
	return taken
}
