package figure

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/assets/tufts"
)

// hairCut is a style. Hair is a dark cap, and locks that run over it from the parting down to the ends.
type hairCut struct {
	// hairline gives how low the cap comes at each turn from the front to the nape. The locks end a little below it.
	hairline profile
	// firstEnd is the turn at which the foremost lock ends, and sweep how far it comes forward on its way, as a [scalpPoint] counts.
	firstEnd, sweep float32
	// volume is how far the locks stand off the head, and quiff how much further above the forehead.
	volume, quiff float32
	// falls is true of hair that hangs over the ears.
	falls bool
	// flare takes its ends out over a collar, or turns them under if it is negative.
	flare float32
}

var hairCuts = map[HairStyle]hairCut{
	Short: {
		hairline: profile{
			{0, 1.756}, {0.1, 1.752}, {0.15, 1.722}, {0.205, 1.668}, {0.235, 1.692}, {0.285, 1.685}, {0.36, 1.63}, {0.5, 1.615},
		},
		firstEnd: 0.14, sweep: 0.76, volume: 0.007, quiff: 0.016,
	},
	Bun: {
		hairline: profile{{0, 1.756}, {0.08, 1.745}, {0.15, 1.712}, {0.2, 1.685}, {0.24, 1.69}, {0.29, 1.68}, {0.36, 1.64}, {0.5, 1.63}},
		firstEnd: 0.2, sweep: 0.8, volume: 0.009, quiff: 0.006,
	},
	Bob: {
		hairline: profile{{0, 1.756}, {0.08, 1.745}, {0.14, 1.705}, {0.19, 1.61}, {0.22, 1.598}, {0.3, 1.595}, {0.5, 1.6}},
		firstEnd: 0.19, sweep: 0.78, volume: 0.01, quiff: 0.005, falls: true, flare: -0.01,
	},
	Long: {
		hairline: profile{{0, 1.756}, {0.08, 1.745}, {0.165, 1.69}, {0.21, 1.56}, {0.24, 1.535}, {0.3, 1.525}, {0.5, 1.5}},
		firstEnd: 0.21, sweep: 0.8, volume: 0.01, quiff: 0.005, falls: true, flare: 0.012,
	},
}

// scalpPoint is on a flat map of the head from above, with X to the left and Y ahead. The crown is at the origin, and the dome ends
// at a distance of 1.
type scalpPoint = mgl32.Vec2

// metresBelowDome is what one more unit of that distance means.
const metresBelowDome = 0.15

func scalpPointOf(turn, y float32) scalpPoint {
	distance := 1 - 4*curve.Asin((y-domeY)/(headTopY-domeY))
	if y < domeY {
		distance = 1 + (domeY-y)/metresBelowDome
	}
	return scalpPoint{curve.Sin(turn), curve.Cos(turn)}.Mul(distance)
}

// onScalp returns a spot of hair. Hair that falls hangs straight from the widest part of the head, and swells below it.
func (b *builder) onScalp(at scalpPoint, lift, brightness float32) spot {
	turn := curve.Atan2(at.X(), at.Y())
	y := domeY + (headTopY-domeY)*curve.Cos(at.Len()/4)
	if at.Len() > 1 {
		y = domeY - (at.Len()-1)*metresBelowDome
	}
	if b.HatStyle != "" {
		const roomUnderHat = 0.0045
		lift = curve.Lerp(lift, roomUnderHat*lift/(lift+0.003), curve.Smoothstep(1.69, 1.725, y))
	}
	position := b.onSkull(turn, y, lift)
	if cut := hairCuts[b.HairStyle]; cut.falls && y < domeY {
		swelling := 0.011*curve.Smoothstep(domeY, 1.63, y) + cut.flare*curve.Smoothstep(1.64, 1.57, y)
		position = b.onSkull(turn, max(y, eyeY), lift+swelling)
		position[model.Y] = y
	}
	s := spot{point: headPoint(position, b.Hair.linear().Mul(brightness))}
	s.weights = s.weights.blend(humanoid.Neck, 0.7*curve.Smoothstep(1.6, 1.48, y))
	return s
}

// How far apart loose hairs grow.
const (
	lockTuftSpacing      = 0.017
	moustacheTuftSpacing = 0.0038
	beardTuftSpacing     = 0.0068
)

func (b *builder) addHair() {
	b.addPatch(grid{material: hair, columns: 48, rows: 8}, b.hairCap)

	unmoved := func(*model.Vertex) mgl32.Mat4 { return mgl32.Ident4() }
	head := tufts.NewHead(&b.parts[hair], unmoved, vec{0, eyeY, 0})
	for _, l := range b.locks() {
		triangles := b.addHairPatch(3, 12, func(u, v float32) spot { return b.onLock(l, u, v) })
		head.Grow(triangles, lockTuftSpacing, b.tuftOfLock)
	}
	if b.HairStyle == Bun {
		head.Grow(b.addHairPatch(16, 8, b.bun), lockTuftSpacing, b.tuftOfLock)
	}
	if b.Moustache {
		head.Grow(b.addHairPatch(24, 4, b.moustache), moustacheTuftSpacing, b.tuftOfMoustache)
	}
	if b.Beard {
		head.Grow(b.addHairPatch(48, 10, b.beard), beardTuftSpacing, b.tuftOfBeard)
	}
	b.parts[looseHair] = head.Cards()
}

// addHairPatch returns the indices of the triangles that it adds.
func (b *builder) addHairPatch(columns, rows int, shape func(u, v float32) spot) []uint32 {
	first := len(b.parts[hair].Indices)
	b.addPatch(grid{material: hair, columns: columns, rows: rows}, shape)
	return b.parts[hair].Indices[first:]
}

