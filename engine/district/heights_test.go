package district_test

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"stiny/engine/district"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

// hillyGrid rises by a metre in ten toward the east, from 200 m.
func hillyGrid() district.Plan {
	plan := shadowstest.Grid().Plan
	plan.Heights = district.SampleHeights(plan.Area, 100*district.Metre, func(p district.Point) district.Length {
		return 200*district.Metre + p.X/10
	})
	return plan
}

func TestHeightsComeBackTheSame(t *testing.T) {
	stored := testenv.Must(district.New(hillyGrid()))
	read := testenv.Must(district.Decode(testenv.Must(stored.Encode())))
	if !reflect.DeepEqual(read.Heights, stored.Heights) {
		t.Error("they changed")
	}
	lowest, highest := read.Heights.Relief(district.Bounds(shadowstest.Spot(100, 0), shadowstest.Spot(600, 1000)))
	if lowest.Metres() != 210 || highest.Metres() != 260 {
		t.Errorf("the relief is from %d to %d cm", lowest, highest)
	}
}

func TestImpossibleHeightsAreRefused(t *testing.T) {
	for _, c := range []struct {
		cause string
		spoil func(*district.Heights)
	}{
		{"not a grid", func(h *district.Heights) { h.Columns = 0 }},
		{"not a grid", func(h *district.Heights) { h.Altitudes = h.Altitudes[1:] }},
		{"not a grid", func(h *district.Heights) { h.Step = 0 }},
		{"not near", func(h *district.Heights) { h.Step = 1000 * district.Metre }},
		{"impossible", func(h *district.Heights) { h.Altitudes[5] = -32768 * district.Metre }},
	} {
		plan := hillyGrid()
		c.spoil(plan.Heights)
		if _, err := district.New(plan); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("want %q, got %v", c.cause, err)
		}
	}
}

func TestADistrictOfTheFirstFormatIsWrittenAgainAsItWas(t *testing.T) {
	first := bytes.Replace(testenv.Must(shadowstest.Grid().Encode()), []byte(`"format":2`), []byte(`"format":1`), 1)
	read := testenv.Must(district.Decode(first))
	if read.Format != district.FirstFormat || !bytes.Equal(testenv.Must(read.Encode()), first) {
		t.Error("it changed")
	}
}
