package adviser_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/agent/agenttest"
	"stiny/ai/shadows/adviser"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

// nightAt starts a match on the grid under the default rules.
func nightAt(placed spots) *shadows.Game {
	game := shadowstest.DealUnder(shadows.Night(), grid, 0)
	arrange(game, placed)
	return game
}

func promptOf(game *shadows.Game, seat engine.SeatID, mind agent.Mind) string {
	return (&agent.Agent{Prompts: adviser.Prompts{}, Mind: mind}).Prompt(game.Observe(seat))
}

func TestTheSystemMessageHasGrownByAtMostAFifth(t *testing.T) {
	cast := shadows.Cast(false)
	for _, seat := range []engine.Seat{cast[0], cast[district.TeamSize]} {
		for _, language := range []engine.Language{engine.English, engine.Czech} {
			for _, mind := range agenttest.Minds {
				before := len(testenv.Must(adviser.FirstPrompts{}.Instructions(shadows.FirstNight(), seat, language, mind)))
				now := len(instructions(shadows.Night(), seat, language, mind))
				t.Logf("%s, %s, %s: %d bytes, from %d", seat.Team, language, mind.Name, now, before)
				if 5*now > 6*before {
					t.Errorf("%s, %s, %s: %d bytes is over a fifth more than %d", seat.Team, language, mind.Name, now, before)
				}
			}
		}
	}
}

func TestTheSystemMessageTellsOnlyOfRulesInForceAndOfOwnActions(t *testing.T) {
	for _, seat := range shadows.Cast(false) {
		isShadow := seat.Team == shadows.Shadows
		night := instructions(shadows.Night(), seat, engine.English, agent.Full)
		for words, want := range map[string]bool{
			"- hide:": isShadow, "- pass:": isShadow, "- search:": !isShadow,
			"search": true, "hide": true, "- report:": false, "buy_clue": false,
		} {
			if strings.Contains(night, words) != want {
				t.Errorf("%s should be told %q: %v", seat.ID, words, want)
			}
		}
		classic := instructions(shadows.Classic(), seat, engine.English, agent.Full)
		if found := regexp.MustCompile(`witness|hid[ei]|\bsearch|talent|footsteps|"toward"|marked`).FindString(classic); found != "" {
			t.Errorf("under the classic rules %s is told of %q", seat.ID, found)
		}
	}
}

// plainKeys need no explaining to one who has read the rules. Any other key must stand in the system message, in quotes.
var plainKeys = strings.Fields(`
	walk_metres_between_places ways_from_caches_to_exits hideouts_near_places so_far
	map places walk_metres_to_exits turn last_turn you teammates id name team goal where at about_to_reach east north street level
	sprints_left climbs_left intel_tokens heading_to turns_to_arrive carrying custody release_turn exit hidden safe_from_arrest
	noticed_by_shadows silenced_by_false_trail shown_by_mark_until_turn walk_metres_from_you direction
	seals site state carrier caches_last_seen has_seal caught_with_a_seal closure first_turn closure_is_over
	opponents in_sight last_seen how with_seal heard_by clues areas next_clue_at_end_of_turn witnesses_just_asked title text
	junctions hideouts climb_landings roles route_metres route_turns
	unplaced_detectives opponents_can_be_in_areas thefts seal last_known_at suspects thief_can_be_in_areas
	pacts proposed_by teammates_with_your_target could_delay only_if by_turns warnings seals_about_to_move rule_of_levels
	sightings research_results left_out kind source fact speaker author who by from to area place cache shadow detective
	witness seen_in_turn going found reason results excerpt fiction link because targets`)

// keyedByID lists the objects whose own keys are places, spots or people.
var keyedByID = strings.Fields(`places walk_metres_to_exits caches_last_seen your_routes junctions hideouts climb_landings
	unplaced_detectives opponents_can_be_in_areas turns_to_reach seals_about_to_move
	walk_metres_between_places ways_from_caches_to_exits hideouts_near_places`)

func gatherKeys(value any, parent string, keys map[string]bool) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			gatherKeys(item, "", keys)
		}
	case map[string]any:
		for key, inner := range value {
			if slices.Contains(keyedByID, parent) {
				continue
			}
			keys[key] = true
			gatherKeys(inner, key, keys)
		}
	}
}

