package survey

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"stiny/assets/osm"
	"stiny/engine/district"
)

func TestALongNameIsNeverCutWithinAWord(t *testing.T) {
	for name, want := range map[string]string{
		"Gran Via de les Corts Catalanes (lateral muntanya)":            "Gran Via de les Corts Catalanes",
		"Gran Via de les Corts Catalanes (lateral mar)":                 "Gran Via de les Corts Catalanes (lateral mar)",
		"Nábřeží (horní) hrdinů od Sokolova, Bachmače, Zborova a Dukly": "Nábřeží (horní) hrdinů od Sokolova, Bachmače…",
		strings.Repeat("路", 60):                                         strings.Repeat("路", 47) + "…",
	} {
		if got := tidyName(name); got != want {
			t.Errorf("%q became %q", name, got)
		}
	}
}

func TestAPlaceWithNoStreetOfItsOwnSharesTheNearest(t *testing.T) {
	plan := district.Plan{
		Nodes: []district.Point{{X: 0}, {X: 50_00}, {X: 250_00}, {X: 900_00}},
		Edges: []district.Edge{{A: 0, B: 1, Street: "Rambla"}, {A: 1, B: 2}, {A: 2, B: 3}},
	}
	places := []district.Place{
		{Node: 2, Name: "Centre"},
		{Node: 0, Name: "West gate"},
		{Node: 1, Name: "Jade cache"},
		{Node: 3, Name: "East gate"},
	}
	nameAfterStreets(newStreets(&plan), places)
	var names []string
	for _, place := range places {
		names = append(names, place.Name)
	}
	if !slices.Equal(names, []string{"Rambla (2)", "Rambla", "Rambla (3)", "East gate"}) {
		t.Errorf("%q", names)
	}
}

func TestCuttingStopsOnceItsContextHasEnded(t *testing.T) {
	m := &osm.Map{}
	addGrid(m, district.Point{}, 3)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Cut(ctx, m, SiteAround(townCorner, 7*blockSide)); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
