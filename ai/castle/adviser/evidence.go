package adviser

import (
	"cmp"
	"fmt"
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// evidence is what a guest can argue from, written as grounds that a reply can copy.
type evidence struct {
	// Testimony is what others have claimed to have noticed, by day, and Testified what this guest has.
	Testimony map[string][]string `json:"testimony,omitempty"`
	Testified []string            `json:"you_have_testified,omitempty"`
	Walkers   map[string]string   `json:"who_walked_if_witnesses_are_honest,omitempty"`
	Citable   []string            `json:"grounds_you_can_cite,omitempty"`
	Safe      []string            `json:"inventions_the_record_allows,omitempty"`
}

const (
	// mostOfOneWitness is more than an honest witness has to tell, and keeps a babbling one from filling the prompt.
	mostOfOneWitness = 8
	mostCitable      = 20
	mostLikeVotes    = 3
)

// claim is one piece of testimony, as its witness gave it.
type claim struct {
	witness engine.SeatID
	grounds castle.Grounds
	isLie   bool
}

func (p past) evidence() evidence {
	if !p.Rules.Statements {
		return evidence{}
	}
	e := evidence{Testimony: map[string][]string{}}
	var own []castle.Grounds
	claims := p.claims()
	for _, heard := range claims {
		written := heard.grounds.String()
		if heard.witness == p.You.ID {
			own = append(own, heard.grounds)
			e.Testified = append(e.Testified, written)
			continue
		}
		day := dayKey(heard.grounds.Day)
		e.Testimony[day] = append(e.Testimony[day], written+p.markOf(heard))
	}
	if p.mind.Hints && p.Rules.HasTraces() {
		e.Walkers = p.likelyWalkers(claims)
	}
	if p.Task != nil {
		return e
	}
	e.Citable = writtenAs(p.citable())
	if p.mind.Hints && p.You.Role == castle.Traitors && p.may(castle.Tell) {
		e.Safe = writtenAs(p.safeInventions(own))
	}
	return e
}

func dayKey(day int) string { return fmt.Sprint("day ", day) }

// markOf is what follows testimony that is known to be better or worse than the rest. Reading grounds passes over it.
func (a secondAdviser) markOf(heard claim) string {
	switch role := a.Record.RevealedRole(heard.witness); {
	case heard.isLie:
		return " (caught lie)"
	case heard.grounds.Kind == castle.Nothing:
		return ""
	case role == castle.Traitors:
		return " (witness was a traitor)"
	case role == castle.Faithful:
		return " (witness was faithful)"
	default:
		return ""
	}
}

// claims lists each witness's latest testimony once, the oldest first. What others repeat of it is left out.
func (p past) claims() []claim {
	var claims []claim
	counts := map[engine.SeatID]int{}
	for _, memory := range slices.Backward(p.observation.Memories) {
		stated, _ := memory.Fact.(castle.Stated)
		grounds := stated.Statement.Grounds
		if !grounds.Kind.IsTestimony() || grounds.Witness != "" {
			continue
		}
		heard := claim{witness: stated.Speaker, grounds: p.asCited(grounds, stated.Speaker), isLie: p.lies[memory.ID].Flaw != ""}
		isRepeated := slices.ContainsFunc(claims, func(later claim) bool { return later.grounds == heard.grounds })
		if !isRepeated && counts[heard.witness] < mostOfOneWitness {
			claims = append(claims, heard)
			counts[heard.witness]++
		}
	}
	slices.Reverse(claims)
	return claims
}

// citable picks the most telling of the true grounds that are no testimony, about guests who are still in.
func (a secondAdviser) citable() []castle.Grounds {
	known := slices.DeleteFunc(a.Known(), func(grounds castle.Grounds) bool { return a.weightOf(grounds) == 0 })
	known = withoutCommonVotes(known)
	slices.SortStableFunc(known, func(x, y castle.Grounds) int {
		return cmp.Or(a.weightOf(y)-a.weightOf(x), y.Day-x.Day)
	})
	return known[:min(len(known), mostCitable)]
}

// withoutCommonVotes leaves out the votes that many cast alike, which single nobody out.
func withoutCommonVotes(known []castle.Grounds) []castle.Grounds {
	anonymous := func(grounds castle.Grounds) castle.Grounds {
		grounds.Who = ""
		return grounds
	}
	alike := map[castle.Grounds]int{}
	for _, grounds := range known {
		alike[anonymous(grounds)]++
	}
	return slices.DeleteFunc(known, func(grounds castle.Grounds) bool {
		return grounds.Kind == castle.VoteFor && alike[anonymous(grounds)] > mostLikeVotes
	})
}

// How telling grounds are. Those of no weight can still be written out from the record and the talk.
const (
	slight = 1 + iota
	telling
	damning
)

func (a secondAdviser) weightOf(grounds castle.Grounds) int {
	if grounds.Kind.IsTestimony() || a.Record.FateOf(grounds.Who) != nil {
		return 0
	}
	isOwn := grounds.Who == a.You.ID
	otherWas := a.Record.RevealedRole(grounds.Other)
	switch {
	case otherWas == castle.Traitors && grounds.Kind != castle.Accusation:
		return telling
	case isOwn && grounds.Kind == castle.TrueClue && grounds.Day == a.Day:
		return slight
	case isOwn:
		return 0
	}
	switch grounds.Kind {
	case castle.Lie, castle.Clash, castle.BrokenPromise:
		return damning
	case castle.WrongClue, castle.Silence:
		return telling
	case castle.VoteFor:
		if otherWas == castle.Faithful && grounds.Day >= a.Day-1 {
			return slight
		}
	case castle.Whispering:
		if grounds.Day == a.Day {
			return slight
		}
	}
	return 0
}

// safeInventions lists today's false testimony that neither the record nor the guest's own story would expose.
func (a secondAdviser) safeInventions(testified []castle.Grounds) []castle.Grounds {
	isUnsafe := func(invention castle.Grounds) bool {
		return slices.Contains(testified, invention) || slices.ContainsFunc(testified, invention.Contradicts)
	}
	return slices.DeleteFunc(a.Inventions(a.Day), isUnsafe)
}

func writtenAs(grounds []castle.Grounds) []string {
	var written []string
	for _, each := range grounds {
		written = append(written, each.String())
	}
	return written
}
