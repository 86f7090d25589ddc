package figure

import (
	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
)

const goldWire Color = 0xc8a050

// addGlasses adds one side's half of them. They are of wire, unless the look has frames.
func (b *builder) addGlasses(side humanoid.Side) {
	material, color, radius := brass, goldWire, float32(0.001)
	if b.Frames != notWorn {
		material, color, radius = leather, b.Frames, 0.0022
	}
	eyes, front, head := b.body.Eyes, b.body.Brow, b.body.Head
	eye := b.body.EyeX
	onFrame := func(x, y, z float32) point {
		return headPoint(vec{side.Sign() * x, eyes + y, front + z}, color.linear())
	}
	rim := func(v float32) point {
		return onFrame(eye+0.0225*curve.Sin(v), -0.001+0.0195*curve.Cos(v), 0.007-0.006*curve.Sin(v))
	}
	bridge := func(v float32) point {
		return onFrame((eye-0.022)*v, 0.006-0.003*v*v, 0.013)
	}
	temple := func(v float32) point {
		return onFrame(curve.Lerp(eye+0.022, head.HalfWidth-0.003, curve.Sqrt(v)), 0.004, curve.Lerp(0.001, -0.093, v))
	}
	b.addWire(material, 20, radius, rim)
	b.addWire(material, 3, radius, bridge)
	b.addWire(material, 4, radius, temple)
}
