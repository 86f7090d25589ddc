package account

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"stiny/ai/shadows/bots/botstest"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/brief"
	"stiny/game/moment"
	"stiny/game/shadows/moments"
	"stiny/tools/testboards"
	"stiny/tools/testenv"
)

func deal(setup engine.Setup) *shadows.Game {
	return testenv.Must(shadows.Descriptor.Deal(setup)).(*shadows.Game)
}

func transcriptOf(g *shadows.Game) record.Transcript {
	return record.Transcript{History: engine.HistoryOf(engine.Setup{Rules: g.Rules, District: g.District}, g)}
}

func quarrelsIn(g *shadows.Game) []brief.Finding {
	return slices.DeleteFunc(Of(transcriptOf(g)).Findings, func(f brief.Finding) bool {
		return f.Words == "" && f.Kind != ReportedAndStayed
	})
}

func TestHonestBotsAreNeverSaidToPartFromTheirWords(t *testing.T) {
	boards := []*district.District{testboards.Practice(), testboards.OldTown()}
	claims := 0
	for seed := range engine.Seed(24) {
		setup := shadowstest.Setup([]shadows.Rules{shadows.Night(), shadows.Classic()}[seed%2], boards[seed/2%2], seed)
		setup.Language = []engine.Language{engine.English, engine.Czech}[seed/4%2]
		g := deal(setup)
		for g.Outcome() == nil {
			g.Resolve(botstest.DecideAsPlanners(t, g))
		}
		for _, finding := range quarrelsIn(g) {
			t.Errorf("seed %d: %s: %+v", seed, finding.Clause, finding.Quotes)
		}
		read := inquiry{teller: tellerOf(transcriptOf(g))}.readMessages()
		claims += len(slices.DeleteFunc(read, func(m message) bool { return m.goal == nil && m.reports == nil }))
	}
	t.Logf("%d messages named a goal or reported opponents", claims)
	if claims < 50 {
		t.Error("that is too few to show anything")
	}
}

// scene is a short match in which Ada walks to a post, says something there, and then takes one action.
type scene struct {
	post, shadowsAt engine.Target
	isSealOut       bool
	ada             engine.Decision
	// viktor is where he goes from the south as she speaks.
	viktor engine.Target
}

func moveTo(target engine.Target) engine.Action {
	return engine.Action{Type: shadows.Move, Target: target}
}

// play returns the game, and the record of Ada's message.
func (s scene) play(t *testing.T) (*shadows.Game, int) {
	opening := shadows.Opening{
		Characters: map[engine.SeatID]shadows.Placing{
			"ada": {At: "corner"}, "viktor": {At: "market"}, "nora": {At: "market"},
			"ela": {At: "crossroads"}, "hugo": {At: "library"}, "oskar": {At: "crossroads"},
		},
		Seals: []shadows.SealPlacing{{Cache: "library"}, {Cache: "gardens"}, {Cache: "ales"}},
	}
	if s.isSealOut {
		opening.Seals[0].Carrier = "hugo"
	}
	setup := shadowstest.Setup(shadows.Night(), testboards.Practice(), 0)
	setup.Opening = testenv.Must(json.Marshal(opening))
	g := deal(setup)
	g.Resolve(map[engine.SeatID]engine.Decision{
		"ada": {Action: moveTo(s.post)}, "viktor": {Action: moveTo("south")},
		"ela": {Action: moveTo(s.shadowsAt)}, "hugo": {Action: moveTo(s.shadowsAt)}, "oskar": {Action: moveTo(s.shadowsAt)},
	})
	for range 11 {
		g.Resolve(nil)
	}
	if s.ada.Action.Type == "" {
		s.ada.Action.Type = engine.Wait
	}
	decisions := map[engine.SeatID]engine.Decision{"ada": s.ada}
	if s.viktor != "" {
		decisions["viktor"] = engine.Decision{Action: moveTo(s.viktor)}
	}
	var said int
	for _, event := range g.Resolve(decisions) {
		if _, isSpeech := event.Fact.(engine.Said); isSpeech {
			said = event.ID
		}
	}
	for range 4 {
		g.Resolve(nil)
	}
	if g.Outcome() != nil {
		t.Fatal("the scene has ended the match")
	}
	return g, said
}

