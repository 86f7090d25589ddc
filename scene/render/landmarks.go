package render

import (
	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// placedLandmark is a landmark whose place has been sent.
type placedLandmark struct {
	geometry *geometry
	block    gl.BlockOffset
	box      box
}

// addLandmarks adds their places to the parts that will be sent.
func (r *Renderer) addLandmarks(landmarks []Landmark, view *viewpoint, visible *tileFilter) {
	const mostKeptMeshes = 64
	if len(r.landmarkMeshes) > mostKeptMeshes {
		r.freeLandmarkMeshes()
	}
	r.landmarks = r.landmarks[:0]
	for _, l := range landmarks {
		// One that is out of view may still cast a lamp's shadow.
		uploaded := r.uploaded(l.Mesh)
		bounds := uploaded.box.placed(&l.Place)
		if !visible.sees(&bounds) && !view.hasFiguresInShadowMaps() {
			continue
		}
		r.nextPart.partLook = partLook{AddedGlow: float32(l.Glow)}
		r.nextPart.Joints[0] = l.Place
		r.landmarks = append(r.landmarks, placedLandmark{geometry: uploaded.geometry, block: r.addPart(1), box: bounds})
	}
}

// landmarkMesh is one that has been uploaded.
type landmarkMesh struct {
	*geometry
	// The box holds its origin too.
	box box
}

func (r *Renderer) uploaded(m *mesh.Mesh) landmarkMesh {
	kept, found := r.landmarkMeshes[m]
	if !found {
		kept.geometry = gl.NewGeometry(m.Vertices, m.Indices)
		for i := range m.Vertices {
			kept.box.include(m.Vertices[i].Position)
		}
		r.landmarkMeshes[m] = kept
	}
	return kept
}

func (r *Renderer) freeLandmarkMeshes() {
	for _, g := range r.landmarkMeshes {
		g.Delete()
	}
	clear(r.landmarkMeshes)
}

func (r *Renderer) drawLandmarks(p pass, state gl.State) {
	for _, l := range r.landmarks {
		if p == landmarkPass && r.isHidden(&l.box) {
			continue
		}
		r.parts.Select(l.block)
		r.use(p, state)
		r.draw(l.geometry)
	}
}
