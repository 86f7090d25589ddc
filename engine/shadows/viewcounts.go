package shadows

import "slices"

// SealsThatAre counts those in a state.
func (v *View) SealsThatAre(state SealState) int {
	count := 0
	for _, seal := range v.Seals {
		if seal.State == state {
			count++
		}
	}
	return count
}

// ShadowsAtLarge counts those who are not in custody.
func (v *View) ShadowsAtLarge() int {
	count := 0
	for _, figure := range v.Figures {
		if figure.Team == Shadows && figure.Custody == nil {
			count++
		}
	}
	return count
}

// HearsFootsteps is true if an opponent whom nobody has placed is within the viewer's own hearing.
func (v *View) HearsFootsteps() bool {
	return slices.ContainsFunc(v.Footsteps, func(steps FootstepsHeard) bool { return steps.Hearer == v.Viewer })
}

// IsHeldBeyond is true of someone who will still be in custody when a turn ends.
func (f *Figure) IsHeldBeyond(turn int) bool { return f.Custody != nil && f.Custody.Release > turn }
