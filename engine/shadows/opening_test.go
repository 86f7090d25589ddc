package shadows_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
	"stiny/engine/shadows/shadowstest"
)

// openingSetup has two seals. The words CACHE, SPARE and EXIT in the opening stand for places of the grid.
func openingSetup(opening string) engine.Setup {
	grid := shadowstest.Grid()
	caches := grid.PlacesThatAre(district.Cache)
	exit := grid.PlacesThatAre(district.Exit)[0]
	places := strings.NewReplacer("CACHE", string(caches[0].ID), "SPARE", string(caches[1].ID), "EXIT", string(exit.ID))
	rules := shadows.Night()
	rules.Seals = 2
	return engine.Setup{District: grid, Rules: rules, Opening: json.RawMessage(places.Replace(opening))}
}

const openingAfterATheft = `{
	"characters": {"ela": {"at": "CACHE", "sprints": 3}, "hugo": {"at": "EXIT", "release_turn": 3}, "ada": {"at": "EXIT", "seen": true}},
	"seals": [{"cache": "CACHE", "carrier": "ela", "marked": true}, {"cache": "SPARE", "marked": true}]
}`

func TestAnOpeningPlacesEveryoneAndTellsEachTeamItsShare(t *testing.T) {
	dealt, err := shadows.Descriptor.Deal(openingSetup(openingAfterATheft))
	if err != nil {
		t.Fatal(err)
	}
	game := dealt.(*shadows.Game)
	thief := game.View("ela").Situation
	if thief.You.Carrying == nil || thief.You.Tokens != 3 || thief.You.MarkedUntil != game.Rules.MarkTurns || !thief.Seals[1].Marked {
		t.Errorf("the thief begins as %+v, with the seals %+v", thief.You, thief.Seals)
	}
	if seen := thief.Opponents[0].LastSeen; seen == nil || seen.Node != game.Character("ada").Position.To {
		t.Errorf("Ada was last seen at %+v", seen)
	}

	detective := game.View("nora")
	thefts := forecast.Of(detective.Situation, detective.Memories).Thefts
	if len(thefts) != 1 || thefts[0].Cache != game.State.Seals[0].Site || thefts[0].Suspects[0].ID != "ela" {
		t.Errorf("the detectives' forecast has the thefts %+v", thefts)
	}
	for _, memory := range detective.Memories {
		if taken, isTheft := memory.Fact.(shadows.SealTaken); isTheft && taken.By != "" {
			t.Errorf("the alarm names %s", taken.By)
		}
	}

	for turn := 1; turn <= 3; turn++ {
		if held := game.Character("hugo").Custody != nil; held != (turn < 3) {
			t.Errorf("in turn %d, Hugo is held: %v", turn, held)
		}
		game.Resolve(nil)
	}
}

func TestARunWithAnOpeningResumesAndVerifies(t *testing.T) {
	setup := openingSetup(openingAfterATheft)
	protocol := record.Protocol{Game: shadows.ID, Rules: setup.Rules, Language: engine.English, Opening: setup.Opening}
	for _, seat := range shadows.Cast(false) {
		protocol.Players = append(protocol.Players, record.Entrant{Seat: seat, Player: record.HumanPlayer})
	}
	dir := filepath.Join(t.TempDir(), "run")
	run, err := record.Create(dir, protocol, setup.District)
	if err != nil {
		t.Fatal(err)
	}
	if err := run.Close(); err != nil {
		t.Fatal(err)
	}
	if run, err = record.Resume(dir); err != nil {
		t.Fatal(err)
	}
	decisions := map[engine.SeatID]engine.Decision{}
	for _, seat := range run.Game.Actors() {
		decisions[seat] = engine.Decision{Action: engine.Action{Type: engine.Wait}}
		if err := run.Answered(seat, engine.Answer{Decision: decisions[seat]}); err != nil {
			t.Fatal(err)
		}
	}
	if err := run.Resolved(run.Game.Resolve(decisions)); err != nil {
		t.Fatal(err)
	}
	if err := run.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := record.Verify(dir); err != nil {
		t.Error(err)
	}
	if _, history, err := record.ReadHistory(dir); err != nil || len(history.Events) != len(run.Game.Events()) {
		t.Errorf("%d of %d events were read back, with the error %v", len(history.Events), len(run.Game.Events()), err)
	}
}

func TestAnImpossibleOpeningIsRefused(t *testing.T) {
	const held = `{"at": "EXIT", "release_turn": 5}`
	character := func(seat, placing string) string { return fmt.Sprintf(`{"characters": {%q: %s}}`, seat, placing) }
	seals := func(first, second string) string {
		return fmt.Sprintf(`{"characters": {"ela": {"at": "CACHE"}, "ada": {"at": "CACHE"}}, "seals": [%s, %s]}`, first, second)
	}
	const spare = `{"cache": "SPARE"}`
	openings := map[string]string{
		"cannot be read":          `{"people": {}}`,
		"not of the cast":         character("karel", `{"at": "EXIT"}`),
		"no place or junction":    character("ada", `{"at": "j99999"}`),
		"-1 sprints":              character("ada", `{"at": "EXIT", "sprints": -1}`),
		"only a Shadow":           character("ada", held),
		"must be from 2":          character("ela", `{"at": "EXIT", "release_turn": 1}`),
		"the exit of the release": character("ela", `{"at": "CACHE", "release_turn": 5}`),
		"leave one free":          `{"characters": {"ela": ` + held + `, "hugo": ` + held + `, "oskar": ` + held + `}}`,
		"all of them or none":     `{"seals": [` + spare + `]}`,
		"no cache in play":        seals(`{"cache": "EXIT"}`, spare),
		"a cache holds one":       seals(spare, spare),
		"carries two seals":       seals(`{"cache": "CACHE", "carrier": "ela"}`, `{"cache": "SPARE", "carrier": "ela"}`),
		"must be a free Shadow":   seals(`{"cache": "CACHE", "carrier": "ada"}`, spare),
		"listed among":            seals(`{"cache": "CACHE", "carrier": "karel"}`, spare),
		"must be there":           seals(`{"cache": "CACHE"}`, `{"cache": "SPARE", "carrier": "ela"}`),
	}
	for want, opening := range openings {
		if _, err := shadows.Descriptor.Deal(openingSetup(opening)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
