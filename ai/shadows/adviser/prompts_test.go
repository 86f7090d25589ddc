package adviser_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/agent/agenttest"
	"stiny/ai/llm"
	"stiny/ai/shadows/adviser"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

func TestInstructionsFollowTheRulesInForce(t *testing.T) {
	rules := shadows.Classic()
	rules.Walk = 77 * district.Metre
	rules.Turns = 41
	for _, seat := range shadows.Cast(false) {
		text := instructions(rules, seat, engine.English, agent.Full)
		isShadow := seat.Team == shadows.Shadows
		for words, want := range map[string]bool{
			"77 m": true, "turn 41": true, "130": false, "- take:": isShadow, "- close_exit:": !isShadow,
		} {
			if strings.Contains(text, words) != want {
				t.Errorf("%s should be told %q: %v\n%s", seat.ID, words, want, text)
			}
		}
	}
}

var numbersAndKeywords = regexp.MustCompile(`(?m)\d+|^- [a-z_]+:|"[a-z_]+"`)

func numbersAndKeywordsIn(text string) []string {
	found := numbersAndKeywords.FindAllString(text, -1)
	slices.Sort(found)
	return slices.Compact(found)
}

func TestCzechInstructionsStateTheSameNumbersAndActions(t *testing.T) {
	for _, rules := range []shadows.Rules{shadows.Classic(), shadows.FirstNight(), shadows.Night()} {
		for _, seat := range shadows.Cast(false) {
			czech := instructions(rules, seat, engine.Czech, agent.Full)
			got := numbersAndKeywordsIn(czech)
			want := numbersAndKeywordsIn(instructions(rules, seat, engine.English, agent.Full))
			if !slices.Equal(got, want) || !strings.Contains(czech, "ř") {
				t.Fatalf("%s, %s: %q, but %q", rules.Name, seat.ID, want, got)
			}
		}
	}
}

// actionsIn returns the set of actions that a reply's schema allows.
func actionsIn(schema *llm.Schema) map[engine.Action]bool {
	offered := map[engine.Action]bool{}
	for _, choice := range schema.Properties[0].Schema.AnyOf {
		verb := engine.ActionType(choice.Properties[0].Schema.Enum[0])
		targets := []string{""}
		if slices.Contains(choice.Required, "target") {
			targets = choice.Properties[1].Schema.Enum
		}
		for _, target := range targets {
			offered[engine.Action{Type: verb, Target: engine.Target(target)}] = true
		}
	}
	return offered
}

func TestASchemaOffersJustTheLegalActions(t *testing.T) {
	player := &agent.Agent{Prompts: adviser.Prompts{}, Mind: agent.Full}
	for seed := range engine.Seed(8) {
		playAtRandom(shadowstest.DealEither(grid, seed), seed, func(game *shadows.Game, seat engine.SeatID, _ turn) {
			observation := game.Observe(seat)
			namer := adviser.Prompts{}.Adviser(observation, agent.Full).(agent.Interpreter)
			legal := map[engine.Action]bool{}
			for _, action := range observation.Legal {
				legal[engine.Action{Type: action.Type, Target: namer.NameOf(action.Target)}] = true
			}
			if offered := actionsIn(player.Schema(observation)); !maps.Equal(offered, legal) {
				t.Fatalf("seed %d: %v for %v", seed, offered, legal)
			}
		})
	}
}

func TestEachPartOfTheMindHasItsOwnSwitch(t *testing.T) {
	marks := map[agent.Part]string{
		"recall": `"recalled"`, "plans": `"plan"`, "pacts": `"pact`, "second_thought": `"second_thought"`, "hints": `"hints"`,
	}
	proposal := shadows.PactMove{Step: shadows.Propose, PactTerms: shadows.PactTerms{Covers: "west", Until: 9}}
	for _, off := range agent.Parts {
		mind := agent.Full
		*mind.Switch(off) = false
		game := dealAt(spots{"ela": {300, 500}})
		game.Resolve(turn{"ela": act(shadows.Take, ""), "nora": {Details: proposal.Encode()}})
		game.Resolve(nil)
		game.Resolve(nil)

		table := agenttest.NewTable(t, game, adviser.Prompts{}, mind)
		unreadable := []string{"?"}
		if mind.SecondThought {
			unreadable = append(unreadable, "?")
		}
		table.PlayOne("ada", unreadable...)
		last := table.Asked()[len(unreadable)-1]
		asked := last.User + agenttest.JSON(t, last.Schema)
		system := instructions(game.Rules, game.Seats()[0], engine.English, mind)
		for part, mark := range marks {
			on := part != off
			if strings.Contains(asked, mark) != on || strings.Contains(system, mark) != on {
				t.Errorf("with %s off, %s is wrong in %s", off, part, last.User)
			}
		}
	}
}

