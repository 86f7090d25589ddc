package screen

import (
	"stiny/engine/shadows"
	"stiny/game/ui"
)

// showGoals cuts a case's goals from the top of r.
func (s *matchScreen) showGoals(*ui.UI, *ui.Rect, *shadows.View) {}
