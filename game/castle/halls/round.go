package halls

import (
	"slices"
	"unicode/utf8"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/narration"
	"stiny/scene/keep"
)

// Seconds that are added to the reading time of a line.
const (
	departurePause = 1.5
	unveilingPause = 2
)

// round is what one viewer knew on either side of it.
type round struct{ before, after *castle.View }

// Beats stages the round that led from one view to the next.
func Beats(before, after *castle.View) []*Beat {
	// The first event of every match is the lord's welcome.
	const welcomeID = 1
	r := round{before: before, after: after}
	var beats []*Beat
	for _, line := range narration.NarratorOf(after).Lines() {
		// A guest has been welcomed before the first decision.
		alreadyShown := line.ID == welcomeID && !after.Spectating()
		if line.Turn != after.Played || alreadyShown {
			continue
		}
		beat := r.stage(line.Fact)
		if beat == nil {
			continue
		}
		beat.Line = line
		beat.Seconds += readingTime(line.Text)
		beats = append(beats, beat)
	}
	return beats
}

// readingTime is in seconds.
func readingTime(text string) float32 {
	const least, perCharacter, most = 1.3, 0.04, 8
	return min(least+perCharacter*float32(utf8.RuneCountInString(text)), most)
}

// stage returns nil for a fact that is only written in the journal.
func (r round) stage(fact engine.Fact) *Beat {
	switch fact := fact.(type) {
	case engine.Speech:
		return r.about(fact.Message().Speaker)
	case engine.Wrote:
		if r.before.Phase == castle.Confessional {
			return r.about(fact.Author)
		}
	case engine.Refused:
		if fact.Who == r.before.Viewer {
			return r.about(fact.Who)
		}
	case castle.Whispered:
		return r.about(fact.Who)
	case castle.Worked:
		if fact.Who == r.before.Viewer {
			return r.about(fact.Who)
		}
	case castle.Walked:
		return r.roomWith(fact.Who)
	case castle.Began:
		return r.ceremony(fact)
	case castle.Left:
		return r.departure(fact)
	case castle.Spared:
		return r.inTheHall(Breakfast)
	case castle.Unveiled:
		beat := AtRest(r.after, engine.Spectator)
		beat.Seconds = unveilingPause
		return beat
	case castle.CodeTried, castle.MissionEnded:
		beat := AtRest(r.before, engine.Spectator)
		beat.Subject = castle.Aurelian.ID
		return beat
	case castle.Voted, castle.FireVoted, castle.Doomed:
		return AtRest(r.before, engine.Spectator)
	}
	return nil
}

// roomWith shows the whole company that a guest is in.
func (r round) roomWith(guest engine.SeatID) *Beat {
	beat := AtRest(r.before, guest)
	if !slices.Contains(beat.Present, guest) {
		// Someone comes from a room that the viewer is not in.
		beat = AtRest(r.before, r.before.Viewer)
		beat.Present = append(slices.Clone(beat.Present), guest)
	}
	return beat
}

// about looks closely at a guest.
func (r round) about(guest engine.SeatID) *Beat {
	beat := r.roomWith(guest)
	beat.Subject = guest
	return beat
}

// inTheHall seats those who are left after the round.
func (r round) inTheHall(phase castle.Phase) *Beat {
	return &Beat{View: r.after, Phase: phase, Place: keep.Hall, Present: r.after.Record.StillIn}
}

// departure shows a banished guest leave, or a murdered one's empty chair.
func (r round) departure(left castle.Left) *Beat {
	beat := AtRest(r.before, engine.Spectator)
	if left.How == castle.ByMurder {
		beat = r.inTheHall(Breakfast)
	}
	beat.Subject = left.Who
	beat.Seconds = departurePause
	return beat
}

// ceremony has the lord open a phase. Where the company is about to scatter, he dismisses it from where it is.
func (r round) ceremony(began castle.Began) *Beat {
	scatters := began.Phase == castle.FreeTime || began.Phase == castle.Confessional
	var beat *Beat
	switch {
	case began.Phase == castle.Conclave:
		return &Beat{View: r.after, Phase: castle.Conclave, Place: keep.Courtyard}
	case !scatters:
		beat = AtRest(r.after, r.after.Viewer)
	case r.before.Played == 0:
		beat = Welcome(r.before)
	case began.Phase == castle.FreeTime:
		beat = r.inTheHall(Breakfast)
	default:
		beat = r.inTheHall(castle.RoundTable)
	}
	beat.Subject = castle.Aurelian.ID
	return beat
}
