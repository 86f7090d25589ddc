package narration

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/game/locale"
	"stiny/game/story"
)

// gap matches a missing text, an unfilled blank, and the marks of one that came out empty.
var gap = regexp.MustCompile(`[a-z]\.[a-z]|[{}]|<no value>|  | [.,:]|^ | $|^$`)

func inEachLanguage(t *testing.T, test func(t *testing.T)) {
	defer locale.Use(engine.English)
	for _, language := range locale.Languages {
		locale.Use(language)
		t.Run(string(language), test)
	}
}

func played(g *castle.Game) *castle.Game {
	dice := g.Seed.Dice("test", 0)
	for g.Outcome() == nil {
		g.Resolve(castletest.RandomDecisions(g, dice))
	}
	return g
}

// told narrates some facts to a viewer, each in a turn of its own.
func told(viewer engine.SeatID, team engine.Team, rules castle.Rules, facts ...engine.Fact) []story.Line {
	standpoint := engine.Standpoint{Viewer: viewer, Team: team}
	for i, fact := range facts {
		standpoint.Memories = append(standpoint.Memories, engine.Memory{ID: i + 1, Turn: i + 1, Fact: fact})
	}
	return story.Narrator{Narration: Narration, Cast: rules.Guests.Cast(), Rules: rules, Standpoint: standpoint}.Lines()
}

func TestEveryViewerIsToldAWholeMatchWithNoGaps(t *testing.T) {
	inEachLanguage(t, func(t *testing.T) {
		for seed := range engine.Seed(6) {
			g := castletest.Deal(seed)
			if seed == 0 {
				g = castletest.DealClassic(seed)
			}
			played(g)
			for _, view := range []*castle.View{g.View(engine.Spectator), g.Blind(), g.View("marek"), g.View("zofie")} {
				for _, line := range NarratorOf(view).Lines() {
					for _, text := range []string{line.When, line.Text, "-" + line.Heading + "-" + line.Note} {
						if gap.MatchString(text) {
							t.Fatalf("%+v reads %q", line.Fact, text)
						}
					}
				}
			}
		}
	})
}

func TestEveryStatementHasASentenceThatNoOtherHas(t *testing.T) {
	inEachLanguage(t, func(t *testing.T) {
		var company castle.Company
		meanings := map[string]castle.Statement{}
		for _, statement := range castletest.Statements("klara", 2) {
			sentence := Statement(&company, "klara", statement)
			heading := Heading(&company, "klara", statement)
			if gap.MatchString(sentence) || gap.MatchString(heading+"-"+Because(&company, statement)) {
				t.Fatalf("%+v reads %q, under %q", statement, sentence, heading)
			}
			if earlier, isTaken := meanings[heading+sentence]; isTaken && earlier.Grounds != statement.Grounds {
				t.Fatalf("%q is both %+v and %+v", sentence, earlier, statement)
			}
			meanings[heading+sentence] = statement
		}
	})
}

