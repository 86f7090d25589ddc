package voice_test

import (
	"context"
	"regexp"
	"testing"
	"unicode/utf8"

	"stiny/ai/bot"
	"stiny/ai/castle/bots"
	"stiny/ai/castle/voice"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/match"
	"stiny/tools/testenv"
)

func playedByPlanners(rules castle.Rules, seed engine.Seed, language engine.Language) *castle.Game {
	game := testenv.Must(castle.New(castle.Setup{Rules: rules, Seed: seed, Language: language}))
	players := map[engine.SeatID]engine.Player{}
	for _, seat := range game.Seats() {
		players[seat.ID] = bots.PlannerKind.New(bot.Settings{Seed: seed.For(seat.ID), Level: bot.Hard})
	}
	played := match.Match{Game: game, Players: players, InTurn: true}
	if err := played.Play(context.Background()); err != nil {
		panic(err)
	}
	return game
}

// repeats counts the longer of some texts, and those of them that had been said before.
type repeats struct {
	all, again int
	said       map[string]bool
}

func (r *repeats) forget() { r.said = map[string]bool{} }

func (r *repeats) note(text string) {
	const longestShortText = 25
	if utf8.RuneCountInString(text) <= longestShortText {
		return
	}
	r.all++
	if r.said[text] {
		r.again++
	}
	r.said[text] = true
}

func (r *repeats) percent() float64 { return 100 * float64(r.again) / float64(r.all) }

// talk is what is measured of some matches. A table is any phase, with the answers as a part of the round table.
type talk struct {
	linesAtTable, linesInMatch, sentencesAtTable repeats
	lines, longLines                             int
}

var sentence = regexp.MustCompile(`[^ .?!][^.?!]*[.?!]`)

func (t *talk) add(events []engine.Event) {
	const longestUsualLine = 130
	t.linesInMatch.forget()
	for _, event := range events {
		if began, isBeginning := event.Fact.(castle.Began); isBeginning && began.Phase != castle.Answers {
			t.linesAtTable.forget()
			t.sentencesAtTable.forget()
		}
		said, _ := engine.SaidIn(event.Fact)
		if said.Text == "" {
			continue
		}
		t.lines++
		if utf8.RuneCountInString(said.Text) > longestUsualLine {
			t.longLines++
		}
		t.linesAtTable.note(said.Text)
		t.linesInMatch.note(said.Text)
		for _, text := range sentence.FindAllString(said.Text, -1) {
			t.sentencesAtTable.note(text)
		}
	}
}

func TestPlannersDoNotRepeatThemselvesOrEachOther(t *testing.T) {
	const matches = 10
	allHasty := castle.Standard()
	for i, guest := range castle.Guests {
		guest.Temperament = castle.Hasty
		allHasty.Guests[i] = guest
	}
	for name, rules := range map[string]castle.Rules{"standard": castle.Standard(), "classic": castle.Classic(), "all hasty": allHasty} {
		for _, language := range []engine.Language{engine.English, engine.Czech} {
			var heard talk
			for seed := range engine.Seed(matches) {
				heard.add(playedByPlanners(rules, seed, language).Events())
			}
			long := 100 * float64(heard.longLines) / float64(heard.lines)
			t.Logf("%s, %s: of %d longer lines %d repeat at a table and %.2f%% in a match; %.2f%% of sentences at a table; %.1f%% are long",
				name, language, heard.linesInMatch.all, heard.linesAtTable.again, heard.linesInMatch.percent(),
				heard.sentencesAtTable.percent(), long)
			if heard.linesInMatch.all < 20*matches || heard.linesAtTable.again > 0 || heard.linesInMatch.percent() >= 3 || long > 10 {
				t.Errorf("%s, %s: the talk is too little, too long or too much the same", name, language)
			}
		}
	}
}

// BenchmarkStatement words a line with the memories of a whole match.
func BenchmarkStatement(b *testing.B) {
	game := playedByPlanners(castle.Standard(), 1, engine.Czech)
	observation := game.Observe(game.View(engine.Spectator).Record.StillIn[0])
	situation := observation.Situation.(castle.Situation)
	situation.Phase = castle.RoundTable
	vote := castle.Grounds{Kind: castle.VoteFor, Day: 1, Who: "marek", Other: "klara"}
	for b.Loop() {
		speaker := voice.Speaker{Situation: &situation, Language: engine.Czech, Memories: observation.Memories}
		speaker.Statement(castle.Statement{Verb: castle.Accuse, About: "marek", Grounds: vote})
	}
}
