package adviser

import (
	"fmt"
	"strings"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/shadows"
)

// deedsSummedUp is how many of the latest the line has.
const deedsSummedUp = 8

// soFar sums up in one line the deeds that have decided the match until now.
func (a thirdAdviser) soFar() agent.Fields {
	var deeds []string
	for _, memory := range a.observation.Memories {
		if deed := wordDeed(memory.Fact); deed != "" && !a.isRecent(memory) {
			deeds = append(deeds, fmt.Sprintf("turn %d: %s", memory.Turn, deed))
		}
	}
	if deeds == nil {
		return ""
	}
	latest := deeds[max(len(deeds)-deedsSummedUp, 0):]
	return agent.Keyed("so_far", strings.Join(latest, "; "))
}

// isRecent is true of a result that is still listed in full.
func (a thirdAdviser) isRecent(memory engine.Memory) bool { return a.Turn-memory.Turn <= resultTurns }

// wordDeed is empty for any fact that moves no seal and shuts no exit.
func wordDeed(fact engine.Fact) string {
	switch fact := fact.(type) {
	case shadows.SealTaken:
		return fmt.Sprintf("%s taken at %s", fact.Seal, fact.Cache)
	case shadows.SealReturned:
		return fmt.Sprintf("%s back at %s after an arrest", fact.Seal, fact.Cache)
	case shadows.SealDelivered:
		// Detectives are not told where.
		if fact.Exit == "" {
			return fmt.Sprintf("%s delivered", fact.Seal)
		}
		return fmt.Sprintf("%s delivered at %s", fact.Seal, fact.Exit)
	case shadows.ExitClosing:
		return fmt.Sprintf("%s closed until turn %d", fact.Exit, fact.Last)
	default:
		return ""
	}
}