func TestAStatementIsHeadedWordedAndTagged(t *testing.T) {
	defer locale.Use(engine.English)
	cloak := castle.Grounds{Kind: castle.Cloak, Day: 2, Who: "marek"}
	hearsay := castle.Grounds{Kind: castle.Cloak, Day: 2, Who: "marek", Witness: "zofie"}
	vote := castle.Grounds{Kind: castle.VoteFor, Day: 1, Who: "klara", Other: "petr"}
	tests := []struct {
		language  engine.Language
		statement castle.Statement
		want      string
	}{
		{engine.English, castle.Statement{Verb: castle.Accuse, About: "marek", Grounds: cloak},
			"Klára accuses Marek|I accuse Marek. On the night before day 2 I saw a cloak that looked like his.|" +
				"Because: cloak like Marek's, night before day 2"},
		{engine.English, castle.Statement{Verb: castle.Defend, About: "klara"}, "Klára protests|I am no traitor.|"},
		{engine.English, castle.Statement{Verb: castle.Agree, To: "petr", Regarding: castle.Accuse, About: "marek"},
			"Klára agrees with Petr|I agree with Petr, and suspect Marek too.|Against Marek"},
		{engine.English, castle.Statement{Verb: castle.Tell, Grounds: hearsay},
			"Klára points out|Žofie says that on the night before day 2 she saw a cloak that looked like Marek's.|" +
				"Cloak like Marek's, night before day 2, says Žofie"},
		{engine.Czech, castle.Statement{Verb: castle.Answer, To: "marek", Topic: castle.OfVote, Grounds: vote},
			"Klára odpovídá Markovi|Můj hlas měl důvod. 1. den jsem hlasovala proti Petrovi.|" +
				"Otázka na hlasování · Klára hlasovala proti Petrovi, 1. den"},
		{engine.Czech, castle.Statement{Verb: castle.Agree, To: "zofie", Regarding: castle.Tell}, "Klára souhlasí se Žofií|Věřím Žofii.|"},
	}
	for _, test := range tests {
		locale.Use(test.language)
		var company castle.Company
		parts := []string{
			Heading(&company, "klara", test.statement), Statement(&company, "klara", test.statement), Because(&company, test.statement),
		}
		if got := strings.Join(parts, "|"); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestFreeTextKeepsItsStatementInANote(t *testing.T) {
	steps := castle.Grounds{Kind: castle.Steps, Day: 1, Wing: castle.East}
	stated := castle.Stated{
		Said:      engine.Said{Speaker: "klara", Text: "Well, {who}?"},
		Statement: castle.Statement{Verb: castle.Accuse, About: "marek", Grounds: steps},
	}
	line := told("petr", castle.Faithful, castle.Standard(), stated)[0]
	const note = "Because: steps from the east wing, night before day 1"
	if line.Heading != "Klára accuses Marek" || line.Text != "Well, {who}?" || line.Note != note {
		t.Errorf("got %+v", line)
	}
}

func TestANoteAddsWhatTheRecordSaidAtTheTime(t *testing.T) {
	accusing := func(grounds castle.Grounds) castle.Stated {
		statement := castle.Statement{Verb: castle.Accuse, About: "marek", Grounds: grounds}
		return castle.Stated{Said: engine.Said{Speaker: "klara", Text: "Well?"}, Statement: statement}
	}
	vote := castle.Grounds{Kind: castle.VoteFor, Day: 1, Who: "marek", Other: "domi"}
	var notes []string
	for _, line := range told("petr", castle.Faithful, castle.Standard(),
		castle.Lodged{Beds: map[engine.SeatID]castle.Wing{"marek": castle.East}},
		accusing(castle.Grounds{Kind: castle.Steps, Day: 1, Wing: castle.East}),
		accusing(castle.Grounds{Kind: castle.Steps, Day: 1, Wing: castle.West}),
		accusing(vote),
		castle.Left{Who: "domi", How: castle.ByVote, Role: castle.Faithful},
		accusing(vote),
		accusing(castle.Grounds{Kind: castle.Lie, Day: 1, Who: "klara"}),
	) {
		if line.Speaker != nil {
			_, added, _ := strings.Cut(line.Note, " · ")
			notes = append(notes, added)
		}
	}
	lie := "“" + Grounds(new(castle.Company), castle.Grounds{Kind: castle.Steps, Day: 1, Wing: castle.West}) + "” cannot be true"
	if want := []string{"Marek sleeps there", "Marek sleeps in the east wing", "", "Domi was faithful", lie}; !slices.Equal(notes, want) {
		t.Errorf("got %q, want %q", notes, want)
	}
}

func saying(speaker engine.SeatID, verb engine.ActionType, grounds castle.Grounds) castle.Stated {
	return castle.Stated{Said: engine.Said{Speaker: speaker, Text: "Well?"}, Statement: castle.Statement{Verb: verb, Grounds: grounds}}
}

// lastBearing is what the note of the last of some facts adds to its grounds.
func lastBearing(facts ...engine.Fact) string {
	lines := told("petr", castle.Faithful, castle.Standard(), facts...)
	_, added, _ := strings.Cut(lines[len(lines)-1].Note, " · ")
	return added
}

func TestANoteSaysWhichStoriesClashIfTheViewerHeardBoth(t *testing.T) {
	before := []engine.Fact{
		castle.Lodged{Beds: map[engine.SeatID]castle.Wing{"marek": castle.East, "klara": castle.West, "domi": castle.North}},
		castle.Began{Day: 1, Phase: castle.Mission},
		castle.MissionEnded{Mission: castle.FiveSeals, Solved: true, Right: []engine.SeatID{"marek", "klara"}},
		castle.Spared{Day: 2},
		castle.Began{Day: 2, Phase: castle.RoundTable},
	}
	clash := saying("zofie", castle.Tell, castle.Grounds{Kind: castle.Clash, Day: 2, Who: "marek", Other: "klara"})
	shield := castle.Grounds{Kind: castle.Shielded, Day: 1}
	cloakOf := func(who engine.SeatID) castle.Grounds { return castle.Grounds{Kind: castle.Cloak, Day: 2, Who: who} }
	for want, stories := range map[string][2]castle.Grounds{
		"Both claim the shield of day 1": {shield, shield},
		"“Cloak like Domi's, night before day 2” against “Cloak like Mây's, night before day 2”": {cloakOf("domi"), cloakOf("may")},

		"": {shield, {Kind: castle.Nothing, Day: 2}},
	} {
		heard := []engine.Fact{saying("marek", castle.Tell, stories[0]), saying("klara", castle.Tell, stories[1]), clash}
		if got := lastBearing(slices.Concat(before, heard)...); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestGroundsForEndingSayThatTheirGuestHasJustBeenBanished(t *testing.T) {
	banished := castle.Left{Who: "domi", How: castle.ByVote}
	for who, want := range map[engine.SeatID]string{"domi": "Domi has just been banished", "marek": ""} {
		proposal := saying("klara", castle.Propose, castle.Grounds{Kind: castle.WrongClue, Day: 1, Who: who})
		if got := lastBearing(banished, proposal); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyTheWatcherIsToldOfSeeingNothing(t *testing.T) {
	watched := castle.Watched{Who: "petr", Whom: "domi"}
	if lines := told("petr", castle.Faithful, castle.Standard(), watched); len(lines) != 1 || !strings.Contains(lines[0].Text, "on Domi") {
		t.Errorf("the watcher is told %+v", lines)
	}
	if lines := told(engine.Spectator, "", castle.Standard(), watched); len(lines) != 0 {
		t.Errorf("a spectator is told %+v", lines)
	}
}

func TestOnlyOneWhoSeesEverythingIsToldOfAnInvention(t *testing.T) {
	invented := castle.Invented{Who: "klara", Grounds: castle.Grounds{Kind: castle.Nothing, Day: 1}}
	if lines := told(engine.Spectator, "", castle.Standard(), invented); len(lines) != 1 {
		t.Errorf("a spectator is told %+v", lines)
	}
	for _, viewer := range []engine.SeatID{"petr", engine.Spectator} {
		if lines := told(viewer, castle.Faithful, castle.Standard(), invented); len(lines) != 0 {
			t.Errorf("%q is told %+v", viewer, lines)
		}
	}
}

func TestAGuestIsToldOfAQuietNightAndASpectatorIsNot(t *testing.T) {
	slept := castle.Noticed{Who: "petr", Grounds: castle.Grounds{Kind: castle.Nothing, Day: 1}}
	if lines := told("petr", castle.Faithful, castle.Standard(), slept); len(lines) != 1 || !strings.HasPrefix(lines[0].Text, "You ") {
		t.Errorf("the sleeper is told %+v", lines)
	}
	if lines := told(engine.Spectator, "", castle.Standard(), slept); len(lines) != 0 {
		t.Errorf("a spectator is told %+v", lines)
	}
}

func TestTheNewsOfTheNightIsTitledBreakfast(t *testing.T) {
	lines := told("petr", castle.Faithful, castle.Standard(),
		castle.Began{Day: 2, Phase: castle.Conclave},
		castle.Left{Who: "domi", How: castle.ByMurder, Role: castle.Faithful},
		castle.Noticed{Who: "petr", Grounds: castle.Grounds{Kind: castle.Steps, Day: 3, Wing: castle.West}},
	)
	var titles []string
	for _, line := range lines {
		titles = append(titles, line.When)
	}
	if want := []string{"Day 2 · Night", "Day 3 · Breakfast", "Day 3 · Breakfast"}; !slices.Equal(titles, want) {
		t.Errorf("got %q, want %q", titles, want)
	}
}

func TestGuestsHaveTheNamesAndTradesThatTheUserGave(t *testing.T) {
	locale.Use(engine.Czech)
	defer locale.Use(engine.English)
	rules := castle.Standard()
	copy(rules.Guests[:], castle.Guests)
	rules.Guests[1] = castle.Guest{ID: "marek", Name: "Olga", Woman: true, Trade: "blacksmith"}
	line := told("petr", castle.Faithful, rules, castle.Whispered{Who: "domi", To: "marek"})[0]
	if want := "Domi něco šeptá Olze."; line.Text != want {
		t.Errorf("got %q, want %q", line.Text, want)
	}
	trades := map[string]castle.Guest{"Kovářka": rules.Guests[1], "Kovář": castle.Guests[1], "beekeeper": {Trade: "beekeeper"}}
	for want, guest := range trades {
		if got := Trade(guest); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
