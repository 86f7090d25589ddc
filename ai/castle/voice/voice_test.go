package voice

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"stiny/ai/castle/phrase"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
)

var languages = []engine.Language{engine.English, engine.Czech}

var remarks = []Remark{
	Greeting, Mourning, Relief, Farewell, Ending, GoingOn, Suspecting, Gloating, Shielding, Believing,
	Plotting, Dangerous, Trusted, Agreeing, Yielding, Sending,
}

// hasGap finds an unfilled blank, the marks of one that came out empty, and a line that is not whole.
func hasGap(line string) bool {
	for _, mark := range []string{"{", "}", "[", "  ", " ,", " .", ":.", ",.", ".."} {
		if strings.Contains(line, mark) {
			return true
		}
	}
	return line == "" || !strings.ContainsAny(line[len(line)-1:], ".?!") || line[0] == ' ' || line[0] >= 'a' && line[0] <= 'z'
}

// atTable is a guest's situation on the third day, after a vote in which each named their neighbour.
func atTable(seat engine.SeatID, turn int) *castle.Situation {
	ballot := castle.Ballot{Day: 2, Votes: map[engine.SeatID]engine.SeatID{}}
	for i, guest := range castle.Guests {
		ballot.Votes[guest.ID] = castle.Guests[(i+1)%len(castle.Guests)].ID
	}
	return &castle.Situation{
		Turn:   turn,
		Hour:   castle.Hour{Day: 3, Phase: castle.RoundTable},
		You:    castle.Self{ID: seat},
		Record: castle.Record{Ballots: []castle.Ballot{ballot}},
		Rules:  castle.Standard(),
	}
}

// allBlunt is a company that has only two voices among ten guests, and no trade that a line is about.
func allBlunt() castle.Company {
	var company castle.Company
	for i, guest := range castle.Guests {
		guest.Temperament, guest.Trade = castle.Blunt, "beekeeper"
		company[i] = guest
	}
	return company
}

func TestEveryStatementIsWordedWholeAndNamesItsPeople(t *testing.T) {
	for _, language := range languages {
		for _, guest := range castle.Guests {
			for turn, statement := range castletest.Statements(guest.ID, 2) {
				// Each guest takes a third of them, so that every one is worded by several.
				if (turn+castle.ChairOf(guest.ID))%3 != 0 {
					continue
				}
				speaker := Speaker{Situation: atTable(guest.ID, turn), Language: language}
				line := speaker.Statement(statement)
				if hasGap(line) {
					t.Fatalf("%s words %+v as %q", guest.ID, statement, line)
				}
				if claims := new(castle.Company).ClaimsIn(engine.Said{Speaker: guest.ID, Text: line}); len(claims) > 0 {
					t.Fatalf("%q is taken to claim %+v", line, claims)
				}
				for _, seat := range append(statement.Grounds.Named(), statement.About, statement.Grounds.Witness) {
					isThirdPerson := seat != "" && seat != guest.ID && seat != statement.To
					if isThirdPerson && !mentions(line, castle.GuestOf(seat)) {
						t.Fatalf("%s words %+v as %q, without %s", guest.ID, statement, line, seat)
					}
				}
			}
		}
	}
}

func mentions(line string, guest castle.Guest) bool {
	for wanted := phrase.Nominative; wanted <= phrase.Instrumental; wanted++ {
		if strings.Contains(line, phrase.Decline(guest.Name, guest.Woman, wanted)) {
			return true
		}
	}
	return false
}

func TestLastWordsAndRemarksAreWordedWhole(t *testing.T) {
	cloak := castle.Grounds{Kind: castle.Cloak, Day: 3, Who: "petr"}
	for _, language := range languages {
		for _, guest := range castle.Guests {
			other := castle.Guests[(castle.ChairOf(guest.ID)+1)%len(castle.Guests)].ID
			speaker := Speaker{Situation: atTable(guest.ID, 1), Language: language}
			speaker.Situation.Phase = castle.LastWords
			lines := []string{
				speaker.Statement(castle.Statement{Verb: castle.Accuse, About: other}),
				speaker.Statement(castle.Statement{Verb: castle.Defend, About: guest.ID}),
				speaker.Statement(castle.Statement{Verb: castle.Tell, Grounds: cloak}),
				speaker.Remark(Shielding, guest.ID), speaker.Remark(Sending, guest.ID), speaker.Remark(Mourning, ""),
			}
			for _, remark := range slices.Repeat(remarks, 4) {
				lines = append(lines, speaker.Remark(remark, other))
			}
			if i := slices.IndexFunc(lines, hasGap); i >= 0 {
				t.Errorf("line %d of %s is %q", i, guest.ID, lines[i])
			}
		}
	}
}