var engineUnits = regexp.MustCompile(`"j\d+"|\d{5}|_cm"|"(node|tick|point|signal|loose|kept)"`)

func TestEveryKeyIsExplainedOrPlainAndNoUnitIsTheEngines(t *testing.T) {
	t.Parallel()
	for seed := range engine.Seed(8) {
		game := shadowstest.DealEither(grid, seed)
		mind := agenttest.Minds[seed%2]
		keysOf := map[engine.SeatID]map[string]bool{}
		playAtRandom(game, seed, func(game *shadows.Game, seat engine.SeatID, decisions turn) {
			if seat != game.Actors()[game.Turn()%len(game.Actors())] && game.Turn()%5 != 0 {
				return
			}
			decision := withWords(decisions[seat], "words", "notes")
			decision.Signal = engine.Signal{Kind: shadows.Ordered, Target: "j1"}
			decisions[seat] = decision
			text := promptOf(game, seat, mind)
			if found := engineUnits.FindString(text); found != "" {
				t.Fatalf("seed %d: %s in %s", seed, found, text)
			}
			if keysOf[seat] == nil {
				keysOf[seat] = map[string]bool{}
			}
			gatherKeys(agenttest.Decode[any](t, text), "", keysOf[seat])
		})
		for seat, keys := range keysOf {
			system := instructions(game.Rules, game.Character(seat).Seat, engine.English, mind)
			for key := range keys {
				if !slices.Contains(plainKeys, key) && !strings.Contains(system, `"`+key+`"`) {
					t.Errorf("seed %d: nothing explains %q to %s", seed, key, seat)
				}
			}
		}
	}
}

func TestTheMapComesFirstAndNeverChanges(t *testing.T) {
	first := ""
	playAtRandom(nightAt(nil), 0, func(game *shadows.Game, seat engine.SeatID, _ turn) {
		head, _, _ := strings.Cut(promptOf(game, seat, agent.Full), `"turn":`)
		if first == "" {
			first = head
		}
		if head != first || !strings.Contains(head, "walk_metres_between_places") || !strings.Contains(head, "witnesses") {
			t.Fatalf("turn %d, %s: %s", game.Turn(), seat, head)
		}
	})
}

func TestEveryNodeHasANameOfItsOwnThatIsUnderstood(t *testing.T) {
	for _, d := range []*district.District{grid, shadowstest.Levels()} {
		advice := adviser.Prompts{}.Adviser(shadowstest.DealUnder(shadows.Night(), d, 0).Observe("ada"), agent.Full)
		for node := range district.NodeID(len(d.Nodes)) {
			want := shadows.TargetAt(node)
			name := advice.(agent.Interpreter).NameOf(want)
			if place, isPlace := d.PlaceAt(district.At(node)); isPlace {
				want = engine.Target(place.ID)
			}
			if got := advice.Understand(act(shadows.Move, name)).Action.Target; got != want {
				t.Errorf("%s is called %s, which is taken for %s", want, name, got)
			}
		}
	}
}

func TestAClosureIsListedOnlyUntilItEnds(t *testing.T) {
	game := nightAt(nil)
	game.Resolve(turn{"ada": act(shadows.CloseExit, "west")})
	for game.Turn() <= game.Rules.ClosureTurns+2 {
		text := promptOf(game, "ela", agent.Full)
		if isShut := game.State.Closure.Shuts("west", game.Turn()); strings.Contains(text, `"first_turn"`) != isShut {
			t.Errorf("turn %d: %s", game.Turn(), text)
		}
		game.Resolve(nil)
	}
}

type geometry struct {
	Routes map[string]string        `json:"your_routes"`
	Races  map[string]string        `json:"turns_to_reach"`
	Areas  map[engine.SeatID]string `json:"opponents_can_be_in_areas"`
	Hints  []shadows.Hint
}

