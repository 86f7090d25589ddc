package aftermath

import "stiny/engine/castle"

// Lie is testimony that its witness made up, from their first telling to all who passed it on.
type Lie struct {
	Grounds castle.Grounds
	// Trail has one telling for each guest, the liar's first.
	Trail []castle.Telling
}

// Lies lists those that a viewer may know of. A false claim about the record is a [castle.Rumour].
func Lies(view *castle.View) []Lie {
	var lies []Lie
	for _, claim := range view.FalseClaims {
		if origin, _ := claim.Origin(); claim.Testimony.Kind != "" && origin.Who == claim.Testimony.Witness {
			trail := castle.Rumour{Tellings: claim.Tellings()}.Trail()
			lies = append(lies, Lie{Grounds: claim.Testimony, Trail: trail})
		}
	}
	return lies
}