// blanksNeeded has what every line of a list must fill, so that it says all that its statement does.
func blanksNeeded(why purpose) []phrase.Blank {
	name, isHearsay := strings.CutPrefix(string(why), "hearsay_")
	name, isAboutSelf := strings.CutSuffix(name, "_self")
	name, isLaid := strings.CutSuffix(name, "_laid")
	kind := castle.GroundsKind(name)
	var needed []phrase.Blank
	switch {
	case slices.Contains([]purpose{"accuse", "defend", "propose", against, inFavour, promising, sparing, justBanished}, why):
		return []phrase.Blank{phrase.Who}
	case why == "agree" || why == "dispute" || strings.HasPrefix(name, "ask_"):
		return []phrase.Blank{phrase.To}
	case !slices.Contains(castle.GroundsKinds, kind):
		return nil
	case kind.IsTrace():
		needed = append(needed, "night")
	default:
		needed = append(needed, "day")
	}
	for blank, isNeeded := range map[phrase.Blank]bool{
		phrase.Witness: isHearsay,
		phrase.Who:     !isAboutSelf && (isLaid || kind.Names() == 1 || kind.Names() == 2),
		phrase.Other:   kind.Names() == 2,
		"wing":         kind == castle.Steps,
		"names":        kind == castle.Hinted,
	} {
		if isNeeded {
			needed = append(needed, blank)
		}
	}
	return needed
}

func TestEveryLineHasItsBlanksAndBelongsToOneVoice(t *testing.T) {
	for _, language := range languages {
		owners := map[string]bookName{}
		for name, book := range phrasebooks()[language] {
			model := phrasebooks()[engine.English][voices[0].name]
			if name == commonBook {
				model = phrasebooks()[engine.English][commonBook]
			}
			if !slices.Equal(slices.Sorted(maps.Keys(book)), slices.Sorted(maps.Keys(model))) {
				t.Errorf("%s.%s has other lists than the rest", name, language)
			}
			for why, lines := range book {
				for _, line := range lines {
					if owner, isTaken := owners[line.text]; isTaken && owner != name {
						t.Errorf("both %s and %s have %q", owner, name, line.text)
					}
					owners[line.text] = name
					for _, blank := range blanksNeeded(why) {
						if !line.template.Has(blank) {
							t.Errorf("%q in %s.%s lacks {%s}", line.text, name, language, blank)
						}
					}
				}
			}
		}
	}
}

func TestGuestsWhoCannotHearEachOtherNeverSayTheSame(t *testing.T) {
	steps := castle.Grounds{Kind: castle.Steps, Day: 3, Wing: castle.East}
	statements := []castle.Statement{
		{Verb: castle.Accuse, About: "marek"}, {Verb: castle.Tell, Grounds: steps}, {Verb: castle.Propose},
		{Verb: castle.Ask, To: "marek", Topic: castle.OfMission}, {Verb: castle.Answer, To: "marek", Topic: castle.OfNight, Grounds: steps},
		{Verb: castle.Agree, To: "marek", Regarding: castle.Tell},
	}
	for _, company := range []castle.Company{{}, allBlunt()} {
		for turn := range 40 {
			said := map[string]bool{}
			for _, guest := range slices.Delete(slices.Clone(castle.Guests), 1, 2) {
				speaker := Speaker{Situation: atTable(guest.ID, turn), Language: languages[turn%2]}
				speaker.Situation.Rules.Guests = company
				lines := []string{speaker.Remark(Ending, ""), speaker.Remark(Greeting, "")}
				for _, statement := range slices.Repeat(statements, 3) {
					lines = append(lines, speaker.Statement(statement))
				}
				for _, line := range lines {
					if said[line] || hasGap(line) {
						t.Fatalf("%s says %q, which is not whole or not new", guest.ID, line)
					}
					said[line] = true
				}
			}
		}
	}
}

