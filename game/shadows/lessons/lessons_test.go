package lessons

import (
	"slices"
	"strings"
	"testing"
	"time"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/engine/street"
	"stiny/game/locale"
)

// taught gathers every lesson that applies to anyone in some random matches.
func taught(rules shadows.Rules, matches engine.Seed) map[locale.ID]Lesson {
	d := shadowstest.Grid()
	all := map[locale.ID]Lesson{}
	for seed := range matches {
		game := shadowstest.DealUnder(rules, d, seed)
		dice := seed.Dice("test", 0)
		for game.Outcome() == nil {
			for _, seat := range game.Seats() {
				view := game.View(seat.ID)
				for _, lesson := range (Standing{Rules: rules, Views: []*shadows.View{view}, Planning: view.Choice != nil}).Applying() {
					all[lesson.ID] = lesson
				}
			}
			game.Resolve(shadowstest.RandomDecisions(game, dice))
		}
	}
	return all
}

func TestEveryLessonHasWordsAndTheRulesOwnNumbers(t *testing.T) {
	defer locale.Use(engine.English)
	rules := shadows.Night()
	rules.FaintEarshot = 27100
	all := taught(rules, 12)
	if len(all) < 25 || !strings.Contains(all["lesson.footsteps"].Text(), "271 m") {
		t.Errorf("there were %d lessons, and footsteps are %q", len(all), all["lesson.footsteps"].Text())
	}
	for _, language := range locale.Languages {
		locale.Use(language)
		for id, lesson := range all {
			words := lesson.Title() + " " + lesson.Text()
			if strings.Contains(words, string(id)) || strings.Contains(words, " 0 ") {
				t.Errorf("%s reads %q", id, words)
			}
		}
	}
}

func TestClassicTeachesNoRuleOfTheNight(t *testing.T) {
	classic := []locale.ID{"lesson.clue", "lesson.closure", "lesson.custody", "lesson.interrupted"}
	classic = append(classic, "lesson.last_free", "lesson.they_close", "lesson.out_of_reach")
	for id, lesson := range taught(shadows.Classic(), 6) {
		if lesson.Kind != Hint && !slices.Contains(classic, id) {
			t.Errorf("%s is taught", id)
		}
	}
}

func TestBeingStoppedAtWorkIsExplainedBeforeCustodyAndAStaleBiteIsNot(t *testing.T) {
	view := shadowstest.DealUnder(shadows.Night(), shadowstest.Grid(), 0).View("ela")
	view.Played = 5
	view.Memories = []engine.Memory{
		{Turn: 3, Fact: shadows.SealMoved{}},
		{Turn: 5, Fact: shadows.Failed{Who: "ela", Action: shadows.Take, Reason: shadows.ArrestedFirst}},
		{Turn: 5, Fact: shadows.Arrested{Shadow: "ela", Detective: "ada"}},
	}
	var ids []locale.ID
	for _, lesson := range (Standing{Rules: shadows.Night(), Views: []*shadows.View{view}}).Applying() {
		ids = append(ids, lesson.ID)
	}
	if want := []locale.ID{"lesson.interrupted", "lesson.custody", watchHint}; !slices.Equal(ids, want) {
		t.Errorf("got %q", ids)
	}
}

func TestALeaderIsToldHowToLead(t *testing.T) {
	game := shadowstest.DealUnder(shadows.Night(), shadowstest.Grid(), 0)
	standing := Standing{Rules: game.Rules, Views: []*shadows.View{game.View("ada"), game.View("nora")}, Planning: true}
	if got := standing.hints(); len(got) != 1 || got[0].ID != "guide.lead" {
		t.Errorf("got %v", got)
	}
}

func TestEachLessonIsGivenOnceAndLeavesByItself(t *testing.T) {
	var remembered, shown []locale.ID
	tutor := NewTutor(map[locale.ID]bool{"lesson.clue": true}, func(id locale.ID) { remembered = append(remembered, id) })
	applying := []Lesson{bite("clue", locale.Args{}), bite("sprint", locale.Args{}), {ID: "guide.alarm"}}
	for range 100 {
		tutor.Advance(time.Second, applying)
		shown = append(shown, tutor.Current.ID)
	}
	want := []locale.ID{"lesson.sprint", "guide.alarm", ""}
	if got := slices.Compact(shown); !slices.Equal(got, want) || !slices.Equal(remembered, want[:2]) {
		t.Errorf("%q were shown, and %q remembered", got, remembered)
	}
}

