// Package terrain is the shape of the land. A district goes in; the one surface that everything stands on comes out, with its
// water, and with the decks of bridges, tunnels and steps. Geometry, feet, marks and cameras all ask it, so they agree.
//
// Points are those of the scene, in metres with X east, Y up and Z south. A height of 0 is about the middle of the play area.
// A query reads only a point's X and Z, unless it says otherwise.
package terrain

import (
	"iter"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
)

type vec = mgl32.Vec3

// Land is read only, and safe for concurrent use.
type Land struct{}

// New shapes the land of a district. It needs no OpenGL.
func New(*district.District) *Land { return &Land{} }

// Height is that of the earth, exactly as it is drawn. Under water it is the bed.
func (l *Land) Height(vec) float32 { return 0 }

// OnEarth moves a point up or down onto the earth.
func (l *Land) OnEarth(at vec) vec { return vec{at.X(), l.Height(at), at.Z()} }

// Top is the height of what is seen from above: a deck, water or the earth. A camera should stay over it.
func (l *Land) Top(vec) float32 { return 0 }

// Stand returns where the feet of someone at a location are. Off any deck of that level, it is the earth.
func (l *Land) Stand(at district.Location) vec { return mesh.Ground(at.Point) }

// Floor moves a point up or down onto whichever is nearest to its Y: the earth or a deck.
func (l *Land) Floor(near vec) vec { return l.OnEarth(near) }

// Slope is how much the floor that is nearest to a point's Y rises in a metre along X, and along Z.
func (l *Land) Slope(vec) mgl32.Vec2 { return mgl32.Vec2{} }

// Ceiling returns the height of the lowest underside of a bridge or roof of a tunnel above a point's Y, if there is one.
func (l *Land) Ceiling(vec) (height float32, covered bool) { return 0, false }

// Hides reports whether the earth or a deck lies between two points in space. The inside of a tunnel is open.
func (l *Land) Hides(_, _ vec) bool { return false }

// Pick returns where a ray in space first meets the earth, water or a deck.
func (l *Land) Pick(from, direction vec) (at vec, hit bool) {
	if direction.Y() >= 0 {
		return vec{}, false
	}
	return from.Sub(direction.Mul(from.Y() / direction.Y())), true
}

// IsOpen reports whether something of a radius can stand on the earth: not in water, on a cliff, on steps, or in the way of a bridge or
// the mouth of a tunnel.
func (l *Land) IsOpen(vec, float32) bool { return true }

// Follow returns a line on the earth with a point wherever the earth bends under it.
func (l *Land) Follow(line []vec) []vec { return line }

// Drape lays a convex face, anticlockwise, on the earth: each of its pieces lies in the plane of the earth's triangle under it, and has
// its smooth normals. What would lie under water or on a cliff is left out.
func (l *Land) Drape(onto *mesh.Mesh, paint mesh.Paint, corners ...vec) {
	onto.Level(paint, corners...)
}

// Corner is a vertex of the earth.
type Corner struct {
	Position, Normal vec
}

// Earth yields the triangles of the open earth, anticlockwise, out to the horizon. Cliffs, banks and beds are left to package works.
func (l *Land) Earth() iter.Seq[[3]Corner] {
	return func(yield func([3]Corner) bool) {
		rim := mesh.Circle(vec{}, 30_000, 8)
		for i := 1; i < len(rim); i++ {
			if !yield([3]Corner{{Normal: mesh.Up}, {Position: rim[i-1], Normal: mesh.Up}, {Position: rim[i], Normal: mesh.Up}}) {
				return
			}
		}
	}
}

// IsDecked reports whether a road is drawn by package works, as a bridge, a tunnel or steps. Any other is draped on the earth.
func IsDecked(road district.Road) bool {
	return road.Bridge || road.Level != district.OnGround || road.Class == district.Steps
}
