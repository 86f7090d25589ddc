package screen

import (
	"reflect"

	"stiny/game/screens/match"
	"stiny/game/shadows/streets"
	"stiny/game/ui"
)

// thinking is what the map shows of the forecast.
type thinking struct {
	planning *streets.Planning
}

// think adds the forecast to a scene, which already has the draft's routes.
func (s *matchScreen) think(_ *ui.UI, moment *streets.Moment) {
	// A scene that equals the last is not drawn again, so equal plans keep their pointer.
	if !reflect.DeepEqual(moment.Planning, s.thinking.planning) {
		s.thinking.planning = moment.Planning
	}
	moment.Planning = s.thinking.planning
}

// showThinking describes the forecast's part of what lies over the map.
func (s *matchScreen) showThinking(*ui.UI, *match.Layout, streets.Moment) {}
