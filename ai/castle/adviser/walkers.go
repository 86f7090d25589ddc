package adviser

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/castle"
)

// likeliestShown is how many guests are named for each night.
const likeliestShown = 4

// likelyWalkers says for each night whom its traces point to, if every witness but the walker told the truth.
// It leaves out testimony that was caught as a lie, and that of a traitor who has been unmasked.
func (p past) likelyWalkers(claims []claim) map[string]string {
	traces := map[int][]castle.Grounds{}
	for _, heard := range claims {
		trace := heard.grounds
		trace.Witness = heard.witness
		isOwn := heard.witness == p.You.ID
		// The faithful go by what they really noticed. A traitor goes by their story, and so sees how they look.
		isBelieved := !heard.isLie && p.Record.RevealedRole(heard.witness) != castle.Traitors && (!isOwn || p.You.Role == castle.Traitors)
		if isBelieved && isTelling(trace) {
			traces[trace.Day] = append(traces[trace.Day], trace)
		}
	}
	for _, memory := range p.observation.Memories {
		if noticed, _ := memory.Fact.(castle.Noticed); isTelling(noticed.Grounds) {
			trace := noticed.Grounds
			trace.Witness = p.You.ID
			traces[trace.Day] = append(traces[trace.Day], trace)
		}
	}
	nights := map[string]string{}
	for day, ofNight := range traces {
		if likeliest := p.likeliest(day, ofNight); likeliest != "" {
			nights[dayKey(day)] = likeliest + "; going by " + spaced(witnessesOf(ofNight))
		}
	}
	return nights
}

// witnessesOf lists each once, in the order of the table.
func witnessesOf(traces []castle.Grounds) []engine.SeatID {
	var witnesses []engine.SeatID
	for _, guest := range castle.Guests {
		if slices.ContainsFunc(traces, func(trace castle.Grounds) bool { return trace.Witness == guest.ID }) {
			witnesses = append(witnesses, guest.ID)
		}
	}
	return witnesses
}

func isTelling(grounds castle.Grounds) bool {
	return grounds.Kind.IsTrace() && grounds.Kind != castle.Nothing
}

// suspect is a guest who may have walked, with a weight in proportion to the chance of that.
type suspect struct {
	seat   engine.SeatID
	weight float64
}

// likeliest is empty if the traces fit nobody.
func (a secondAdviser) likeliest(day int, traces []castle.Grounds) string {
	var suspects []suspect
	for _, guest := range castle.Guests {
		isKnownInnocent := a.Record.RevealedRole(guest.ID) == castle.Faithful || guest.ID == a.You.ID && a.You.Role == castle.Faithful
		if a.Record.WasInOn(guest.ID, day) && !isKnownInnocent {
			suspects = append(suspects, suspect{seat: guest.ID, weight: 1})
		}
	}
	for _, trace := range traces {
		a.weigh(suspects, trace)
	}
	total := 0.0
	for _, each := range suspects {
		total += each.weight
	}
	if total == 0 {
		return ""
	}
	slices.SortStableFunc(suspects, func(x, y suspect) int { return cmp.Compare(y.weight, x.weight) })
	var parts []string
	for i, each := range suspects {
		// Guests who are level are named together or not at all, so that the order of the table accuses nobody.
		if i >= likeliestShown || len(suspects) > likeliestShown && isLevel(each, suspects[likeliestShown]) {
			break
		}
		parts = append(parts, fmt.Sprintf("%s %.0f%%", each.seat, 100*each.weight/total))
	}
	return strings.Join(parts, ", ")
}

func isLevel(heavier, lighter suspect) bool {
	const slack = 1.001
	return heavier.weight <= slack*lighter.weight
}

// weigh applies one trace. A walker may say anything, so it counts neither for nor against its own witness.
func (a secondAdviser) weigh(suspects []suspect, trace castle.Grounds) {
	sum, others := 0.0, 0
	for i := range suspects {
		if suspects[i].seat != trace.Witness {
			chance := a.Record.TraceChance(&a.Rules, trace, suspects[i].seat)
			suspects[i].weight *= chance
			sum += chance
			others++
		}
	}
	for i := range suspects {
		if suspects[i].seat == trace.Witness && others > 0 {
			suspects[i].weight *= sum / float64(others)
		}
	}
}
