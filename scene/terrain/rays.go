package terrain

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// Hides reports whether the earth or a deck lies between two points in space. The inside of a tunnel is open.
func (l *Land) Hides(from, to vec) bool {
	_, hit := l.firstHit(from, to)
	return hit
}

// Pick returns where a ray in space first meets the earth, water or a deck.
func (l *Land) Pick(from, direction vec) (at vec, hit bool) {
	const farthest = 15_000
	return l.firstHit(from, from.Add(direction.Normalize().Mul(farthest)))
}

// firstHit strides along a line, by less the nearer it is to the land, and then halves the stride that hit.
func (l *Land) firstHit(from, to vec) (at vec, hit bool) {
	const shortestStride, strideShare, growth, halvings = 0.4, 0.4, 0.002, 12
	length := to.Sub(from).Len()
	before := from
	for travelled := float32(0); travelled < length; {
		clearance := before.Y() - l.Top(before)
		travelled = min(travelled+max(shortestStride, strideShare*clearance, growth*travelled), length)
		after := model.Lerp(from, to, travelled/length)
		if !l.blocks(before, after) {
			before = after
			continue
		}
		for range halvings {
			middle := model.Lerp(before, after, 0.5)
			if l.blocks(before, middle) {
				after = middle
			} else {
				before = middle
			}
		}
		return before, true
	}
	return vec{}, false
}

// blocks reports whether a short stride ends in the earth or in water, or passes through a bridge.
func (l *Land) blocks(before, after vec) bool {
	// A point that lies on a floor is not under it.
	const skin = 0.01
	p := pointOf(after)
	earth, _ := l.earthAt(p)
	isBuried := after.Y() < earth-skin
	for _, deck := range l.decks {
		floor, kind := deck.floorAt(p)
		switch {
		case kind == nothing:
		case deck.Level.IsTunnel():
			if mgl32.Abs(after.Y()-floor-TunnelHeight/2) < TunnelHeight/2+skin {
				isBuried = false
			}
		case min(before.Y(), after.Y()) < floor-skin && max(before.Y(), after.Y()) > floor-BridgeThickness:
			return true
		}
	}
	return isBuried
}
