package edges

// A slanting edge is a flight of steps. Each is a run of pixels that are all brighter than those beside them. The true edge is taken to
// pass through the middle of the riser at each end, and the pixels that it cuts are mixed with their neighbours across it.

// step is one that runs along a row, or down a column.
type step struct {
	// bright and dark are its first pixels.
	bright, dark int
	// along leads from a pixel to the next.
	along int
	// before and after count the band's pixels in its line: those before its first, and all the others.
	before, after int
}

func (b *band) smoothSteps() {
	width, height := b.size.X, b.size.Y
	p := b.brightness
	for y := range height {
		for x := 0; x < width; x += wordPixels {
			first := y*width + x
			here := p.word(first)
			if y+1 < height {
				if below := p.word(first + width); here.brighterThan(below)|below.brighterThan(here) != 0 {
					b.smoothLevelSteps(first, first+width, x)
					b.smoothLevelSteps(first+width, first, x)
				}
			}
			if right := p.word(first + 1); here.brighterThan(right)|right.brighterThan(here) != 0 {
				b.smoothUprightSteps(first, first+1, x, y)
				b.smoothUprightSteps(first+1, first, x, y)
			}
		}
	}
}

// smoothLevelSteps smooths those that begin in two words, of which one lies above the other.
func (b *band) smoothLevelSteps(bright, dark, x int) {
	p := b.brightness
	starts := p.word(bright).brighterThan(p.word(dark))
	goingOn := starts << 8
	if x > 0 {
		goingOn = p.word(bright - 1).brighterThan(p.word(dark - 1))
	}
	starts &^= goingOn
	for starts &= p.worthSmoothing(bright, dark, 1); starts != 0; starts = starts.withoutFirst() {
		if i := starts.first(); x+i < b.size.X {
			b.smoothStep(step{bright: bright + i, dark: dark + i, along: 1, before: x + i, after: b.size.X - x - i})
		}
	}
}

// smoothUprightSteps smooths those that begin in two words, of which one lies a pixel to the side of the other.
func (b *band) smoothUprightSteps(bright, dark, x, y int) {
	p, width := b.brightness, b.size.X
	starts := p.word(bright).brighterThan(p.word(dark))
	if y > 0 {
		starts &^= p.word(bright - width).brighterThan(p.word(dark - width))
	}
	if y+1 < b.size.Y {
		starts &= p.worthSmoothing(bright, dark, width)
	}
	for ; starts != 0; starts = starts.withoutFirst() {
		if i := starts.first(); x+i+1 < width {
			b.smoothStep(step{bright: bright + i, dark: dark + i, along: width, before: y, after: b.size.Y - y})
		}
	}
}

// worthSmoothing leaves out the faint steps of one pixel. A town seen from above is full of them, and their ramps would hardly show.
func (p plane) worthSmoothing(bright, dark, along int) flags {
	strong := p.word(bright).brighterBy(2*leastContrast, p.word(dark))
	longer := p.word(bright + along).brighterThan(p.word(dark + along))
	return strong | longer
}

func (b *band) smoothStep(s step) {
	p := b.brightness
	length := 1
	for length < s.after && p[s.bright+length*s.along] >= p[s.dark+length*s.along]+leastContrast {
		length++
	}
	if s.before > 0 {
		b.smoothEnd(s.bright, s.dark, s.along, length)
	}
	if length < s.after {
		toLast := (length - 1) * s.along
		b.smoothEnd(s.bright+toLast, s.dark+toLast, -s.along, length)
	}
}

// smoothEnd lays a ramp from the pixels at one end of a step toward its middle.
func (b *band) smoothEnd(bright, dark, inward, length int) {
	const longestStep = 64
	p := b.brightness
	// The edge cuts the side that is unlike what lies beyond the end.
	cut, other := bright, dark
	if p[bright-inward]+p[dark-inward] > p[bright]+p[dark] {
		cut, other = dark, bright
	}
	if length == 1 {
		// The ramp is a triangle over half of the pixel. Specks are dimmed in the same way.
		b.mix(cut, other, wholeShare/8)
		return
	}
	if length > 2 && !p.hasRiser(cut, other, inward) {
		return
	}
	// The share falls from a half at the end to nothing at the middle.
	length = min(length, longestStep)
	for i := range length / 2 {
		b.mix(cut+i*inward, other+i*inward, wholeShare*(length-1-2*i)/(2*length))
	}
}

// hasRiser reports whether an edge moves over by one pixel at the end of a step. A corner does not, nor an edge that is smooth already.
func (p plane) hasRiser(cut, other, inward int) bool {
	beyond := cut - inward
	nextStep := beyond + cut - other
	if nextStep < 0 || nextStep >= len(p)-wordPixels {
		return false
	}
	contrast := int(p[other]) - int(p[cut])
	ofRiser := int(p[beyond]) - int(p[cut])
	ofNextStep := int(p[beyond]) - int(p[nextStep])
	// Multiplying by the contrast gives each of them its sign.
	return 8*ofRiser*contrast >= 5*contrast*contrast && 3*ofNextStep*contrast >= contrast*contrast
}
