package osm

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/paulmach/orb"
	"github.com/paulmach/osm"

	"stiny/engine/fault"
)

type feature struct {
	Properties Tags
	Geometry   struct {
		Type        string
		Coordinates json.RawMessage
	}
}

// featureReader turns the features of GeoJSON into elements that have their positions in place.
type featureReader struct {
	visit  func(*element) error
	lastID int64
	// These count what the file has, so that a refusal can name its cause.
	onEarth, offEarth  int
	usable, ofOverture int
}

// check refuses a file that is GeoJSON, but not of OpenStreetMap as it is.
func (r *featureReader) check() error {
	if r.offEarth > r.onEarth {
		return fault.New("its coordinates are not longitude and latitude; export it in WGS 84")
	}
	if r.ofOverture > r.usable {
		return fault.New("it has the schema of Overture Maps, and only OpenStreetMap's tags are understood; " +
			"export the area from openstreetmap.org")
	}
	return nil
}

func isOfOverture(tags Tags) bool {
	return tags.Is("type", "segment", "connector", "building", "building_part") || tags.Has("sources") && tags.Has("version")
}

// coordinates is a position as GeoJSON writes it. Unlike a list of numbers, it tells a null from a zero, and takes quoted numbers.
type coordinates []json.Number

// polygonCoordinates is an outline and its holes.
type polygonCoordinates [][]coordinates

func (r *featureReader) add(f feature) error {
	tags := withOtherTags(f.Properties)
	if isLine(tags) || isArea(tags) {
		r.usable++
	} else if isOfOverture(tags) {
		r.ofOverture++
	}
	shape, isMulti := strings.CutPrefix(f.Geometry.Type, "Multi")
	parts := []byte(f.Geometry.Coordinates)
	if !isMulti {
		parts = slices.Concat([]byte("["), parts, []byte("]"))
	}
	switch shape {
	case "Point":
		return addParts(r, parts, tags, r.node)
	case "LineString":
		return addParts(r, parts, tags, r.way)
	case "Polygon":
		return addParts(r, parts, tags, r.area)
	default:
		return nil
	}
}

// addParts visits an element for each part of a feature.
func addParts[Part any](r *featureReader, list []byte, tags Tags, convert func(Part) *element) error {
	var parts []Part
	if json.Unmarshal(list, &parts) != nil {
		return r.visit(&element{kind: unreadableType})
	}
	for _, part := range parts {
		converted := convert(part)
		r.lastID++
		converted.id = r.lastID
		converted.tags = append(listOf(tags), converted.tags...)
		if err := r.visit(converted); err != nil {
			return err
		}
	}
	return nil
}

func (r *featureReader) node(at coordinates) *element {
	return &element{kind: nodeType, point: r.point(at)}
}

func (r *featureReader) way(line []coordinates) *element {
	return &element{kind: wayType, geometry: r.points(line)}
}

// area treats an outline with no holes as a way, since some exporters write a street that loops as a polygon.
func (r *featureReader) area(rings polygonCoordinates) *element {
	if len(rings) == 1 {
		return r.way(rings[0])
	}
	relation := &element{kind: relationType, tags: osm.Tags{{Key: "type", Value: "multipolygon"}}}
	role := "outer"
	for _, ring := range rings {
		relation.members = append(relation.members, member{kind: wayType, role: role, geometry: r.points(ring)})
		role = "inner"
	}
	return relation
}

func (r *featureReader) points(line []coordinates) []orb.Point {
	points := make([]orb.Point, len(line))
	for i, at := range line {
		points[i] = r.point(at)
	}
	return points
}

func (r *featureReader) point(at coordinates) orb.Point {
	if len(at) < 2 {
		return missingPoint
	}
	lon, lonErr := at[0].Float64()
	lat, latErr := at[1].Float64()
	if lonErr != nil || latErr != nil {
		return missingPoint
	}
	point := pointAt(lon, lat)
	if isMissing(point) {
		r.offEarth++
	} else {
		r.onEarth++
	}
	return point
}

// otherTag is one pair of a list such as "height"=>"22","name"=>"U \"Dubu\"".
var otherTag = regexp.MustCompile(`"((?:[^"\\]|\\.)*)"\s*=>\s*"((?:[^"\\]|\\.)*)"`)

var unescaper = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

// withOtherTags unpacks the one property in which ogr2ogr and QGIS keep the tags that have no column of their own.
func withOtherTags(tags Tags) Tags {
	for _, column := range []string{"other_tags", "all_tags"} {
		packed := tags[column]
		delete(tags, column)
		var unpacked Tags
		if json.Unmarshal([]byte(packed), &unpacked) != nil {
			unpacked = Tags{}
			for _, pair := range otherTag.FindAllStringSubmatch(packed, -1) {
				unpacked[unescaper.Replace(pair[1])] = unescaper.Replace(pair[2])
			}
		}
		for key, value := range unpacked {
			if tags[key] == "" {
				tags[key] = value
			}
		}
	}
	return tags
}