func TestAShadowIsToldWhichWayADetectiveCanMeet(t *testing.T) {
	game := nightAt(spots{"ela": {300, 500}, "ada": {400, 600}})
	game.Character("ada").Tokens = 0
	game.Resolve(nil)
	got := agenttest.Decode[geometry](t, promptOf(game, "ela", agent.Full))
	if !strings.Contains(got.Routes["east"], "ada can meet you this turn") || strings.Contains(got.Routes["west"], "this turn") {
		t.Errorf("the routes are %v", got.Routes)
	}
	if !strings.HasPrefix(got.Areas["ada"], "now") {
		t.Errorf("the areas are %v", got.Areas)
	}
}

func TestADetectiveIsToldHowSoonAThiefCanBeAtEachExit(t *testing.T) {
	game := nightAt(spots{"ada": {0, 400}})
	game.State.Seals[0].Site = "veverka"
	put(game, "ela", spot{300, 500})
	game.Resolve(turn{"ela": act(shadows.Take, "veverka")})
	game.Resolve(turn{"ela": act(shadows.Move, "west")})
	got := agenttest.Decode[geometry](t, promptOf(game, "ada", agent.Full))
	if !strings.HasPrefix(got.Races["west"], "you 1; thief of") {
		t.Errorf("the races are %v", got.Races)
	}
	if !slices.ContainsFunc(got.Hints, func(hint shadows.Hint) bool { return hint.At == "west" && hint.Turns == 2 }) {
		t.Errorf("the hints are %v", got.Hints)
	}
}

func TestATalkativeTeamKeepsItsRadioAndALowCeilingStillHolds(t *testing.T) {
	game := nightAt(nil)
	talk := withWords(act(engine.Wait, ""), strings.Repeat("word ", 80), strings.Repeat("note ", 99))
	for game.Turn() <= 10 {
		game.Resolve(turn{"ela": talk, "hugo": talk, "oskar": talk})
	}
	player := fullMindOf(game, "ela", engine.Czech)
	got := agenttest.Decode[struct {
		Messages []json.RawMessage `json:"team_messages"`
		LeftOut  string            `json:"left_out"`
	}](t, player.Prompt(game.Observe("ela")))
	if len(got.Messages) != 12 || !strings.Contains(got.LeftOut, " your_diary up to turn 6") {
		t.Errorf("%d messages, and left out: %s", len(got.Messages), got.LeftOut)
	}
	player.Context = adviser.FirstCeiling
	if text := player.Prompt(game.Observe("ela")); agent.Tokens(len(player.Instructions)+len(text)) > player.Context {
		t.Errorf("%d and %d bytes: %s", len(player.Instructions), len(text), text)
	}
}

func TestTheSchemaRequiresOnlyTheActionAndLetsAStrictServerSendNull(t *testing.T) {
	schema := (&agent.Agent{Prompts: adviser.Prompts{}, Mind: agent.Full}).Schema(nightAt(nil).Observe("ada"))
	if !slices.Equal(schema.Required, []string{"action"}) {
		t.Errorf("required: %v", schema.Required)
	}
	strict := schema.AllRequired()
	for _, field := range strict.Properties[1:] {
		if !slices.Contains(strict.Required, field.Name) || field.Schema.AnyOf[0].Type != "null" {
			t.Errorf("%s is %s", field.Name, agenttest.JSON(t, field.Schema))
		}
	}
}

func understood(game *shadows.Game, seat engine.SeatID, reply string) engine.Decision {
	decision := agent.ReadReply(reply, adviser.Prompts{}).Decision
	return adviser.Prompts{}.Adviser(game.Observe(seat), agent.Full).Understand(decision)
}

