package render

import (
	"image"
	"math"

	"stiny/scene/mesh"
)

// Plan is what a renderer chooses to draw in a frame. Another renderer can follow it, to be measured on the same work.
type Plan struct {
	Detail Detail
	// Samples is 0 for no multisampling.
	Samples int
	// SmoothsEdges is true where a filter does that in place of samples.
	SmoothsEdges bool
	// ShadowedLamps is how many cast shadows, and LampShadowSide the width of each of a lamp's six maps.
	ShadowedLamps, LampShadowSide int
	// RealLamps is false where only a map of their light is used.
	RealLamps bool
	// GroundMaterials is false where the ground is too far below for its materials to be seen.
	GroundMaterials    bool
	Bloom, DarkCorners bool
	// HazeLimit is the distance from the eye at which nothing is left to be seen.
	HazeLimit float32
	Mirrors   []Mirror
}

// Mirror is a picture of the set as a plane reflects it.
type Mirror struct {
	// In is [Ground] or [Water].
	In     Surface
	Plane  Floor
	Size   image.Point
	Detail Detail
}

// Detail says which forms of a world are drawn for an eye, whichever way it looks. Each is drawn whole or not at all.
type Detail struct {
	// Fine is true with normal maps, highlights and soft shadows.
	Fine   bool
	filter tileFilter
	// only is empty, or the one surface that is drawn.
	only Surface
}

// PlanOf draws nothing.
func (r *Renderer) PlanOf(frame *Frame) Plan {
	view := r.viewpointOf(frame)
	plan := Plan{
		Detail:          Detail{Fine: view.preset.fine, filter: view.tileFilter()},
		Samples:         view.preset.samples,
		SmoothsEdges:    r.Software() && view.preset.samples == 0,
		ShadowedLamps:   min(view.preset.shadowedLamps, view.near.count),
		LampShadowSide:  view.preset.lampShadowSide,
		RealLamps:       view.preset.fine && view.near.count > 0,
		GroundMaterials: view.eyeHeight() < view.highestOverMaterials(),
		Bloom:           view.hasBloom(),
		DarkCorners:     view.hasShadeAndGlow(),
		HazeLimit:       view.hazeLimit(),
	}
	size := divided(view.size, view.preset.mirrorDivisor)
	if view.hasWaterMirror() {
		inWater := Detail{filter: view.inWaterMirror()}
		plan.Mirrors = append(plan.Mirrors, Mirror{In: Water, Plane: view.waterPlane(), Size: size, Detail: inWater})
	}
	if view.hasMirror() {
		inGround := Detail{filter: view.inGroundMirror()}
		plan.Mirrors = append(plan.Mirrors, Mirror{In: Ground, Plane: view.floor, Size: size, Detail: inGround})
	}
	if view.hasMirroredWindows() {
		walls := Detail{filter: view.inMirroredWindows(), only: Wall}
		plan.Mirrors = append(plan.Mirrors, Mirror{In: Ground, Plane: view.floor, Size: mirroredWindowsSize, Detail: walls})
	}
	return plan
}

// Draws reports whether a tile of a layer is drawn, and whether it is far enough to be shaded more simply.
func (d Detail) Draws(l *Layer, from Tile) (drawn, far bool) {
	if len(from.Mesh.Indices) == 0 || l.Range&OnlyIfFine != 0 && !d.Fine || d.only != "" && l.Surface != d.only {
		return false, false
	}
	filter := d.filter
	filter.bands = 0
	filter.skyline = d.Fine
	t := tileOf(from, l.Surface, 0)
	distance := t.distanceFrom(&filter.eye)
	return filter.presence(l.Range, &t, distance) > 0, distance >= max(filter.middlingEnd, filter.nearEnd)
}

// FormOf returns nil for a copy that is not drawn.
func (d Detail) FormOf(c Copy) *Form {
	if d.only != "" {
		return nil
	}
	view := copyViewOf(d.filter, copyUseFor(d.Fine))
	distance := c.Place.Col(3).Vec3().Sub(view.eye).Len()
	for i := range c.Model.Forms {
		f := &c.Model.Forms[i]
		if distance < view.reach(&form{reach: f.Reach, fine: f.Fine}) {
			return f
		}
	}
	return nil
}

// DrawsCrown is false of the card of a tree that is near enough to be its model.
func (d Detail) DrawsCrown(card mesh.Vertex) bool {
	view := copyViewOf(d.filter, copyUseFor(d.Fine))
	hasModel := card.Detail[crownLiftByte] > 0
	return !hasModel || card.Position.Sub(view.eye).Len() >= TreeReach*view.scale
}

// MostTriangles is about how many a figure's body is drawn with.
func (r *Renderer) MostTriangles(frame *Frame, f *Figure) int {
	level := f.levelFor(r.drawsQuickly(frame))
	if level == finestLevel {
		return math.MaxInt32
	}
	return levels[level].mostTriangles
}
