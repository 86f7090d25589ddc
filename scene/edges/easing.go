package edges

// heldShare is how much of its change a pixel on an edge leaves for the pictures that follow.
const heldShare = wholeShare * 2 / 5

// ease holds back the pixels on an edge that have changed since the last picture.
func (b *band) ease() {
	for _, i := range b.mixed {
		b.measureOne(int(i))
	}
	if len(b.shown) > 0 {
		width := b.size.X
		for first := width; first+wordPixels <= width*(b.size.Y-1); first += wordPixels {
			here, last := b.brightness.word(first), b.shown.word(first)
			if last.brighterThan(here)|here.brighterThan(last) != 0 {
				b.easeWord(first, here, last)
			}
		}
	}
	b.brightness, b.shown = b.shown, b.brightness
}

func (b *band) easeWord(first int, here, last word) {
	waiting := ^flags(0)
	for _, aside := range [...]int{-1, 1, -b.size.X, b.size.X} {
		beside := b.brightness.word(first + aside)
		darkened := last.brighterThan(here) & beside.brighterThan(here)
		brightened := here.brighterThan(last) & here.brighterThan(beside)
		changed := (darkened | brightened) & waiting
		waiting &^= changed
		for ; changed != 0; changed = changed.withoutFirst() {
			b.holdBack(first+changed.first(), aside)
		}
	}
}

// holdBack mixes a pixel with a neighbour, which differs from it in the way that it did itself in the last picture.
func (b *band) holdBack(i, aside int) {
	p := b.brightness
	toLast := int32(b.shown[i]) - int32(p[i])
	toNeighbour := int32(p[i+aside]) - int32(p[i])
	// The neighbour may have been held back itself, or lie at the other end of a row.
	if toLast*toNeighbour <= 0 || b.wraps(i, aside) {
		return
	}
	b.mix(i, i+aside, int(min(heldShare*toLast/toNeighbour, heldShare)))
	b.measureOne(i)
}

func (b *band) wraps(i, aside int) bool {
	return (aside == 1 || aside == -1) && uint32(max(i, i+aside))%uint32(b.size.X) == 0
}
