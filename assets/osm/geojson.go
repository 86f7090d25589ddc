package osm

import (
	"encoding/json"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geojson"
	"github.com/paulmach/orb/project"
)

func (m *Map) addFeature(raw json.RawMessage) error {
	var feature struct {
		Properties Tags
		Geometry   *geojson.Geometry
	}
	if err := json.Unmarshal(raw, &feature); err != nil {
		return err
	}
	if feature.Geometry != nil {
		onEarth := func(point orb.Point) orb.Point { return position{Lon: &point[0], Lat: &point[1]}.point() }
		m.addShape(feature.Properties, project.Geometry(feature.Geometry.Coordinates, onEarth))
	}
	return nil
}

func (m *Map) addShape(tags Tags, shape orb.Geometry) {
	switch shape := shape.(type) {
	case orb.Point:
		m.addSpot(tags, shape)
	case orb.LineString:
		m.addWay(tags, shape)
	case orb.MultiLineString:
		for _, line := range shape {
			m.addWay(tags, line)
		}
	case orb.Polygon:
		m.addPolygon(tags, shape)
	case orb.MultiPolygon:
		for _, polygon := range shape {
			m.addPolygon(tags, polygon)
		}
	}
}

// addPolygon treats the outline as a way, since some exporters write a street that loops as a polygon.
func (m *Map) addPolygon(tags Tags, polygon orb.Polygon) {
	if len(polygon) == 0 {
		return
	}
	areasBefore := len(m.Areas)
	m.addWay(tags, polygon[0])
	if len(m.Areas) == areasBefore {
		return
	}
	area := &m.Areas[areasBefore]
	for _, hole := range polygon[1:] {
		if hole.Closed() && !hasGap(hole) {
			area.Polygon = append(area.Polygon, hole)
		}
	}
}
