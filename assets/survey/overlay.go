package survey

import (
	"math"
	"slices"

	"github.com/peterstace/simplefeatures/geom"

	"stiny/engine/district"
)

// subtract returns what is left of an outline without some others. One that crosses itself is not cut, nor does it cut.
func subtract(outline district.Polygon, others []district.Polygon) []district.Polygon {
	bounds := outline.Bounds()
	near := slices.DeleteFunc(slices.Clone(others), func(other district.Polygon) bool { return !bounds.Overlaps(other.Bounds()) })
	uncut := []district.Polygon{outline}
	if len(near) == 0 {
		return uncut
	}
	shape := shapeOf(outline)
	if shape.Validate() != nil {
		return uncut
	}
	rest, err := geom.Difference(shape, geom.NewGeometryCollection(validShapes(near)).AsGeometry())
	if err != nil {
		return uncut
	}
	return outlinesOf(rest)
}

// intersect returns the pieces of an outline that lie in an area. It cannot be done if the outline crosses itself.
func intersect(outline district.Polygon, area district.Rect) (pieces []district.Polygon, done bool) {
	shape := shapeOf(outline)
	if outline == nil || shape.Validate() != nil {
		return nil, false
	}
	inside, err := geom.Intersection(shape, shapeOf(district.Polygon{cornersOf(area)}))
	return outlinesOf(inside), err == nil
}

// unite merges the outlines that overlap.
func unite(outlines []district.Polygon) []district.Polygon {
	union, err := geom.UnionMany(validShapes(outlines))
	if err != nil {
		return outlines
	}
	return outlinesOf(union)
}

func validShapes(outlines []district.Polygon) []geom.Geometry {
	var shapes []geom.Geometry
	for _, outline := range outlines {
		shape := shapeOf(outline)
		if shape.Validate() == nil {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

func shapeOf(outline district.Polygon) geom.Geometry {
	var rings []geom.LineString
	for _, ring := range outline {
		var coordinates []float64
		for _, corner := range slices.Concat(ring, ring[:1]) {
			coordinates = append(coordinates, float64(corner.X), float64(corner.Y))
		}
		rings = append(rings, geom.NewLineString(geom.NewSequence(coordinates, geom.DimXY)))
	}
	return geom.NewPolygon(rings).AsGeometry()
}

// outlinesOf leaves out the points and lines of a shape.
func outlinesOf(shape geom.Geometry) []district.Polygon {
	var outlines []district.Polygon
	for _, part := range shape.Dump() {
		polygon, isPolygon := part.AsPolygon()
		if !isPolygon || polygon.IsEmpty() {
			continue
		}
		var rings [][]district.Point
		for _, ring := range polygon.DumpRings() {
			rings = append(rings, pointsOf(ring.Coordinates()))
		}
		if outline := polygonOf(rings...); outline != nil {
			outlines = append(outlines, outline)
		}
	}
	return outlines
}

func pointsOf(coordinates geom.Sequence) []district.Point {
	points := make([]district.Point, coordinates.Length())
	for i := range points {
		at := coordinates.GetXY(i)
		points[i] = district.Point{X: district.Length(math.Round(at.X)), Y: district.Length(math.Round(at.Y))}
	}
	return slices.Compact(points)
}
