package narration

import (
	"slices"

	"stiny/ai/castle/phrase"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/locale"
	"stiny/game/story"
)

func tellSpeech(shared story.Narrator, speech engine.Speech) (heading, text string) {
	n := newNarrator(shared)
	return n.speechHeading(speech), n.speechText(speech)
}

// speechHeading says who speaks, and to or about whom. A spectator is also told in which room.
func (n narrator) speechHeading(speech engine.Speech) string {
	said := speech.Message()
	statement := castle.StatementIn(speech)
	switch {
	case said.To != "":
		statement = castle.Statement{Verb: castle.Whisper, To: said.To}
	case said.Signal.Kind == castle.Suggests:
		statement = castle.Statement{Verb: castle.Suggest, About: said.Signal.Who}
	}
	heading := Heading(n.company, said.Speaker, statement)
	if n.Spectating() && slices.Contains(castle.Rooms, castle.Room(said.Where)) {
		heading += " · " + locale.Name("room", said.Where)
	}
	return heading
}

// speechText gives words to a statement that came with none, and to a clue, whatever it came with.
func (n narrator) speechText(speech engine.Speech) string {
	said := speech.Message()
	signal := said.Signal
	statement := castle.StatementIn(speech)
	switch {
	case signal.Kind == castle.Shares:
		return paragraph(said.Text, Clue(castle.Clue(signal.Target)))
	case said.Text != "":
		return said.Text
	case statement.Verb != "":
		return Statement(n.company, said.Speaker, statement)
	case signal.Kind == castle.Suggests:
		return n.say("plainly.suggest", about{who: signal.Who})
	case signal.Kind == "":
		return ""
	}
	return n.Belief(engine.Belief(signal)) + "."
}

// tellNote says what a guest's own words may leave out. A statement that came with none is worded in full, and needs no note.
func tellNote(shared story.Narrator, memory engine.Memory) string {
	speech, isSpeech := memory.Fact.(engine.Speech)
	if !isSpeech {
		return ""
	}
	n := newNarrator(shared)
	said := speech.Message()
	switch {
	case said.Signal.Kind == castle.Suggests && said.Signal.Target != "":
		return n.say("gist.walker", about{who: engine.SeatID(said.Signal.Target)})
	case said.Text == "":
		return ""
	}
	statement := castle.StatementIn(speech)
	note := Because(n.company, statement)
	if bearing := n.bearing(statement, memory); bearing != "" {
		note += " · " + bearing
	}
	return note
}

// bearing is what the record adds to some grounds, where they would not be understood without it: where the guest in
// question sleeps, which stories clash, or what a guest who is named in passing turned out to be.
func (n narrator) bearing(statement castle.Statement, spoken engine.Memory) string {
	grounds := statement.Grounds
	if statement.ProposesToEnd() {
		if banished := n.recordBefore(spoken).JustBanishedIn(statement); banished != "" {
			return n.say("gist.just_banished", about{who: banished})
		}
	}
	switch {
	case grounds.Kind == castle.Steps && statement.About != "":
		wing := n.recordBefore(spoken).Beds[statement.About]
		if wing == grounds.Wing {
			return n.say("gist.sleeps_there", about{who: statement.About})
		} else if wing != "" {
			return n.say("gist.sleeps_in", about{who: statement.About, words: phrase.Words{"wing": locale.Name("wing_within", wing)}})
		}
	case grounds.Kind == castle.Lie:
		return n.lieMeant(grounds, spoken)
	case grounds.Kind == castle.Clash:
		return n.clashMeant(grounds, spoken)
	case grounds.Kind == castle.VoteFor && grounds.Other == statement.About:
		if fate := n.recordBefore(spoken).FateOf(grounds.Who); fate != nil && fate.How == castle.ByMurder {
			return n.say("gist.was_murdered", about{who: fate.Who})
		} else if fate != nil && fate.Role != "" {
			return n.say(locale.Of("gist", "was_"+fate.Role), about{who: fate.Who})
		}
	case grounds.Other != "":
		if fate := n.recordBefore(spoken).FateOf(grounds.Other); fate != nil && fate.Role != "" {
			return n.say(locale.Of("gist", "was_"+fate.Role), about{who: fate.Who})
		}
	}
	return ""
}

// lieMeant names the lie that some grounds refer to, if the viewer has caught it too.
func (n narrator) lieMeant(grounds castle.Grounds, spoken engine.Memory) string {
	lies := castle.LiesCaught(n.Viewer, n.Memories)
	for _, memory := range n.Memories {
		if lie := lies[memory.ID]; memory.Turn < spoken.Turn && lie.Who == grounds.Who && lie.Day == grounds.Day {
			return n.say(locale.Of("gist", lie.Flaw), about{words: phrase.Words{"story": Grounds(n.company, lie.Grounds)}})
		}
	}
	return ""
}

// clashMeant says which two stories clash, if the viewer knew both by then.
func (n narrator) clashMeant(clash castle.Grounds, spoken engine.Memory) string {
	count := slices.IndexFunc(n.Memories, func(memory engine.Memory) bool { return memory.ID == spoken.ID })
	first, second, found := castle.StoriesBehind(clash, n.Viewer, n.Memories[:max(count, 0)])
	if !found {
		return ""
	}
	if isOnePrize := first.Kind == second.Kind && !first.Kind.IsTrace(); isOnePrize {
		return n.say(locale.Of("gist", "clash_"+first.Kind), n.aboutGrounds(first))
	}
	// The grounds have just named the two witnesses, in this order.
	first.Witness = ""
	second.Witness = ""
	stories := phrase.Words{"story": Grounds(n.company, first), "other_story": Grounds(n.company, second)}
	return n.say("gist.clash_night", about{words: stories})
}

// recordBefore has the beds and the fates that were known at the time of a memory.
func (n narrator) recordBefore(moment engine.Memory) castle.Record {
	var record castle.Record
	for _, memory := range n.Memories {
		if memory.Turn >= moment.Turn {
			break
		}
		switch memory.Fact.(type) {
		case castle.Lodged, castle.Left:
			record.Note(memory.Fact, 0)
		}
	}
	return record
}

func (n narrator) brokenPromise(broken castle.PromiseBroken) string {
	if broken.Voted == "" {
		return n.say("told.promise_unkept", about{who: broken.Who, other: broken.Promised})
	}
	return n.say("told.promise_broken", about{who: broken.Who, other: broken.Promised, to: broken.Voted})
}

// invention is told only to one who sees everything.
func (n narrator) invention(invented castle.Invented) string {
	if !n.seesEverything() {
		return ""
	}
	return n.say("told.invented", about{who: invented.Who})
}
