package halls

import (
	"slices"
	"unicode/utf8"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/moments"
	"stiny/game/castle/narration"
	"stiny/game/story"
)

// round turns what one viewer learnt in it into beats.
type round struct {
	// shown begins as the view before the round, and catches up with the one after it as the beats tell its facts.
	shown, after *castle.View
	// lines has one for each memory of the round. One that the journal leaves out has no text.
	lines []story.Line
	// journal is the id of the last memory that has been told.
	journal int
	// heldBack has the words of those who vote, until their slates or pouches are shown.
	heldBack map[engine.SeatID]story.Line
	beats    []*Beat
}

// Beats stages the round that led from one view to the next.
func Beats(before, after *castle.View) []*Beat {
	var opening []*Beat
	r := newRound(before, after)
	if before.Played == 0 && len(r.lines) > 0 {
		// The first event of the first round is the welcome, which a guest has had before deciding anything.
		r.journal = r.lines[0].ID
		r.lines = r.lines[1:]
		if after.Spectating() {
			opening = Opening(before)
		}
	}
	for _, line := range r.lines {
		r.stage(line)
	}
	return slices.Concat(opening, r.beats)
}

func newRound(before, after *castle.View) *round {
	r := &round{shown: before, after: after, heldBack: map[engine.SeatID]story.Line{}}
	worded := map[int]story.Line{}
	for _, line := range narration.NarratorOf(after).Lines() {
		worded[line.ID] = line
	}
	for _, memory := range after.Memories {
		if memory.Turn < after.Played {
			r.journal = memory.ID
			continue
		}
		line := worded[memory.ID]
		line.ID = memory.ID
		line.Fact = memory.Fact
		r.lines = append(r.lines, line)
	}
	return r
}

// stage adds no beat for a fact that is only written in the journal.
func (r *round) stage(line story.Line) {
	switch fact := line.Fact.(type) {
	case engine.Speech:
		r.speech(line, fact)
	case engine.Wrote:
		if r.shown.Phase == castle.Confessional {
			r.aside(line, fact.Author, thinking)
		}
	case engine.Refused:
		r.ownAside(line, fact.Who, shrugging)
	case castle.Whispered:
		r.whisper(line, fact.Who, fact.To)
	case castle.Unanswered:
		r.aside(line, fact.To, shrugging)
	case castle.Walked:
		r.walk(line, fact)
	case castle.Began:
		r.newPhase(line, fact)
	case castle.Noticed:
		r.notice(line, fact)
	case castle.Worked:
		r.ownAside(line, fact.Who, thinking)
	case castle.Watched:
		r.ownAside(line, fact.Who, thinking)
	case castle.Reported:
		r.pairWork(line, fact)
	case castle.CodeTried:
		r.codeTried(line, fact)
	case castle.MissionEnded:
		r.missionEnd(line, fact)
	case castle.Voted:
		r.slates(line, fact)
	case castle.Left:
		r.departure(line, fact)
	case castle.Doomed:
		r.tell(r.scene(Doom), line)
	case castle.Spared:
		r.breakfast(line, "")
	case castle.FireVoted:
		r.pouches(line, fact)
	case castle.Unveiled:
		r.unveiling(line, fact)
	}
}

// told is a fact of a known type, with its line.
type told[Fact engine.Fact] struct {
	line story.Line
	fact Fact
}

// factsOf lists those of one type in a round.
func factsOf[Fact engine.Fact](r *round) []told[Fact] {
	var found []told[Fact]
	for _, line := range r.lines {
		if fact, isOne := line.Fact.(Fact); isOne {
			found = append(found, told[Fact]{line: line, fact: fact})
		}
	}
	return found
}

// scene begins a beat where the company now is.
func (r *round) scene(kind Kind) *Beat { return r.sceneWith(kind, engine.Spectator) }

// sceneWith begins a beat in the company of a guest.
func (r *round) sceneWith(kind Kind, guest engine.SeatID) *Beat {
	beat := AtRest(r.shown, guest)
	if guest != engine.Spectator && !slices.Contains(beat.Present, guest) {
		// Someone comes from a room that the viewer is not in.
		beat = AtRest(r.shown, r.shown.Viewer)
		beat.Present = append(slices.Clone(beat.Present), guest)
	}
	beat.Kind = kind
	return beat
}

// learn changes a copy of what has been shown, for the beats from now on.
func (r *round) learn(change func(*castle.View)) {
	view := *r.shown
	view.People = slices.Clone(view.People)
	change(&view)
	r.shown = &view
}

// play adds a beat. It lasts long enough to read its text, unless it has been given a time.
func (r *round) play(beat *Beat) {
	// No round has this many beats.
	const shotsInRound = 1000
	beat.View = r.shown
	beat.ID = r.journal
	beat.Turn = r.after.Played
	if beat.When == "" {
		beat.When = narration.Hour(r.shown.Day, r.shown.Phase)
	}
	if beat.Source == "" {
		beat.Source = engine.Confirmed
	}
	if beat.Seconds == 0 {
		beat.Seconds = readingTime(beat.Text)
	}
	if beat.Speaker != nil {
		// A role that this round reveals must not colour a caption yet.
		beat.Speaker = new(r.shown.Figure(beat.Speaker.ID).Seat)
	}
	if beat.Shot == 0 {
		beat.Shot = shotsInRound*r.after.Played + len(r.beats) + 1
	}
	r.beats = append(r.beats, beat)
}

// quote gives a beat a line, and leaves the journal where it is.
func (r *round) quote(beat *Beat, line story.Line) {
	beat.Line = line
	beat.Moment = moments.Of(r.after, line.Fact)
}

// tell plays a beat with a line, and brings the journal up to that line.
func (r *round) tell(beat *Beat, line story.Line) {
	r.quote(beat, line)
	if len(r.heldBack) == 0 {
		r.journal = max(r.journal, line.ID)
	}
	r.play(beat)
}

// announce has the lord say a line.
func (r *round) announce(beat *Beat, line story.Line) {
	beat.announced = true
	r.tell(beat, line)
}

// reworded tells the same fact in other words.
func reworded(line story.Line, text string) story.Line {
	line.Text = text
	return line
}

// longestReading is in seconds.
const longestReading = 8

// readingTime is in seconds.
func readingTime(text string) float32 {
	const least, perCharacter = 1.3, 0.04
	return min(least+perCharacter*float32(utf8.RuneCountInString(text)), longestReading)
}

// newPhase has the lord open one. Where the company is about to scatter, he dismisses it from the hall.
func (r *round) newPhase(line story.Line, began castle.Began) {
	r.shown = r.after
	beat := r.scene(Announcement)
	switch began.Phase {
	case castle.Conclave:
		beat = castleByNight(r.shown)
		beat.Kind = Announcement
		r.announce(beat, line)
		return
	case castle.LastWords:
		r.announce(r.rising(began.Called[0]), line)
		return
	case castle.FreeTime:
		beat = r.inTheHall(Announcement, Breakfast)
	case castle.Confessional:
		beat = r.inTheHall(Announcement, castle.RoundTable)
	case castle.RoundTable:
		beat.takeSeats()
	}
	beat.Subject = castle.Aurelian.ID
	beat.cast(beat.Subject, part{reaction: talking})
	if began.Phase == castle.Answers {
		beat.callOn(began.Called, readingTime(line.Text))
	}
	r.announce(beat, line)
}