func TestAVoiceGoesByTemperamentAndKeepsItsTradeToItself(t *testing.T) {
	company := allBlunt()
	forge := regexp.MustCompile(`iron|steel|nail|map`)
	for _, guest := range company {
		if got := voices[shareOf(guest.ID, company[:]).voice]; got.temperament != castle.Blunt {
			t.Errorf("%s has the voice %s", guest.ID, got.name)
		}
		speaker := Speaker{Situation: atTable(guest.ID, 1)}
		speaker.Situation.Rules.Guests = company
		for range 6 {
			if line := speaker.Remark(Greeting, ""); forge.MatchString(line) {
				t.Errorf("a beekeeper says %q", line)
			}
		}
	}
	for chair, guest := range castle.Guests {
		if got := shareOf(guest.ID, castle.Guests); got != (share{voice: chair, sharers: 1}) || voices[chair].trade != guest.Trade {
			t.Errorf("%s has %+v", guest.ID, got)
		}
	}
}

func TestTimesFollowFromTheDay(t *testing.T) {
	tests := []struct {
		kind           castle.GroundsKind
		day            int
		english, czech string
	}{
		{castle.Nothing, 3, "last night", "dnes v noci"},
		{castle.Nothing, 2, "the night before last", "předminulou noc"},
		{castle.Nothing, 1, "on the night before day one", "v noci před prvním dnem"},
		{castle.Shielded, 3, "today", "dnes"},
		{castle.Shielded, 2, "yesterday", "včera"},
		{castle.Shielded, 1, "on the first day", "první den"},
		{castle.Shielded, 9, "on day 9", "9. den"},
	}
	for _, test := range tests {
		for language, want := range map[engine.Language]string{engine.English: test.english, engine.Czech: test.czech} {
			speaker := Speaker{Situation: atTable("klara", 1), Language: language}
			line := speaker.Statement(castle.Statement{Verb: castle.Tell, Grounds: castle.Grounds{Kind: test.kind, Day: test.day}})
			if !strings.Contains(strings.ToLower(line), want) {
				t.Errorf("%s of day %d reads %q on day 3", test.kind, test.day, line)
			}
		}
	}
}

func TestGroundsForEndingSayThatTheirGuestHasJustBeenBanished(t *testing.T) {
	for language, mark := range map[engine.Language]string{engine.English: "have just", engine.Czech: "právě vyhnali"} {
		for turn := range 6 {
			for _, who := range []engine.SeatID{"domi", "marek"} {
				speaker := Speaker{Situation: atTable("klara", turn), Language: language}
				speaker.Situation.Record.Gone = []castle.Fate{{Who: "domi", Day: 3, How: castle.ByVote}}
				grounds := castle.Grounds{Kind: castle.WrongClue, Day: 2, Who: who}
				line := speaker.Statement(castle.Statement{Verb: castle.Propose, Grounds: grounds})
				if saysSo := strings.Contains(line, mark); hasGap(line) || saysSo != (who == "domi") {
					t.Errorf("with grounds about %s: %q", who, line)
				}
			}
		}
	}
}

func TestARoleAndTheConclaveChangeNoLineByDay(t *testing.T) {
	for turn, statement := range castletest.Statements("klara", 3)[:400] {
		faithful := Speaker{Situation: atTable("klara", turn)}
		want := faithful.Statement(statement)
		traitor := Speaker{Situation: atTable("klara", turn), Memories: []engine.Memory{
			{Fact: castle.Prowled{Day: 3, Walker: "klara"}},
			{Fact: engine.Said{Speaker: "klara", Where: engine.Target(castle.Conclave), Text: want}},
			{Fact: engine.Wrote{Author: "klara", Text: want}},
		}}
		traitor.Situation.You.Role = castle.Traitors
		if got := traitor.Statement(statement); got != want {
			t.Fatalf("a traitor says %q, and one of the faithful %q", got, want)
		}
	}
}

func TestMatchesOpenWithDifferentGreetings(t *testing.T) {
	for _, deal := range []func(engine.Seed) *castle.Game{castletest.Deal, castletest.DealClassic} {
		openings := map[string]bool{}
		const matches = 20
		for seed := range engine.Seed(matches) {
			g := deal(seed)
			var opening string
			for _, guest := range castle.Guests {
				speaker := Speaker{Situation: new(g.Observe(guest.ID).Situation.(castle.Situation))}
				opening += speaker.Remark(Greeting, "")
			}
			openings[opening] = true
		}
		if len(openings) < matches {
			t.Errorf("%d matches have only %d openings", matches, len(openings))
		}
	}
}