func TestAHintGivesWayToARuleWhichOutlastsItsMoment(t *testing.T) {
	tutor := NewTutor(map[locale.ID]bool{}, func(locale.ID) {})
	hint := Lesson{ID: "guide.alarm"}
	tutor.Advance(0, []Lesson{hint})
	tutor.Advance(time.Second, []Lesson{bite("sprint", locale.Args{}), hint})
	tutor.Advance(3*time.Second, nil)
	if tutor.Current.ID != "lesson.sprint" {
		t.Errorf("%q is up", tutor.Current.ID)
	}
}

func TestAHintLeavesWithItsMomentAndReturnsOnlyIfItWasMissed(t *testing.T) {
	for shownFor, wantAgain := range map[time.Duration]locale.ID{time.Second: "guide.steps", 3 * time.Second: ""} {
		tutor := NewTutor(map[locale.ID]bool{}, func(locale.ID) {})
		steps := []Lesson{{ID: "guide.steps"}}
		tutor.Advance(0, steps)
		tutor.Advance(shownFor, nil)
		if tutor.Current.ID != "" {
			t.Errorf("%q stays after %v", tutor.Current.ID, shownFor)
		}
		tutor.Advance(0, steps)
		if tutor.Current.ID != wantAgain {
			t.Errorf("after %v, the next route brings %q", shownFor, tutor.Current.ID)
		}
	}
}

func TestALessonComesJustWhenItIsTrue(t *testing.T) {
	glimpse := func(tick int) func(*shadows.View) {
		return func(view *shadows.View) {
			view.Figure("ela").LastSeen = &shadows.Sighting{Point: view.Figure("ada").Location.Point, Turn: view.Played, Tick: tick}
		}
	}
	testimony := func(asker engine.SeatID) func(*shadows.View) {
		return func(view *shadows.View) {
			view.Memories = []engine.Memory{{Turn: view.Played, Fact: shadows.Testified{Asker: asker}}}
		}
	}
	footsteps := func(view *shadows.View) { view.Footsteps = []shadows.FootstepsHeard{{Hearer: view.Viewer}} }
	atExit := func(view *shadows.View) {
		footsteps(view)
		view.Choice.Options = []shadows.Option{{Action: engine.Action{Type: shadows.Deliver}}}
	}
	twoHeld := func(view *shadows.View) {
		view.Figure("hugo").Custody = &shadows.Custody{}
		view.Figure("oskar").Custody = &shadows.Custody{}
	}
	sideBySide := func(view *shadows.View) {
		view.Figure("ada").Track[3] = &street.Spot{}
		view.Figure("ela").Track[3] = &street.Spot{}
	}
	carrying := func(view *shadows.View) { view.Figure(view.Viewer).Carrying = true }
	for i, test := range []struct {
		viewer  engine.SeatID
		arrange func(*shadows.View)
		id      locale.ID
		want    bool
	}{
		{"ada", glimpse(0), "lesson.search", true},
		{"ada", glimpse(street.Ticks - 1), "lesson.search", false},
		{"nora", testimony("ada"), "lesson.tracker", true},
		{"nora", testimony("ada"), "lesson.testimony", false},
		{"ada", testimony("nora"), "lesson.testimony", true},
		{"ada", footsteps, "lesson.they_hide", true},
		{"ela", footsteps, "lesson.they_hide", false},
		{"ela", atExit, "guide.deliver_pressed", true},
		{"ela", twoHeld, "lesson.last_free", true},
		{"ela", carrying, "lesson.last_free", false},
		{"ela", carrying, "lesson.burden", false},
		{"hugo", carrying, "lesson.burden", true},
		{"ada", sideBySide, "lesson.out_of_reach", true},
	} {
		view := shadowstest.DealUnder(shadows.Night(), shadowstest.Grid(), 0).View(test.viewer)
		view.Played = 5
		test.arrange(view)
		applying := Standing{Rules: shadows.Night(), Views: []*shadows.View{view}, Planning: true}.Applying()
		if got := slices.ContainsFunc(applying, func(lesson Lesson) bool { return lesson.ID == test.id }); got != test.want {
			t.Errorf("row %d: %s applies: %v", i, test.id, got)
		}
	}
}
