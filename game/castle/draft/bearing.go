package draft

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// How much grounds bear on a line. Those that are at least telling are chosen without a click.
const (
	irrelevant = 0
	slight     = 2
	telling    = 4
	strong     = 6
	decisive   = 8
)

// storyWeight outweighs any bearing.
const storyWeight = 100

// rank keeps the grounds that bear on the line. The strongest and newest come first, and many of one kind do not crowd out the rest.
// Before them all come the lies that the human has told, and after them all whatever would break their story.
func (l *Line) rank(all []castle.Grounds) []castle.Grounds {
	var kept []castle.Grounds
	worth := map[castle.Grounds]int{}
	ofKind := map[castle.GroundsKind]int{}
	for _, grounds := range slices.Backward(all) {
		bearing := l.bearing(grounds)
		if bearing == irrelevant {
			continue
		}
		age := l.draft.View.Day - grounds.Day
		worth[grounds] = 2*bearing - age - ofKind[grounds.Kind] + storyWeight*l.draft.fitWithStory(grounds)
		ofKind[grounds.Kind]++
		kept = append(kept, grounds)
	}
	slices.SortStableFunc(kept, func(a, b castle.Grounds) int { return worth[b] - worth[a] })
	return kept
}

// bearing is how much some grounds have to do with the line. Another's word bears a little less, and an unmasked traitor's hardly at all.
func (l *Line) bearing(grounds castle.Grounds) int {
	bearing := l.bearingAtFirstHand(grounds)
	if l.Statement.Verb == castle.Dispute && discrediting[grounds.Kind] {
		bearing = max(bearing, against(l.Statement.To, grounds, l.draft.Choice.Record))
	}
	switch {
	case grounds.Witness == "" || bearing == irrelevant:
		return bearing
	case l.draft.Choice.Record.RevealedRole(grounds.Witness) == castle.Traitors:
		return slight - 1
	}
	return bearing - 1
}

func (l *Line) bearingAtFirstHand(grounds castle.Grounds) int {
	s := l.Statement
	record := l.draft.Choice.Record
	switch {
	case s.Verb == castle.Ask:
		return irrelevant
	case l.opposed() != "":
		return against(l.opposed(), grounds, record)
	case s.For() != "":
		return inFavourOf(s.For(), grounds, record)
	case s.Verb == castle.Answer:
		return l.asAnswer(grounds)
	case s.Verb == castle.Tell || s.Verb == castle.Whisper:
		return max(asNews(grounds), l.asClashToPointOut(grounds))
	case s.Regarding == castle.Tell && grounds.Witness != s.To:
		return min(asNews(grounds), slight)
	}
	return irrelevant
}

// opposed is whom the line speaks against. An answer about a vote speaks against whoever was voted for.
func (l *Line) opposed() engine.SeatID {
	if l.Statement.Verb == castle.Answer && l.Statement.Topic == castle.OfVote {
		return l.draft.Choice.Record.LastVoteOf(l.draft.View.Viewer).Other
	}
	return l.Statement.Against()
}

var (
	damning = map[castle.GroundsKind]int{
		castle.Lie:           decisive,
		castle.Clash:         decisive,
		castle.Cloak:         decisive,
		castle.Loiterer:      strong,
		castle.WrongClue:     telling,
		castle.BrokenPromise: telling,
		castle.Silence:       telling,
	}
	clearing = map[castle.GroundsKind]int{castle.Asleep: strong, castle.TrueClue: slight}
	// discrediting is what answers any statement, if it tells against its speaker.
	discrediting = map[castle.GroundsKind]bool{castle.Lie: true, castle.Clash: true, castle.Cloak: true}
)

// against goes by the roles that are public, since a traitor must not argue from what only traitors know.
func against(seat engine.SeatID, grounds castle.Grounds, record castle.Record) int {
	other := record.RevealedRole(grounds.Other)
	isHostile := grounds.Kind == castle.VoteFor || grounds.Kind == castle.Accusation
	isFriendly := grounds.Kind == castle.Defence || grounds.Kind == castle.Whispering
	switch {
	case grounds.Kind == castle.Hinted && slices.Contains(grounds.Among[:], seat):
		return decisive - 1
	case grounds.Kind == castle.Steps && grounds.Wing == record.Beds[seat] && grounds.Witness != seat:
		return telling + 1
	case grounds.Who != seat:
		return irrelevant
	case grounds.Kind == castle.Clash && other == castle.Traitors:
		// It is plain by now whose story was false.
		return irrelevant
	case isFriendly && other == castle.Traitors:
		return strong
	case isHostile && other == castle.Faithful:
		return telling - 1
	case isHostile && other == "", grounds.Kind == castle.Whispering:
		return slight - 1
	}
	return damning[grounds.Kind]
}

func inFavourOf(seat engine.SeatID, grounds castle.Grounds, record castle.Record) int {
	isHostile := grounds.Kind == castle.VoteFor || grounds.Kind == castle.Accusation
	switch {
	case grounds.Kind == castle.Steps && grounds.Wing != record.Beds[seat]:
		return telling
	case grounds.Kind == castle.Cloak && grounds.Who != seat:
		return telling - 1
	case grounds.Who != seat:
		return irrelevant
	case isHostile && record.RevealedRole(grounds.Other) == castle.Traitors:
		return strong
	}
	return clearing[grounds.Kind]
}

// newsworthy keeps the shield low, since whoever tells of it tells the traitors too.
var newsworthy = map[castle.GroundsKind]int{
	castle.Hinted:   decisive,
	castle.Cloak:    decisive,
	castle.Loiterer: strong,
	castle.Steps:    strong,
	castle.Asleep:   strong,
	castle.Nothing:  telling,
	castle.Shielded: slight,
}

// asNews is for a line that only passes testimony on. Another's is worth less, and that they slept is worth nothing.
func asNews(grounds castle.Grounds) int {
	switch {
	case grounds.Witness == "":
		return newsworthy[grounds.Kind]
	case grounds.Kind == castle.Nothing:
		return irrelevant
	}
	return min(newsworthy[grounds.Kind], slight)
}

// asClashToPointOut takes one of the two directions in which a clash is known, and never that against the human.
func (l *Line) asClashToPointOut(grounds castle.Grounds) int {
	viewer := l.draft.View.Viewer
	if grounds.Kind != castle.Clash || grounds.Who == viewer {
		return irrelevant
	}
	record := l.draft.Choice.Record
	isOnlyDirection := grounds.Other == viewer || record.FateOf(grounds.Other) != nil
	if record.FateOf(grounds.Who) != nil || !isOnlyDirection && castle.ChairOf(grounds.Who) > castle.ChairOf(grounds.Other) {
		return irrelevant
	}
	return against(grounds.Who, grounds, record)
}

// asAnswer is for a question about the last night or the last mission, which only one's own experience answers.
func (l *Line) asAnswer(grounds castle.Grounds) int {
	situation := l.draft.Choice
	missions := situation.Record.Missions
	switch topic := l.Statement.Topic; {
	case grounds.Witness != "":
	case topic == castle.OfNight && grounds.Day == situation.Day && grounds.Kind.IsTrace():
		return decisive
	case topic != castle.OfMission || len(missions) == 0 || grounds.Day != missions[len(missions)-1].Day || grounds.Kind.IsTrace():
	case grounds.Kind == castle.WrongClue || grounds.Kind == castle.TrueClue:
		if grounds.Who == situation.You.ID {
			return telling
		}
	default:
		return newsworthy[grounds.Kind]
	}
	return irrelevant
}
