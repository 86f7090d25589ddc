package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

// NewWorlds returns room for the [Figure.Worlds] of one of the frame's figures. What it holds is undefined.
func (f *Frame) NewWorlds(count int) []mgl32.Mat4 {
	first := len(f.worlds)
	if first+count > cap(f.worlds) {
		// The earlier figures keep the old room.
		f.worlds = make([]mgl32.Mat4, 0, 2*cap(f.worlds)+count)
		first = 0
	}
	f.worlds = f.worlds[:first+count]
	return f.worlds[first : first+count : first+count]
}

// TakeRoom takes the figures, the landmarks and the meshes out of the frame, and returns an empty frame that has their room.
func (f *Frame) TakeRoom() Frame {
	// The old figures would keep their bodies in memory.
	clear(f.Figures)
	empty := Frame{
		Figures:    f.Figures[:0],
		Landmarks:  f.Landmarks[:0],
		worlds:     f.worlds[:0],
		Marks:      takeRoom(&f.Marks),
		Overlay:    takeRoom(&f.Overlay),
		FloorMarks: takeRoom(&f.FloorMarks),
		Pieces:     takeRoom(&f.Pieces),
		Props:      takeRoom(&f.Props),
	}
	f.Figures, f.Landmarks, f.worlds = nil, nil, nil
	return empty
}

func takeRoom(m *mesh.Mesh) mesh.Mesh {
	empty := mesh.Mesh{Vertices: m.Vertices[:0], Indices: m.Indices[:0]}
	*m = mesh.Mesh{}
	return empty
}
