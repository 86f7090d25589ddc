package model

// Grain is what a material shows only from close by. A model that is read from a file has none.
type Grain int

// The grains.
const (
	NoGrain Grain = iota
	// Woven has the threads and the stitches of cloth. Its UV must come from [Fabric.UV].
	Woven
	// Strands are cards of hair, which lie over hair that is solid. They run along V.
	Strands
)

// Fabric is a kind of cloth. The twins of these are in the renderer's cloth.glsl.
type Fabric int

// The fabrics.
const (
	Felt Fabric = iota
	Twill
	Tweed
	Knit
)

const (
	// ClothSide is the metres of cloth in one unit of UV.
	ClothSide = 0.55
	// FabricStride is how far apart the fabrics lie along U. It is whole, so a texture that repeats does not show it.
	FabricStride = 16
)

// UV is that of a spot of the fabric. A row of stitches runs where either of its two distances, in metres, is 0.
// One material can so have many fabrics, and still be drawn at once.
func (f Fabric) UV(across, along float32) [2]float32 {
	return [2]float32{float32(f)*FabricStride + across/ClothSide, along / ClothSide}
}
