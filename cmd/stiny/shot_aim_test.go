package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"stiny/assets/builtin"
	"stiny/assets/survey"
	"stiny/engine/district"
)

func TestASpotIsAPlaceCoordinatesOrMetres(t *testing.T) {
	d := builtin.Practice()
	point := district.Point{X: 120 * district.Metre, Y: -4050}
	onEarth := survey.Project(d.Origin).LatLonOf(point)
	for text, want := range map[string]district.Point{
		string(d.Places[1].ID):                             d.Nodes[d.Places[1].Node],
		strings.ToUpper(d.Places[2].Name):                  d.Nodes[d.Places[2].Node],
		"120m, -40.5m":                                     point,
		fmt.Sprintf("%.9f,%.9f", onEarth.Lat, onEarth.Lon): point,
	} {
		if got, _, err := findSpot(d, text); got != want || err != nil {
			t.Errorf("%s: got %v and %v", text, got, err)
		}
	}
}

func TestAStreetIsFoundWithoutItsAccentsAndOnItsLevel(t *testing.T) {
	d := &district.District{Plan: district.Plan{
		Nodes: []district.Point{{X: 0}, {X: 1000}, {X: 5000}, {X: 6000}, {X: 90000}},
		Edges: []district.Edge{
			{A: 0, B: 1, Street: "Karlův most"},
			{A: 1, B: 2, Street: "Karlův most", Level: 1},
			{A: 2, B: 3, Street: "Karlův most"},
			{A: 3, B: 4, Street: "Mostecká"},
		},
	}}
	point, level, err := findSpot(d, "karluv most")
	if point != (district.Point{X: 3000}) || level != 1 || err != nil {
		t.Error(point, level, err)
	}
}

func TestAShotThatCannotBeAimedSaysWhy(t *testing.T) {
	sh, _ := newShell(t, nil)
	for flags, want := range map[string]string{
		"--at nowhere":                         "its places are " + string(builtin.Practice().Places[0].ID),
		"--at NaNm,0m":                         "is not a place or a street",
		"--at 12,40":                           "is not on the map practice",
		"--pitch 120":                          "--pitch 120 is not from -30 to 89",
		"--pitch NaN":                          "--pitch NaN is not from",
		"--distance 6km":                       "--distance 6000 is not from",
		"--view street --at 0m,0m --level=-3":  "no street of level -3",
		"--view atelier --bearing 90":          "only a view of a map can be aimed",
		"--game castle --view fire --at 0m,0m": "only a view of a map can be aimed",
	} {
		command := append([]string{"shot", "--map", "practice", "--out", filepath.Join(sh.home, "a.png")}, strings.Fields(flags)...)
		if r := sh.run(command...); r.status != exitFailed || !strings.Contains(r.stderr, want) {
			t.Errorf("%s: %+v", flags, r)
		}
	}
}
