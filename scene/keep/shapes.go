package keep

import "stiny/scene/mesh"

// addBox adds one that stands on a foot, with its size along X, Y and Z.
func addBox(m *mesh.Mesh, paint mesh.Paint, foot, size vec) { m.Box(paint, foot, vec{1, 0, 0}, size) }

// addPanel adds an upright rectangle that faces +Z.
func addPanel(m *mesh.Mesh, paint mesh.Paint, foot vec, width, height float32) {
	left := foot.Sub(vec{width / 2, 0, 0})
	right := foot.Add(vec{width / 2, 0, 0})
	m.Face(paint, left, right, mesh.Raised(right, height), mesh.Raised(left, height))
}

// addDrum is like [mesh.Mesh.Lathe], but its faces are flat, and so take a material without smearing it.
func addDrum(m *mesh.Mesh, paint mesh.Paint, foot vec, sides int, profile mesh.Profile) {
	ringAt := func(level int) []vec {
		radius, height := profile[level].Elem()
		return mesh.Circle(mesh.Raised(foot, height), radius, sides)
	}
	for level := 1; level < len(profile); level++ {
		lower := ringAt(level - 1)
		upper := ringAt(level)
		for i := range sides {
			m.Face(paint, lower[i], lower[i+1], upper[i+1], upper[i])
		}
	}
}

// place builds something about the origin, and adds it at a point, turned to a bearing.
func place(m *mesh.Mesh, at vec, bearing float32, build func(*mesh.Mesh)) {
	var part mesh.Mesh
	build(&part)
	m.Append(&part, mesh.Placed(at, bearing, 1))
}

// placeBackToBack adds two of something at a point, which face opposite ways.
func placeBackToBack(m *mesh.Mesh, at vec, build func(*mesh.Mesh)) {
	place(m, at, 0, build)
	place(m, at, turn(0.5), build)
}

// ball is the profile of one that lies on the origin.
func ball(radius float32) mesh.Profile {
	return mesh.Profile{{0, 0}, {0.8 * radius, 0.4 * radius}, {radius, radius}, {0.8 * radius, 1.6 * radius}, {0, 2 * radius}}
}
