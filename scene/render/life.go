package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// Life is what goes on in a set by itself. It is drawn over the backdrop, so that can be kept.
type Life struct {
	// Seconds moves the rain and the swarms.
	Seconds float64
	// Rain runs from 0, for none, to 1.
	Rain   float32
	Swarms []Swarm
	Things []Thing
	// Flames burn beside those of the set. [Frame.Clock] moves them all.
	Flames []Flame
	// Glows is cards like those of the [Halo] surface.
	Glows mesh.Mesh
	// Wires is made by [Life.AddWire].
	Wires mesh.Mesh
	// Lights are like [Frame.Lights], but the lowest quality leaves them out. While they move, no backdrop can be kept.
	Lights []Lamp
}

// Thing is a solid that moves, and can fade. Unlike a piece, it does not show through what hides it.
type Thing struct {
	// Mesh and Place are as in a [Landmark].
	Mesh    *mesh.Mesh
	Place   mgl32.Mat4
	Opacity float32
	// Mirrored shows it in wet ground. That is part of the backdrop, so one of [Life.Lights] must move with the thing.
	Mirrored bool
}

// AddWire adds a line that is two centimetres thick. Where that is less than a pixel it grows fainter, and so does not shimmer.
func (l *Life) AddWire(from, to mgl32.Vec3, color mesh.Color) {
	paint := mesh.Paint{Color: color}
	first := uint32(len(l.Wires.Vertices))
	for _, corner := range cardCorners {
		l.Wires.Add(from, to, corner, paint)
	}
	l.Wires.Join(first, first+1, first+2, first+3)
}

// Empty takes everything out, and keeps the room.
func (l *Life) Empty() {
	*l = Life{
		Swarms: l.Swarms[:0],
		Things: l.Things[:0],
		Flames: l.Flames[:0],
		Glows:  mesh.Mesh{Vertices: l.Glows.Vertices[:0], Indices: l.Glows.Indices[:0]},
		Wires:  mesh.Mesh{Vertices: l.Wires.Vertices[:0], Indices: l.Wires.Indices[:0]},
		Lights: l.Lights[:0],
	}
}

// placedThing is a thing whose place has been sent.
type placedThing struct {
	placedLandmark
	isFading, isMirrored bool
}

// addThings adds their places to the parts that will be sent.
func (r *Renderer) addThings(life *Life) {
	r.things = r.things[:0]
	for _, thing := range life.Things {
		r.nextPart.partLook = partLook{BaseColor: mgl32.Vec4{1, 1, 1, thing.Opacity}}
		r.nextPart.Joints[0] = thing.Place
		uploaded := r.uploaded(thing.Mesh)
		placed := placedLandmark{geometry: uploaded.geometry, block: r.addPart(1), box: uploaded.box.placed(&thing.Place)}
		isMirrored := thing.Mirrored && len(life.Lights) > 0
		r.things = append(r.things, placedThing{placedLandmark: placed, isFading: thing.Opacity < 1, isMirrored: isMirrored})
	}
}

func (r *Renderer) drawThings() {
	for _, thing := range r.things {
		if !r.isHidden(&thing.box) {
			r.drawThing(thing, gl.State{})
		}
	}
}

func (r *Renderer) drawThingsInMirror() {
	for _, thing := range r.things {
		if thing.isMirrored {
			r.drawThing(thing, gl.State{Mirrored: true})
		}
	}
}

func (r *Renderer) drawThing(thing placedThing, state gl.State) {
	if thing.isFading {
		state.Blend = gl.Over
	}
	r.parts.Select(thing.block)
	r.use(thingPass, state)
	r.draw(thing.geometry)
}

// drawAirborne draws what hides nothing. It must follow all that is solid.
func (r *Renderer) drawAirborne(frame *Frame) {
	r.drawMesh(&frame.Life.Glows, haloPass, glowState)
	r.drawFlames(frame)
	r.drawParticles(frame)
}
