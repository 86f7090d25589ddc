package narration

import (
	"strings"

	"stiny/ai/castle/phrase"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/locale"
)

// Breakfast is when the news of the night is told. It is no phase of the rules, but [Hour] names it as one.
const Breakfast castle.Phase = "breakfast"

// Hour names a day and a phase.
func Hour(day int, phase castle.Phase) string {
	phaseName := locale.Text(locale.Of("phase", phase))
	return locale.Fill("castle.hour", locale.Args{Count: day, Text: phaseName})
}

// Sign words one sign of a code. One with no text of its own, such as a digit, stands for itself.
func Sign(sign castle.Sign) string {
	if text, found := locale.Lookup(locale.Of("sign", sign)); found {
		return text
	}
	return string(sign)
}

// Signs words a code, or an answer at a station.
func Signs(code string) string {
	var words []string
	for _, sign := range castle.ReadCode(code).Signs() {
		words = append(words, Sign(sign))
	}
	return strings.Join(words, " · ")
}

// Clue words a clue.
func Clue(clue castle.Clue) string {
	args := locale.Args{Text: Sign(clue.Value())}
	part := string(clue.Part())
	if earlier, isOrder := strings.CutPrefix(part, "after_"); isOrder {
		args.Other = Sign(castle.Sign(earlier))
		return locale.Fill("clue.after", args)
	}
	return locale.Fill(partText("clue", clue.Part()), args)
}

// Part names what a clue of a pair is about, such as "Second seal".
func Part(part castle.Part) string { return locale.Text(partText("clue_part", part)) }

func partText(group locale.ID, part castle.Part) locale.ID {
	return locale.Of(group, strings.ReplaceAll(string(part), "+", "_"))
}

// Topic names what a question asks, such as "Last night".
func Topic(topic castle.Topic) string { return locale.Name("topic_title", topic) }

// topicWithin is a topic within a sentence, such as "about last night".
func topicWithin(topic castle.Topic) string { return locale.Name("topic_within", topic) }

// Wing names one, such as "East wing".
func Wing(wing castle.Wing) string { return locale.Name("wing_title", wing) }

// Trade names a guest's trade in the form for their sex. One that a user typed is shown as it was typed.
func Trade(guest castle.Guest) string { return locale.Trade(guest.Trade, guest.Woman) }

// Guest makes do with the id of a stranger, whom a run from elsewhere may name.
func Guest(company *castle.Company, seat engine.SeatID) castle.Guest {
	if guest := company.Guest(seat); guest.ID != "" {
		return guest
	}
	return castle.Guest{ID: seat, Name: string(seat)}
}

// Names lists guests with commas between them.
func Names(company *castle.Company, seats []engine.SeatID) string {
	var names []string
	for _, seat := range seats {
		names = append(names, Guest(company, seat).Name)
	}
	return strings.Join(names, ", ")
}

// NamesWithAnd lists guests in a form, with "and" before the last.
func NamesWithAnd(company *castle.Company, seats []engine.SeatID, form phrase.Form) string {
	w := wordingOf(company)
	return w.perspective.List(w.guests(seats), form, locale.Text("told.and"))
}