func TestTheNewActionsAreReadAsModelsWriteThemAndNeverGuessed(t *testing.T) {
	game := nightAt(spots{"ada": {500, 500}})
	game.Resolve(nil)
	search := engine.Action{Type: shadows.SearchFor, Details: shadows.ActionDetails{Toward: "west"}.Encode()}
	sprint := engine.Action{Type: shadows.Move, Target: "west", Details: shadows.Sprinting}
	plaque := engine.Action{Type: shadows.Research, Target: "plaque-2"}
	title := game.Observe("ada").Situation.(shadows.Situation).Plaques[1].Title
	for action, want := range map[string]engine.Action{
		`{"type": "search", "toward": "West"}`:                               search,
		`{"type": "search", "target": "west"}`:                               search,
		`{"type": "move", "target": "west", "search": true}`:                 search,
		`{"type": "search", "toward": null}, "plan": null, "pact": null`:     {Type: shadows.SearchFor},
		`{"type": "sprint", "target": "west"}`:                               sprint,
		`{"type": "move", "toward": "west"}, "sprint": true`:                 sprint,
		`{"type": "research", "target": "Plaque 2"}`:                         plaque,
		`{"type": "research", "target": "ales", "plaque": 2}`:                plaque,
		`{"type": "research", "target": "` + title + `"}`:                    plaque,
		`{"type": "research", "target": "plaque-1", "plaque": 2}`:            {},
		`{"type": "search", "target": "west", "toward": "east"}`:             {},
		`{"type": "move", "target": "west", "search": true, "sprint": true}`: {},
	} {
		decision := understood(game, "ada", `{"action": `+action+`}`)
		if decision.Action != want || (decision.Unusable != "") != (want.Type == "") {
			t.Errorf("%s: got %+v", action, decision)
		}
	}
}

func TestEitherMindCanPlayEveryActionThatItIsOffered(t *testing.T) {
	played := map[engine.ActionType]bool{}
	for seed := range engine.Seed(3) {
		game := nightAt(spots{"ela": {300, 500}, "hugo": {300, 500}})
		game.State.Seals[0].State = shadows.Carried
		game.State.Seals[0].Carrier = "ela"
		playAtRandom(game, seed, func(game *shadows.Game, seat engine.SeatID, _ turn) {
			if game.Turn()%4 != 1 {
				return
			}
			offered := agenttest.Decode[basicPrompt](t, promptOf(game, seat, agent.Basic))
			for _, action := range offered.Legal {
				ruling := game.Judge(seat, understood(game, seat, `{"action": `+agenttest.JSON(t, action)+`}`))
				if ruling.Refusal != "" {
					t.Fatalf("%s may not %+v: %s", seat, action, ruling.Refusal)
				}
				played[action.Type] = true
			}
		})
	}
	for _, verb := range []engine.ActionType{shadows.Hide, shadows.SearchFor, shadows.Pass} {
		if !played[verb] {
			t.Errorf("nobody was offered %s", verb)
		}
	}
}

func TestNewsWakesAPlanButFootstepsThatWereAlreadyThereDoNot(t *testing.T) {
	const hold = `{"action": {"type": "wait"}, "plan": {"type": "patrol", "targets": ["west"]}}`
	for name, test := range map[string]struct {
		before, after spots
		message       string
		want          engine.Reason
	}{
		"new footsteps":           {after: spots{"ada": {200, 500}}, want: adviser.NewFootsteps},
		"the same footsteps":      {before: spots{"ada": {200, 500}}},
		"footsteps from the side": {before: spots{"ada": {200, 500}}, after: spots{"ada": {0, 300}}, want: adviser.NewFootsteps},
		"a detective in earshot":  {before: spots{"ada": {200, 500}}, after: spots{"ada": {100, 400}}, want: adviser.OpponentHeard},
		"a call by name":          {message: "Elo, uteč!", want: adviser.Addressed},
		"other words":             {message: "I take the elastic route."},
	} {
		game := nightAt(spots{"ela": {0, 500}})
		for seat, at := range test.before {
			put(game, seat, at)
		}
		// The detectives would otherwise be noticed for standing still.
		game.Rules.LingerTurns = 0
		game.Resolve(nil)
		fullMindAt(t, game).PlayOne("ela", hold)
		for seat, at := range test.after {
			put(game, seat, at)
		}
		step := engine.Decision{Action: engine.Action{Type: engine.Wait}, Thought: engine.Thought{Routine: true}}
		game.Resolve(turn{"ela": step, "hugo": withWords(act(engine.Wait, ""), test.message, "")})
		if got := agenttest.Decode[prompt](t, promptOf(game, "ela", agent.Full)).Stopped.Reason; got != test.want {
			t.Errorf("%s: want %q, got %q", name, test.want, got)
		}
	}
}
