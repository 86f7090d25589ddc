package staging

import (
	"math"

	"stiny/scene/camera"
)

// blockedAct is an act with its place in the street, and a camera for each of its shots.
type blockedAct struct {
	floor   floor
	cameras []camera.Camera
}

// What a fault of a blocking costs. A swing of the camera by a radian costs 1.
const (
	noRoomCost  = 100
	hiddenCost  = 20
	clutterCost = 2.5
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
		if a.hasCover {
			cost += noRoomCost * float32(street.clashes(spaceOfCover(f), f.origin))
			s = street.with(spaceOfCover(f))
		}
		cost += noRoomCost * float32(a.stumbles(s, f))
		if cost >= least {
			continue
		}
		tried := blockedAct{floor: f}
		var from float32
		for _, planned := range a.shots {
			found, faults := planned.aim(s, f, a.subjectsOf(f, planned, from, heights))
			tried.cameras = append(tried.cameras, found)
			cost += faults
			from = planned.until
		}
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

// cameraAt closes in a little as a shot goes on, unless it is to be still.
func (b blockedAct) cameraAt(shots []shot, second float32, still bool) camera.Camera {
	var from float32
	index := 0
	for index < len(shots)-1 && second >= shots[index].until {
		from = shots[index].until
		index++
	}
	c := b.cameras[index]
	if !still {
		c.Distance *= 1 - pushIn*(second-from)/(shots[index].until-from)
	}
	return c
}