// hairCap lies under the locks, from the hairline up to the crown.
func (b *builder) hairCap(u, v float32) spot {
	turn := u - 0.5
	edge := scalpPointOf(turn, hairCuts[b.HairStyle].hairline.value(mgl32.Abs(turn)))
	s := b.onScalp(edge.Mul(1.001-v), 0.0008+0.002*curve.Smoothstep(0, 0.12, v), 0.5)
	s.uv = mgl32.Vec2{6 * u, -2 * v}
	return s
}

// locks are always the same for one colour of hair and of skin.
func (b *builder) locks() []lock {
	const locksPerSide = 13
	dice := rand.New(rand.NewPCG(uint64(b.Hair), uint64(b.Skin)))
	var locks []lock
	for _, side := range humanoid.Sides {
		for i := range locksPerSide {
			l := lock{side: side, middle: float32(i) / (locksPerSide - 1), halfWidth: 0.95 / locksPerSide}
			l.length, l.height, l.tone = dice.Float32(), dice.Float32(), dice.Float32()
			locks = append(locks, l)
		}
	}
	return locks
}

// tuftOfLock follows it. None grows under a hat, or where it would hang in the eyes.
func (b *builder) tuftOfLock(root tufts.Root) tufts.Tuft {
	const underHatY = 1.69
	if b.HatStyle != "" && root.At.Y() > underHatY {
		return tufts.Tuft{}
	}
	tuft := tufts.Tuft{Flow: root.Along, Color: b.Hair.linear().Mul(1.35), Length: 0.042, Width: 0.016, Tousle: 0.22}
	if b.HairStyle == Short {
		tuft.Length = curve.Lerp(0.018, 0.032, curve.Smoothstep(eyeY, 1.76, root.At.Y()))
		tuft.Tousle = 0.55
	}
	return tuft
}

// lock is one of those that lie side by side, from the forehead at 0 to the nape at 1.
type lock struct {
	side              humanoid.Side
	middle, halfWidth float32
	// These make each differ from the next, and are from 0 to 1.
	length, height, tone float32
}

// flow is the way that hair takes: from its place along the parting at v = 0, to its end at v = 1.
func (b *builder) flow(side humanoid.Side, place, v float32) scalpPoint {
	const foreheadY, crownY = 0.66, -0.4
	cut := hairCuts[b.HairStyle]
	turn := curve.Lerp(cut.firstEnd, 0.5, place)
	end := scalpPointOf(side.Sign()*turn, cut.hairline.value(mgl32.Clamp(turn, cut.firstEnd, 0.5)))
	root := scalpPoint{0.26 * b.Parting * (1 - 0.6*place), curve.Lerp(foreheadY, crownY, place)}
	halfway := root.Add(end).Mul(0.5)
	// The front locks bow toward the forehead, and most so on the side that has more of them.
	bow := cut.sweep - 0.1*b.Parting*side.Sign() - foreheadY
	bend := halfway.Add(scalpPoint{-side.Sign() * 0.5, 1}.Mul(bow * (1 - place) * (1 - place)))
	return root.Mul((1 - v) * (1 - v)).Add(bend.Mul(2 * v * (1 - v))).Add(end.Mul(v * v))
}

// onLock is rounded across, and comes to a point.
func (b *builder) onLock(l lock, u, v float32) spot {
	cut := hairCuts[b.HairStyle]
	// The rows crowd at the parting, where the lock rises.
	v *= curve.Lerp(0.45, 1, v)
	width := l.halfWidth * curve.Sqrt(1.002-v*v*v*v*v)
	wave := b.Waves * curve.Sin(2.1*v+0.5*l.middle+0.15*l.tone) * curve.Smoothstep(0, 0.4, v)
	at := b.flow(l.side, l.middle+(2*u-1)*width+0.022*wave, v*(0.99+0.07*l.length))

	risen := curve.Sqrt(curve.Smoothstep(0, 0.2, v))
	standing := curve.Smoothstep(1.1, 0.55, v)
	if cut.falls {
		standing = curve.Smoothstep(1.25, 0.8, v)
	}
	quiff := cut.quiff * curve.Bell(l.middle-0.1, 0.3) * curve.Bell(v-0.25, 0.35)
	rounding := (cut.volume*(0.55+0.45*l.height) + quiff + 0.002*wave) * curve.Lerp(0.45, 1, curve.Arch(u))
	brightness := curve.Lerp(0.45, 1.05, curve.Arch(u)) * (0.75 + 0.45*l.tone) * curve.Lerp(0.7, 1, risen)
	s := b.onScalp(at, 0.0026+rounding*risen*standing, brightness)
	s.uv = mgl32.Vec2{l.tone + 0.3*u, l.length + 1.5*v}
	return s
}

// bun is wound about an axis that leans back.
func (b *builder) bun(u, v float32) spot {
	radius := 0.04 * curve.Arch(0.02+0.96*v) * (1 + 0.07*curve.Sin(4*u+v))
	upright := vec{radius * curve.Sin(u), -0.03 * curve.Cos(v/2), radius * curve.Cos(u)}
	position := mgl32.Rotate3DX(-0.9).Mul3x1(upright).Add(vec{0, 1.775, -0.098})
	return spot{point: headPoint(position, b.Hair.linear().Mul(0.5+0.6*v)), uv: mgl32.Vec2{3*u + 0.75*v, v}}
}
