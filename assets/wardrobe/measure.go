package wardrobe

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/figure"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

var up = mgl32.Vec3{0, 1, 0}

// measure takes a body's measures. A hood, a shawl or a bag would spoil them, so each is held to what a body can be.
func (f *fitting) measure() figure.Measures {
	m := figure.Measures{Joints: f.joints}
	eyes := f.eyes()
	m.Eyes = eyes.Y()
	m.EyeX = eyes.X()
	m.Brow = max(f.frontOfFace(eyes.Y()+0.004), eyes.Z()+0.02)
	shoulder := f.joint(humanoid.UpperArm).X()
	aroundTrunk := func(y, widest float32) figure.Section {
		const narrowest, flattest, deepest = 0.09, 0.065, 0.16
		section := sectionOf(f.slice(up, m.Height(y), trunk, neck, leg))
		section.HalfWidth = mgl32.Clamp(section.HalfWidth, narrowest, widest)
		section.HalfDepth = mgl32.Clamp(section.HalfDepth, flattest, deepest)
		return section
	}
	m.Hips = aroundTrunk(figure.HipsY, 1.25*shoulder)
	m.Waist = aroundTrunk(figure.WaistY, 1.08*shoulder)
	m.Ribs = aroundTrunk(figure.RibsY, 1.02*shoulder)
	m.Chest = aroundTrunk(figure.ChestY, 0.97*shoulder)
	m.Shoulders = aroundTrunk(figure.ShouldersY-0.01, shoulder)
	m.Shoulders.HalfWidth = shoulder
	m.Shoulders.HalfDepth = min(m.Shoulders.HalfDepth, 0.92*m.Chest.HalfDepth)
	m.Neck = f.measureNeck(m.Height(figure.NeckY))
	m.Head = f.measureHead(m.Height(figure.HatY), eyes)
	m.UpperArm = mgl32.Clamp(f.radiusOf(humanoid.UpperArm, 0.7, arm), 0.04, 0.058)
	m.Thigh = mgl32.Clamp(f.radiusOf(humanoid.Thigh, 0.5, leg), 0.06, min(0.46*m.Hips.HalfWidth, 0.084))
	m.Heel, m.Toe = f.measureFoot()
	m.LongHair = f.hasHairBelow(m.Height(figure.NeckY))
	return m
}

// frontOfFace is the Z of the middle of the face at a height. It is 0 if there is none.
func (f *fitting) frontOfFace(y float32) (front float32) {
	const middle = 0.012
	for _, at := range f.slice(up, y, head) {
		if at.X() < middle {
			front = max(front, at.Z())
		}
	}
	return front
}

func (f *fitting) hasHairBelow(y float32) bool {
	isLowHair := func(s spot) bool { return s.isHair && s.at.Y() < y && s.at.Z() < f.joints[humanoid.Neck].Z() }
	return slices.ContainsFunc(f.pieces, func(p piece) bool { return slices.ContainsFunc(p.spots, isLowHair) })
}

// eyes is where the left one is. It is guessed for a model that has no bone for it.
func (f *fitting) eyes() mgl32.Vec3 {
	if f.rig.Has(humanoid.Left.Of(humanoid.Eye)) {
		return f.joint(humanoid.Eye)
	}
	return f.joints[humanoid.Head].Add(mgl32.Vec3{0.032, 0.08, 0.075})
}

// slice returns where the edges of some regions cross the plane that lies a distance along a normal. It leaves out hair, and folds
// the right side onto the left.
func (f *fitting) slice(normal mgl32.Vec3, distance float32, regions ...region) (crossings []mgl32.Vec3) {
	for _, p := range f.pieces {
		heights := make([]float32, len(p.spots))
		for i := range p.spots {
			heights[i] = folded(p.spots[i].at).Dot(normal) - distance
		}
		for corners := range slices.Chunk(p.primitive.Indices, 3) {
			for i, from := range corners {
				to := corners[(i+1)%3]
				if heights[from]*heights[to] < 0 && !p.spots[from].isHair && slices.Contains(regions, p.spots[from].region) {
					part := heights[from] / (heights[from] - heights[to])
					crossings = append(crossings, folded(model.Lerp(p.spots[from].at, p.spots[to].at, part)))
				}
			}
		}
	}
	return crossings
}

