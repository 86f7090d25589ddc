package figure

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// Landmarks of the head. It is a dome from domeY up.
const (
	chinY    = 1.562
	mouthY   = 1.609
	noseY    = 1.641
	eyeY     = 1.678
	eyeX     = 0.034
	browY    = 1.698
	domeY    = 1.705
	headTopY = 1.8
)

// skullProfile has the columns height, half the width, the Z of the front, and the Z of the back.
func (l *Look) skullProfile() profile {
	jaw := l.bySex(0.93, 0.85) + 0.055*l.Girth + 0.055*l.Jaw
	chin := l.bySex(0.002, -0.001) + 0.002*l.Jaw
	return profile{
		{chinY, 0.004, 0.056, 0.04},
		{chinY + 0.004, 0.024 * jaw * jaw, 0.076 + chin, 0.016},
		{chinY + 0.018, 0.047 * jaw, 0.086 + chin, -0.008},
		{mouthY, 0.0665 * jaw, 0.089, -0.045},
		{noseY, curve.Lerp(0.0745, 0.076*jaw, 0.35), 0.091, -0.082},
		{eyeY, 0.0765, 0.091, -0.097},
		{domeY, 0.077, 0.093, -0.102},
		{headTopY, 0.077, 0.093, -0.102},
	}
}

func headPoint(position, color vec) point {
	return point{position: position, color: color, weights: boundTo(humanoid.Head)}
}

// skullAt returns the level section of the skull at a height.
func (b *builder) skullAt(y float32) (halfWidth, halfDepth, middle float32) {
	const fullness = 2.35
	halfWidth, front, back := b.skull.at(min(y, domeY)).Elem()
	upDome := mgl32.Clamp((y-domeY)/(headTopY-domeY), 0, 0.9999)
	narrowing := curve.Sqrt(1 - float32(math.Pow(float64(upDome), fullness)))
	return halfWidth * narrowing, (front - back) / 2 * narrowing, (front + back) / 2
}

// onSkull returns the bare skull at a turn from the front and a height, lifted off it.
func (b *builder) onSkull(turn, y, lift float32) vec {
	halfWidth, halfDepth, middle := b.skullAt(y)
	sin, cos := curve.Sin(turn), curve.Cos(turn)
	if cos > 0 {
		// The front corners are pushed out, which flattens the face most where the eyes are.
		halfDepth *= 1 + (0.1+0.22*curve.Bell(y-eyeY+0.005, 0.045))*sin*sin
	}
	upward := mgl32.Clamp((y-domeY)/(headTopY-domeY), 0, 1)
	sideways := lift * curve.Sqrt(1-upward*upward)
	return vec{(halfWidth + sideways) * sin, y + lift*upward, middle + (halfDepth+sideways)*cos}
}

// onHead is onSkull with the features of the face. It runs smoothly over the openings of the eyes and the mouth.
func (b *builder) onHead(turn, y float32) vec {
	position := b.onSkull(turn, y, 0)
	inFront := curve.Smoothstep(0, 0.4, curve.Cos(turn))
	if inFront > 0 {
		x := mgl32.Abs(position.X())
		position[model.Z] = overEyeball(x, y, position.Z()+b.relief(x, y)*inFront)
	}
	return position
}

// turnOf is the turn at which the face is a distance to the left of the nose.
func (b *builder) turnOf(x, y float32) float32 {
	halfWidth, _, _ := b.skullAt(y)
	return curve.Asin(x / halfWidth)
}

// skinAt returns the skin at a turn and a height, with no colour.
func (b *builder) skinAt(turn, y float32) spot {
	position := b.onHead(turn, y)
	s := spot{point: headPoint(position, vec{}), flesh: flesh{under: position}}
	b.bindToMouth(&s)
	b.bindToLids(&s)
	return s
}

// onFace returns a spot that lies ahead of the skin by a lift, and moves with it.
func (b *builder) onFace(x, y, lift float32, color vec) spot {
	s := b.skinAt(b.turnOf(x, y), y)
	s.position[model.Z] += lift
	s.color = color
	return s
}

