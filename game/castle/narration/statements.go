package narration

import (
	"cmp"
	"strconv"

	"stiny/ai/castle/phrase"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/locale"
	"stiny/game/story"
)

// Grounds is a short phrase for a button or a cell, such as "Cloak like Marek's, night before day 2, says Klára".
func Grounds(company *castle.Company, grounds castle.Grounds) string {
	w := wordingOf(company)
	return w.perspective.Say(w.shortGrounds(grounds))
}

// Statement says exactly what is claimed, in the speaker's plain words. It is empty for a statement with no verb.
func Statement(company *castle.Company, speaker engine.SeatID, statement castle.Statement) string {
	if statement.Verb == "" {
		return ""
	}
	w := wordingOf(company).from(speaker)
	filling := about{who: statement.About, to: statement.To}
	if statement.Grounds.Kind != "" {
		filling.inner = append(filling.inner, w.fullGrounds(speaker, statement.Grounds))
	}
	return w.say(locale.Of("plainly", purport(speaker, statement)), filling)
}

// Heading says who does what to whom, such as "Klára accuses Marek" or "Marek protests".
func Heading(company *castle.Company, speaker engine.SeatID, statement castle.Statement) string {
	id := locale.Of("speaks", statement.Verb)
	switch {
	case statement.Verb == castle.Defend && statement.About == speaker:
		id = "speaks.protest"
	case statement.Verb == castle.Propose && statement.About == "":
		id = "speaks.propose_end"
	case statement.Verb == castle.Tell && statement.Grounds.Kind.IsTestimony() && statement.Grounds.Witness == "":
		id = "speaks.testify"
	case !exists(id):
		id = "speaks.say"
	}
	return wordingOf(company).say(id, about{who: speaker, other: cmp.Or(statement.To, statement.About)})
}

// Because is the tag of a spoken line: what its [Heading] leaves out of its statement, such as
// "Against Domi · because: cloak like Domi's, night before day 2". It is empty if there is nothing to add.
func Because(company *castle.Company, statement castle.Statement) string {
	w := wordingOf(company)
	var gist, grounds []phrase.Sentence
	if id := gistOf(statement); id != "" {
		gist = append(gist, w.fill(id, about{who: statement.About, words: phrase.Words{"topic": topicWithin(statement.Topic)}}))
	}
	if statement.Grounds.Kind != "" {
		grounds = append(grounds, w.shortGrounds(statement.Grounds))
	}
	switch {
	case grounds == nil && gist == nil:
		return ""
	case grounds == nil:
		return w.perspective.Say(gist[0])
	}
	// The grounds are filled apart, so that they keep their names.
	words := phrase.Words{"grounds": w.perspective.Clause(grounds[0])}
	drawsNoConclusion := statement.About == "" && statement.Regarding == "" && statement.Verb != castle.Propose
	switch {
	case gist == nil && drawsNoConclusion:
		return w.perspective.Say(grounds[0])
	case gist == nil:
		return w.say("gist.because", about{words: words})
	case drawsNoConclusion:
		return w.say("gist.with_grounds", about{words: words, inner: gist})
	}
	return w.say("gist.with_reason", about{words: words, inner: gist})
}

// gistOf is empty for a statement whose heading has all of it but the grounds.
func gistOf(statement castle.Statement) locale.ID {
	switch {
	case statement.Verb == castle.Accuse, statement.Verb == castle.Defend, statement.Verb == castle.Propose:
		return ""
	case statement.Promised() != "":
		return "gist.promise"
	case statement.ProposesToEnd():
		return "gist.end"
	case statement.For() != "":
		return "gist.for"
	case statement.Against() != "":
		return "gist.against"
	case statement.Regarding == castle.Propose:
		return "gist.go_on"
	case statement.Topic != "":
		return "gist.topic"
	}
	return ""
}

// purport names the plain sentence for a statement.
func purport(speaker engine.SeatID, statement castle.Statement) string {
	name := string(statement.Verb)
	switch statement.Verb {
	case castle.Agree, castle.Dispute:
		name += "_" + string(statement.Regarding)
	case castle.Ask, castle.Answer:
		name += "_" + string(statement.Topic)
	}
	switch {
	case statement.Verb == castle.Defend && statement.About == speaker:
		return "protest"
	case statement.About == "" && (statement.Verb == castle.Propose || statement.Regarding == castle.Propose):
		return name + "_end"
	case statement.About != "" && statement.Verb == castle.Answer:
		return "answer_name"
	case statement.About != "" && statement.Verb == castle.Whisper:
		return "whisper_name"
	case statement.Grounds.Kind == "" && statement.Verb == castle.Answer:
		return name + "_empty"
	}
	return name
}

func (w wording) shortGrounds(grounds castle.Grounds) phrase.Sentence {
	if grounds.Kind == "" {
		return w.fill("in_short.hunch", about{})
	}
	sentence := w.fill(groundsText("in_short", grounds), w.aboutGrounds(grounds))
	if grounds.Witness == "" {
		return sentence
	}
	return w.fill("in_short.hearsay", about{witness: grounds.Witness, inner: []phrase.Sentence{sentence}})
}

func (w wording) fullGrounds(speaker engine.SeatID, grounds castle.Grounds) phrase.Sentence {
	group := locale.ID("in_full")
	if grounds.Kind.IsTestimony() && grounds.Witness != "" && grounds.Witness != speaker {
		group = "second_hand"
	}
	id := groundsText(group, grounds)
	if grounds.Kind == castle.Shielded && grounds.Who == cmp.Or(grounds.Witness, speaker) {
		id = locale.Of(group, "shield_kept")
	}
	return w.fill(id, w.aboutGrounds(grounds))
}

// groundsText has another text for a shield that has been laid on someone.
func groundsText(group locale.ID, grounds castle.Grounds) locale.ID {
	if grounds.Kind == castle.Shielded && grounds.Who != "" {
		return locale.Of(group, "shield_laid")
	}
	return locale.Of(group, grounds.Kind)
}

func (w wording) aboutGrounds(grounds castle.Grounds) about {
	words := phrase.Words{"day": strconv.Itoa(grounds.Day)}
	switch grounds.Kind {
	case castle.Steps:
		words["wing"] = locale.Name("wing_within", grounds.Wing)
	case castle.Hinted:
		words["names"] = w.perspective.List(w.guests(grounds.Among[:]), "", locale.Text("told.or"))
	}
	return about{who: grounds.Who, other: grounds.Other, witness: grounds.Witness, words: words}
}

// tellDetail words the grounds, the topic or the code of an action.
func tellDetail(n story.Narrator, key, value string) string {
	company := newNarrator(n).company
	switch key {
	case "because":
		return Grounds(company, company.ReadGrounds(value))
	case "topic":
		return locale.Name("topic_title", value)
	case "code":
		return Signs(value)
	}
	return ""
}