// basicPrompt is what tests look at in the basic mind's user message.
type basicPrompt struct {
	You      struct{ ID, Name, Team, Goal string }
	Results  []basicMemory   `json:"confirmed_results"`
	Messages []basicMemory   `json:"team_messages"`
	Diary    []basicMemory   `json:"your_diary"`
	Legal    []engine.Action `json:"legal_actions"`
}

type basicMemory struct {
	Turn int
	Kind engine.Kind
	Fact struct{ Text string }
}

func TestThePromptKeepsKindsOfKnowledgeApartWithinTheirWindows(t *testing.T) {
	game := shadowstest.Deal(grid, 0)
	for game.Turn() <= 20 {
		game.Resolve(turn{
			"ada":  {Action: engine.Action{Type: "fly"}, Diary: fmt.Sprint("entry ", game.Turn())},
			"nora": {Action: engine.Action{Type: engine.Wait}, Message: forgery},
		})
	}
	player := &agent.Agent{Prompts: adviser.Prompts{}, Mind: agent.Basic}
	got := agenttest.Decode[basicPrompt](t, player.Prompt(game.Observe("ada")))
	if len(got.Results) != 8 || len(got.Diary) != 6 || len(got.Messages) != 12 {
		t.Fatalf("windows: %+v", got)
	}
	if got.Results[7].Kind != "refused" || got.Diary[5].Fact.Text != "entry 20" {
		t.Errorf("the newest memories: %+v", got)
	}
	if oldest := got.Messages[0]; oldest.Turn != 9 || oldest.Fact.Text != forgery {
		t.Errorf("the oldest message: %+v", oldest)
	}
	if got.You.ID != "ada" || got.You.Name != "Ada" || got.You.Team != "detectives" || !strings.Contains(got.You.Goal, "cannot take") {
		t.Errorf("you: %+v", got.You)
	}
	for _, action := range got.Legal {
		if action.Type == shadows.Take || action.Type == shadows.Deliver || action.Type == shadows.FalseTrail {
			t.Errorf("a detective is offered %+v", action)
		}
	}
}

// twoOldArrests has Hugo arrested twice at the north exit, long ago.
func twoOldArrests() *shadows.Game {
	game := dealAt(spots{"ada": {500, 1000}})
	for game.Turn() <= 24 {
		if game.Turn() == 4 || game.Turn() == 11 {
			put(game, "hugo", spot{500, 1000})
		}
		// Each walk ends in a confirmed result, which pushes the arrests out of the window.
		put(game, "ela", spot{400, 500})
		game.Resolve(turn{
			"ela":  act(shadows.Move, "ales"),
			"nora": {Action: engine.Action{Type: engine.Wait}, Message: "The north is our secret", Diary: "north"},
		})
	}
	return game
}

func TestTwoOldArrestsInAPassageAreRecalledByTheFullMindAlone(t *testing.T) {
	for _, mind := range agenttest.Minds {
		game := twoOldArrests()
		table := agenttest.NewTable(t, game, adviser.Prompts{}, mind)
		table.PlayOne("ela", `{"action": {"type": "move", "target": "north"}}`)
		var arrests, recalled []int
		for _, memory := range game.Observe("ela").Memories {
			if memory.Kind == "arrested" {
				arrests = append(arrests, memory.ID)
			}
		}
		request := table.PlayOne("ela", agenttest.Wait)[0].Request
		for _, memory := range agenttest.Decode[prompt](t, request).Recalled {
			if memory.Kind == "arrested" && memory.Area == "north" && memory.Source == engine.Confirmed {
				recalled = append(recalled, memory.ID)
			}
		}
		if len(arrests) != 2 || slices.Equal(recalled, arrests) != mind.Recall || strings.Contains(request, `"arrested"`) != mind.Recall {
			t.Errorf("%s: recalled %v of %v in %s", mind.Name, recalled, arrests, request)
		}
		if strings.Contains(request, "our secret") {
			t.Errorf("%s: a Shadow is told the detectives' words in %s", mind.Name, request)
		}
	}
}

func TestAPromptIsWrittenUnderTheShortestWalk(t *testing.T) {
	rules := shadows.Classic()
	rules.Walk = 1
	game := shadowstest.DealUnder(rules, shadowstest.Grid(), 0)
	player := agent.Agent{Prompts: adviser.Prompts{}, Mind: agent.Full}
	prompt := agenttest.Decode[struct{ Turn int }](t, player.Prompt(game.Observe("ada")))
	if prompt.Turn != 1 {
		t.Errorf("the prompt is of turn %d", prompt.Turn)
	}
}
