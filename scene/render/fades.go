package render

import (
	"cmp"
	"slices"

	"stiny/scene/gl"
)

// No detail changes at once. Every distance at which one is given up has a band around it, and what lies in the band is blended over
// the rest of the picture. That depends on the camera alone, so a picture never shows where the camera has been.
//
// A photograph has no bands, since nothing can pop in it.
//
// Where one form takes another's place, the second fades in while the first is still solid, and only then does the first fade out. The
// thing is therefore never seen through. The coarser form yields in depth, so that faces which both have do not flicker.

// The widths of the bands, as shares of the distances that they lie around.
const nearBand, middlingBand, farBand = 0.4, 0.2, 0.05

// shareBefore falls evenly from 1 to 0, across a band around an end.
func shareBefore(distance, end, band float32) float32 {
	switch {
	case distance >= end*(1+band/2):
		return 0
	case distance <= end*(1-band/2):
		return 1
	default:
		return 0.5 - (distance-end)/(end*band)
	}
}

// crossFade returns the presence of two forms, as a share falls from 1 for the first to 0 for the second.
func crossFade(share float32) (first, second float32) {
	return min(2*share, 1), min(2-2*share, 1)
}

// turn is for a translucent surface, which is drawn after all else. A thing that has only begun to fade in would hide it at once. So while
// the near things of a tile fade, part of the surface is drawn before them.
type turn int

const (
	onlyTurn turn = iota
	beforeFading
	afterFading
)

// share is how much of a tile is drawn in the turn, given the presence of its near things. The two turns hide about as much as one.
func (t turn) share(near float32) float32 {
	isFading := near > 0 && near < 1
	switch {
	case t == beforeFading && isFading:
		return 1 - near*near
	case t == afterFading && isFading:
		return near
	default:
		return oneIf[float32](t != beforeFading)
	}
}

func (f tileFilter) inTurn(t turn) tileFilter {
	f.turn = t
	return f
}

// presence is 1 for a tile that is drawn whole, and 0 for one that is not drawn.
func (f *tileFilter) presence(ofLayer Range, t *tile, distance float32) float32 {
	ranges := ofLayer & f.ranges
	near := shareBefore(distance, f.nearEnd, nearBand*f.bands)
	middling, far := crossFade(shareBefore(distance, max(f.middlingEnd, f.nearEnd), middlingBand*f.bands))

	var presence float32
	switch {
	case ranges&Middling != 0:
		presence = middling * f.turn.share(near)
	case ranges&Near != 0 && f.turn == beforeFading:
		presence = 0
	case ranges&Near != 0:
		presence = min(near, middling)
	}
	if ranges&(Far|FarIfFine) == 0 || f.turn == beforeFading {
		return presence
	}
	mayBeSkyline := ranges&Far != 0 && (f.skyline || ofLayer&OverHaze != 0)
	if !mayBeSkyline || !f.risesAboveHorizon(t, distance) {
		far *= shareBefore(distance, f.farEnd, farBand*f.bands*oneIf[float32](!f.endsAtOnce))
	}
	return max(presence, far)
}

// fadedAttribute is the location of inFaded, in vertex.glsl.
const fadedAttribute = 7

func (r *Renderer) setFaded(share float32) {
	if share != r.faded {
		gl.SetConstant(fadedAttribute, share)
		r.faded = share
	}
}

// fadingTile waits for all that is solid to be drawn.
type fadingTile struct {
	batch
	geometry drawable
	pass     pass
	state    gl.State
}

// fade takes a tile that the pass in use shows only in part. One that is translucent anyway is thinned by its own shader.
func (r *Renderer) fade(l *layer, b batch) {
	if b.firstIndex == b.endIndex {
		return
	}
	switch r.state.Blend {
	case gl.Replace:
		r.fading = append(r.fading, fadingTile{batch: b, geometry: l.geometry, pass: r.pass, state: r.state})
	case gl.Over, gl.Premultiplied:
		r.setFaded(1 - b.presence)
		r.drawIndices(l.geometry, b.firstIndex, b.endIndex-b.firstIndex)
	case gl.ByOpacity, gl.Brightest:
		// This pass goes over another, which has the tile.
	}
}

// drawFading draws the tiles and the copies that have been left for it. It follows the sky.
func (r *Renderer) drawFading(s *Set, state gl.State) {
	r.drawFadingTiles(s, 0)
	r.drawFadingCopies(state)
}

// drawFadingTiles draws the farthest first. It passes over so many that have waited longest.
func (r *Renderer) drawFadingTiles(s *Set, passedOver int) {
	tiles := r.fading[passedOver:]
	slices.SortStableFunc(tiles, func(a, b fadingTile) int { return cmp.Compare(b.distance, a.distance) })
	for _, t := range tiles {
		switch t.pass {
		case signPass:
			s.signs.Bind(pictureUnit)
		case crownPass:
			r.bindCrowns(s)
		}
		r.use(t.pass, fadedTo(t.presence, t.state))
		r.drawIndices(t.geometry, t.firstIndex, t.endIndex-t.firstIndex)
	}
	clear(tiles)
	r.fading = r.fading[:passedOver]
}

// fadedTo eases an opacity in and out, since a little of something bright shows a long way.
func fadedTo(presence float32, state gl.State) gl.State {
	state.Blend = gl.ByOpacity
	state.Opacity = presence * presence * (3 - 2*presence)
	return state
}
