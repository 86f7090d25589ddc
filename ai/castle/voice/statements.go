package voice

import (
	"strconv"
	"strings"

	"stiny/ai/castle/phrase"
	"stiny/engine"
	"stiny/engine/castle"
)

// The frames, beside those that are named after a verb.
const (
	protesting   purpose = "protest"
	proposingEnd purpose = "propose_end"
	confiding    purpose = "confide"
	// parting is for any statement in a guest's last words.
	parting purpose = "parting"
)

// What is claimed within a frame that does not say it.
const (
	against   purpose = "against"
	inFavour  purpose = "for"
	promising purpose = "promise"
	sparing   purpose = "spare"
	toEnd     purpose = "to_end"
	toGoOn    purpose = "to_go_on"
	trusting  purpose = "believe"
	doubting  purpose = "doubt"
	// explainingVote leads in to the grounds for a vote, and hunch stands in for grounds.
	explainingVote purpose = "my_vote"
	hunch          purpose = "hunch"
	// justBanished leads in to grounds for ending the game, which would otherwise sound like an accusation.
	justBanished purpose = "just_banished"
	// These two follow steps from a wing.
	sleepingThere     purpose = "sleeps_there"
	sleepingElsewhere purpose = "sleeps_elsewhere"
)

// Statement words one. The words never depend on the guest's role, or on whether the grounds are true.
func (s *Speaker) Statement(statement castle.Statement) string {
	s.prepare()
	why := s.frameFor(statement)
	frame := s.choose(why, phrase.Sentence{Who: s.guest(s.subjectOf(statement)), To: s.guest(statement.To)})
	addressed := addressedBy(frame, statement)

	var inner []choice
	if claim := claimOf(statement, why); claim != "" {
		inner = append(inner, s.choose(claim, phrase.Sentence{Who: frame.Who}))
	}
	if banished := s.Situation.Record.JustBanishedIn(statement); banished != "" {
		inner = append(inner, s.choose(justBanished, phrase.Sentence{Who: s.guest(banished)}))
	}
	if statement.Grounds.Kind != "" {
		inner = append(inner, s.grounds(statement.Grounds, addressed))
		if bed := s.bedOf(statement); bed != "" {
			inner = append(inner, s.choose(bed, phrase.Sentence{Who: frame.Who}))
		}
	} else if why == purpose(castle.Accuse) || why == purpose(castle.Defend) {
		inner = append(inner, s.choose(hunch, phrase.Sentence{}))
	}
	// Testimony in the guest's own words needs no frame to be theirs.
	needsNoFrame := why == purpose(castle.Tell) || why == purpose(castle.Answer)
	if needsNoFrame && len(inner) == 1 && inner[0].isOwn {
		return s.say(inner[0], addressed)
	}
	for _, sentence := range inner {
		frame.Inner = append(frame.Inner, sentence.Sentence)
	}
	return s.say(frame, addressed)
}

// bedOf says what steps from a wing have to do with a guest who is accused or defended. It is empty for a statement
// against them to one guest, such as an agreement, whose line is long enough without it.
func (s *Speaker) bedOf(statement castle.Statement) purpose {
	if statement.Grounds.Kind != castle.Steps || statement.About == "" {
		return ""
	}
	sleepsThere := s.Situation.Record.Beds[statement.About] == statement.Grounds.Wing
	switch {
	case statement.For() != "" && !sleepsThere:
		return sleepingElsewhere
	case statement.Against() != "" && sleepsThere && statement.To == "" && statement.About != s.self.ID:
		return sleepingThere
	}
	return ""
}

func (s *Speaker) frameFor(statement castle.Statement) purpose {
	switch {
	case s.Situation.Phase == castle.LastWords:
		return parting
	case statement.Verb == castle.Defend && statement.About == s.self.ID:
		return protesting
	case statement.Verb == castle.Propose && statement.About == "":
		return proposingEnd
	case statement.Verb == castle.Whisper:
		return confiding
	case statement.Verb == castle.Ask:
		return "ask_" + purpose(statement.Topic)
	}
	return purpose(statement.Verb)
}

