package city

import (
	"stiny/engine/district"
	"stiny/scene/terrain"
)

// tellTramway finds out whether a railway runs mostly along streets, and then sets it in cobbles, where no street covers those.
func (s *site) tellTramway(r *road) {
	const probeSpacing = 10
	if r.Class != district.Railway {
		return
	}
	probes := subdivide(r.line, probeSpacing)
	inStreet := 0
	for _, at := range probes {
		if s.isInStreet(at) {
			inStreet++
		}
	}
	if 2*inStreet > len(probes) {
		r.isTramway = true
		r.paint = onLayer(roadSetts, tramwayLayer)
	}
}

// findTramways takes in those on bridges, which are not among the site's roads.
func (b *builder) findTramways() []district.Road {
	var tramways []district.Road
	for _, mapped := range b.district.Roads {
		if mapped.Class != district.Railway {
			continue
		}
		r := roadOf(mapped)
		b.site.tellTramway(r)
		if r.isTramway {
			tramways = append(tramways, mapped)
		}
	}
	return tramways
}

// isInStreet reports whether a track at a point is on or beside a street, or a bridge that carries one.
func (s *site) isInStreet(at vec) bool {
	const widestGap = 3
	for _, roads := range []grid[*roadSegment]{s.roadSegments, s.bridges} {
		for _, piece := range roads.near(at) {
			isStreet := piece.road.Driven || piece.road.Class == district.Mall
			if isStreet && piece.distance(at) < piece.road.HalfWidth+widestGap {
				return true
			}
		}
	}
	return false
}

func (b *builder) layRails(r *road) {
	const railWidth, grooveWidth = 0.07, 0.11
	if r.Class != district.Railway {
		return
	}
	for _, offset := range []float32{-terrain.HalfGauge, terrain.HalfGauge} {
		for rail := range segmentsOf(beside(r.line, offset)) {
			b.layBand(railSteel, rail, railWidth)
			b.layBand(railGroove, rail, grooveWidth)
		}
	}
}
