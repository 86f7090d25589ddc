// Package weather is the clear sky, the rain or the fog of a match. It changes the picture and the sound, and no rule reads it.
package weather

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/scene/render"
)

// Weather is one of [All]. The zero value is drawn as [Clear], and where a choice is asked for it means that none was made.
type Weather string

// The weathers.
const (
	Clear Weather = "clear"
	Rain  Weather = "rain"
	Fog   Weather = "fog"
)

// All lists the weathers.
var All = []Weather{Clear, Rain, Fog}

// Of returns the weather of a match. A case that is named after one has that. Otherwise it comes from a hash of the seed that nothing
// else uses, so it says nothing of the deal.
func Of(seed engine.Seed, setPiece engine.CaseID) Weather {
	if slices.Contains(All, Weather(setPiece)) {
		return Weather(setPiece)
	}
	chances := [...]Weather{Clear, Clear, Rain, Rain, Fog}
	return chances[seed.Derive("weather")%engine.Seed(len(chances))]
}

// Apply puts an outdoor frame under the weather. Its light and its camera must be set, and its clock moves the rain.
func (w Weather) Apply(frame *render.Frame) {
	light := &frame.Light
	switch w {
	case Rain:
		frame.Life.Seconds = frame.Clock
		frame.Life.Rain = rainSeenFrom(frame.Camera.Distance)
		light.Wetness = 1
		light.Rain = frame.Life.Rain
		light.Overcast = 1
		light.Fog = 0.07
		scatterSun(light, 0.6)
	case Fog:
		light.Wetness = 0.3
		light.Overcast = 0.7
		light.Fog = 1
		scatterSun(light, 0.7)
	}
}

// scatterSun spreads a share of the light of the sun or the moon over the sky. Shadows soften, and the board is no darker.
func scatterSun(light *render.Light, share float32) {
	const onLevelGround = 0.35
	scattered := light.Sun.Mul(share * onLevelGround)
	light.Sun = light.Sun.Mul(1 - share)
	light.Sky.SetCol(3, light.Sky.Col(3).Add(scattered.Vec4(0)))
}

// rainSeenFrom fades the drops as a camera draws back, since they would be scratches on a map.
func rainSeenFrom(distance float32) float32 {
	const whole, none = 50, 200
	return mgl32.Clamp((none-distance)/(none-whole), 0, 1)
}
