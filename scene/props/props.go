// Package props stands furniture and other things in a world by name. Each has a built-in model here, and the renderer draws its scan
// instead if that is installed. Both have the size that [prop.Kinds] gives.
package props

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/assets/prop"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

type vec = mgl32.Vec3

// Place adds a prop to a world. It stands on its origin and faces north, so [mesh.Placed] makes a transform for it.
func Place(world *render.World, name prop.Name, place mgl32.Mat4) {
	world.Copies = append(world.Copies, render.Copy{Model: models()[name], Place: place})
}

var (
	oak    = render.SolidPaint{Color: mesh.RGB(0x4c3420), Material: material.Planks, Gloss: 70}.Pack()
	deal   = render.Matte(material.Planks, mesh.RGB(0x70563a))
	brass  = render.SolidPaint{Color: mesh.RGB(0xb08c40), Gloss: 175, Metal: 200}.Pack()
	iron   = render.SolidPaint{Color: mesh.RGB(0x26282a), Gloss: 110}.Pack()
	wax    = mesh.Paint{Color: mesh.RGB(0xd8ccac)}
	velvet = mesh.Paint{Color: mesh.RGB(0x581c20)}
	marble = render.SolidPaint{Color: mesh.RGB(0xb4b0a4), Gloss: 90}.Pack()
)

// builders each make a prop of about the right shape, which is then stretched to its size.
var builders = map[prop.Name]func(*mesh.Mesh){
	prop.Table:      func(m *mesh.Mesh) { addTable(m, prop.KindOf(prop.Table).Size) },
	prop.SideTable:  func(m *mesh.Mesh) { addTable(m, prop.KindOf(prop.SideTable).Size) },
	prop.Sofa:       addSofa,
	prop.Commode:    addCommode,
	prop.Lantern:    addLantern,
	prop.Vase:       addVase,
	prop.Barrel:     addBarrel,
	prop.Crate:      addCrate,
	prop.Statue:     addStatue,
	prop.Bust:       func(m *mesh.Mesh) { addBust(m, marble, vec{}) },
	prop.CoveredCar: addCoveredCar,
	prop.Weeds:      addWeeds,
}

var models = sync.OnceValue(func() map[prop.Name]*render.Model {
	built := map[prop.Name]*render.Model{}
	for _, kind := range prop.Kinds {
		// A larger thing is seen from farther.
		form := render.Form{Reach: 40 + 25*kind.Size.Len()}
		if kind.Name == prop.Weeds {
			form = render.Form{Reach: 7, Fine: true, Shadowless: true}
		}
		builders[kind.Name](&form.Solid)
		fit(&form.Solid, kind.Size)
		built[kind.Name] = &render.Model{Prop: kind.Name, Forms: []render.Form{form}}
	}
	return built
})

// fit stands a mesh on the origin, and stretches it to a size.
func fit(m *mesh.Mesh, size vec) {
	low, high := m.Bounds()
	foot := mesh.AtHeight(low.Add(high).Mul(0.5), low.Y())
	extent := high.Sub(low)
	stretch := mgl32.Scale3D(size.X()/extent.X(), size.Y()/extent.Y(), size.Z()/extent.Z())
	var fitted mesh.Mesh
	fitted.Append(m, stretch.Mul4(mgl32.Translate3D(foot.Mul(-1).Elem())))
	*m = fitted
}
