package render

// Quality trades speed for looks.
type Quality string

// The qualities. Auto stands for what a [Governor] chooses.
const (
	Low    Quality = "low"
	Medium Quality = "medium"
	High   Quality = "high"
	Auto   Quality = "auto"
)

// Qualities lists those that can be drawn, the fastest first.
var Qualities = []Quality{Low, Medium, High}

// preset is what a quality means to the renderer.
type preset struct {
	// fine adds normal maps, soft near shadows, real lamps, contact darkening and bloom.
	fine bool
	// samples is 0 for no multisampling, which only a software renderer goes without.
	samples int
	// rangeScale multiplies the distances at which detail is given up.
	rangeScale float32
	// anisotropy is that of materials, as [gl.Texture.Filter] takes it.
	anisotropy     int
	nearShadowSide int
	// shadowedLamps is how many cast shadows at once, and lampShadowSide the width of each of a lamp's six maps.
	shadowedLamps, lampShadowSide int
	// mirrorDivisor divides the frame's size, to give that of the mirrors.
	mirrorDivisor int
	// smallestMirrored is the size of the least water that has a mirror: its area over its distance squared.
	smallestMirrored float32
	// bakedFrom is how many texels of the baked ground a pixel must span for that to be drawn, or 0 if it never is.
	bakedFrom float32
}

const smoothSamples = 4

var presets = map[Quality]preset{
	Low: {rangeScale: 1, mirrorDivisor: 4, smallestMirrored: 0.25, bakedFrom: 0.4},
	Medium: {
		fine: true, samples: smoothSamples, rangeScale: 3, anisotropy: 1, mirrorDivisor: 4, smallestMirrored: 0.002,
		nearShadowSide: 2048, shadowedLamps: 3, lampShadowSide: 384, bakedFrom: 0.9,
	},
	High: {
		fine: true, samples: smoothSamples, rangeScale: 5.4, anisotropy: 8, mirrorDivisor: 2, smallestMirrored: 0.002,
		nearShadowSide: 4096, shadowedLamps: mostShadowedLamps, lampShadowSide: 640,
	},
}

func presetOf(frame *Frame) preset {
	p := presets[frame.Quality]
	if frame.Studio && !p.fine {
		// A studio needs the near shadow map, which only fine shading reads.
		p = presets[Medium]
		p.samples = 0
	}
	if frame.Still {
		p.samples = smoothSamples
	}
	return p
}
