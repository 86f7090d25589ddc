package figure

import (
	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
)

// Heights on a figure of the standard height, at which a body is measured.
const (
	ankleY     = 0.085
	kneeY      = 0.51
	ThighY     = 0.72
	HipsY      = 0.93
	WaistY     = 1.08
	RibsY      = 1.19
	ChestY     = 1.3
	ShouldersY = 1.408
	// CollarY is the bottom of every collar, and NeckY is within it.
	CollarY = 1.47
	NeckY   = 1.53
	// HatY is the line that a hat sits on.
	HatY = 1.716
)

// The build of a slim man, which the profiles of clothes are drawn for.
const (
	// standardShoulder is how far its joint is from the middle.
	standardShoulder = 0.178
	// standardUpperArm and standardThigh are radii.
	standardUpperArm = 0.049
	standardThigh    = 0.075
)

// ArmDrop is how many degrees below level a body holds its straight arms to be fitted.
const ArmDrop = 60

// Section is a level oval round a body. Middle is its Z.
type Section struct {
	HalfWidth, HalfDepth, Middle float32
}

// Measures are what clothes are cut to. They are of a body that has been scaled to have its shoulder joints at [ShouldersY].
type Measures struct {
	// Joints are where the bones begin. Those of the left side stand for both.
	Joints [humanoid.Bones]vec
	// Eyes is their height, EyeX how far each is from the middle, and Brow the Z of the face between them.
	Eyes, EyeX, Brow float32
	// Each section is taken at the height of its name, and that of the head at [HatY].
	Hips, Waist, Ribs, Chest, Shoulders, Neck, Head Section
	// UpperArm and Thigh are radii, halfway along.
	UpperArm, Thigh float32
	// Heel and Toe are how far a foot reaches ahead of its ankle.
	Heel, Toe float32
	// LongHair falls over the collar.
	LongHair bool
}

func (m *Measures) joint(limb humanoid.Limb) vec { return m.Joints[humanoid.Left.Of(limb)] }

// Height turns a height on the standard figure into that of the same place on this body.
func (m *Measures) Height(y float32) float32 {
	landmarks := [...]struct{ standard, own float32 }{
		{0, 0},
		{ankleY, m.joint(humanoid.Foot).Y()},
		{kneeY, m.joint(humanoid.Shin).Y()},
		{HipsY, m.joint(humanoid.Thigh).Y()},
		{ShouldersY, ShouldersY},
		{chinY, m.Eyes - (eyeY - chinY)},
		{eyeY, m.Eyes},
	}
	i := 1
	for i < len(landmarks)-1 && y > landmarks[i].standard {
		i++
	}
	below, above := landmarks[i-1], landmarks[i]
	return curve.Lerp(below.own, above.own, (y-below.standard)/(above.standard-below.standard))
}

// measures are those of a built-in figure, which has no body under its clothes.
func (l *Look) measures() Measures {
	woman := l.bySex(0, 1)
	neck := l.bySex(0.056, 0.046)
	return l.FillOut(Measures{
		Joints:    l.joints(),
		Eyes:      eyeY,
		EyeX:      eyeX,
		Brow:      0.093,
		LongHair:  l.HairStyle == Long,
		Hips:      Section{0.166, 0.112, -0.004},
		Waist:     Section{0.145 - 0.035*woman, 0.1 - 0.02*woman, 0.005},
		Ribs:      Section{0.154 - 0.03*woman, 0.109 - 0.016*woman, 0.006},
		Chest:     Section{0.168 - 0.028*woman, 0.116 - 0.004*woman, 0.004 + 0.01*woman},
		Shoulders: Section{l.shoulder().X(), 0.094 - 0.012*woman, -0.008},
		Neck:      Section{neck, 1.05 * neck, -0.012},
		Head:      Section{0.085, 0.104, -0.005},
		UpperArm:  standardUpperArm * l.bySex(1, 0.84),
		Thigh:     l.bySex(standardThigh, 0.069),
		Heel:      -0.068 * l.bySex(1, 0.93),
		Toe:       0.215 * l.bySex(1, 0.93),
	}, 1)
}

// FillOut returns a slim body's measures with a share of the look's girth and paunch.
func (l *Look) FillOut(m Measures, share float32) Measures {
	girth, paunch := share*l.Girth, share*l.Paunch
	m.Hips = m.Hips.plus(girth, Section{0.025, 0.03, 0}).plus(paunch, Section{0, 0.016, 0.014})
	m.Waist = m.Waist.plus(girth, Section{0.04, 0.04, 0.015}).plus(paunch, Section{0.012, 0.028, 0.022})
	m.Ribs = m.Ribs.plus(girth, Section{0.03, 0.03, 0.012}).plus(paunch, Section{0.012, 0.022, 0.018})
	m.Chest = m.Chest.plus(girth, Section{0.02, 0.015, 0})
	m.Shoulders = m.Shoulders.plus(girth, Section{0, 0.01, 0})
	m.UpperArm += 0.006 * girth
	return m
}

func (s Section) plus(share float32, more Section) Section {
	return Section{s.HalfWidth + share*more.HalfWidth, s.HalfDepth + share*more.HalfDepth, s.Middle + share*more.Middle}
}
