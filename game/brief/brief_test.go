package brief

import (
	"slices"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/story"
)

// wonByShadows has one seat for each player, a detective first.
func wonByShadows(players ...string) record.Transcript {
	var run record.Transcript
	for i, player := range players {
		seat := []engine.Seat{
			{ID: "ada", Name: "Ada", Team: "detectives"}, {ID: "ela", Name: "Ela", Team: "shadows"},
			{ID: "hugo", Name: "Hugo", Team: "shadows"},
		}[i]
		run.Seats = append(run.Seats, seat)
		run.Protocol.Players = append(run.Protocol.Players, record.Entrant{Seat: seat, Player: player})
	}
	var log engine.Log
	log.Add(30, engine.Said{Speaker: "ela", Text: "Nearly there."})
	log.Add(40, engine.Ended{Outcome: engine.Outcome{Winner: "shadows", Reason: "seals_delivered"}})
	run.Events, run.Played = log.Events(), 40
	return run
}

// crowded has twenty thefts, and then one slight thing, one quarrel of words and a slight end.
func crowded(record.Transcript) Account {
	var account Account
	add := func(finding Finding) {
		finding.Turn = len(account.Findings) + 1
		finding.Clause, finding.Records = string(finding.Kind), []int{finding.Turn}
		if finding.Words == "" {
			finding.Favours = "shadows"
		}
		account.Findings = append(account.Findings, finding)
	}
	for i := range 20 {
		add(Finding{Kind: moment.Kind("theft" + string(rune('a'+i))), Weight: moment.Major})
	}
	add(Finding{Kind: "stumble", Weight: moment.Slight})
	add(Finding{Kind: "boast", Weight: moment.Major, Words: Parted})
	add(Finding{Kind: "end", Weight: moment.Slight, Final: true})
	return account
}

func kindsOf(b Brief) []moment.Kind {
	var kinds []moment.Kind
	for _, m := range b.Moments {
		kinds = append(kinds, m.Kind)
	}
	return kinds
}

func TestMomentsAreChosenByWeightWordsAndSwing(t *testing.T) {
	run := wonByShadows("bot:planner", "bot:planner")
	plain := Of(run, Options{Account: crowded})
	if kinds := kindsOf(plain); len(kinds) != MostMoments || !slices.Equal(kinds[7:], []moment.Kind{"theftt", "boast", "end"}) {
		t.Errorf("it chooses %v", kinds)
	}
	if !strings.Contains(plain.Paragraph, "A key moment came on turn 20: theftt (record 20).") || strings.Contains(plain.Paragraph, "%") {
		t.Errorf("with no chances it says %s", plain.Paragraph)
	}

	swung := Of(run, Options{Account: crowded, Chances: &Chances{Swings: []Swing{
		{Turns: story.Turns{First: 21, Last: 21}, Team: "shadows", Before: 0.2, After: 0.95},
		{Turns: story.Turns{First: 2, Last: 2}, Team: "detectives", Before: 0.2, After: 0.8},
		{Turns: story.Turns{First: 29, Last: 30}, Team: "shadows", Before: 0.6, After: 0.9},
	}}})
	kinds := kindsOf(swung)
	last := swung.Moments[len(kinds)-1]
	// The theft of turn 2 hurt its own side, and nothing is known of turn 30.
	if kinds[1] != "theftb" || swung.Moments[1].Swing == nil || last.Kind != SwingKind || len(last.Quotes)+len(last.Records) > 0 {
		t.Errorf("it chooses %+v", swung.Moments)
	}
	for _, want := range []string{"The match turned on turn 21, when stumble (record 21).", "20%", "95%"} {
		if !strings.Contains(swung.Paragraph, want) {
			t.Errorf("no %q in %s", want, swung.Paragraph)
		}
	}
}

func TestAMatchTurnsOnlyOnASwingThatLastsAndRatherOnOneWithAnEvent(t *testing.T) {
	swing := func(turn int, team engine.Team, before, after float64) Swing {
		return Swing{Turns: story.Turns{First: turn, Last: turn}, Team: team, Before: before, After: after}
	}
	for want, swings := range map[string][]Swing{
		"turned on turn 5,": {swing(1, "detectives", 0.18, 0.62), swing(2, "shadows", 0.38, 0.79), swing(5, "shadows", 0.67, 0.97)},
		"turned on turn 6,": {swing(1, "shadows", 0.3, 0.8), swing(2, "detectives", 0.2, 0.7), swing(6, "shadows", 0.6, 0.95)},
		"turned on turn 7,": {swing(7, "shadows", 0.1, 0.3), swing(30, "shadows", 0.3, 0.9)},

		"A key moment came on turn 20": {swing(1, "detectives", 0.18, 0.62), swing(2, "shadows", 0.38, 0.79)},
	} {
		got := Of(wonByShadows("bot:planner", "bot:planner"), Options{Account: crowded, Chances: &Chances{Swings: swings}}).Paragraph
		if !strings.Contains(got, want) {
			t.Errorf("no %q in %s", want, got)
		}
	}
}

