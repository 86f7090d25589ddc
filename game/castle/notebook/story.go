package notebook

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// Claims lists the testimony that the viewer has given as their own, true or not, each once and with them as its witness.
// What they said last comes last.
func Claims(view *castle.View) []castle.Grounds {
	var claims []castle.Grounds
	for _, memory := range view.Memories {
		stated, _ := memory.Fact.(castle.Stated)
		claim := stated.Statement.Grounds
		if stated.Speaker != view.Viewer || !claim.Kind.IsTestimony() || claim.Witness != "" {
			continue
		}
		claim.Witness = view.Viewer
		claims = slices.DeleteFunc(claims, func(earlier castle.Grounds) bool { return earlier == claim })
		claims = append(claims, claim)
	}
	return claims
}

// Story lists the Claims that the viewer has not gone back on since.
func Story(view *castle.View) []castle.Grounds {
	var story []castle.Grounds
	for _, claim := range Claims(view) {
		story = append(slices.DeleteFunc(story, claim.Contradicts), claim)
	}
	return story
}

// Lies lists what the viewer has made up of their Story, as they would say it again: with no witness.
func Lies(view *castle.View) []castle.Grounds {
	var lies []castle.Grounds
	for _, claim := range Story(view) {
		claim.Witness = ""
		isNoticing := func(memory engine.Memory) bool {
			noticed, _ := memory.Fact.(castle.Noticed)
			return noticed.Grounds == claim
		}
		if !slices.ContainsFunc(view.Memories, isNoticing) {
			lies = append(lies, claim)
		}
	}
	return lies
}

// Disclosure is how the viewer's own testimony stands with what they have said. It is empty for anything else.
type Disclosure string

// The disclosures.
const (
	// Untold and Told are what the viewer has noticed, and Forged is what they have made up.
	Untold Disclosure = "untold"
	Told   Disclosure = "told"
	Forged Disclosure = "forged"
)

// disclosureOf takes all that the viewer has noticed, with no witness, and all that they have claimed, with them as its witness.
func (n *Notebook) disclosureOf(testimony castle.Grounds, known []castle.Grounds) Disclosure {
	if testimony.Witness != "" && testimony.Witness != n.view.Viewer {
		return ""
	}
	noticed, claimed := testimony, testimony
	noticed.Witness = ""
	claimed.Witness = n.view.Viewer
	switch {
	case !slices.Contains(known, noticed):
		return Forged
	case slices.Contains(known, claimed):
		return Told
	}
	return Untold
}
