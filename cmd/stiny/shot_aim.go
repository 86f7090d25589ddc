package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"stiny/assets/content"
	"stiny/assets/survey"
	"stiny/engine/district"
	"stiny/game/shot"
)

var errCannotAim = errors.New("only a view of a map can be aimed; leave out --at, --level, --bearing, --pitch, --distance and --dusk")

// aimFlags put the camera of a shot anywhere on a map.
type aimFlags struct {
	At       string   `placeholder:"SPOT" help:"Where on the map: a place, a street, LAT,LON, or metres east and north, as in 120m,-40m."`
	Level    *int8    `placeholder:"N" help:"The level of that spot: 1 on a bridge, -1 in a tunnel. Default: the street's, or 0."`
	Bearing  *float32 `placeholder:"DEGREES" help:"The way that the camera looks: 0 is north, and 90 east."`
	Pitch    *float32 `placeholder:"DEGREES" help:"How far it looks down, from -30 to 89."`
	Distance *metres  `placeholder:"METRES" help:"How far it is from the spot, from 1 to 5000."`
	Dusk     *float32 `placeholder:"0..1" help:"How deep the evening is: 0 as a match begins, and 1 as it ends."`
}

// scriptOf returns a view's own script, unless a flag aims it.
func (f aimFlags) scriptOf(view shot.View, d *district.District) (shot.Script, error) {
	if f == (aimFlags{}) {
		return view.Script, nil
	}
	if view.Aimed == nil {
		return nil, errCannotAim
	}
	distance := (*float32)(f.Distance)
	err := errors.Join(
		checkRange("--bearing", f.Bearing, -360, 360),
		checkRange("--pitch", f.Pitch, -30, 89),
		checkRange("--distance", distance, 1, 5000),
		checkRange("--dusk", f.Dusk, 0, 1),
	)
	if err != nil {
		return nil, err
	}
	aim := shot.Aim{Bearing: f.Bearing, Pitch: f.Pitch, Distance: distance, Dusk: f.Dusk}
	if f.At != "" {
		point, level, err := findSpot(d, f.At)
		if err != nil {
			return nil, err
		}
		aim.At = &point
		aim.Level = level
	}
	if f.Level != nil {
		aim.Level = district.Level(*f.Level)
	}
	return view.Aimed(aim), nil
}

func checkRange(flag string, value *float32, least, most float32) error {
	if value == nil || *value >= least && *value <= most {
		return nil
	}
	return fmt.Errorf("%s %v is not from %v to %v", flag, *value, least, most)
}

// findSpot reads the value of --at. Only a street has a level other than the ground's.
func findSpot(d *district.District, text string) (district.Point, district.Level, error) {
	const margin = 500 * district.Metre
	if place, known := d.Place(district.PlaceID(text)); known {
		return d.Nodes[place.Node], 0, nil
	}
	point, inMetres := parseMetres(text)
	if !inMetres {
		onEarth, err := survey.ParsePlace(text)
		if err != nil {
			return findNamedSpot(d, text)
		}
		point = survey.Project(d.Origin).PointOf(onEarth)
	}
	if !d.Area.Grow(margin).Contains(point) {
		return point, 0, fmt.Errorf("--at %q is not on the map %s; metres from its origin are written like 120m,-40m", text, d.Name)
	}
	return point, 0, nil
}

func findNamedSpot(d *district.District, name string) (district.Point, district.Level, error) {
	var known []string
	for _, place := range d.Places {
		if content.SameWords(name, place.Name) || content.SameWords(name, string(place.ID)) {
			return d.Nodes[place.Node], 0, nil
		}
		known = append(known, fmt.Sprintf("%s (%s)", place.ID, place.Name))
	}
	if edge, found := middleOfStreet(d, name); found {
		return middleOf(d, edge), edge.Level, nil
	}
	const refusal = "--at %q is not a place or a street of the map %s, LAT,LON or metres like 120m,-40m; its places are %s"
	return district.Point{}, 0, fmt.Errorf(refusal, name, d.Name, strings.Join(known, ", "))
}

// middleOfStreet returns the edge of a street that is nearest to the middle of all its edges.
func middleOfStreet(d *district.District, name string) (middle district.Edge, found bool) {
	var edges []district.Edge
	var ends []district.Point
	for _, edge := range d.Edges {
		if content.SameWords(edge.Street, name) {
			edges = append(edges, edge)
			ends = append(ends, d.Nodes[edge.A], d.Nodes[edge.B])
		}
	}
	if len(edges) == 0 {
		return middle, false
	}
	centre := district.Bounds(ends...).Centre()
	return slices.MinFunc(edges, func(a, b district.Edge) int {
		return cmp.Compare(middleOf(d, a).Distance(centre), middleOf(d, b).Distance(centre))
	}), true
}

func middleOf(d *district.District, edge district.Edge) district.Point {
	return district.Bounds(d.Nodes[edge.A], d.Nodes[edge.B]).Centre()
}

// parseMetres reads a spot such as "120m,-40m".
func parseMetres(text string) (point district.Point, ok bool) {
	parse := func(part string) (district.Length, bool) {
		number, hasUnit := strings.CutSuffix(strings.TrimSpace(part), "m")
		metres, err := strconv.ParseFloat(number, 32)
		return district.Length(math.Round(metres * float64(district.Metre))), hasUnit && err == nil && math.Abs(metres) < 1e9
	}
	eastText, northText, _ := strings.Cut(text, ",")
	east, eastOK := parse(eastText)
	north, northOK := parse(northText)
	return district.Point{X: east, Y: north}, eastOK && northOK
}
