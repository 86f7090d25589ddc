package osm

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geojson"
)

// readJSON reads either layout of Overpass, or GeoJSON.
func readJSON(text []byte) (*Map, error) {
	var file struct {
		Remark             string
		Elements, Features []json.RawMessage
	}
	if err := json.Unmarshal(text, &file); err != nil {
		return nil, damaged(err)
	}
	o := newObjects()
	for _, raw := range file.Elements {
		var e element
		if json.Unmarshal(raw, &e) != nil {
			o.Note(Unreadable)
			continue
		}
		o.add(e)
	}
	for _, raw := range file.Features {
		if err := o.addFeature(raw); err != nil {
			o.Note(Unreadable)
		}
	}
	if len(file.Features) > 0 && len(o.Lines) == 0 && o.Flaws[Gap] > 0 {
		return nil, errors.New("its coordinates are not longitude and latitude; export it in WGS 84")
	}
	return o.assemble(), checkRemark(file.Remark)
}

// UnmarshalJSON takes numbers as their text, and the tags that some exporters
// nest under "tags".
func (t *Tags) UnmarshalJSON(data []byte) error {
	var values map[string]json.RawMessage
	if err := json.Unmarshal(data, &values); err != nil {
		return err
	}
	if nested := values["tags"]; strings.HasPrefix(string(nested), "{") {
		return t.UnmarshalJSON(nested)
	}
	*t = Tags{}
	for key, raw := range values {
		var text string
		if json.Unmarshal(raw, &text) != nil {
			text = string(raw)
		}
		(*t)[key] = text
	}
	return nil
}

func (m *Map) addFeature(raw json.RawMessage) error {
	var feature struct {
		Properties Tags
		Geometry   *geojson.Geometry
	}
	if err := json.Unmarshal(raw, &feature); err != nil || feature.Geometry == nil {
		return err
	}
	m.addShape(feature.Properties, feature.Geometry.Coordinates)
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
	case orb.MultiPolygon:
		for _, polygon := range shape {
			m.addShape(tags, polygon)
		}
	case orb.Polygon:
		before := len(m.Areas)
		for i, ring := range shape {
			if i == 0 {
				m.addWay(tags, ring)
			} else if len(m.Areas) > before && ring.Closed() && !offEarth(ring.Bound().Min) && !offEarth(ring.Bound().Max) {
				m.Areas[before].Polygon = append(m.Areas[before].Polygon, ring)
			}
		}
	}
}
