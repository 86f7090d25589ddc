package screen

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/game/locale"
	"stiny/game/shadows/draft"
	"stiny/game/shadows/streets"
	"stiny/game/ui"
	"stiny/scene/mesh"
)

const (
	// junctionReach is how near the pointer must come to a junction to be drawn to it, in units.
	junctionReach = 16
	// boardMargin is how far outside the play area the pointer still means something in it.
	boardMargin = 100 * district.Metre
)

// offerGround lets the target that is nearest to the pointer be chosen. It says why not, if a click cannot have what it asks for.
func (s *matchScreen) offerGround(u *ui.UI, instant streets.Instant, scene ui.Touch) {
	if !s.draft.Open() || !scene.Hovered || u.Input.IsDragging() {
		return
	}
	ground, onBoard := groundAt(instant, pointerOf(u))
	if !onBoard {
		if scene.Clicked {
			s.match.Toasts.Tell(locale.Text("plan.off_board"))
		}
		return
	}
	walks := !s.draft.WaitsForTarget()
	target := nearestPlace(instant.District, ground, s.draft)
	if walks && s.rules.FreeTargets {
		target = nearestStreet(instant, pointerOf(u), ground, s.draft.Choice.Position)
	}
	if walks && !s.rules.FreeTargets && scene.Clicked && !s.toldOfPlacesOnly {
		s.toldOfPlacesOnly = true
		s.match.Toasts.Tell(locale.Text("plan.places_only"))
	}
	if target != "" {
		s.touchTarget(target, scene)
	}
}

// groundAt returns the point under a pixel, and whether that is on or near the play area.
func groundAt(instant streets.Instant, pixel mgl32.Vec2) (point district.Point, onBoard bool) {
	eye := instant.Camera.Eye()
	ray := instant.Camera.Ray(pixel, instant.Size)
	var at mgl32.Vec3
	var hit bool
	if instant.Land != nil {
		at, hit = instant.Land.Pick(eye, ray)
	} else if ray.Y() < 0 {
		at = eye.Sub(ray.Mul(eye.Y() / ray.Y()))
		hit = true
	}
	point = mesh.PointOf(at)
	return point, hit && instant.District.Area.Grow(boardMargin).Contains(point)
}

// nearestPlace is empty if the draft allows none.
func nearestPlace(d *district.District, ground district.Point, allowed *draft.Draft) engine.Target {
	var nearest engine.Target
	least := district.Unreachable
	for _, place := range d.Places {
		target := engine.Target(place.ID)
		if distance := d.Nodes[place.Node].Distance(ground); distance < least && allowed.CanChoose(target) {
			nearest = target
			least = distance
		}
	}
	return nearest
}

// nearestStreet is a junction close by the pointer, or else the node that is nearest to the ground under it. A place goes by its name.
func nearestStreet(instant streets.Instant, pointer mgl32.Vec2, ground district.Point, standing district.Position) engine.Target {
	d := instant.District
	node, found := junctionAt(instant, pointer, standing)
	if !found {
		node = nearestNode(d, ground, standing)
	}
	if place, isPlace := d.PlaceAt(district.At(node)); isPlace {
		return engine.Target(place.ID)
	}
	return engine.Target(district.JunctionID(node))
}

// nearestNode passes over where the human stands.
func nearestNode(d *district.District, ground district.Point, standing district.Position) district.NodeID {
	var nearest district.NodeID
	least := district.Unreachable
	for i, point := range d.Nodes {
		node := district.NodeID(i)
		if distance := point.Distance(ground); distance < least && district.At(node) != standing {
			nearest = node
			least = distance
		}
	}
	return nearest
}

func pointerOf(u *ui.UI) mgl32.Vec2 {
	return mgl32.Vec2{float32(u.Input.Pointer.X), float32(u.Input.Pointer.Y)}
}

// junctionAt finds the one that is nearest to a pixel, other than where the human stands. One that is in view comes before one that
// is under a bridge, in a tunnel or behind a hill.
func junctionAt(instant streets.Instant, pointer mgl32.Vec2, standing district.Position) (nearest district.NodeID, found bool) {
	reach := junctionReach * instant.Scale
	least := 2 * reach
	for _, node := range instant.District.Junctions() {
		at := instant.StandOn(node)
		pixel, ahead := instant.Camera.Project(at, instant.Size)
		distance := pixel.Sub(pointer).Len()
		if !ahead || distance >= reach || district.At(node) == standing {
			continue
		}
		if instant.Land != nil && instant.Land.Hides(instant.Camera.Eye(), at.Add(mesh.Up)) {
			distance += reach
		}
		if distance < least {
			nearest = node
			least = distance
			found = true
		}
	}
	return nearest, found
}
