package adviser_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/agent/agenttest"
	"stiny/ai/castle/adviser"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/tools/testenv"
)

func sharedBytes(a, b string) int {
	shared := 0
	for shared < min(len(a), len(b)) && a[shared] == b[shared] {
		shared++
	}
	return shared
}

func TestWhatNeverChangesComesFirst(t *testing.T) {
	const longestPersona = 100
	for _, language := range languages {
		other := testenv.Must(adviser.Prompts{}.Instructions(castle.Standard(), engine.Seat{ID: "marek"}, language, agent.Full))
		own := instructionsOf(castle.Standard(), castle.Faithful, language)
		if differing := len(own) - sharedBytes(own, other); differing == 0 || differing > longestPersona {
			t.Errorf("in %s, two guests' system messages differ in their last %d bytes", language, differing)
		}
	}
	game := castletest.Deal(1)
	dice := game.Seed.Dice("test", 0)
	first := fullMind.Prompt(game.Observe("may"))
	beginning, _, _ := strings.Cut(first, `,"room"`)
	if !strings.HasPrefix(beginning, `{"beds":`) || !strings.Contains(beginning, `"role":`) {
		t.Fatalf("a prompt begins %s", beginning)
	}
	for game.Outcome() == nil && game.Person("may").Fate == nil {
		if text := fullMind.Prompt(game.Observe("may")); !strings.HasPrefix(text, beginning) {
			t.Fatalf("turn %d begins %.200s", game.Turn(), text)
		}
		game.Resolve(castletest.RandomDecisions(game, dice))
	}
}

// talkative has every guest say some words in every round and in every answer, and fill their diary. At a table one in
// three asks, and the rest accuse with grounds.
func talkative(game *castle.Game, words string, dice engine.Dice) map[engine.SeatID]engine.Decision {
	decisions := map[engine.SeatID]engine.Decision{}
	for i, seat := range game.Actors() {
		s := situationOf(game, seat)
		legal := s.Legal()
		decision := engine.Decision{Action: legal[dice.IntN(len(legal))], Message: words}
		if s.Phase == castle.RoundTable {
			other := s.Record.StillIn[(i+1)%len(s.Record.StillIn)]
			known := s.Known()
			statement := castle.Statement{Verb: castle.Accuse, About: other, Grounds: known[dice.IntN(len(known))]}
			if i%3 == 0 {
				statement = castle.Statement{Verb: castle.Ask, To: other, Topic: castle.OfNight}
			}
			decision.Action = castle.ActionOf(statement)
		}
		if s.Phase == castle.Confessional {
			decision.Diary = strings.Repeat(words, 20)
		}
		var replies []castle.Reply
		for _, question := range s.Questions {
			replies = append(replies, castle.Reply{Topic: question.Topic, Because: "nothing", Message: words})
		}
		decision.Details = castle.WithReplies(replies)
		decisions[seat] = decision
	}
	return decisions
}

// tableOf names the phases of a day's table as a prompt does.
func tableOf(day int) []string {
	var phases []string
	for _, phase := range []castle.Phase{castle.RoundTable, castle.Answers, castle.LastWords} {
		phases = append(phases, fmt.Sprintf("day %d %s", day, phase))
	}
	return phases
}

func TestWithMessagesOf170CharactersEveryVoteHasYesterdaysTableAndTodaysWordForWord(t *testing.T) {
	sentences := map[engine.Language]string{
		engine.English: "I do not believe a word of that story, and I want to hear it again. ",
		engine.Czech:   "Nevěřím té historce ani slovo a chtěla bych ji slyšet ještě jednou. ",
	}
	checked := 0
	for seed := range engine.Seed(4) {
		game := castletest.Deal(seed)
		game.Language = languages[seed%2]
		words := string([]rune(strings.Repeat(sentences[game.Language], 3))[:169]) + "."
		player := fullMind
		player.Instructions = instructionsOf(game.Rules, castle.Faithful, game.Language)
		dice := seed.Dice("test", 0)
		spokenAt := map[string]int{}
		for game.Outcome() == nil {
			hour := game.State.Hour
			for _, seat := range game.Actors() {
				if hour.Phase != castle.Voting || hour.Day == 1 {
					break
				}
				text := player.Prompt(game.Observe(seat))
				whole := map[string]int{}
				for _, line := range agenttest.Decode[prompt](t, text).Hearsay {
					if line.Text == words {
						whole[line.When]++
					}
				}
				for _, when := range slices.Concat(tableOf(hour.Day-1), tableOf(hour.Day)) {
					tokens := agent.Tokens(len(player.Instructions + text))
					if whole[when] != spokenAt[when] || tokens > adviser.Ceiling {
						t.Fatalf("seed %d, %s in turn %d: %d of %d lines of %s, in %d tokens",
							seed, seat, game.Turn(), whole[when], spokenAt[when], when, tokens)
					}
					checked += whole[when]
				}
			}
			for _, event := range game.Resolve(talkative(game, words, dice)) {
				if _, isSpeech := engine.SaidIn(event.Fact); isSpeech {
					spokenAt[fmt.Sprintf("day %d %s", hour.Day, hour.Phase)]++
				}
			}
		}
	}
	if checked < 1000 {
		t.Errorf("only %d lines were checked", checked)
	}
}

