package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/model"
)

const (
	// slit is half the gap between the two edges of an opening that is shut. It tells which edge is which.
	slit = 0.00003
	// lipBorder is the width over which the lips' colour ends.
	lipBorder = 0.0011
)

var (
	throatColor = vec{0.035, 0.006, 0.007}
	tongueColor = vec{0.3, 0.06, 0.06}
	teethColor  = vec{1, 0.92, 0.78}
)

func (b *builder) mouthHalfWidth() float32 { return b.bySex(0.0255, 0.0235) + 0.001*b.Jaw }

// lipLines are the heights of the lower lip's edge, of the line between the lips, and of the upper lip's edge.
type lipLines struct {
	bottom, line, top float32
}

// lipsAt goes on past the corners, where the lines run close together.
func (b *builder) lipsAt(x float32) lipLines {
	const thinnest = 0.0013
	across := min(x/b.mouthHalfWidth(), 1)
	fullness := (1 - across*across) * b.bySex(0.9, 1.1) * (1 - 0.3*b.Age)
	line := mouthY + 0.0023*across*across*across - 0.0005*curve.Bell(across, 0.2)
	// The upper lip is thinner, and dips in the middle.
	upper := 0.0052 * (1 - 0.25*curve.Bell(across, 0.16))
	return lipLines{bottom: line - thinnest - 0.0068*fullness, line: line, top: line + thinnest + upper*fullness}
}

func (b *builder) lipRelief(x, y float32) float32 {
	corner := b.mouthHalfWidth()
	above := y - b.lipsAt(x).line
	fullness := b.bySex(0.85, 1.1)
	muzzle := 0.0035 * curve.Bell(x, 0.026) * curve.Bell(above-0.004, 0.018)
	upper := 0.0032 * fullness * curve.Bell(x, 0.018) * curve.Bell(above-0.0045, 0.005)
	lower := 0.0042 * fullness * curve.Bell(x, 0.016) * curve.Bell(above+0.005, 0.0045)
	groove := -0.003 * curve.Smoothstep(corner+0.002, corner-0.01, x) * curve.Bell(above, 0.0012)
	dimple := -0.0016 * curve.Bell(x-corner, 0.005) * curve.Bell(above, 0.005)
	underLip := -0.002 * curve.Bell(x, 0.017) * curve.Bell(above+0.014, 0.005)
	underNose := -0.0008 * curve.Bell(x, 0.003) * curve.Bell(above-0.012, 0.006)
	return muzzle + upper + lower + groove + dimple + underLip + underNose
}

// paintLips lays them over a colour of the skin.
func (b *builder) paintLips(x, y, inFront float32, color vec) vec {
	lips := b.lipsAt(x)
	across := x / b.mouthHalfWidth()
	outside := max(lips.bottom-y, y-lips.top)
	share := inFront * curve.Smoothstep(lipBorder, 0, outside) * curve.Smoothstep(1.05, 0.8, across)
	upper := curve.Smoothstep(-0.002, 0.002, y-lips.line)
	color = model.Lerp(color, b.Lips.linear().Mul(curve.Lerp(1.05, 0.8, upper)), share)
	onLine := inFront * curve.Smoothstep(0.0013, 0, mgl32.Abs(y-lips.line)) * curve.Smoothstep(1.15, 1, across)
	return model.Lerp(color, throatColor, 0.9*onLine)
}

// bindToMouth has the lips go their own ways, and the cheeks stretch between the skull and the jaw.
func (b *builder) bindToMouth(s *spot) {
	x, y, z := mgl32.Abs(s.under.X()), s.under.Y(), s.under.Z()
	above := y - b.lipsAt(x).line
	s.across = x / b.mouthHalfWidth()
	// Further from the line the opening is taken to be wider, so that its corners leave no crease.
	across := min(x/(b.mouthHalfWidth()+0.9*mgl32.Abs(above)), 1)
	free := curve.Sqrt(1-across*across) * curve.Lerp(1, 0.6, across*across)
	stretched := curve.Smoothstep(0.035, -0.035, above)
	if above > 0 {
		s.jaw = curve.Lerp(stretched, 0, free)
		s.lip = free * curve.Bell(above, 0.013)
	} else {
		s.jaw = curve.Lerp(stretched, 1, free)
		s.lip = -free * curve.Bell(above, 0.018)
	}
	s.jaw *= curve.Smoothstep(-0.02, 0.05, z)
	s.lip *= curve.Smoothstep(0.01, 0.05, z)
}

// addMouth adds what lies behind the lips.
func (b *builder) addMouth() {
	b.addPatch(grid{material: mouth, columns: 12, rows: 6}, b.throat)
	b.addPatch(grid{material: mouth, columns: 12, rows: 2}, func(u, v float32) spot {
		return b.teeth(u, curve.Lerp(-0.0042, 0.009, v), 0)
	})
	b.addPatch(grid{material: mouth, columns: 12, rows: 2}, func(u, v float32) spot {
		lower := b.teeth(u, curve.Lerp(-0.011, -0.002, v), 0.002)
		lower.color = lower.color.Mul(0.45)
		lower.jaw = 1
		return lower
	})
	b.addPatch(grid{material: mouth, columns: 6, rows: 4}, tongue)
}

func tongue(u, v float32) spot {
	across := 2*u - 1
	hump := curve.Sqrt(v * (1 - across*across))
	position := vec{0.016 * across, mouthY - 0.007*(1-hump), 0.078 - 0.022*v - 0.009*across*across}
	return spot{point: headPoint(position, tongueColor.Mul(1-0.85*v)), flesh: flesh{jaw: 1}}
}

// throat is a bag from the lower lip back and round to the upper. Its rim moves with them.
func (b *builder) throat(u, v float32) spot {
	across := 2*u - 1
	x := across * b.mouthHalfWidth()
	below := curve.Cos(v / 2)
	lip := b.onFace(x, b.lipsAt(mgl32.Abs(x)).line-slit*mgl32.Clamp(100*below, -1, 1), 0, throatColor)
	depth := curve.Sqrt(curve.Arch(v))
	// The ends are drawn together, which shuts the bag at the sides.
	roomy := curve.Sqrt(1 - across*across*across*across)
	lip.position = lip.position.Add(vec{0.25 * x * depth, -0.016 * below * depth * roomy, -0.0003 - 0.034*depth*curve.Lerp(0.6, 1, roomy)})
	return lip
}

// teeth is one smooth row of them, at a height above the mouth and some way behind the upper row.
func (b *builder) teeth(u, height, behind float32) spot {
	across := 2*u - 1
	back := across * across
	position := vec{0.025 * across, mouthY + height + 0.003*back, 0.0865 - behind - 0.021*back}
	return spot{point: headPoint(position, teethColor.Mul(1-0.85*back*back))}
}
