package arena_test

import (
	"encoding/json"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"stiny/ai/arena"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/games"
	"stiny/engine/shadows"
	"stiny/tools/testboards"
	"stiny/tools/testenv"
)

func rotatingPlan(starts int, seed engine.Seed) arena.Plan {
	plan := classicPlan()
	plan.OneWay = true
	plan.Seed = seed
	plan.Rotate(starts)
	return plan
}

func TestAnySeedsInARowAreDealtTheStartsEvenly(t *testing.T) {
	const seeds = 30
	practice := testboards.Practice()
	for _, starts := range []int{2, 4, len(practice.Starts)} {
		board := testenv.Must(practice.WithPlaces(practice.Places, practice.Starts[:starts], practice.Plaques))
		for _, first := range []engine.Seed{0, 7, math.MaxUint64 - 3} {
			dealt := startsDealt(rotatingPlan(starts, first), board, seeds)
			for from := range dealt {
				counts := make([]int, starts)
				for _, start := range dealt[from:] {
					counts[start]++
					if slices.Max(counts)-slices.Min(counts) > 1 {
						t.Fatalf("%d starts from the seed %d are dealt as %v", starts, first, dealt)
					}
				}
			}
		}
	}
}

func startsDealt(plan arena.Plan, board *district.District, matches int) []int {
	var starts []int
	fixtureOf := plan.Fixtures()
	for match := range matches {
		setup := testenv.Must(plan.Setup(fixtureOf(match), board))
		starts = append(starts, testenv.Must(games.Deal(setup)).(engine.WithStarts).Start())
	}
	return starts
}

func TestEachStartGetsBothCastsWithEachSeatOfAGuest(t *testing.T) {
	const laps = 2 * district.TeamSize
	type deal struct {
		start int
		swap  bool
		guest engine.SeatID
	}
	for starts := 2; starts <= 12; starts++ {
		plan := rotatingPlan(starts, 0)
		fixtureOf := plan.Fixtures()
		seen := map[deal]bool{}
		for match := range laps * starts {
			fixture := fixtureOf(match)
			fixture.Lineup = arena.Lineup{Mixed: true, Guest: 1}
			start := shadows.Descriptor.StartOf(plan.SeedOf(fixture), starts)
			for seat, player := range fixture.Seating(plan.Game, shadows.Cast(fixture.Swap)) {
				if player == fixture.Guest {
					seen[deal{start: start, swap: fixture.Swap, guest: seat}] = true
				}
			}
		}
		if len(seen) != laps*starts {
			t.Errorf("%d starts have %d different deals in %d matches", starts, len(seen), laps*starts)
		}
	}
}

// Stored tournaments rest on these seeds, since a result does not name its own.
func TestTheSeedsOfAPlanNeverChange(t *testing.T) {
	want := map[int][]engine.Seed{0: {5, 6, 7, 8}, 9: {5, 6011, 7005, 8010}}
	for starts, seeds := range want {
		plan := rotatingPlan(starts, 5)
		var got []engine.Seed
		for index := range 4 {
			got = append(got, plan.SeedOf(arena.Fixture{SeedIndex: index}))
		}
		if !slices.Equal(got, seeds) {
			t.Errorf("with %d starts: got %v, want %v", starts, got, seeds)
		}
	}
}

func TestARotationThatDoesNotFitTheMapIsDamage(t *testing.T) {
	for _, starts := range []int{-1, 2, math.MaxInt} {
		plan := classicPlan()
		plan.RotatedStarts = starts
		dir := t.TempDir()
		testenv.Write(t, filepath.Join(dir, "arena.json"), testenv.Must(json.Marshal(plan)))
		testenv.Write(t, filepath.Join(dir, "district.json"), testenv.Must(testboards.Practice().Encode()))
		if _, err := arena.Read(dir); err == nil || !strings.Contains(err.Error(), "rotated_starts") {
			t.Errorf("with %d starts: %v", starts, err)
		}
	}
}