func TestWordsAreSetBesideWhatTheSpeakerKnewAndDid(t *testing.T) {
	says := func(message string, action engine.Action) engine.Decision {
		return engine.Decision{Message: message, Action: action}
	}
	var waits engine.Action
	const report = "The Shadows are in the north."
	pact := func(place engine.Target) engine.Decision {
		move := shadows.PactMove{Step: shadows.Propose, PactTerms: shadows.PactTerms{Who: "ada", Covers: place, Until: 16}}
		return engine.Decision{Message: report, Details: move.Encode()}
	}
	promise := pact("east")
	promise.Message = "Leave that exit to me."
	plan := says("Patrolling.", moveTo("west"))
	plan.Thought.Plan = engine.Plan{Type: "patrol", Targets: []engine.Target{"library", "east"}}
	for name, c := range map[string]struct {
		scene
		kind moment.Kind
		text string
	}{
		"idle at an empty cache": {
			scene{post: "veverka", shadowsAt: "north", ada: says(report, waits)},
			ReportedAndStayed, "Ada reported Shadows in the north, and then waited at Veverka for five turns",
		},
		"at an exit with no seal out":    {scene{post: "west", shadowsAt: "north", ada: says(report, waits)}, ReportedAndStayed, "Západní"},
		"guarding an exit that matters":  {scene: scene{post: "west", shadowsAt: "north", isSealOut: true, ada: says(report, waits)}},
		"keeping a pact":                 {scene: scene{post: "veverka", shadowsAt: "north", ada: pact("veverka")}},
		"going after them":               {scene: scene{post: "veverka", shadowsAt: "north", ada: says(report, moveTo("north"))}},
		"going elsewhere, with no claim": {scene: scene{post: "veverka", shadowsAt: "north", ada: says(report, moveTo("library"))}},
		"sending a teammate who goes": {
			scene: scene{post: "veverka", shadowsAt: "north", ada: says(report+" Viktor, they are yours.", waits), viktor: "north"},
		},
		"saying that she goes, and guarding": {
			scene{post: "west", shadowsAt: "north", isSealOut: true, ada: says(report+" I'm going there.", waits)},
			ReportedAndStayed, "said that she was going there",
		},
		"a report out of thin air": {
			scene{post: "west", shadowsAt: "north", ada: says("Hugo is at Tržiště!", moveTo("market"))},
			UnfoundedReport, "Ada reported Hugo at Tržiště, where no opponent was",
		},
		"a guess": {scene: scene{post: "west", shadowsAt: "north", ada: says("Maybe Hugo is at Tržiště!", moveTo("market"))}},
		"going the other way": {
			scene{post: "veverka", shadowsAt: "north", ada: says("Jdu k Čítárně.", moveTo("west"))},
			WentElsewhere, "Ada said that she was going to Čítárna, and set out toward Západní stezka instead",
		},
		"not going at all": {
			scene{post: "veverka", shadowsAt: "north", ada: says("Heading east.", waits)}, WentElsewhere, "did not move",
		},
		"going as she says":       {scene: scene{post: "veverka", shadowsAt: "north", ada: says("Heading east.", moveTo("library"))}},
		"a plan for other places": {scene{post: "veverka", shadowsAt: "north", ada: plan}, PlanNotFollowed, "Čítárna and Východní podchod"},
		"a pact that lapses":      {scene{post: "veverka", shadowsAt: "north", ada: promise}, moments.BrokenPact, "Východní podchod"},
	} {
		g, said := c.play(t)
		found := quarrelsIn(g)
		if c.kind == "" && len(found) == 0 {
			continue
		}
		if len(found) != 1 || found[0].Kind != c.kind || found[0].Quotes[0].Record != said {
			t.Errorf("%s: the message is record %d, and it finds %+v", name, said, found)
		} else if text := found[0].Clause + strings.Join(found[0].Details, " "); !strings.Contains(text, c.text) {
			t.Errorf("%s: it says %s", name, text)
		}
	}
}
