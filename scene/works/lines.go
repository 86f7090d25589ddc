package works

import (
	"iter"
	"math"

	"stiny/assets/model"
	"stiny/scene/mesh"
	"stiny/scene/terrain"
)

// side is a straight line that may slope.
type side terrain.Side

func (s side) at(share float32) vec { return model.Lerp(s.From, s.To, share) }
func (s side) middle() vec          { return s.at(0.5) }
func (s side) reversed() side       { return side{From: s.To, To: s.From} }
func (s side) moved(by vec) side    { return side{From: s.From.Add(by), To: s.To.Add(by)} }

func (s side) raised(rise float32) side { return s.moved(mesh.Up.Mul(rise)) }

// length, ahead and right are level.
func (s side) length() float32 { return mesh.LevelDistance(s.To, s.From) }
func (s side) ahead() vec      { return mesh.AtHeight(s.To.Sub(s.From), 0).Normalize() }
func (s side) right() vec      { return s.ahead().Cross(mesh.Up) }

// withHeights returns the side with each end at a height that is found for it.
func (s side) withHeights(heightAt func(vec) float32) side {
	return side{From: mesh.AtHeight(s.From, heightAt(s.From)), To: mesh.AtHeight(s.To, heightAt(s.To))}
}

func (s side) part(from, to float32) side { return side{From: s.at(from), To: s.at(to)} }

// pieces yields even parts of at most a length.
func (s side) pieces(longest float32) iter.Seq[side] {
	return func(yield func(side) bool) {
		count := float32(math.Ceil(float64(s.length() / longest)))
		for i := float32(0); i < count; i++ {
			if !yield(s.part(i/count, (i+1)/count)) {
				return
			}
		}
	}
}

// partsWhere yields the longest parts whose pieces, of half a metre, all pass a test at their middles.
func (s side) partsWhere(passes func(vec) bool) iter.Seq[side] {
	const pieceLength = 0.5
	return func(yield func(side) bool) {
		var run *side
		for piece := range s.pieces(pieceLength) {
			switch {
			case !passes(piece.middle()):
				if run != nil && !yield(*run) {
					return
				}
				run = nil
			case run == nil:
				run = &piece
			default:
				run.To = piece.To
			}
		}
		if run != nil {
			yield(*run)
		}
	}
}

// path is a line that may slope, measured on the level from its beginning.
type path []vec

func (p path) sides() iter.Seq[side] {
	return func(yield func(side) bool) {
		for i := 1; i < len(p); i++ {
			if !yield(side{From: p[i-1], To: p[i]}) {
				return
			}
		}
	}
}

func (p path) length() (total float32) {
	for s := range p.sides() {
		total += s.length()
	}
	return total
}

// at returns the point at a distance, and the level direction to its right. The direction turns smoothly at a bend.
func (p path) at(distance float32) (at, right vec) {
	const smoothing = 2
	chord := side{From: p.point(distance - smoothing), To: p.point(distance + smoothing)}
	if chord.length() == 0 {
		chord = side{From: p[0], To: p[1]}
	}
	return p.point(distance), chord.right()
}

// locate returns the distance of the point that is nearest to another, and how far aside that other is.
func (p path) locate(at vec) (distance, aside float32) {
	aside = math.MaxFloat32
	var passed float32
	for s := range p.sides() {
		along := min(max(at.Sub(s.From).Dot(s.ahead()), 0), s.length())
		gap := mesh.LevelDistance(at, s.at(along/s.length()))
		if gap < aside {
			distance, aside = passed+along, gap
		}
		passed += s.length()
	}
	return distance, aside
}

func (p path) point(distance float32) vec {
	for s := range p.sides() {
		if distance <= s.length() {
			return s.at(max(distance, 0) / s.length())
		}
		distance -= s.length()
	}
	return p[len(p)-1]
}
