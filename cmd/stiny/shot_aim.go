package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"stiny/assets/survey"
	"stiny/engine/district"
	"stiny/game/shot"
)

var errCannotAim = errors.New("only a view of a map can be aimed; leave out --at, --level, --bearing, --pitch, --distance and --dusk")

// aimFlags put the camera of a shot anywhere on a map.
type aimFlags struct {
	At       string   `placeholder:"SPOT" help:"Where on the map: a place's id, LAT,LON, or metres east and north, as in 120m,-40m."`
	Level    int8     `placeholder:"N" help:"The level of that spot: 1 on a bridge, -1 in a tunnel. Default: 0, the ground."`
	Bearing  *float32 `placeholder:"DEGREES" help:"The way that the camera looks: 0 is north, and 90 east."`
	Pitch    *float32 `placeholder:"DEGREES" help:"How far it looks down, from -30 to 89."`
	Distance *float32 `placeholder:"METRES" help:"How far it is from the spot, from 1 to 5000."`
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
	err := errors.Join(
		checkRange("--bearing", f.Bearing, -360, 360),
		checkRange("--pitch", f.Pitch, -30, 89),
		checkRange("--distance", f.Distance, 1, 5000),
		checkRange("--dusk", f.Dusk, 0, 1),
	)
	if err != nil {
		return nil, err
	}
	aim := shot.Aim{Level: district.Level(f.Level), Bearing: f.Bearing, Pitch: f.Pitch, Distance: f.Distance, Dusk: f.Dusk}
	if f.At != "" {
		point, err := findSpot(d, f.At)
		if err != nil {
			return nil, err
		}
		aim.At = &point
	}
	return view.Aimed(aim), nil
}

func checkRange(flag string, value *float32, least, most float32) error {
	if value == nil || *value >= least && *value <= most {
		return nil
	}
	return fmt.Errorf("%s %v is not from %v to %v", flag, *value, least, most)
}

// findSpot reads the value of --at.
func findSpot(d *district.District, text string) (district.Point, error) {
	const margin = 500 * district.Metre
	if place, known := d.Place(district.PlaceID(text)); known {
		return d.Nodes[place.Node], nil
	}
	point, inMetres := parseMetres(text)
	if !inMetres {
		var onEarth latLon
		if onEarth.UnmarshalText([]byte(text)) != nil {
			return point, fmt.Errorf("--at %q is not a place like %s, LAT,LON or metres like 120m,-40m", text, d.Places[0].ID)
		}
		point = survey.Project(d.Origin).PointOf(district.LatLon(onEarth))
	}
	if !d.Area.Grow(margin).Contains(point) {
		return point, fmt.Errorf("--at %q is not on the map %s; metres from its origin are written like 120m,-40m", text, d.Name)
	}
	return point, nil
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