// sectionOf is zero if there are no points.
func sectionOf(points []mgl32.Vec3) figure.Section {
	if len(points) == 0 {
		return figure.Section{}
	}
	width, front, back := points[0].X(), points[0].Z(), points[0].Z()
	for _, at := range points {
		width = max(width, at.X())
		front = max(front, at.Z())
		back = min(back, at.Z())
	}
	return figure.Section{HalfWidth: width, HalfDepth: (front - back) / 2, Middle: (front + back) / 2}
}

// measureNeck finds the nearest surface to each side of the bones, since the farthest may be a collar.
func (f *fitting) measureNeck(y float32) figure.Section {
	const thinnest, thickest, nearestFront, farthestFront, cone = 0.046, 0.064, 0.025, 0.105, 0.85
	axis := model.Lerp(f.joints[humanoid.Neck], f.joints[humanoid.Head], 0.5)
	axis[model.Y] = y
	crossings := f.slice(up, y, trunk, neck, head)
	nearest := func(from, direction mgl32.Vec3, least, most float32) float32 {
		for _, at := range crossings {
			offset := at.Sub(from)
			if offset.Dot(direction) > cone*offset.Len() {
				most = min(most, offset.Len())
			}
		}
		return max(most, least)
	}
	front := nearest(axis, mgl32.Vec3{0, 0, 1}, nearestFront, farthestFront)
	back := nearest(axis, mgl32.Vec3{0, 0, -1}, nearestFront, farthestFront)
	axis[model.Z] += (front - back) / 2
	return figure.Section{
		HalfWidth: nearest(axis, mgl32.Vec3{1, 0, 0}, thinnest, thickest),
		HalfDepth: mgl32.Clamp((front+back)/2, thinnest, thickest+0.008),
		Middle:    axis.Z(),
	}
}

// measureHead leaves room for hair that is pressed flat. The limits, which keep out a peak or a bun, go by how far apart the eyes are.
func (f *fitting) measureHead(y float32, eye mgl32.Vec3) figure.Section {
	const roomForHair = 0.007
	unit := max(eye.X(), 0.03)
	skull := sectionOf(f.slice(up, y, head))
	front := mgl32.Clamp(skull.Middle+skull.HalfDepth, eye.Z()+0.4*unit, eye.Z()+1.2*unit)
	back := mgl32.Clamp(skull.Middle-skull.HalfDepth, front-6.6*unit, front-5.8*unit)
	return figure.Section{
		HalfWidth: mgl32.Clamp(skull.HalfWidth, 2.35*unit, 2.8*unit) + roomForHair,
		HalfDepth: (front-back)/2 + roomForHair,
		Middle:    (front + back) / 2,
	}
}

// radiusOf is the mean distance from a bone to the surface round it, a part of the way along. It is 0 if there is none.
func (f *fitting) radiusOf(limb humanoid.Limb, part float32, around region) float32 {
	from, to := f.joint(limb), f.joint(limb+1)
	centre := model.Lerp(from, to, part)
	along := model.Unit(to.Sub(from))
	crossings := f.slice(along, centre.Dot(along), around)
	var sum float32
	for _, at := range crossings {
		sum += at.Sub(centre).Len()
	}
	return sum / float32(max(len(crossings), 1))
}

// measureFoot counts from the ankle.
func (f *fitting) measureFoot() (heel, toe float32) {
	const soleY = 0.025
	sole := sectionOf(f.slice(up, soleY, foot))
	ankle := f.joint(humanoid.Foot).Z()
	return mgl32.Clamp(sole.Middle-sole.HalfDepth-ankle, -0.085, -0.06), mgl32.Clamp(sole.Middle+sole.HalfDepth-ankle, 0.18, 0.23)
}

// wearsRobe is true if cloth joins the two legs below the knees.
func (f *fitting) wearsRobe() bool {
	calf := 0.7 * f.joint(humanoid.Shin).Y()
	for _, p := range f.pieces {
		for corners := range slices.Chunk(p.primitive.Indices, 3) {
			a, b, c := p.spots[corners[0]].at, p.spots[corners[1]].at, p.spots[corners[2]].at
			crossesMiddle := min(a.X(), b.X(), c.X()) <= 0 && max(a.X(), b.X(), c.X()) >= 0
			if crossesMiddle && min(a.Y(), b.Y(), c.Y()) < calf {
				return true
			}
		}
	}
	return false
}
