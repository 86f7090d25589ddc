package district_test

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"stiny/engine/district"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

func TestRoutesOnAGridAreManhattanDistances(t *testing.T) {
	d := shadowstest.Grid()
	for from := range district.NodeID(121) {
		for _, place := range d.Places {
			a, b := d.Nodes[from], d.Nodes[place.Node]
			want := max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y)
			route := d.PathTo(district.At(from), place.Node, district.Unreachable)
			got := d.Walk(district.At(from), place.Node)
			blocks := int(want / (100 * district.Metre))
			if got != want || route[len(route)-1].Point != b || len(route) != blocks+1 {
				t.Fatalf("from %v to %v: %d cm by %v, want %d", a, b, got, route, want)
			}
		}
	}
}

func TestTheIndexOfWallsAgreesWithEveryWallInBothDirections(t *testing.T) {
	d := shadowstest.Grid()
	dice := rand.New(rand.NewPCG(1, 2))
	// The points are around the two buildings.
	point := func() district.Point {
		return district.Point{X: 55_000 + district.Length(dice.IntN(40_000)), Y: 45_000 + district.Length(dice.IntN(40_000))}
	}
	blocked := 0
	for range 3000 {
		line := district.Segment{A: point(), B: point()}
		want := false
		for _, building := range d.Buildings {
			for side := range building.Outline.Sides() {
				_, crossed := line.Crossing(side)
				want = want || crossed
			}
		}
		if d.Walled(line.A, line.B) != want || d.Walled(line.B, line.A) != want {
			t.Fatalf("%v: want %v", line, want)
		}
		if want {
			blocked++
		}
	}
	corners := d.Walled(shadowstest.Spot(600, 500), shadowstest.Spot(700, 600))
	if blocked < 300 || !corners {
		t.Errorf("%d lines were blocked; through two corners: %v", blocked, corners)
	}
}

func TestAStoredDistrictComesBackTheSame(t *testing.T) {
	data := testenv.Must(shadowstest.Grid().Encode())
	decoded := testenv.Must(district.Decode(data))
	if !bytes.Equal(testenv.Must(decoded.Encode()), data) {
		t.Error("it changed")
	}
}

func TestADamagedDistrictIsRefusedWithTheCause(t *testing.T) {
	data := string(testenv.Must(shadowstest.Grid().Encode()))
	for cause, spoiled := range map[string]string{
		"not a whole district": data[:len(data)/2],
		"format 3":             strings.Replace(data, `"format":2`, `"format":3`, 1),
		"does not join":        strings.Replace(data, `"b":121`, `"b":9999`, 1),
		"not all connected":    strings.Replace(data, `"b":121`, `"b":0`, 1),
		"node of its own":      strings.Replace(data, `"node":60`, `"node":-1`, 1),
		"larger than":          strings.Replace(data, `"max":[100000,100000]`, `"max":[9000000000000000000,100000]`, 1),
		"impossible outline":   strings.Replace(data, `"outline":[[[82000,80300],[91000,80300],`, `"outline":[[`, 1),
	} {
		if _, err := district.Decode([]byte(spoiled)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}
