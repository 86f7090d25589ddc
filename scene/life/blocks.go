package life

import (
	"iter"
	"math/rand/v2"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

const blockSide = 96

// block is the life of one square of the town. It depends on no other block, so the order in which they are made changes nothing.
type block struct {
	// beats is nil until people have been asked for.
	beats  []*beat
	swarms []render.Swarm
}

// plot is the ground of a block.
type plot struct {
	cell
	low, high vec
}

func plotOf(c cell) plot {
	low := vec{float32(c.x), 0, float32(c.z)}.Mul(blockSide)
	return plot{cell: c, low: low, high: low.Add(vec{blockSide, 0, blockSide})}
}

func (p plot) area() district.Rect { return district.Bounds(mesh.PointOf(p.low), mesh.PointOf(p.high)) }

func (p plot) contains(at vec) bool { return cellOf(at, blockSide) == p.cell }

// dice are the plot's own, for one purpose.
func (p plot) dice(purpose uint64) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(p.x)<<32^uint64(uint32(p.z)), purpose))
}

// The purposes of dice.
const (
	forBeats = iota + 1
	forSwarms
)

func between(dice *rand.Rand, low, high float32) float32 { return low + (high-low)*dice.Float32() }

// plotsInView yields those that may show something within a distance of the eye.
func (p *picture) plotsInView(reach float32) iter.Seq[plot] {
	const halfDiagonal = 0.8 * blockSide
	return func(yield func(plot) bool) {
		first := cellOf(p.eye.Sub(vec{reach, 0, reach}), blockSide)
		last := cellOf(p.eye.Add(vec{reach, 0, reach}), blockSide)
		for x := first.x; x <= last.x; x++ {
			for z := first.z; z <= last.z; z++ {
				c := cell{x: x, z: z}
				if p.shows(p.middleOf(c), halfDiagonal) && !yield(plotOf(c)) {
					return
				}
			}
		}
	}
}

// middleOf is on the earth.
func (t *Town) middleOf(c cell) vec {
	middle, known := t.middles[c]
	if !known {
		ground := plotOf(c)
		middle = t.land.OnEarth(ground.low.Add(ground.high).Mul(0.5))
		t.middles[c] = middle
	}
	return middle
}

func (t *Town) blockOn(ground plot) *block {
	if t.blocks[ground.cell] == nil {
		t.blocks[ground.cell] = &block{swarms: t.swarmsOn(ground)}
	}
	return t.blocks[ground.cell]
}

func (t *Town) beatsOn(ground plot) []*beat {
	b := t.blockOn(ground)
	if b.beats == nil {
		b.beats = t.layBeats(ground)
	}
	return b.beats
}
