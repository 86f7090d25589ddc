package deduce

import (
	"stiny/engine"
	"stiny/engine/castle"
)

// What a traitor is expected to say of a night.
const (
	// claimsNothing is how often they say that they slept.
	claimsNothing = 0.72
	// The others compare a traitor's story with an honest one, by whom it points to: at a traitor or away from them.
	betraysTeam    = 0.2
	framesFaithful = 1.15
	coversFellow   = 1.8
	coversFaithful = 0.7
)

// misreports is the chance of any story from one of the faithful, who may be a human in a playful mood.
const misreports = 0.003

// story is one guest's account of a night.
type story struct {
	witness Group
	// points is whom it points to or, for an alibi, away from.
	points  Group
	isAlibi bool
	// ifPointed and otherwise are its chances from an honest witness, by whether the walker is among those pointed to.
	ifPointed, otherwise float64
	// usual is its chance with the walker unknown, which a liar imitates.
	usual float64
}

// weighNight takes each traitor of a set in turn for the one who walked.
func (e Evidence) weighNight(b *Belief, day int, testimony []castle.Grounds) {
	var stories []story
	present := e.presentOn(day)
	for _, piece := range testimony {
		if piece.Kind.IsTrace() {
			stories = append(stories, e.storyOf(piece, present))
		}
	}
	if len(stories) == 0 {
		return
	}
	for i, team := range b.teams {
		total := 0.0
		walkers := team & present
		for walker := Group(1); walker <= walkers; walker <<= 1 {
			if walkers.meets(walker) {
				total += chanceOfStories(stories, team, walker)
			}
		}
		b.weights[i] *= total / float64(max(walkers.count(), 1))
	}
}

func (e Evidence) storyOf(trace castle.Grounds, present Group) story {
	s := story{witness: GroupOf(trace.Witness), points: GroupOf(trace.Who), isAlibi: trace.Kind == castle.Asleep}
	if trace.Kind == castle.Steps {
		s.points = GroupOf(e.Record.SleepersIn(trace.Wing, trace.Day)...)
	}
	others := present &^ s.witness
	s.points &= others
	s.ifPointed = misreports + e.Record.TraceChance(e.Rules, trace, anyOf(s.points))
	s.otherwise = misreports + e.Record.TraceChance(e.Rules, trace, anyOf(others&^s.points))
	if trace.Kind == castle.Nothing {
		s.usual = claimsNothing
		return s
	}
	pointed := float64(s.points.count()) / float64(others.count())
	wakes := float64(max(e.Rules.WakePercent, 1)) / 100
	s.usual = (pointed*s.ifPointed + (1-pointed)*s.otherwise) * (1 - claimsNothing) / wakes
	return s
}

// anyOf returns one of a group, or nobody.
func anyOf(group Group) engine.SeatID {
	for chair := range Chairs {
		if group.meets(1 << chair) {
			return castle.Guests[chair].ID
		}
	}
	return ""
}

func chanceOfStories(stories []story, team, walker Group) float64 {
	chance := 1.0
	for i := range stories {
		s := &stories[i]
		switch {
		case team.meets(s.witness):
			chance *= s.usual * s.appealTo(team)
		case s.points.meets(walker):
			chance *= s.ifPointed
		default:
			chance *= s.otherwise
		}
	}
	return chance
}

// appealTo is how much likelier than usual the story is from one of some traitors.
func (s *story) appealTo(team Group) float64 {
	namesTraitor := s.points.meets(team)
	switch {
	case s.points == 0:
		return 1
	case s.isAlibi && namesTraitor:
		return coversFellow
	case s.isAlibi:
		return coversFaithful
	case namesTraitor:
		return betraysTeam
	}
	return framesFaithful
}
