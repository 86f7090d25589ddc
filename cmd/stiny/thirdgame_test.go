package main

import (
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	aigames "stiny/ai/games"
	aitag "stiny/ai/tag"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/engine/tag"
	showngames "stiny/game/games"
	showntag "stiny/game/tag"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

// enlist adds an entry to a list of games until the test ends.
func enlist[Descriptor any](t *testing.T, list *[]Descriptor, entry Descriptor) {
	before := *list
	*list = append(slices.Clone(before), entry)
	t.Cleanup(func() { *list = before })
}

// addTag is all that it takes to add a game.
func addTag(t *testing.T) {
	enlist(t, &games.All, tag.Descriptor)
	enlist(t, &aigames.All, aitag.Descriptor)
	enlist(t, &showngames.All, showntag.Descriptor)
}

// giveTagAHeadStart makes a second revision of its rules, in which a new rule is on by default.
func giveTagAHeadStart() {
	rules := tag.Standard()
	rules.HeadStart = 2
	game := &games.All[len(games.All)-1]
	game.Revisions = append(slices.Clone(game.Revisions), []engine.Rules{rules})
}

// tiptoeing is a model that plays at random on tiptoe, and has an outage at one of its calls.
func tiptoeing(outageAt int32) func(fake.Request) fake.Reply {
	var calls atomic.Int32
	return func(request fake.Request) fake.Reply {
		if calls.Add(1) == outageAt {
			return fake.Reply{Status: 402}
		}
		reply := fake.Play(request)
		reply.Text = strings.Replace(reply.Text, "{", `{"tiptoe": true, `, 1)
		return reply
	}
}

var tagMatch = []string{"run", "--game", "tag", "--seed", "1", "--runners", flashLite}

func TestAGameThatIsNotInTheListsIsAnError(t *testing.T) {
	sh, _ := newShell(t, nil)
	if r := sh.run("run", "--game", "tag"); r.status != exitUsage || !strings.Contains(r.stderr, `"tag"`) {
		t.Errorf("got %+v", r)
	}
}

func TestAThirdGameIsPlayedRecordedResumedVerifiedAndTold(t *testing.T) {
	addTag(t)
	sh, _ := newShell(t, tiptoeing(0))
	unbroken := sh.summary(0, tagMatch...)

	sh, model := newShell(t, tiptoeing(3))
	paused := sh.summary(exitPaused, tagMatch...)
	resumed := sh.summary(0, "resume", paused.Run)
	if paused.Turns != 2 || resumed.StateHash != unbroken.StateHash || resumed.Map != "practice" || resumed.Unusable != 0 {
		t.Errorf("it paused as %+v, and ended as %+v", paused, resumed)
	}
	if verified := sh.summary(0, "verify", resumed.Run); verified.Winner == nil || verified.Cost == 0 {
		t.Errorf("it verified as %+v", verified)
	}
	if !strings.Contains(model.Requests()[0].Schema, "tiptoe") || !strings.Contains(sh.files(), `"tiptoe":true}}`) {
		t.Error("the game's own detail is not in the schema, or not in a ruling")
	}
	told := sh.run("story", resumed.Run).stdout
	if !strings.HasPrefix(told, "# Tag") || !regexp.MustCompile(`The (chaser|runner) wins`).MatchString(told) {
		t.Errorf("the story is %s", told)
	}
}

func TestAThirdGamePlaysInTheArenaWithAScriptedModel(t *testing.T) {
	addTag(t)
	sh, model := newShell(t, nil)
	got := printed[standings](sh, 0, "arena", "--game", "tag", "--players", "bot:planner,bot:random,"+flashLite, "--matches", "3")
	if got.Played != 18 || len(got.Ratings) != 3 || len(model.Requests()) == 0 {
		t.Errorf("got %+v", got)
	}
	if page := read(got.Out, "report.html"); !strings.Contains(page, "Chasers") || !strings.Contains(page, "is seen near") {
		t.Error("the report lacks the game's words")
	}
}

func TestOldRunsVerifyAndResumeOnceANewRuleIsOnByDefault(t *testing.T) {
	addTag(t)
	sh, _ := newShell(t, tiptoeing(3))
	paused := sh.summary(exitPaused, tagMatch...)
	finished := sh.summary(0, tagMatch...)

	giveTagAHeadStart()
	sh.summary(0, "verify", finished.Run)
	if resumed := sh.summary(0, "resume", paused.Run); resumed.StateHash != finished.StateHash {
		t.Error("the old run did not go on under its own rules")
	}
	fresh := sh.summary(0, tagMatch...)
	protocol := testenv.Must(record.Read(fresh.Run)).Protocol
	if protocol.RulesRevision != 2 || protocol.Rules.(tag.Rules).HeadStart != 2 || fresh.StateHash == finished.StateHash {
		t.Errorf("a new run has %+v", protocol)
	}
}
