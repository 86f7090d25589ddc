package adviser

import (
	"slices"

	"stiny/ai/memory"
	"stiny/engine"
	"stiny/engine/castle"
)

const (
	memoriesRecalled = 6
	// memoryHalfLife is in rounds.
	memoryHalfLife = 20
)

// How much a guest is on a player's mind: one who is at hand, lately accused or unmasked, and any other who is still in.
const (
	prominentWeight = 1
	stillInWeight   = 0.4
)

func (a firstAdviser) recallQuery() memory.Query {
	return memory.Query{Cues: a.cues(), Importance: importance, Turn: a.Turn, HalfLife: memoryHalfLife, Count: memoriesRecalled}
}

func (a firstAdviser) cues() []memory.Cue {
	prominent := slices.Concat(a.Company, a.Tied, a.latelyAccused(), a.unmasked())
	var cues []memory.Cue
	for _, guest := range a.Rules.Guests.List() {
		names := []string{string(guest.ID), guest.Name}
		switch {
		case slices.Contains(prominent, guest.ID):
			cues = append(cues, memory.Cue{Names: names, Weight: prominentWeight})
		case slices.Contains(a.Record.StillIn, guest.ID):
			cues = append(cues, memory.Cue{Names: names, Weight: stillInWeight})
		}
	}
	return cues
}

// latelyAccused goes back as many rounds as a round table has.
func (a firstAdviser) latelyAccused() []engine.SeatID {
	var accused []engine.SeatID
	for _, remembered := range a.observation.Memories {
		speech, isSpeech := remembered.Fact.(engine.Speech)
		if isSpeech && a.Turn-remembered.Turn <= a.Rules.TableRounds {
			accused = append(accused, castle.StatementIn(speech).Against())
		}
	}
	return accused
}

func (a firstAdviser) unmasked() []engine.SeatID {
	var traitors []engine.SeatID
	for _, fate := range a.Record.Gone {
		if fate.Role == castle.Traitors {
			traitors = append(traitors, fate.Who)
		}
	}
	return traitors
}

// How much each sort of memory is worth recalling.
const (
	// pointedTalkImportance is for a statement, a whisper that was heard, and words with a signal other than a mission's clue.
	pointedTalkImportance = 2
	seenWhisperImportance = 1.5
	otherTalkImportance   = 1
	diaryImportance       = 0.7
)

// importance leaves out what the public record repeats in every prompt.
func importance(fact engine.Fact) float64 {
	switch fact := fact.(type) {
	case castle.Stated:
		return pointedTalkImportance
	case engine.Said:
		isWhisper := fact.To != ""
		takesAStand := fact.Signal.Kind != "" && fact.Signal.Kind != castle.Shares
		if isWhisper || takesAStand {
			return pointedTalkImportance
		}
		return otherTalkImportance
	case castle.Whispered:
		return seenWhisperImportance
	case engine.Wrote:
		return diaryImportance
	default:
		return 0
	}
}
