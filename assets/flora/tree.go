package flora

import (
	"cmp"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
)

// Tree is one grown example of a species.
type Tree struct {
	// Joints come after their parents. The first is the foot, and the second the top of the straight trunk.
	Joints []Joint
	Boughs []Bough
	Spray  Spray
	// CardsTurn is true if its cards are meant to turn toward the view. They are grown facing south.
	CardsTurn bool
	// The leaves lie within Radius of the axis, and within HalfHeight of the height Middle.
	Radius, HalfHeight, Middle float32
}

// Joint is where a piece of wood ends. It begins at the parent.
type Joint struct {
	At     vec
	Parent int
	Radius float32
}

// Bough is a ball of leaves at the end of a branch.
type Bough struct {
	Centre vec
	Radius float32
	// Spread is the radius of one round card that covers about as much as all of its own.
	Spread float32
	Cards  []Card
	// Ripeness runs from 0 where the leaves are greenest to 1 where they are reddest.
	Ripeness float32
}

// Card is a picture of leaves. Across and Along lead from its centre to the middles of two sides.
type Card struct {
	Centre, Across, Along vec
}

// Corner is at -1 or 1 across and along.
func (c Card) Corner(across, along float32) vec {
	return c.Centre.Add(c.Across.Mul(across)).Add(c.Along.Mul(along))
}

// habit is the way that a species grows.
type habit struct {
	spray Spray
	// The crown is an egg over a bare trunk. Taper narrows its top, or if it is negative its bottom.
	radius, halfHeight, trunkHeight, taper float32
	trunkRadius                            float32
	boughs, cardsPerBough                  int
	boughRadius, cardRadius                float32
	// raggedness is how far short of the egg a bough may stay, as a share.
	raggedness float32
	// stretch makes boughs tall and hanging above 1, and flat below it.
	stretch float32
}

var habits = [SpeciesCount]habit{
	Lime: {
		spray: LimeSpray, radius: 3.7, halfHeight: 4.3, trunkHeight: 2.6, taper: 0.28, trunkRadius: 0.23,
		boughs: 48, cardsPerBough: 7, boughRadius: 1.05, cardRadius: 0.64, raggedness: 0.42, stretch: 0.65,
	},
	Oak: {
		spray: OakSpray, radius: 5.2, halfHeight: 4.4, trunkHeight: 2.9, taper: 0.12, trunkRadius: 0.36,
		boughs: 48, cardsPerBough: 8, boughRadius: 1.3, cardRadius: 0.74, raggedness: 0.5, stretch: 0.55,
	},
	Birch: {
		spray: BirchSpray, radius: 2.5, halfHeight: 4.5, trunkHeight: 2.8, taper: 0.3, trunkRadius: 0.13,
		boughs: 38, cardsPerBough: 6, boughRadius: 0.8, cardRadius: 0.53, raggedness: 0.5, stretch: 1.6,
	},
	Ash: {
		spray: AshSpray, radius: 3.9, halfHeight: 4.3, trunkHeight: 3.2, taper: -0.15, trunkRadius: 0.22,
		boughs: 38, cardsPerBough: 7, boughRadius: 1.1, cardRadius: 0.68, raggedness: 0.55, stretch: 0.7,
	},
	Cherry: {
		spray: LimeSpray, radius: 3, halfHeight: 2.3, trunkHeight: 2.1, taper: 0.05, trunkRadius: 0.12,
		boughs: 30, cardsPerBough: 6, boughRadius: 0.75, cardRadius: 0.46, raggedness: 0.55, stretch: 0.7,
	},
	Spruce: {
		spray: NeedleSpray, radius: 2.6, halfHeight: 5.4, trunkHeight: 1, trunkRadius: 0.18,
		boughs: 62, cardsPerBough: 5,
	},
	Pine: {
		spray: NeedleSpray, radius: 3.2, halfHeight: 3, trunkHeight: 6, taper: 0.2, trunkRadius: 0.21,
		boughs: 28, cardsPerBough: 9, boughRadius: 1.1, cardRadius: 0.64, raggedness: 0.5, stretch: 0.45,
	},
	Shrub: {
		spray: HedgeSpray, radius: 1.05, halfHeight: 0.95, trunkHeight: 0.05, taper: 0.2, trunkRadius: 0.04,
		boughs: 18, cardsPerBough: 5, boughRadius: 0.38, cardRadius: 0.33, raggedness: 0.5, stretch: 1,
	},
}

