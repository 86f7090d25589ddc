package terrain

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
)

// lowestHeadroom is the least that anyone walks under. A floor that is closer above another is walked instead.
const lowestHeadroom = 2

// Height is that of the earth, exactly as it is drawn. Under water it is the bed, and in a cutting the floor.
func (l *Land) Height(at vec) float32 {
	height, kind := l.earthAt(pointOf(at))
	if kind == wet {
		return height - bedDepth
	}
	return height
}

// Surface is like [Land.Height], but where there is water it is that of the water.
func (l *Land) Surface(at vec) float32 {
	height, _ := l.earthAt(pointOf(at))
	return height
}

// earthAt returns the surface of any water.
func (l *Land) earthAt(p district.Point) (float32, kind) {
	triangle := l.earth.triangleAt(p)
	kind := l.earth.kinds[triangle]
	if kind == wet {
		return l.bodies[triangle].LevelAt(mesh.Ground(p)), wet
	}
	height := l.earth.heightIn(triangle, p)
	if kind == nothing {
		for _, deck := range l.decks {
			if floor, deckKind := deck.floorAt(p); deckKind == openAir && deck.Level.IsTunnel() {
				height = floor
			}
		}
	}
	return height, kind
}

// OnEarth moves a point up or down onto the earth.
func (l *Land) OnEarth(at vec) vec { return mesh.AtHeight(at, l.Height(at)) }

// IsWater reports whether there is water at a point, even under a bridge.
func (l *Land) IsWater(at vec) bool { return l.earth.kinds[l.earth.triangleAt(pointOf(at))] == wet }

// Top is the height of what is seen from above: a deck, water or the earth. A camera should stay over it.
func (l *Land) Top(at vec) float32 {
	p := pointOf(at)
	top, _ := l.earthAt(p)
	for _, deck := range l.decks {
		if height, kind := deck.floorAt(p); kind == openAir {
			top = max(top, height)
		}
	}
	return l.onTreads(p, top)
}

// Stand returns where the feet of someone at a location are. Off any deck of that level, it is the earth.
func (l *Land) Stand(at district.Location) vec {
	return mesh.AtHeight(mesh.Ground(at.Point), l.onTreads(at.Point, l.floorOfLevel(at.Point, at.Level)))
}

// floorOfLevel leaves out the treads of steps.
func (l *Land) floorOfLevel(p district.Point, level district.Level) float32 {
	height, kind := l.earthAt(p)
	for _, deck := range l.decks {
		// Nobody walks on water, so there any bridge will do.
		if deck.Level != level && (kind != wet || deck.Level.IsTunnel()) {
			continue
		}
		if floor, deckKind := deck.floorAt(p); deckKind != nothing {
			height, kind = floor, deckKind
		}
	}
	return l.climb(p, height)
}

// climb goes up from a floor onto whatever lies too close above it to walk under.
func (l *Land) climb(p district.Point, height float32) float32 {
	step := func(floor float32) {
		if floor > height && floor < height+lowestHeadroom {
			height = floor
		}
	}
	if earth, kind := l.earthAt(p); kind != wet {
		step(earth)
	}
	for _, deck := range l.decks {
		if floor, kind := deck.floorAt(p); kind != nothing {
			step(floor)
		}
	}
	return height
}

func (l *Land) onTreads(p district.Point, floor float32) float32 {
	height := floor
	for _, tread := range l.treads.near(p) {
		if tread.height > height && tread.height < floor+lowestHeadroom && tread.outline.contains(p) {
			height = tread.height
		}
	}
	return height
}

// Floor moves a point up or down onto whichever is nearest to its Y: the earth or a deck. Water counts only with no deck over it.
func (l *Land) Floor(near vec) vec {
	p := pointOf(near)
	return mesh.AtHeight(near, l.onTreads(p, l.nearestFloor(p, near.Y())))
}

// nearestFloor leaves out the treads of steps.
func (l *Land) nearestFloor(p district.Point, height float32) float32 {
	nearest, kind := l.earthAt(p)
	for _, deck := range l.decks {
		floor, deckKind := deck.floorAt(p)
		bridgesWater := kind == wet && deckKind == openAir
		if bridgesWater || deckKind != nothing && mgl32.Abs(floor-height) < mgl32.Abs(nearest-height) {
			nearest, kind = floor, deckKind
		}
	}
	return l.climb(p, nearest)
}

// Slope is how much the floor that is nearest to a point's Y rises in a metre along X, and along Z. Steps count as a ramp.
func (l *Land) Slope(near vec) mgl32.Vec2 {
	const reach, steepest = 0.4, 0.8
	middle := l.nearestFloor(pointOf(near), near.Y())
	var slope mgl32.Vec2
	for axis, step := range [2]vec{{reach, 0, 0}, {0, 0, reach}} {
		ahead := (l.nearestFloor(pointOf(near.Add(step)), middle) - middle) / reach
		behind := (middle - l.nearestFloor(pointOf(near.Sub(step)), middle)) / reach
		// A drop beside the floor is not part of it.
		switch {
		case max(mgl32.Abs(ahead), mgl32.Abs(behind)) < steepest:
			slope[axis] = (ahead + behind) / 2
		case mgl32.Abs(ahead) < steepest:
			slope[axis] = ahead
		case mgl32.Abs(behind) < steepest:
			slope[axis] = behind
		}
	}
	return slope
}

// Ceiling returns the height of the lowest underside of a bridge or roof of a tunnel above a point's Y, if there is one.
func (l *Land) Ceiling(at vec) (height float32, covered bool) {
	p := pointOf(at)
	for _, deck := range l.decks {
		floor, kind := deck.floorAt(p)
		var ceiling float32
		switch {
		case kind == roofed:
			ceiling = floor + TunnelHeight
		case kind == openAir && deck.Level.IsBridge():
			ceiling = floor - BridgeThickness
		default:
			continue
		}
		if ceiling > at.Y() && (!covered || ceiling < height) {
			height, covered = ceiling, true
		}
	}
	return height, covered
}