// subjectOf is whom a statement is about. For a question about a vote, and its answer, that is who got the vote.
func (s *Speaker) subjectOf(statement castle.Statement) engine.SeatID {
	switch {
	case statement.Topic != castle.OfVote:
		return statement.About
	case statement.Verb == castle.Ask:
		return s.Situation.Record.LastVoteOf(statement.To).Other
	}
	return s.Situation.Record.LastVoteOf(s.self.ID).Other
}

// addressedBy is who is "you" in a line. One may agree or disagree with a guest to their face, or to the table.
func addressedBy(frame choice, statement castle.Statement) engine.SeatID {
	switch {
	case frame.Template.Calls(phrase.Who):
		return frame.Who.ID
	case statement.Regarding != "" && !frame.Template.Calls(phrase.To):
		return ""
	}
	return statement.To
}

// claimOf is empty if the frame or the grounds say it all.
func claimOf(statement castle.Statement, frame purpose) purpose {
	isSaidByFrame := statement.To == "" && frame != parting || statement.Verb == castle.Ask
	switch {
	case isSaidByFrame:
		return ""
	case statement.Promised() != "":
		return promising
	case statement.ProposesToEnd():
		return toEnd
	case statement.Regarding == castle.Propose && statement.About == "":
		return toGoOn
	case statement.Regarding == castle.Propose:
		return sparing
	case statement.For() != "":
		return inFavour
	case statement.Against() != "":
		return against
	case statement.Verb == castle.Agree:
		return trusting
	case statement.Verb == castle.Dispute:
		return doubting
	case statement.Verb == castle.Answer:
		return answerClaimOf(statement)
	}
	return ""
}

// answerClaimOf is for an answer that names nobody.
func answerClaimOf(answer castle.Statement) purpose {
	switch {
	case answer.Grounds.Kind == "" || answer.Topic == castle.OfSuspect:
		return "no_" + purpose(answer.Topic)
	case answer.Topic == castle.OfVote:
		return explainingVote
	}
	return ""
}

// grounds chooses the sentence that gives some grounds.
func (s *Speaker) grounds(grounds castle.Grounds, addressed engine.SeatID) choice {
	why := purpose(grounds.Kind)
	if grounds.Kind == castle.Shielded && grounds.Who != "" {
		why = "shield_laid"
	}
	// A clash reads the same both ways, and a speaker who is one of the two has lines of their own.
	if grounds.Kind == castle.Clash && grounds.Other == s.self.ID {
		grounds.Who, grounds.Other = grounds.Other, grounds.Who
	}
	sentence := phrase.Sentence{Who: s.guest(grounds.Who), Other: s.guest(grounds.Other), Words: s.wordsOf(grounds, addressed)}
	if grounds.Witness != "" && grounds.Witness != s.self.ID {
		why = "hearsay_" + why
		sentence.Witness = s.guest(grounds.Witness)
	}
	return s.choose(why, sentence)
}

// wordsOf fills the blanks of grounds that are not guests.
func (s *Speaker) wordsOf(grounds castle.Grounds, addressed engine.SeatID) phrase.Words {
	words := phrase.Words{}
	if grounds.Kind.IsTrace() {
		words["night"] = s.timeOf(grounds.Day, nights)
	} else {
		words["day"] = s.timeOf(grounds.Day, days)
	}
	if wing := s.common[purpose(grounds.Wing)]; wing != nil {
		words["wing"] = wing[0].text
	}
	if grounds.Kind == castle.Hinted {
		var among []castle.Guest
		for _, seat := range grounds.Among {
			among = append(among, s.guest(seat))
		}
		perspective := phrase.Perspective{Language: s.Language, Speaker: s.self, Addressed: addressed}
		words["names"] = perspective.List(among, phrase.Listed, s.common[or][0].text)
	}
	return words
}

// timeOf names a day or a night from a list that begins with the two latest, such as "today" and "yesterday".
func (s *Speaker) timeOf(day int, list purpose) string {
	const recent = 2
	names := s.common[list]
	if ago := s.Situation.Day - day; ago >= 0 && ago < recent {
		return names[ago].text
	}
	if index := recent + day - 1; day >= 1 && index < len(names)-1 {
		return names[index].text
	}
	return strings.Replace(names[len(names)-1].text, "#", strconv.Itoa(day), 1)
}
