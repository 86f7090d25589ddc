package briefing

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/game/locale"
)

var missingText = regexp.MustCompile(`[a-z]\.[a-z]|<no value>|\b0\b`)

func openingOf(game *shadows.Game, seats ...engine.SeatID) Opening {
	return Opening{Rules: game.Rules, District: game.District, View: game.View(seats[0]), Seats: seats}
}

func TestEveryOpeningHasWordsAndTakesAboutHalfAMinute(t *testing.T) {
	defer locale.Use(engine.English)
	for _, rules := range []shadows.Rules{shadows.Night(), shadows.FirstNight(), shadows.Classic()} {
		game := shadowstest.DealUnder(rules, shadowstest.Grid(), 1)
		for _, language := range locale.Languages {
			locale.Use(language)
			for _, seats := range [][]engine.SeatID{{"nora"}, {"hugo"}, {"ela", "hugo", "oskar"}} {
				opening := openingOf(game, seats...)
				words := opening.Line()
				var length time.Duration
				for _, card := range opening.Cards() {
					words += " " + card.Title + " " + card.Story + " " + strings.Join(card.Facts, " ")
					length += card.Duration()
				}
				if missingText.MatchString(words) || length < 20*time.Second || length > 40*time.Second {
					t.Errorf("%s for %s takes %v, and says %q", rules.Name, seats, length, words)
				}
			}
		}
	}
}

func TestBothSidesAreToldThatThreeArrestsEndTheMatch(t *testing.T) {
	game := shadowstest.DealUnder(shadows.Night(), shadowstest.Grid(), 1)
	for _, seat := range []engine.SeatID{"ada", "ela"} {
		if cards := fmt.Sprint(openingOf(game, seat).Cards()); !strings.Contains(cards, "All three in custody") {
			t.Errorf("%s is told %s", seat, cards)
		}
	}
}

func TestAnOpeningGivesNoSecretAway(t *testing.T) {
	for seed := range engine.Seed(8) {
		game := shadowstest.DealUnder(shadows.Night(), shadowstest.Grid(), seed)
		for _, seat := range []engine.SeatID{"ada", "ela"} {
			twin := shadowstest.Redraw(game, seat, seed.Dice("test", 0))
			if one, other := openingOf(game, seat).Cards(), openingOf(twin, seat).Cards(); !reflect.DeepEqual(one, other) {
				t.Fatalf("%s is shown %v, or %v", seat, one, other)
			}
		}
	}
}

func TestTheCardStatesJustTheRulesThatAreOn(t *testing.T) {
	night := fmt.Sprint(Topics(shadows.Night()))
	classic := fmt.Sprint(Topics(shadows.Classic()))
	for _, words := range []string{"Witnesses", "hideout", "marks it", "passed to", "Footsteps", "plaque", "whole team knows"} {
		if !strings.Contains(night, words) || strings.Contains(classic, words) {
			t.Errorf("%q belongs to the night alone", words)
		}
	}
	if missingText.MatchString(night + classic) {
		t.Errorf("the cards say %s and %s", night, classic)
	}
}