// relief is how far the features stand out of the skull. Both halves of the face are alike, and x is never negative.
func (b *builder) relief(x, y float32) float32 {
	socket := -0.005 * curve.Bell(x-eyeX+0.004, 0.022) * curve.Bell(y-eyeY, 0.014)
	brow := b.bySex(0.0035, 0.001) * curve.Bell(x-0.026, 0.03) * curve.Bell(y-browY, 0.009)
	cheek := (b.bySex(0.003, 0.0045) + 0.002*b.Girth) * curve.Bell(x-0.04, 0.02) * curve.Bell(y-1.642, 0.019)
	fold := -0.0016 * b.smileLine(x, y)
	chin := b.bySex(0.006, 0.005) * curve.Bell(x, b.bySex(0.022, 0.016)) * curve.Bell(y-chinY-0.015, 0.012)
	return b.nose(x, y) + b.lipRelief(x, y) + socket + brow + cheek + fold + chin
}

func (b *builder) noseSize() float32 { return b.bySex(1.03, 0.86) + 0.15*b.Nose }

// nose is a ridge that ends in a ball, with a wing on each side.
func (b *builder) nose(x, y float32) float32 {
	size := b.noseSize()
	// lump is round, and falls away more steeply than a bell.
	lump := func(fromX, fromY, radius float32) float32 {
		distance := vec{fromX, fromY}.Len() / radius
		return curve.Bell(distance*curve.Sqrt(curve.Sqrt(distance)), 1)
	}
	down := mgl32.Clamp((eyeY+0.01-y)/(eyeY+0.01-noseY), 0, 1)
	rising := curve.Lerp(down*down, down, mgl32.Clamp(b.bySex(0.75, 0.4)+0.5*b.Nose, 0, 1))
	ridge := 0.0165 * rising * lump(x, 1.3*max(noseY+0.002-y, 0), curve.Lerp(0.008, 0.0115*size, down))
	ball := 0.0135 * lump(x, 1.1*(y-noseY-0.001), 0.0112*size)
	wing := 0.0085 * lump(x-0.0122*size, y-noseY+0.0015, 0.007*size)
	bridge := 0.003 * curve.Bell(x, 0.01) * curve.Bell(y-eyeY, 0.02)
	return size*vec{ridge, ball, wing}.Len() + bridge
}

// smileLine is the fold from the nose to the corner of the mouth, which deepens with age.
func (b *builder) smileLine(x, y float32) float32 {
	down := (noseY - y) / (noseY - mouthY)
	along := 0.02 + 0.014*curve.Sqrt(down)
	return (0.15 + b.Age) * curve.Bell(x-along, 0.0042) * curve.Bell(down-0.5, 0.5)
}

// complexion is warmer on the cheeks and nose, and darker in the hollows, which no shadow map is fine enough to shade.
func (b *builder) complexion(position vec) vec {
	x, y := mgl32.Abs(position.X()), position.Y()
	inFront := curve.Smoothstep(0, 0.05, position.Z())
	size := b.noseSize()

	cheek := b.bySex(0.45, 0.8) * curve.Bell(x-0.046, 0.02) * curve.Bell(y-1.643, 0.018)
	noseTip := 0.55 * curve.Bell(x, 0.014) * curve.Bell(y-noseY, 0.012)
	blush := inFront * (cheek + noseTip)

	nostril := 0.75 * curve.Bell(x-0.009*size, 0.0035) * curve.Bell(y-noseY+0.0065*size, 0.0018)
	underNose := 0.1 * curve.Bell(x, 0.016*size) * curve.Bell(y-noseY+0.009*size, 0.004)
	underLip := 0.25 * curve.Bell(x, 0.014) * curve.Bell(y-mouthY+0.0125, 0.004)
	underJaw := 0.3 * curve.Smoothstep(chinY+0.008, chinY, y)
	hollows := nostril + underNose + underLip + 0.2*b.smileLine(x, y) + b.shadeOfLids(x, y)
	shadow := min(inFront*hollows+underJaw, 0.9)
	if b.HatStyle != "" {
		shadow = curve.Lerp(shadow, 0.35, curve.Smoothstep(browY, 1.74, y))
	}

	red, green, blue := b.skinColor().Elem()
	// A shadow on skin is warm.
	color := vec{red * (1 - 0.85*shadow), green * (1 - shadow) * (1 - 0.3*blush), blue * (1 - shadow) * (1 - 0.24*blush)}
	return b.paintLips(x, y, inFront, b.paintStubble(position, color))
}

// skinColor deepens fair skin, which bright light would turn pale.
func (b *builder) skinColor() vec {
	red, green, blue := b.Skin.linear().Elem()
	fair := curve.Smoothstep(0.2, 0.5, red)
	return vec{0.88 * red, curve.Lerp(0.95, 0.79, fair) * green, curve.Lerp(0.95, 0.75, fair) * blue}
}

