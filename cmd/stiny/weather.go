package main

import "stiny/scene/weather"

// weatherFlag changes only the picture and the sound, so a run does not record it.
type weatherFlag struct {
	Weather weather.Weather `enum:"clear,rain,fog," default:"" placeholder:"clear|rain|fog" help:"The weather. Default: the match's own."`
}
