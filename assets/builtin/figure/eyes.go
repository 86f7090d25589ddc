package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// The eyes are larger than life, so that they can be read from across a room.
const (
	eyeHalfWidth = 0.0158
	eyeRadius    = 0.02
	eyeZ         = 0.063
	irisRadius   = 0.0074
	pupilRadius  = 0.0033
	lidThickness = 0.0018
	// lidRim is the height of a lid's edge, which turns in to the eyeball.
	lidRim = 0.0007
)

var (
	eyeWhite  = vec{0.74, 0.7, 0.67}
	lashColor = vec{0.012, 0.008, 0.007}
)

// alongEye is 0 at the inner corner, and 1 at the outer.
func alongEye(x float32) float32 { return (x - eyeX + eyeHalfWidth) / (2 * eyeHalfWidth) }

// lidsAt gives the heights of the lids' edges. Beyond the corners, they run on together.
func (b *builder) lidsAt(x float32) (lower, upper float32) {
	u := mgl32.Clamp(alongEye(x), 0, 1)
	line := eyeY - 0.002 + (b.bySex(0.0012, 0.0024)-0.0015*b.Age)*u
	arch := max(curve.Arch(u), 0)
	rounded := curve.Lerp(arch, 2*curve.Sqrt(u*(1-u)), 0.45)
	lower = line - b.bySex(0.0046, 0.0055)*rounded*(0.85+0.3*u)
	upper = line + (b.bySex(0.0074, 0.008)-0.001*b.Age)*rounded*(1.12-0.24*u)
	return lower - slit, upper + slit
}

// overEyeball returns the Z of the skin, which near an eye lies on the ball.
func overEyeball(x, y, z float32) float32 {
	const outer = eyeRadius + lidThickness
	across, up := max(x-eyeX, -0.018), y-eyeY
	// A parabola always clears the ball, and has no edge.
	lid := eyeZ + outer - (across*across+up*up)/(2*outer)
	distance := vec{(x - eyeX) / 0.0165, up / 0.0085}.Len()
	return curve.Lerp(z, lid, curve.Smoothstep(1.8, 0.9, distance))
}

func eyeballZ(x, y float32) float32 {
	across, up := x-eyeX, y-eyeY
	return eyeZ + curve.Sqrt(eyeRadius*eyeRadius-across*across-up*up)
}

// bindToLids has a lid slide over the ball until it meets the other.
func (b *builder) bindToLids(s *spot) {
	const overlap, lowerShare = 0.0005, 0.15
	x, y := mgl32.Abs(s.under.X()), s.under.Y()
	lower, upper := b.lidsAt(x)
	opening := upper - lower
	if s.under.Z() < eyeZ || opening < 3*slit || mgl32.Abs(y-eyeY) > 0.02 {
		return
	}
	slide := func(metres float32) vec {
		return b.onHead(b.turnOf(s.under.X(), y+metres), y+metres).Sub(s.under)
	}
	if y > (lower+upper)/2 {
		share := curve.Smoothstep(0.0058, lidRim, y-upper)
		s.shutting = slide(-share * ((1-lowerShare)*opening + overlap))
		s.squinting = slide(-share * 0.06 * opening)
		return
	}
	share := curve.Smoothstep(0.01, lidRim, lower-y)
	s.shutting = slide(share * lowerShare * opening)
	s.squinting = slide(share * 0.27 * opening)
}

// tuckLid turns a spot of a lid's edge in to the eyeball.
func (b *builder) tuckLid(s *spot) {
	x := mgl32.Abs(s.position.X())
	if u := alongEye(x); s.position.Z() < eyeZ || u < -0.01 || u > 1.01 {
		return
	}
	s.position[model.Z] = eyeballZ(x, s.position.Y()) - 0.0002
	red, green, blue := s.color.Elem()
	s.color = vec{0.6 * red, 0.35 * green, 0.35 * blue}
}

