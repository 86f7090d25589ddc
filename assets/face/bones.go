package face

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
)

// boneMove is what a shape at its fullest does to one of Rocketbox's face bones.
type boneMove struct {
	name string
	// millimetres are to the person's left, up and ahead.
	millimetres mgl32.Vec3
	// tilt turns the bone's front down, in radians.
	tilt float32
}

func slide(name string, left, up, ahead float32) boneMove {
	return boneMove{name: name, millimetres: mgl32.Vec3{left, up, ahead}}
}

// onRight mirrors the moves of the bones on the left, and leaves out those of the middle.
func onRight(moves ...boneMove) []boneMove {
	var mirrored []boneMove
	for _, move := range moves {
		if name, isLeft := strings.CutPrefix(move.name, "L"); isLeft {
			left, up, ahead := move.millimetres.Elem()
			mirrored = append(mirrored, slide("R"+name, -left, up, ahead))
		}
	}
	return mirrored
}

func onBothSides(moves ...boneMove) []boneMove { return slices.Concat(moves, onRight(moves...)) }

var (
	leftSmile = []boneMove{
		slide("LMouthCorner", 8, 9, -6), slide("LUpperlip", 2, 2, -2), slide("LMouthBottom", 3, 1, -2),
		slide("LCaninus", 3, 6, 0), slide("LCheek", 2, 3, 1), slide("LMasseter", 3, 4, 0),
	}
	leftBlink = []boneMove{slide("LEyeBlinkTop", 0, -13.2, 3.2), slide("LEyeBlinkBottom", 0, 4, 0.5)}
	leftBrow  = []boneMove{slide("LOuterEyebrow", 0, 5, 0), slide("LInnerEyebrow", 0, 2.5, 0)}
)

// boneMoves keeps to about the reach that the bones have in Rocketbox's own clips.
var boneMoves = [ShapeCount][]boneMove{
	JawOpen: onBothSides(boneMove{name: "MJaw", tilt: 0.095}, slide("MUpperLip", 0, 1, 0), slide("LMouthCorner", -1, -3, 0)),
	Pucker: onBothSides(
		slide("LMouthCorner", -10, 0, 7), slide("MUpperLip", 0, 1.5, 5), slide("MBottomLip", 0, -2, 5),
		slide("LUpperlip", -3, 0.5, 5), slide("LMouthBottom", -3, -1, 5), slide("LMasseter", -3, 0, 2),
	),
	Stretch: onBothSides(
		slide("LMouthCorner", 6, 1, -4), slide("MUpperLip", 0, 1.5, -1), slide("MBottomLip", 0, -2.5, -1),
		slide("LUpperlip", 2, 1.5, -1), slide("LMouthBottom", 2, -2.5, -1),
	),
	SmileLeft:  leftSmile,
	SmileRight: onRight(leftSmile...),
	Grin: onBothSides(
		slide("MUpperLip", 0, 3, -1), slide("LUpperlip", 0, 3, -1), slide("MBottomLip", 0, -3, -1), slide("LMouthBottom", 0, -3, -1),
	),
	Frown: onBothSides(slide("LMouthCorner", 1, -6, -1), slide("MBottomLip", 0, 1, 2), slide("LCaninus", 0, -2, 0)),

	BlinkLeft:  leftBlink,
	BlinkRight: onRight(leftBlink...),
	EyesWide:   onBothSides(slide("LEyeBlinkTop", 0, 2.8, 0), slide("LEyeBlinkBottom", 0, -1.5, 0)),
	Squint:     onBothSides(slide("LEyeBlinkBottom", 0, 6, 0.5), slide("LEyeBlinkTop", 0, -1, 0), slide("LCheek", 0, 3, 1)),

	InnerBrowsUp: onBothSides(slide("MMiddleEyebrow", 0, 7, 0), slide("LInnerEyebrow", -1, 5, 0), slide("LOuterEyebrow", 0, -1.5, 0)),
	BrowUpLeft:   leftBrow,
	BrowUpRight:  onRight(leftBrow...),
	BrowsDown:    onBothSides(slide("MMiddleEyebrow", 0, -6, 1.5), slide("LInnerEyebrow", -3, -4.5, 1), slide("LOuterEyebrow", -1, 1, 0)),
}

// boneDrive is what a shape at its fullest does to one of a rig's bones.
type boneDrive struct {
	shape  Shape
	metres mgl32.Vec3
	tilt   float32
}

// drivesOfBone returns what some shapes do to the node of a name, such as "Bip01 MJaw".
func drivesOfBone(nodeName string, shapes []Shape) []boneDrive {
	lastWord := nodeName[strings.LastIndexAny(nodeName, " _:")+1:]
	var drives []boneDrive
	for _, shape := range shapes {
		for _, move := range boneMoves[shape] {
			if strings.EqualFold(move.name, lastWord) {
				drives = append(drives, boneDrive{shape: shape, metres: move.millimetres.Mul(0.001), tilt: move.tilt})
			}
		}
	}
	return drives
}