func TestTheParagraphSaysWhoReallyPlayed(t *testing.T) {
	takenOver := wonByShadows("gemini:big?mind=full", "bot:planner?level=easy", "mcp")
	takenOver.Takeovers = []record.Takeover{{Turn: 5, Seat: "ada", SawEverything: true}}
	forked := wonByShadows("ollama:a", "ollama:a")
	forked.Protocol.Origin = &record.Origin{Run: "first", Turns: 9}
	forked.Protocol.EarlierPlayers = []record.Stint{{Entrant: record.Entrant{Seat: forked.Seats[0], Player: "bot:greedy"}, LastTurn: 9}}
	twoMinds := wonByShadows("ollama:a?mind=full&thinking=low", "ollama:a?mind=basic&thinking=low")
	for want, run := range map[string]record.Transcript{
		"on both sides was played by the built-in bot “planner”": wonByShadows("bot:planner", "bot:planner"),
		"by a person, and the Shadows by the model ollama:a.":    wonByShadows("human", "ollama:a?mind=full"),

		"by the model ollama:a with mind set to full, and the Shadows by the model ollama:a with mind set to basic.": twoMinds,
		"In turns 1 to 9, the detectives were played by the built-in bot “greedy”, and":                              forked,
		"From turn 10, every seat on both sides was played by the model ollama:a.":                                   forked,
		"Only the original run says what the servers answered as":                                                    forked,
		"the Shadows by the built-in bot “planner” with level set to easy (Ela) and an outside agent (Hugo)":         takenOver,
		"From turn 5 Ada was played by a person, who had been watching":                                              takenOver,
		"What the outside agent itself spent is not in the record.":                                                  takenOver,
	} {
		if got := Of(run, Options{}).Paragraph; !strings.Contains(got, want) {
			t.Errorf("no %q in %s", want, got)
		}
	}
}

func TestTheBillIsInBothCurrenciesAsEachLanguageWritesThem(t *testing.T) {
	defer locale.Use(engine.English)
	run := wonByShadows("gemini:big", "gemini:big")
	run.Totals = record.Totals{Calls: 120, Cost: engine.Dollar / 2, Unsettled: engine.Dollar / 10}
	for language, want := range map[engine.Language]string{
		engine.English: "The 120 calls to models cost $0.50 (11.50 CZK). Calls of unknown cost may add up to $0.10 (2.30 CZK).",
		engine.Czech:   "Celkem 120 volání modelů stálo 0,50 USD (11,50 Kč).",
	} {
		locale.Use(language)
		got := Of(run, Options{Currency: story.Currency{Name: "CZK", PerDollar: 23}})
		if !strings.Contains(got.Paragraph, want) || got.Bill.Converted != 11.5 {
			t.Errorf("got %+v", got)
		}
	}
}

func TestALongEntryIsCutToTheSentencesAboutSomeone(t *testing.T) {
	filler := strings.Repeat("Nothing else happened. ", 30)
	entry := engine.Wrote{Author: "ada", Text: filler + "Nevěřím Kláře. " + filler}
	quote := QuoteOf(engine.History{}, engine.Event{ID: 7, Fact: entry}, "Klára")[0]
	shown := quote.Shown()
	isMarked := strings.HasPrefix(shown, "… Nevěřím Kláře. Nothing") && strings.HasSuffix(shown, "happened. …")
	if !isMarked || !strings.Contains(entry.Text, quote.Text) {
		t.Errorf("got %q", shown)
	}
}

func TestOnlyTheLargestOfTheSwingsThatNothingExplainsAreMoments(t *testing.T) {
	var known Chances
	for turn := 1; turn <= 5; turn++ {
		known.Swings = append(known.Swings, Swing{Turns: story.Turns{First: turn, Last: turn}, Team: "shadows", After: float64(turn) / 10})
	}
	got := Of(wonByShadows("bot:planner", "bot:planner"), Options{Chances: &known}).Moments
	if len(got) != 2 || got[0].Turn != 4 || got[1].Turn != 5 {
		t.Errorf("it chooses %+v", got)
	}
}

func TestAMatchOfSmallDeedsHasAKeyMomentToo(t *testing.T) {
	small := func(record.Transcript) Account {
		return Account{Findings: []Finding{
			{Kind: "pass", Turn: 3, Clause: "pass", Weight: moment.Notable, Favours: "shadows"},
			{Kind: "climb", Turn: 8, Clause: "climb", Weight: moment.Slight, Favours: "shadows"},
		}}
	}
	got := Of(wonByShadows("bot:planner", "bot:planner"), Options{Account: small, Chances: &Chances{}}).Paragraph
	if !strings.Contains(got, "A key moment came on turn 3: pass.") {
		t.Errorf("it says %s", got)
	}
}
