package screen

import (
	"stiny/engine/shadows"
	"stiny/game/ui"
)

// opening tells a player what is at stake, before the first turn.
type opening struct{}

func (*opening) holdsMatch() bool { return false }

func (s *matchScreen) showOpening(*ui.UI, *shadows.View) {}
