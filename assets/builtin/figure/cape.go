package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
)

// capeProfile has the columns v, half the width, half the depth, and the height.
var capeProfile = profile{
	{0, 0.41, 0.185, 1.16},
	{0.45, 0.315, 0.152, 1.33},
	{0.7, 0.235, 0.112, 1.455},
	{0.85, 0.16, 0.088, 1.495},
	{1, 0.066, 0.066, 1.52},
}

// addCape hangs from the neck over the upper arms, and is open in front. It is cut away there, so that a raised forearm passes under it.
func (b *builder) addCape() {
	const foldDepth = 0.009
	b.addSurface(grid{material: wool, columns: 48, rows: 14}, func(u, v float32) point {
		hem := curve.Lerp(0.12, 0.56, curve.Smoothstep(-0.4, 0.95, curve.Cos(u)))
		v = curve.Lerp(hem, 1, v)
		halfWidth, halfDepth, y := capeProfile.at(v).Elem()
		gap := curve.Lerp(0.06, 0.085, v)
		turn := curve.Lerp(gap, 1-gap, u)
		fold := curve.Sin(11*turn) * curve.Smoothstep(0.8, 0, v)
		// The profile is for a man of standard build.
		broader := b.body.Shoulders.HalfWidth - standardShoulder + b.body.UpperArm - standardUpperArm
		deeper := max(b.body.Chest.HalfDepth-0.11, 0)
		belowNeck := curve.Smoothstep(1, 0.7, v)
		x := (halfWidth + broader*belowNeck + foldDepth*fold) * curve.Sin(turn)
		middle := curve.Lerp(b.body.Neck.Middle, b.body.Shoulders.Middle, belowNeck)
		z := (halfDepth+deeper*belowNeck+foldDepth*fold)*curve.Cos(turn) + middle
		position := vec{x, b.body.Height(y), z}
		onArm := 0.9 * curve.Smoothstep(0.1, 0.3, mgl32.Abs(x)) * curve.Smoothstep(1.5, 1.36, y)
		return point{
			position: position,
			color:    b.Cape.linear().Mul(1 + 0.16*fold),
			weights: boundTo(humanoid.UpperChest).
				blend(sideOf(position).Of(humanoid.Clavicle), 0.8*curve.Smoothstep(0.08, 0.18, mgl32.Abs(x))).
				blend(sideOf(position).Of(humanoid.UpperArm), onArm),
		}
	})
}
