package chart_test

import (
	"image/color"
	"slices"
	"testing"

	"stiny/engine/district"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/chart"
	"stiny/tools/testenv"
)

func TestAChartShowsWaterIslandsBridgesAndTunnels(t *testing.T) {
	const side = 1000
	spot := shadowstest.Spot
	sea := district.Ring{spot(-600, -600), spot(1600, -600), spot(1600, 90), spot(-600, 90)}
	island := district.Ring{spot(120, 20), spot(180, 20), spot(180, 80), spot(120, 80)}
	slices.Reverse(island)
	plan := shadowstest.Levels().Plan
	plan.Grounds = []district.Ground{{Cover: district.Sea, Outline: district.Polygon{sea, island}}}
	c := chart.New(testenv.Must(district.New(plan)), side)
	inkAt := func(east, north district.Length) color.RGBA {
		pixel := c.PositionOf(spot(east, north)).Mul(side)
		return c.Image.RGBAAt(int(pixel.X()), int(pixel.Y()))
	}

	land, water := inkAt(50, 150), inkAt(50, 50)
	if water.B < 2*land.B || inkAt(150, 50) != land {
		t.Errorf("the land is %v, the sea %v and the island %v", land, water, inkAt(150, 50))
	}
	tunnel, street, bridge := inkAt(725, 250), inkAt(725, 200), inkAt(380, 250)
	if land.G >= tunnel.G || tunnel.G >= street.G || street.G >= bridge.G {
		t.Errorf("a tunnel is %v, a street %v and a bridge %v", tunnel, street, bridge)
	}
}
