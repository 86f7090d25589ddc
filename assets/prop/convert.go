package prop

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// The nodes of a converted prop. Each is the whole of it.
const (
	NearNode = iota
	FarNode
	NodeCount
)

// TextureSide is the longest side of a converted prop's images, in pixels.
const TextureSide = 512

// farShare is the share of its triangles that a prop keeps from afar.
const farShare = 0.2

// Convert makes a prop of its scan: turned to the north, fitted to its size, and simplified.
func (k Kind) Convert(scan *model.Model) (*model.Model, error) {
	parts := k.partsOf(scan)
	if len(parts) == 0 {
		return nil, fmt.Errorf("the model has no mesh for the %s", k.Name)
	}
	if err := k.fit(parts); err != nil {
		return nil, err
	}
	corners := 0
	for _, part := range parts {
		corners += len(part.Indices)
	}

	converted := &model.Model{Nodes: []model.Node{model.NewNode("near", model.None), model.NewNode("far", model.None)}}
	near, far := &converted.Nodes[NearNode], &converted.Nodes[FarNode]
	for _, part := range parts {
		material, err := copyMaterial(converted, scan, scan.Materials[part.Material])
		if err != nil {
			return nil, err
		}
		part.Material = len(converted.Materials)
		converted.Materials = append(converted.Materials, material)
		const fewest = 40
		triangles := k.Triangles * len(part.Indices) / corners
		simplified := part.Simplify(max(triangles, fewest))
		near.Primitives = append(near.Primitives, simplified)
		far.Primitives = append(far.Primitives, simplified.Simplify(max(int(farShare*float64(triangles)), fewest)))
	}
	if converted.Check() != nil {
		return nil, fmt.Errorf("nothing is left of the model when it is made into the %s", k.Name)
	}
	return converted, nil
}

// partsOf joins the triangles of each material, turned to the north. It leaves out glass, flames and fringes, whose images have lost
// their alpha, unless the scan has nothing else.
func (k Kind) partsOf(scan *model.Model) []model.Primitive {
	isOpaque := func(p model.Primitive) bool { return scan.Materials[p.Material].Alpha == model.Opaque }
	hasOpaque := slices.ContainsFunc(scan.Nodes, func(n model.Node) bool { return slices.ContainsFunc(n.Primitives, isOpaque) })
	toNorth := mgl32.HomogRotate3DY(math.Pi)
	worlds := scan.Worlds(scan.Rest())
	welders := map[int]*model.Welder{}
	for i, node := range scan.Nodes {
		if k.Node != "" && node.Name != k.Node {
			continue
		}
		place := toNorth.Mul4(worlds[i])
		for _, primitive := range node.Primitives {
			if hasOpaque && !isOpaque(primitive) {
				continue
			}
			if welders[primitive.Material] == nil {
				welders[primitive.Material] = &model.Welder{Primitive: model.Primitive{Material: primitive.Material}}
			}
			for _, index := range primitive.Indices {
				v := primitive.Vertices[index]
				v.Position = mgl32.TransformCoordinate(v.Position, place)
				v.Normal = model.Unit(mgl32.TransformNormal(v.Normal, place))
				welders[primitive.Material].Add(v)
			}
		}
	}
	var parts []model.Primitive
	for _, material := range slices.Sorted(maps.Keys(welders)) {
		parts = append(parts, welders[material].Primitive)
	}
	return parts
}

// fit stands some parts on the origin, and stretches them to the prop's size.
func (k Kind) fit(parts []model.Primitive) error {
	whole := model.Model{Nodes: []model.Node{model.NewNode("", model.None)}}
	whole.Nodes[0].Primitives = parts
	low, high := whole.Bounds(whole.Worlds(whole.Rest()))
	size := high.Sub(low)
	if min(size.X(), size.Y(), size.Z()) <= 0 {
		return errors.New("the model is flat")
	}
	foot := low.Add(high).Mul(0.5)
	foot[model.Y] = low.Y()
	for _, part := range parts {
		for i := range part.Vertices {
			v := &part.Vertices[i]
			for axis := range size {
				stretch := k.Size[axis] / size[axis]
				v.Position[axis] = (v.Position[axis] - foot[axis]) * stretch
				v.Normal[axis] /= stretch
			}
			v.Normal = model.Unit(v.Normal)
		}
	}
	return nil
}

// copyMaterial gives a model small copies of the images of another's material, and returns the material that uses them.
func copyMaterial(into, from *model.Model, material model.Material) (model.Material, error) {
	isCutOut := material.Alpha != model.Opaque
	material.Alpha = model.Opaque
	if material.EmissiveMap != nil {
		// Without its map, the whole surface would glow.
		material.EmissiveMap = nil
		material.Emissive = mgl32.Vec3{}
	}
	for _, slot := range []**model.Texture{&material.ColorMap, &material.NormalMap, &material.MetalRoughMap} {
		if *slot == nil {
			continue
		}
		texture := **slot
		pixels, err := from.Images[texture.Image].Decode(TextureSide, false)
		if err != nil {
			return material, fmt.Errorf("a texture of %q: %w", material.Name, err)
		}
		if isCutOut && slot == &material.ColorMap {
			fillBlack(pixels)
		}
		file, err := model.EncodeImage(pixels, false)
		if err != nil {
			return material, err
		}
		texture.Image = len(into.Images)
		into.Images = append(into.Images, file)
		*slot = &texture
	}
	return material, nil
}

// fillBlack gives the mean colour of the rest to the black that a cut-out has in place of its lost alpha.
func fillBlack(img *image.RGBA) {
	const darkest = 60
	var sum [3]int
	count := 1
	for pixel := range slices.Chunk(img.Pix, 4) {
		if slices.Max(pixel[:3]) >= darkest {
			count++
			for channel := range sum {
				sum[channel] += int(pixel[channel])
			}
		}
	}
	for pixel := range slices.Chunk(img.Pix, 4) {
		if slices.Max(pixel[:3]) < darkest {
			for channel := range sum {
				pixel[channel] = uint8(sum[channel] / count)
			}
		}
	}
}
