package render

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
	"stiny/assets/prop"
	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// stock is a model that has been uploaded, with its copies.
type stock struct {
	forms  []form
	groups []copyGroup
	extent extent
	// textures are those of its scan.
	textures []gl.Texture
}

type form struct {
	reach      float32
	fine       bool
	shadowless bool
	pieces     []piece
}

// piece is the triangles of a form that one pass draws.
type piece struct {
	pass     pass
	geometry *geometry
	// maps are a scan's colours, normals, and roughness with metal.
	maps [3]gl.Texture
}

type placedCopy struct {
	// entry is its place, with its tint in the last row. The last element is set for each draw.
	entry mgl32.Mat4
	// radius is that of a ball about its origin that holds it.
	radius float32
	// isHidden is what rounds.go last found.
	isHidden bool
}

// uploadStocks lets go of the world's copies. The textures of scans are shrunk to a side.
func uploadStocks(world *World, scanSide int) []stock {
	var stocks []stock
	var radii []float32
	var copies [][]placedCopy
	indexOf := map[*Model]int{}
	for _, c := range world.Copies {
		if _, known := indexOf[c.Model]; !known {
			uploaded := uploadModel(c.Model, world.Scans, scanSide)
			indexOf[c.Model] = len(stocks)
			copies = append(copies, nil)
			stocks = append(stocks, uploaded)
			radii = append(radii, c.Model.radius())
		}
		i := indexOf[c.Model]
		copies[i] = append(copies[i], placeCopy(c, radii[i]))
	}
	for i := range stocks {
		// A copy has no spare room.
		stocks[i].groups = groupCopies(slices.Clone(copies[i]))
	}
	world.Copies = nil
	return stocks
}

func placeCopy(c Copy, modelRadius float32) placedCopy {
	placed := placedCopy{entry: c.Place, radius: modelRadius * mgl32.ExtractMaxScale(c.Place)}
	placed.entry.SetRow(3, mgl32.Vec4{float32(c.Tint[0]) / 255, float32(c.Tint[1]) / 255, float32(c.Tint[2]) / 255, 1})
	return placed
}

func (c *placedCopy) origin() mgl32.Vec3 { return mgl32.Vec3(c.entry[12:15]) }

// radius leaves room for the wind, and for a scan that is a little larger.
func (m *Model) radius() float32 {
	const margin = 1.2
	var farthest float32
	for _, part := range m.Forms[0].meshes() {
		for _, v := range part.Vertices {
			farthest = max(farthest, v.Position.Len())
		}
	}
	return margin * farthest
}

// meshes lists them in the order of formPasses.
func (f *Form) meshes() [3]*mesh.Mesh { return [...]*mesh.Mesh{&f.Solid, &f.Wood, &f.Leaves} }

var formPasses = [...]pass{copySolidPass, woodPass, leavesPass}

func uploadModel(m *Model, scans Scans, scanSide int) stock {
	if m.Prop != "" && scans != nil {
		if scan := scans.Prop(m.Prop); scan != nil {
			return uploadScan(m, scan, scanSide)
		}
	}
	var uploaded stock
	for i := range m.Forms {
		from := &m.Forms[i]
		f := form{reach: from.Reach, fine: from.Fine, shadowless: from.Shadowless}
		for k, part := range from.meshes() {
			if len(part.Indices) > 0 {
				f.pieces = append(f.pieces, piece{pass: formPasses[k], geometry: gl.NewGeometry(part.Vertices, part.Indices)})
				uploaded.extent.includeAll(part.Vertices, formPasses[k] == leavesPass)
			}
		}
		uploaded.forms = append(uploaded.forms, f)
	}
	return uploaded
}

// uploadScan gives the far form of a scan the reach of the model that it stands in for.
func uploadScan(m *Model, scan *model.Model, side int) stock {
	const nearReach = 9
	last := &m.Forms[len(m.Forms)-1]
	uploaded := stock{forms: make([]form, prop.NodeCount)}
	uploaded.forms[prop.NearNode] = form{reach: min(nearReach, last.Reach/2), fine: last.Fine, shadowless: last.Shadowless}
	uploaded.forms[prop.FarNode] = form{reach: last.Reach, fine: last.Fine, shadowless: last.Shadowless}
	maps := make([][3]gl.Texture, len(scan.Materials))
	for i, material := range scan.Materials {
		for slot, texture := range []*model.Texture{material.ColorMap, material.NormalMap, material.MetalRoughMap} {
			maps[i][slot] = uploadScanMap(scan, texture, side, plainMaps[slot])
			uploaded.textures = append(uploaded.textures, maps[i][slot])
		}
	}
	for i, node := range scan.Nodes {
		for _, primitive := range node.Primitives {
			material := scan.Materials[primitive.Material]
			vertices := scanVertices(primitive, material)
			uploaded.extent.includeAll(vertices, false)
			geometry := gl.NewGeometry(vertices, primitive.Indices)
			part := piece{pass: scanPass, geometry: geometry, maps: maps[primitive.Material]}
			uploaded.forms[i].pieces = append(uploaded.forms[i].pieces, part)
		}
	}
	return uploaded
}

// plainMaps are a grey, a flat normal, and a rough surface.
var plainMaps = [...]mesh.Color{mesh.RGB(0x808080), mesh.RGB(0x8080ff), mesh.RGB(0xffc000)}

// uploadScanMap makes one plain pixel of a map that is missing or damaged.
func uploadScanMap(scan *model.Model, texture *model.Texture, side int, plain mesh.Color) gl.Texture {
	if texture != nil {
		if img, err := scan.Images[texture.Image].Decode(side, false); err == nil {
			uploaded := gl.NewTexture(img.Rect.Size(), img.Pix, gl.Repeated)
			uploaded.Filter(1)
			return uploaded
		}
	}
	return gl.NewTexture(image.Pt(1, 1), plain[:], gl.Repeated)
}

func scanVertices(primitive model.Primitive, material model.Material) []mesh.Vertex {
	paint := SolidPaint{Color: mesh.RGB(0xffffff), Metal: uint8(255 * material.Metallic)}.Pack()
	var m mesh.Mesh
	for _, v := range primitive.Vertices {
		m.Add(v.Position, v.Normal, v.UV, paint)
	}
	return m.Vertices
}

func (s *stock) free() {
	for _, f := range s.forms {
		for _, p := range f.pieces {
			p.geometry.Delete()
		}
	}
	for _, texture := range s.textures {
		texture.Delete()
	}
}