func TestAnOldTableIsSummedUpAndRecallKeepsToThoseWhomTheVoteIsAbout(t *testing.T) {
	game := castletest.Deal(1)
	waitForTable := func(day int) {
		for game.State.Day < day || game.State.Phase != castle.RoundTable {
			game.Resolve(map[engine.SeatID]engine.Decision{
				"petr": {Action: engine.Action{Type: castle.Vote, Target: engine.Target(game.Actors()[len(game.Actors())-1])}},
			})
		}
	}
	saying := func(words string) engine.Decision {
		return engine.Decision{Action: engine.Action{Type: engine.Wait}, Message: words}
	}
	waitForTable(1)
	game.Resolve(map[engine.SeatID]engine.Decision{
		"klara": stating(castle.Statement{Verb: castle.Accuse, About: "marek"}),
		"tomas": stating(castle.Statement{Verb: castle.Defend, About: "marek"}),
		"lukas": stating(castle.Statement{Verb: castle.Accuse, About: "anastazie"}),
		"domi":  saying("Markovi nevěřím."),
		"marek": saying("Fine weather."),
	})
	waitForTable(3)
	game.Resolve(map[engine.SeatID]engine.Decision{"petr": stating(castle.Statement{Verb: castle.Accuse, About: "marek"})})
	shown := agenttest.Decode[struct {
		Tables   map[string]string `json:"earlier_tables"`
		Recalled []struct{ Speaker string }
	}](t, fullMind.Prompt(waitUntil(game, castle.Voting).Observe("petr")))
	if want := "anastazie accused by lukas; marek accused by klara; marek defended by tomas"; shown.Tables["day 1"] != want {
		t.Errorf("the earlier tables are %q", shown.Tables)
	}
	var speakers []string
	for _, line := range shown.Recalled {
		speakers = append(speakers, line.Speaker)
	}
	slices.Sort(speakers)
	if !slices.Equal(speakers, []string{"domi", "klara", "tomas"}) {
		t.Errorf("recall brings back the words of %q", speakers)
	}
}

func TestATraitorIsOfferedAFalseHintThatTheRecordAllows(t *testing.T) {
	rules := castle.Standard()
	rules.BadLuckPercent = 0
	game := waitUntil(deal(rules), castle.Mission)
	traitor := agenttest.Facts[castle.Prowled](game)[0].Walker
	hintsOf := func() []string {
		return slices.DeleteFunc(promptOf(t, game, traitor).Safe, func(written string) bool { return !strings.HasPrefix(written, "hint") })
	}
	work := map[engine.SeatID]engine.Decision{}
	for _, seat := range game.Actors() {
		work[seat] = engine.Decision{Action: engine.Action{Type: castle.Work, Target: game.Person(seat).Station.Task.Answer()}}
	}
	game.Resolve(work)
	submit := engine.Action{Type: castle.Submit, Details: castle.WithCode(game.State.Puzzle.Code)}
	game.Resolve(map[engine.SeatID]engine.Decision{game.Actors()[0]: {Action: submit}})
	hints := hintsOf()
	if len(hints) != 1 {
		t.Fatalf("the hints on offer are %q", hints)
	}
	hint := situationOf(game, traitor).ReadGrounds(hints[0])
	if slices.ContainsFunc(hint.Among[:], func(seat engine.SeatID) bool { return game.Person(seat).Team == castle.Traitors }) {
		t.Errorf("%s names a traitor", hint)
	}
	game.Resolve(map[engine.SeatID]engine.Decision{traitor: stating(castle.Statement{Verb: castle.Tell, Grounds: hint})})
	if caught := castle.LiesCaught("", engine.Everything(game.Events())); len(caught) > 0 || len(hintsOf()) > 0 {
		t.Errorf("once it is told, %v is caught and %q is on offer", caught, hintsOf())
	}
}

func TestEveryRoundRequiresOnlyAnAction(t *testing.T) {
	game := castletest.Deal(1)
	dice := game.Seed.Dice("test", 0)
	for game.Outcome() == nil {
		schema := fullMind.Schema(game.Observe(game.Actors()[0]))
		if !slices.Equal(schema.Required, []string{"action"}) {
			t.Fatalf("turn %d requires %q", game.Turn(), schema.Required)
		}
		for _, field := range schema.Properties {
			if field.Name == "beliefs" && field.Schema.Required != nil {
				t.Fatalf("turn %d requires the answers %q", game.Turn(), field.Schema.Required)
			}
		}
		game.Resolve(castletest.RandomDecisions(game, dice))
	}
}