// addHead makes the skin of the head as one patch. Its rows follow the lips and the lids, so that both have clean edges and can part.
func (b *builder) addHead() {
	turns := b.headTurns()
	var spots [][]spot
	for column, turn := range turns {
		for row, y := range b.headHeights(turn) {
			if column == 0 {
				spots = append(spots, make([]spot, len(turns)))
			}
			s := b.skinAt(turn, y)
			s.color = b.complexion(s.position)
			spots[row][column] = s
		}
	}
	for _, row := range []int{lowerLidRow, lowerLidRow + 1} {
		for column := range turns {
			b.tuckLid(&spots[row][column])
		}
	}
	b.addSpots(patch{material: skin, spots: spots, isOpen: func(row, column int) bool {
		turn := mgl32.Abs(turns[column]+turns[column+1]) / 2
		alongEye := alongEye(b.levelX(turn, eyeY))
		return row == lowerLipRow && b.levelX(turn, mouthY) < b.mouthHalfWidth() || row == lowerLidRow && alongEye > 0 && alongEye < 1
	}})
	b.addSurface(grid{material: skin, columns: 14, rows: 5}, b.neck)
}

// levelX is how far from the nose a turn is at a height. All that is behind the ears is as far as they are.
func (b *builder) levelX(turn, y float32) float32 {
	halfWidth, _, _ := b.skullAt(y)
	return halfWidth * curve.Sin(min(mgl32.Abs(turn), 0.25))
}

// headTurns goes from the nape round to the nape, through each corner of the eyes and the mouth.
func (b *builder) headTurns() []float32 {
	left := stepThrough(0,
		stretch{8, b.turnOf(eyeX-eyeHalfWidth, eyeY)},
		stretch{6, b.turnOf(b.mouthHalfWidth(), mouthY)},
		stretch{7, b.turnOf(eyeX+eyeHalfWidth, eyeY)},
		stretch{3, 0.15}, stretch{3, 0.25}, stretch{4, 0.5},
	)
	var right []float32
	for _, turn := range slices.Backward(left[1:]) {
		right = append(right, -turn)
	}
	return append(right, left...)
}

// The rows of the head at which the mouth and the eyes open, as headHeights counts them.
const (
	lowerLipRow = 14
	lowerLidRow = 40
)

// headHeights gives the rows of the head at a turn.
func (b *builder) headHeights(turn float32) []float32 {
	mouth := b.lipsAt(b.levelX(turn, mouthY))
	lowerLid, upperLid := b.lidsAt(b.levelX(turn, eyeY))
	return stepThrough(chinY,
		stretch{1, chinY + 0.001}, stretch{1, chinY + 0.004}, stretch{3, chinY + 0.018},
		stretch{4, mouth.bottom - lipBorder}, stretch{1, mouth.bottom}, stretch{3, mouth.line - 0.0009}, stretch{1, mouth.line - slit},
		stretch{1, mouth.line + slit}, stretch{1, mouth.line + 0.0009}, stretch{2, mouth.top}, stretch{1, mouth.top + lipBorder},
		stretch{4, noseY - 0.013}, stretch{9, noseY + 0.004},
		stretch{4, lowerLid - 0.007}, stretch{3, lowerLid - lidRim}, stretch{1, lowerLid},
		stretch{1, upperLid}, stretch{1, upperLid + lidRim}, stretch{4, upperLid + 0.0065},
		stretch{6, 1.715}, stretch{4, 1.775}, stretch{2, 1.795}, stretch{1, headTopY},
	)
}

func (b *builder) neck(u, v float32) point {
	y := curve.Lerp(1.47, 1.63, v)
	radius := b.bySex(0.047, 0.039) + 0.005*b.Girth
	middle := curve.Lerp(-0.018, -0.008, v)
	return point{
		position: vec{radius * curve.Sin(u), y, radius*curve.Cos(u) + middle},
		color:    b.skinColor().Mul(curve.Lerp(0.9, 0.5, v)),
		weights: boundTo(humanoid.UpperChest).
			blend(humanoid.Neck, curve.Smoothstep(1.47, 1.53, y)).
			blend(humanoid.Head, curve.Smoothstep(1.54, 1.6, y)),
	}
}
