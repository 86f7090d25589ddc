package castle

import "stiny/engine"

// TakesStand is true of a statement that can be agreed with or disputed.
func (s Stated) TakesStand() bool {
	_, takesOne := stanceOf(s)
	return takesOne
}

// RevealedRole is empty for a guest who is still in, or who has left without telling it.
func (r Record) RevealedRole(seat engine.SeatID) engine.Team {
	if fate := r.FateOf(seat); fate != nil {
		return fate.Role
	}
	return ""
}
