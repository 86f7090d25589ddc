package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/model"
)

// profile is a smooth curve through a table. Its keys rise from row to row.
type profile []profileRow

// profileRow is a key and then up to three values. Each table says what its columns mean.
type profileRow [4]float32

func (r profileRow) key() float32 { return r[0] }

func (r profileRow) values() vec { return vec(r[1:]) }

// at returns the values at a key. Beyond either end they are those of the end.
func (p profile) at(key float32) vec {
	row := 0
	for row+2 < len(p) && key > p[row+1].key() {
		row++
	}
	from, to := p[row], p[row+1]
	span := to.key() - from.key()
	part := mgl32.Clamp((key-from.key())/span, 0, 1)
	// This is a cubic Hermite spline.
	eased := model.Lerp(from.values(), to.values(), curve.Smoothstep(0, 1, part))
	leaving := p.slope(row, span).Mul(part * (part - 1) * (part - 1))
	arriving := p.slope(row+1, span).Mul(part * part * (part - 1))
	return eased.Add(leaving).Add(arriving)
}

// value is at for a table of one value a row.
func (p profile) value(key float32) float32 { return p.at(key).X() }

// slope is how much the values change over a span of keys, judged by a row's neighbours.
func (p profile) slope(row int, span float32) vec {
	before := p[max(row-1, 0)]
	after := p[min(row+1, len(p)-1)]
	return after.values().Sub(before.values()).Mul(span / (after.key() - before.key()))
}
