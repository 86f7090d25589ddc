package osm

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/paulmach/orb"

	"stiny/engine/fault"
)

// scanJSON streams either layout of Overpass, or GeoJSON.
func scanJSON(text io.Reader, visit func(*element) error) error {
	decoder := json.NewDecoder(text)
	features := featureReader{visit: visit}
	if _, err := decoder.Token(); err != nil {
		return damaged(err)
	}
	for decoder.More() {
		token, err := decoder.Token()
		if err != nil {
			return damaged(err)
		}
		key, _ := token.(string)
		switch strings.ToLower(key) {
		case "elements":
			err = scanList(decoder, visit, func(decoded jsonElement) error { return visit(decoded.element()) })
		case "features":
			err = scanList(decoder, visit, features.add)
		case "remark":
			err = readJSONRemark(decoder)
		default:
			err = skipValue(decoder)
		}
		if err != nil {
			return err
		}
	}
	if _, err := decoder.Token(); err != nil {
		return damaged(err)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return damaged(fault.New("there is more after its end"))
	}
	return features.check()
}

// scanList hands each item of a list to add. In place of one of the wrong shape, it visits an unreadable element.
func scanList[Item any](decoder *json.Decoder, visit func(*element) error, add func(Item) error) error {
	opening, err := decoder.Token()
	switch {
	case err != nil:
		return damaged(err)
	case opening == nil:
		return nil
	case opening != json.Delim('['):
		return damaged(fault.New("its objects are not in a list"))
	}
	for decoder.More() {
		var item Item
		err := decoder.Decode(&item)
		_, isMisshapen := errors.AsType[*json.UnmarshalTypeError](err)
		switch {
		case isMisshapen:
			err = visit(&element{kind: unreadableType})
		case err != nil:
			err = damaged(err)
		default:
			err = add(item)
		}
		if err != nil {
			return err
		}
	}
	if _, err := decoder.Token(); err != nil {
		return damaged(err)
	}
	return nil
}

func readJSONRemark(decoder *json.Decoder) error {
	var remark string
	if err := decoder.Decode(&remark); err != nil {
		return damaged(err)
	}
	return checkRemark(remark)
}

func skipValue(decoder *json.Decoder) error {
	if err := decoder.Decode(new(json.RawMessage)); err != nil {
		return damaged(err)
	}
	return nil
}

// jsonElement is an element as Overpass writes it.
type jsonElement struct {
	Type string
	ID   int64
	jsonPosition
	Tags     Tags
	Nodes    []int64
	Geometry []jsonPosition
	Members  []struct {
		Type, Role string
		Ref        int64
		Geometry   []jsonPosition
	}
}

// jsonPosition has nil for a coordinate that is missing.
type jsonPosition struct {
	Lat, Lon *float64
}

func (p jsonPosition) point() orb.Point {
	if p.Lat == nil || p.Lon == nil {
		return missingPoint
	}
	return pointAt(*p.Lon, *p.Lat)
}

func pointsAt(positions []jsonPosition) []orb.Point {
	var points []orb.Point
	for _, position := range positions {
		points = append(points, position.point())
	}
	return points
}

func (j jsonElement) element() *element {
	converted := &element{
		kind:     elementTypes[j.Type],
		id:       j.ID,
		point:    j.point(),
		tags:     listOf(j.Tags),
		nodes:    j.Nodes,
		geometry: pointsAt(j.Geometry),
	}
	for _, part := range j.Members {
		converted.members = append(converted.members, member{
			kind:     elementTypes[part.Type],
			role:     part.Role,
			ref:      part.Ref,
			geometry: pointsAt(part.Geometry),
		})
	}
	return converted
}

// UnmarshalJSON takes numbers as their text, true and false as yes and no, and the tags that some exporters nest under "tags".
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
		(*t)[key] = tagValueOf(raw)
	}
	return nil
}

func tagValueOf(raw json.RawMessage) string {
	var text string
	if json.Unmarshal(raw, &text) == nil {
		return text
	}
	switch string(raw) {
	case "true":
		return "yes"
	case "false":
		return "no"
	default:
		return string(raw)
	}
}