// Trees returns one of each species. Read only.
var Trees = sync.OnceValue(func() (trees [SpeciesCount]*Tree) {
	for species := range SpeciesCount {
		trees[species] = grow(species)
	}
	return trees
})

func grow(species Species) *Tree {
	h := habits[species]
	dice := newDice(int(species))
	t := &Tree{Spray: h.spray, CardsTurn: species != Spruce, Joints: []Joint{{}, {At: up.Mul(h.trunkHeight)}}}
	if species == Spruce {
		t.growSpire(h, dice)
	} else {
		t.growDome(h, dice)
	}
	t.thickenWood(h.trunkRadius)
	t.measure()
	return t
}

// growDome sets boughs round the crown, and then leads a branch to each, the nearest first.
func (t *Tree) growDome(h habit, dice dice) {
	middle := h.trunkHeight + h.halfHeight
	lobePhase := dice.between(0, 7)
	for i := range h.boughs {
		height := -0.85 + 1.85*(float32(i)+0.5)/float32(h.boughs)
		bearing := goldenAngle*float32(i) + dice.between(-0.35, 0.35)
		// Broad lobes and hollows run round the crown.
		hollow := 0.5 + 0.5*sin(2*bearing+4.5*height+lobePhase)*sin(bearing-3*height)
		depth := 1.12 - h.raggedness*(0.7*hollow+0.6*dice.Float32()*dice.Float32())
		if isInner := i%6 == 3; isInner {
			depth *= 0.55
		}
		width := curve.Sqrt(1-height*height) * (1 - h.taper*height) * (h.radius - 0.8*h.boughRadius)
		rise := height * (h.halfHeight - h.boughRadius*h.stretch*0.8)
		offset := outward(bearing).Mul(width).Add(up.Mul(rise))
		t.Boughs = append(t.Boughs, h.growBough(up.Mul(middle).Add(offset.Mul(depth)), dice))
	}
	t.growLeader(middle+0.35*h.halfHeight, 0.07*h.radius, dice)
	fork := t.Joints[1].At
	slices.SortFunc(t.Boughs, func(a, b Bough) int { return cmp.Compare(a.Centre.Sub(fork).Len(), b.Centre.Sub(fork).Len()) })
	for _, bough := range t.Boughs {
		t.growBranch(bough.Centre, dice)
	}
}

func (h habit) growBough(centre vec, dice dice) Bough {
	bough := Bough{Centre: centre, Radius: h.boughRadius * dice.between(0.8, 1.15), Ripeness: dice.Float32()}
	bough.Spread = bough.Radius * (0.95 + 0.32*h.stretch)
	for range h.cardsPerBough {
		offset := dice.direction().Mul(bough.Radius * dice.between(0.4, 0.95))
		offset[1] *= h.stretch
		x, y := heading(dice.between(0, 7)).Mul(h.cardRadius * dice.between(0.8, 1.15)).Elem()
		bough.Cards = append(bough.Cards, Card{Centre: centre.Add(offset), Across: vec{x, y, 0}, Along: vec{-y, x, 0}})
	}
	return bough
}

// growLeader carries the trunk on up to a height.
func (t *Tree) growLeader(top, crookedness float32, dice dice) {
	const pieces = 6
	bottom := t.Joints[1].At.Y()
	for i := range pieces {
		aside := outward(dice.between(0, 7)).Mul(crookedness * dice.Float32())
		at := aside.Add(up.Mul(bottom + (top-bottom)*float32(i+1)/pieces))
		t.Joints = append(t.Joints, Joint{At: at, Parent: len(t.Joints) - 1})
	}
}