// shadeOfLids is the socket, the crease of the upper lid and the line of the lower.
func (b *builder) shadeOfLids(x, y float32) float32 {
	lower, upper := b.lidsAt(x)
	beside := curve.Bell(max(mgl32.Abs(x-eyeX)-0.012, 0), 0.005)
	socket := b.bySex(0.2, 0.3) * curve.Bell(x-eyeX+0.003, 0.021) * curve.Bell(y-eyeY-0.005, 0.013)
	crease := 0.24 * curve.Bell(y-upper-0.005, 0.0013)
	lowerLashes := b.bySex(0.15, 0.4) * alongEye(x) * curve.Bell(y-lower+lidRim, 0.0012)
	bag := 0.22 * b.Age * curve.Bell(y-lower+0.007, 0.002)
	return socket + beside*(crease+lowerLashes+bag)
}

func (b *builder) addEye(side humanoid.Side) {
	b.addEyeball(side)
	b.addPatch(grid{material: brows, columns: 14, rows: 1}, func(u, v float32) spot { return b.lashes(side, u, v) })
	b.addPatch(grid{material: brows, columns: 12, rows: 2}, func(u, v float32) spot { return b.eyebrow(side, u, v) })
}

// addEyeball adds its front half, in rings about the pupil.
func (b *builder) addEyeball(side humanoid.Side) {
	const columns = 16
	iris := b.Eyes.linear()
	rings := []struct {
		radius float32
		color  vec
		// glow is how much brighter it is below the pupil, where light gathers.
		glow float32
	}{
		{0.0001, lashColor.Mul(0.3), 0},
		{pupilRadius - 0.0002, lashColor.Mul(0.3), 0},
		{pupilRadius + 0.0003, iris.Mul(1.1), 0.6},
		{irisRadius - 0.0016, iris.Mul(1.5), 0.7},
		{irisRadius - 0.0002, iris.Mul(0.25), 0},
		{irisRadius + 0.0004, eyeWhite.Mul(0.9), 0},
		{0.011, eyeWhite, 0},
		{0.015, vec{0.62, 0.52, 0.49}, 0},
		{0.018, vec{0.5, 0.34, 0.32}, 0},
		{eyeRadius, vec{0.4, 0.2, 0.2}, 0},
	}
	spots := make([][]spot, len(rings))
	for row, ring := range rings {
		for column := range columns + 1 {
			turn := float32(column) / columns
			across, up := ring.radius*curve.Sin(turn), ring.radius*curve.Cos(turn)
			spots[row] = append(spots[row], spot{point: point{
				position: vec{side.Sign()*eyeX + across, eyeY + up, eyeballZ(eyeX+across, eyeY+up)},
				color:    ring.color.Mul(1 - ring.glow*curve.Cos(turn)),
				weights:  boundTo(side.Of(humanoid.Eye)),
			}})
		}
	}
	b.addSpots(patch{material: eye, spots: spots})
}

// lashes is a dark line on the upper lid's edge. A woman's flicks out past the outer corner.
func (b *builder) lashes(side humanoid.Side, u, v float32) spot {
	x := eyeX + eyeHalfWidth*(2*u-1)
	_, edge := b.lidsAt(x)
	s := b.onFace(side.Sign()*x, edge, 0.0003, lashColor)
	thickness := curve.Smoothstep(-0.1, 0.3, u) * b.bySex(0.0013, 0.0012+0.0016*u)
	flick := b.bySex(0.0008, 0.0035) * u * u * u
	root := vec{0, -0.0003, -0.0006}
	tip := vec{side.Sign() * flick, thickness, 0.6 * thickness}
	s.position = s.position.Add(model.Lerp(root, tip, v))
	return s
}

func (b *builder) eyebrow(side humanoid.Side, u, v float32) spot {
	arch := b.bySex(0.0028, 0.004) * curve.Sin(u*u*0.3+u*0.3)
	taper := curve.Sqrt(1.01-u*u) * curve.Lerp(0.65, 1, curve.Smoothstep(0, 0.12, u))
	thickness := b.bySex(0.0074, 0.005) * taper
	x := curve.Lerp(0.0135, 0.0575, u)
	y := browY - b.bySex(0.001, 0) + arch + (v-0.5)*thickness
	color := model.Lerp(b.skinColor().Mul(0.6), b.Hair.linear().Mul(0.7), curve.Lerp(0.7, 1, curve.Arch(v))*curve.Smoothstep(-0.3, 0.15, u))
	s := b.onFace(side.Sign()*x, y, 0.0006+0.2*thickness*curve.Arch(v), color)
	s.uv = mgl32.Vec2{0.2*v - 0.5*u, 3 * u}
	return s
}
