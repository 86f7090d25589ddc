package render

import "stiny/scene/gl"

// A far form's vertices are scattered over the shadow map and the height map, and a software renderer spends half of their time on
// waiting for those. Neither map changes, so its quickest frames read what a survey has left beside each vertex.

// surveyAttribute is the location of inSurvey, in vertex.glsl.
const surveyAttribute = 5

// readsSurvey is the macro SURVEYED.
func (k programKey) readsSurvey() bool {
	return k.direct && (k.pass == vertexLitSolidPass || k.pass == quickWallPass)
}

// survey goes over every layer that those passes draw. It needs a view of the set to be bound.
func (r *Renderer) survey(s *Set) {
	r.use(surveyPass, gl.State{})
	for i := range s.layers {
		l := &s.layers[i]
		if (l.surface == Solid || l.surface == Wall) && l.ranges&Far != 0 && len(l.tiles) > 0 {
			r.beforeDraw()
			l.geometry.Record(surveyAttribute)
		}
	}
	s.isSurveyed = true
	if r.saveMemory {
		// This is the last of a set's loading, and frames like this one draw no shadow maps. Roofs in the rain need the first pass.
		r.deletePrograms(func(key programKey) bool { return key.pass > heightPass && key.pass < mirroredWindowsPass })
	}
}