// growBranch leads wood to a point from the joint that is nearest, of those that let it rise and spread.
func (t *Tree) growBranch(tip vec, dice dice) {
	cost := func(from vec) float32 {
		span := tip.Sub(from)
		spread := mgl32.Vec2{span.X(), span.Z()}.Len()
		return span.Len() + 2*max(0.5*spread-span.Y(), 0) + 0.35*from.Len()
	}
	start := 1
	for i := 2; i < len(t.Joints); i++ {
		if cost(t.Joints[i].At) < cost(t.Joints[start].At) {
			start = i
		}
	}
	from := t.Joints[start].At
	span := tip.Sub(from)
	bend := from.Add(span.Mul(0.5)).Add(dice.direction().Sub(up.Mul(0.6)).Mul(0.11 * span.Len()))
	t.Joints = append(t.Joints, Joint{At: bend, Parent: start})
	t.Joints = append(t.Joints, Joint{At: tip, Parent: len(t.Joints) - 1})
}

// growSpire hangs boughs on a straight stem, each shorter than the one below.
func (t *Tree) growSpire(h habit, dice dice) {
	top := h.trunkHeight + 2*h.halfHeight
	t.growLeader(top-0.5, 0.02, dice)
	for i := range h.boughs {
		fromTop := curve.Sqrt((float32(i) + 0.3) / float32(h.boughs))
		root := up.Mul(top - fromTop*(2*h.halfHeight-0.9))
		length := (0.1 + h.radius*fromTop) * dice.between(0.78, 1.05)
		out := outward(goldenAngle*float32(i) + dice.between(-0.3, 0.3))
		along := out.Add(up.Mul(0.3 - 0.75*fromTop)).Normalize()
		size := 0.26 + 0.24*length
		bough := Bough{Centre: root.Add(along.Mul(0.55 * length)), Radius: 1.15 * size, Ripeness: dice.between(0.35, 0.6)}
		bough.Spread = 1.4 * size
		for card := range h.cardsPerBough {
			// The cards lie flat and hang down by turns.
			across := out.Cross(up).Mul(float32(1 - card%2)).Add(up.Mul(float32(card % 2))).Add(dice.direction().Mul(0.45))
			across = across.Sub(along.Mul(across.Dot(along))).Normalize()
			share := 0.2 + 0.55*float32(card)/float32(h.cardsPerBough-1)
			centre := root.Add(along.Mul(share * length)).Sub(up.Mul(0.3 * size * float32(card%2)))
			bough.Cards = append(bough.Cards, Card{Centre: centre, Across: across.Mul(size * (1.15 - 0.6*share)), Along: along.Mul(size)})
		}
		t.Boughs = append(t.Boughs, bough)
	}
}

// thickenWood makes each piece about as thick as all that it carries.
func (t *Tree) thickenWood(trunkRadius float32) {
	loads := make([]float32, len(t.Joints))
	for i := len(t.Joints) - 1; i > 0; i-- {
		loads[i] += 0.25
		loads[t.Joints[i].Parent] += loads[i]
	}
	for i := range t.Joints {
		share := loads[i] / loads[0]
		t.Joints[i].Radius = trunkRadius * curve.Sqrt(share) * (0.65 + 0.35*share)
	}
}

func (t *Tree) measure() {
	// A picture leaves the corners of its card empty.
	const filled = 0.9
	low, high := float32(1e9), float32(0)
	for _, bough := range t.Boughs {
		for _, card := range bough.Cards {
			rise := filled * mgl32.Vec2{card.Across.Y(), card.Along.Y()}.Len()
			low = min(low, card.Centre.Y()-rise)
			high = max(high, card.Centre.Y()+rise)
			t.Radius = max(t.Radius, mgl32.Vec2{card.Centre.X(), card.Centre.Z()}.Len()+0.7*card.Along.Len())
		}
	}
	t.Middle = (low + high) / 2
	t.HalfHeight = (high - low) / 2
}

// Shading returns how leaves at a point of a bough are lit: as if the bough and the whole crown were round, and darker within and below.
func (t *Tree) Shading(bough Bough, at vec) (normal vec, openness float32) {
	inCrown := vec{at.X() / t.Radius, (at.Y() - t.Middle) / t.HalfHeight, at.Z() / t.Radius}
	inBough := at.Sub(bough.Centre).Mul(1 / bough.Radius)
	normal = inCrown.Add(inBough.Mul(0.6)).Add(up.Mul(0.1)).Normalize()
	openness = 0.22 + 0.75*min(inCrown.Len(), 1) + 0.06*inCrown.Y() + 0.2*inBough.Y()
	return normal, mgl32.Clamp(openness, 0.25, 1)
}
