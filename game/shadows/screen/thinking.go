package screen

import (
	"stiny/game/screens/match"
	"stiny/game/shadows/streets"
	"stiny/game/ui"
)

// thinking is what the map shows of the forecast.
type thinking struct{}

// think adds the forecast to a scene, which already has the draft's routes.
func (s *matchScreen) think(*ui.UI, *streets.Moment) {}

// showThinking describes the forecast's part of what lies over the map.
func (s *matchScreen) showThinking(*ui.UI, *match.Layout, streets.Moment) {}
