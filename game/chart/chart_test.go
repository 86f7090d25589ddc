package chart_test

import (
	"image/color"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/chart"
	"stiny/scene/mesh"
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

func TestADiscIsWholeAndLeavesTheChartThatItsOwnWasCopiedFrom(t *testing.T) {
	const side, radius = 600, 12
	plain := chart.New(shadowstest.Grid(), side)
	marked := plain.Copy()
	at := shadowstest.Spot(450, 450)
	marked.Spot(at, mesh.RGB(0xff0000), float32(radius)/side)
	marked.Spot(shadowstest.Spot(450, 90_000), mesh.RGB(0xff0000), float32(radius)/side)

	middle := plain.PositionOf(at).Mul(side)
	for y := range side {
		for x := range side {
			distance := middle.Sub(mgl32.Vec2{float32(x) + 0.5, float32(y) + 0.5}).Len()
			before, after := plain.Image.RGBAAt(x, y), marked.Image.RGBAAt(x, y)
			if distance < radius-1 && (after.R < 250 || before.R >= 250) || distance > radius+1 && after != before {
				t.Fatalf("%.1f pixels from the middle, %v has become %v", distance, before, after)
			}
		}
	}
}
