package weather

import (
	"testing"

	"stiny/engine"
	"stiny/scene/camera"
	"stiny/scene/render"
)

func TestEachWeatherComesWithEvenAndOddSeedsAlike(t *testing.T) {
	const matches = 3000
	var counts [2]map[Weather]int
	for side := range counts {
		counts[side] = map[Weather]int{}
	}
	for seed := range engine.Seed(matches) {
		counts[seed%2][Of(seed, "")]++
	}
	for _, w := range All {
		even, odd := counts[0][w], counts[1][w]
		if even+odd < matches/6 || 4*even > 5*odd || 4*odd > 5*even {
			t.Errorf("%s comes with %d even seeds and %d odd ones", w, even, odd)
		}
	}
}

func TestACaseThatIsNamedAfterAWeatherHasIt(t *testing.T) {
	for seed := range engine.Seed(20) {
		if named, other := Of(seed, "rain"), Of(seed, "rooftops"); named != Rain || other != Of(seed, "") {
			t.Errorf("seed %d: %s and %s", seed, named, other)
		}
	}
}

func TestNoDropFallsOverTheMap(t *testing.T) {
	inStreet := render.Frame{Camera: camera.Camera{Distance: 8}}
	overMap := render.Frame{Camera: camera.Camera{Distance: 400}}
	Rain.Apply(&inStreet)
	Rain.Apply(&overMap)
	if inStreet.Life.Rain != 1 || overMap.Life.Rain != 0 || overMap.Light.Rain != 0 || overMap.Light.Wetness == 0 {
		t.Errorf("the rain is %v in the street, and over the map %v with %+v", inStreet.Life.Rain, overMap.Life.Rain, overMap.Light)
	}
}
