package halls

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/scene/keep"
)

// How long a slate is shown while the result is open, and once it is settled, in seconds.
const (
	slateSeconds        = 1.05
	settledSlateSeconds = 0.75
)

// votes reports whether a guest turns a slate or throws a pouch in this round.
func (r *round) votes(guest engine.SeatID) bool {
	for _, voted := range factsOf[castle.Voted](r) {
		if voted.fact.Votes[guest] != "" {
			return true
		}
	}
	return len(factsOf[castle.FireVoted](r)) > 0
}

// withVotersWords gives a beat whatever its subject said with their vote, and the time to read that.
func (r *round) withVotersWords(beat *Beat) {
	if line, spoke := r.heldBack[beat.Subject]; spoke {
		r.quote(beat, line)
		beat.Seconds = readingTime(line.Text)
	}
}

func (r *round) slates(line story.Line, voted castle.Voted) {
	order := slateOrder(voted.Ballot)
	for turned := range order {
		r.slate(order[:turned+1], len(order))
	}
	clear(r.heldBack)
	r.tally(line, voted, order)

	// The journal has the rest.
	const mostShown = 2
	broken := factsOf[castle.PromiseBroken](r)
	for _, promise := range broken[:min(len(broken), mostShown)] {
		beat := r.withSlates(BrokenPromise, order)
		beat.Subject = promise.fact.Who
		beat.Title = locale.Text("rite.broken_promise")
		beat.Slates = nil
		beat.recast(beat.Subject, shrugging)
		r.tell(beat, promise.line)
	}
}

// withSlates begins a beat in which some have been turned, and are still held up.
func (r *round) withSlates(kind Kind, turned []Slate) *Beat {
	beat := r.scene(kind)
	beat.Slates = turned
	for _, slate := range turned {
		beat.cast(slate.Voter, part{errand: holdsSlate, chalked: r.nameOf(slate.Named)})
	}
	return beat
}

// slate turns the last of some, out of so many.
func (r *round) slate(turned []Slate, all int) {
	const nearer, lookUpAt, glance = 1.65, 0.35, 0.8
	last := len(turned) - 1
	slate := turned[last]
	beat := r.withSlates(SlateTurned, turned)
	beat.Subject = slate.Voter
	beat.Seconds = slateSeconds
	wasSettled := isSettled(turned[:last], all)
	if wasSettled {
		beat.Seconds = settledSlateSeconds
	}
	r.withVotersWords(beat)
	beat.cast(slate.Voter, part{errand: turnsSlate, chalked: r.nameOf(slate.Named)})
	// The camera stays square to the slate, wherever its guest then looks.
	onTheSlate := beat.closeUp(slate.Voter, nearer)
	onTheSlate.Target[1] -= 0.02
	onTheSlate.Pitch = 0.1
	beat.cutTo(0, beat.clearOf(onTheSlate, slate.Voter), slate.Voter)
	voter := beat.parts[slate.Voter]
	voter.looksAt = slate.Named
	voter.turnsAt = lookUpAt
	beat.cast(slate.Voter, voter)

	beat.recast(slate.Named, worrying)
	settles := !wasSettled && isSettled(turned, all)
	if settles || isFirstRepeat(turned) {
		beat.cutToFace(beat.Seconds, slate.Named)
		named := beat.parts[slate.Named]
		named.reaction = denying
		named.reactsAt = beat.Seconds - 0.4
		beat.cast(slate.Named, named)
		beat.Seconds += glance
	}
	r.play(beat)
}

// isFirstRepeat reports whether the last of some slates is the first to name anyone a second time.
func isFirstRepeat(turned []Slate) bool {
	last := len(turned) - 1
	return len(Count(turned[:last])) == last && len(Count(turned)) == last
}

// leadersOf lists those whom nobody has more votes than, how many they have, and how far the next guest is behind.
func leadersOf(turned []Slate) (leaders []engine.SeatID, most, lead int) {
	second := 0
	for _, votes := range Count(turned) {
		second = max(second, min(votes.Count, most))
		if votes.Count > most {
			most = votes.Count
			leaders = nil
		}
		if votes.Count == most {
			leaders = append(leaders, votes.Named)
		}
	}
	return leaders, most, most - second
}

// isSettled reports whether the slates that are still face down, of so many in all, can no longer bring anyone level with the leader.
func isSettled(turned []Slate, all int) bool {
	_, _, lead := leadersOf(turned)
	return lead > all-len(turned)
}

// tally has the lord give the result in a few words.
func (r *round) tally(line story.Line, voted castle.Voted, order []Slate) {
	r.learn(func(view *castle.View) { view.Record.Ballots = r.after.Record.Ballots })
	beat := r.withSlates(Tally, order)
	leaders, most, _ := leadersOf(order)
	for _, guest := range beat.Present {
		p := beat.parts[guest]
		if slices.Contains(leaders, guest) {
			p.reaction = worrying
		} else if len(leaders) > 0 {
			p.looksAt = leaders[castle.ChairOf(guest)%len(leaders)]
		}
		beat.cast(guest, p)
	}
	if beat.Place == keep.Hall && len(leaders) != 1 {
		beat.cutTo(0, tableCamera)
	}
	switch {
	case len(leaders) == 0:
		line.Text = locale.Text("rite.no_slates")
	case len(leaders) == 1:
		line.Text = locale.Fill("rite.most_votes", locale.Args{Who: r.nameOf(leaders[0]), Count: most})
		beat.cutToFace(0, leaders[0])
	case len(voted.Tied) > 0:
		beat.Title = locale.Text("rite.tie")
		line.Text = locale.Fill("rite.vote_again", locale.Args{Text: r.namesOf(voted.Tied)})
	default:
		beat.Title = locale.Text("rite.tie")
		line.Text = locale.Text("rite.tied_again")
	}
	r.announce(beat, line)
}
