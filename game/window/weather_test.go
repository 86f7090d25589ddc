package window_test

import (
	"testing"

	"stiny/engine"
	"stiny/game/shadows/streets"
	"stiny/scene/weather"
	"stiny/tools/windowtest"
)

func TestAMatchAndItsReplayHaveOneWeatherUnlessAFlagChoosesAnother(t *testing.T) {
	var rainy engine.Seed
	for weather.Of(rainy, "") != weather.Rain {
		rainy++
	}
	home := newHome(t)
	expect := func(d *windowtest.Driver, want weather.Weather) {
		t.Helper()
		d.Await("the weather "+string(want), func() bool {
			instant, isShown := home.Scene().(streets.Instant)
			return isShown && instant.Weather == want && lastAmbience(home).Weather == want
		})
		home.Close()
	}
	match := windowtest.Match{Seed: rainy}
	expect(home.OpenMatch(match), weather.Rain)
	expect(home.OpenReplay(home.Record(match).Run), weather.Rain)
	match.Weather = weather.Fog
	expect(home.OpenMatch(match), weather.Fog)
}
