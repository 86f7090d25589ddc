package screen

import (
	"strings"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/narration"
	"stiny/game/castle/notebook"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

// lieColor marks a lie, and whatever else tells against a guest.
var lieColor = ui.Color{255, 138, 102, 255}

func (s *matchScreen) nameOf(seat engine.SeatID) string { return s.rules.Guests.Guest(seat).Name }

func (s *matchScreen) namesOf(seats []engine.SeatID) string {
	return narration.Names(&s.rules.Guests, seats)
}

func dayName(day int) string { return locale.Fill("chronicle.day", locale.Args{Count: day}) }

// wingName is empty under rules that have no wings.
func wingName(wing castle.Wing) string {
	if wing == "" {
		return ""
	}
	return narration.Wing(wing)
}

func (s *matchScreen) describeGrounds(grounds castle.Grounds) string {
	return narration.Grounds(&s.rules.Guests, grounds)
}

// describeStatement says who claims what, and on what grounds.
func (s *matchScreen) describeStatement(stated castle.Stated) string {
	words := narration.Heading(&s.rules.Guests, stated.Speaker, stated.Statement)
	if because := narration.Because(&s.rules.Guests, stated.Statement); because != "" {
		words += screens.Separator + because
	}
	return words
}

// quote adds the speaker's own words to that.
func (s *matchScreen) quote(stated castle.Stated) string {
	if stated.Text == "" {
		return s.describeStatement(stated)
	}
	return s.describeStatement(stated) + "\n" + locale.Fill("builder.quoted", locale.Args{Text: stated.Text})
}

// tellSecret words what the viewer has noticed, or how a traitor's night went, as the journal does.
func tellSecret(view *castle.View, fact engine.Fact) string {
	words, _ := narration.Narration.Event(narration.NarratorOf(view), fact)
	return words
}

var chipOfKind = map[notebook.Kind]locale.ID{
	notebook.Walked:       "chip.walked",
	notebook.Spoiled:      "chip.spoiled",
	notebook.Visited:      "chip.visited",
	notebook.Clashes:      "chip.clashes",
	notebook.Watched:      "chip.watched",
	notebook.WrongClue:    "chip.wrong_clue",
	notebook.Accuses:      "chip.accuses",
	notebook.Defends:      "chip.defends",
	notebook.Silent:       "chip.silent",
	notebook.Lied:         "chip.lied",
	notebook.Votes:        "chip.votes",
	notebook.BrokePromise: "chip.broke_promise",
}

// describeEntry is as short as can be, since the row and the column say whose it is and when.
func (s *matchScreen) describeEntry(entry notebook.Entry) string {
	grounds := entry.Grounds
	switch entry.Kind {
	case notebook.Named:
		witness := s.nameOf(grounds.Witness)
		if entry.Disclosure != "" {
			witness = locale.Name("chip_witness", entry.Disclosure)
		}
		return locale.Fill(locale.Of("chip_named", grounds.Kind), locale.Args{Who: witness})
	case notebook.Testifies:
		args := locale.Args{Text: s.namesOf(grounds.Named()), Place: locale.Name("side", grounds.Wing)}
		words := strings.TrimSuffix(locale.Fill(locale.Of("chip_told", grounds.Kind), args), ": ")
		if entry.Disclosure != "" {
			return locale.Fill(locale.Of("chip_own", entry.Disclosure), locale.Args{Text: words})
		}
		return words
	}
	return locale.Fill(chipOfKind[entry.Kind], locale.Args{Text: s.namesOf(entry.Others)})
}

// explainEntry is the whole of an entry that has grounds.
func (s *matchScreen) explainEntry(entry notebook.Entry) string {
	words := s.describeGrounds(entry.Grounds)
	switch {
	case entry.Kind == notebook.Clashes:
		for _, story := range entry.Stories {
			words += "\n" + s.describeGrounds(story)
		}
		return words + "\n" + locale.Text("notebook.clashes")
	case entry.Refuted && entry.Grounds.Kind.IsTrace():
		return words + "\n" + locale.Text("notebook.refuted") + " " + locale.Text("notebook.cloak_rule")
	case entry.Refuted:
		return words + "\n" + locale.Text("notebook.refuted")
	case entry.Discredited:
		return words + "\n" + locale.Text("notebook.discredited")
	case entry.Kind == notebook.Lied:
		return words + "\n" + locale.Text("notebook.lied")
	}
	return words
}
