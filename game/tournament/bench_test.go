package tournament_test

import (
	"fmt"
	"net/http/httptest"
	"runtime"
	"testing"
	"time"

	"stiny/ai/arena"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/report"
	"stiny/game/session"
	"stiny/game/settings"
	"stiny/game/story"
	"stiny/game/tournament"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

// play plays a whole tournament in a home of its own.
func play(b *testing.B, entry tournament.Entry, sitting tournament.PlayOptions) *arena.Book {
	home := content.Home(b.TempDir())
	testenv.Write(b, settings.Path(home), "concurrent_requests = 128")
	profile := testenv.Must(session.OpenProfile(home))
	entered := testenv.Must(tournament.New(entry, home, profile))
	dir := entered.Locate("")
	book := testenv.Must(arena.Open(dir, entered.Plan, entered.District, arena.Whole))
	b.Cleanup(func() { _ = book.Close() })
	sitting.Shard = arena.Whole
	if sitting.Progress == nil {
		sitting.Progress = func(int, int, engine.Money) {}
	}
	if err := entered.Play(b.Context(), book, sitting); err != nil {
		b.Fatal(err)
	}
	return book
}

func longestMatch(b *testing.B, book *arena.Book) arena.Fixture {
	var longest arena.Fixture
	mostTurns := 0
	err := book.Each(func(fixture arena.Fixture, result arena.Result) error {
		if result.Turns > mostTurns {
			mostTurns = result.Turns
			longest = fixture
		}
		return nil
	})
	if err != nil {
		b.Fatal(err)
	}
	return longest
}

// The target is 1.5 times the longest match alone.
func BenchmarkThirtyTwoMatchesWithHalfASecondOfLatency(b *testing.B) {
	const matches = 32
	slowModel := func(request fake.Request) fake.Reply {
		time.Sleep(500 * time.Millisecond)
		return fake.Play(request)
	}
	server := httptest.NewServer(&fake.Server{Script: slowModel})
	defer server.Close()
	for name, value := range fake.Environment(server.URL, "a-key") {
		b.Setenv(name, value)
	}
	all := tournament.Entry{
		Players: []string{"gemini:gemini-3.5-flash-lite", "bot:greedy"},
		OneWay:  true,
		Matches: new(matches),
		Budget:  new(settings.Dollars(20)),
	}
	for b.Loop() {
		began := time.Now()
		book := play(b, all, tournament.PlayOptions{Parallel: matches})
		together := time.Since(began)

		longest := longestMatch(b, book)
		alone := all
		alone.Seed = book.Plan.SeedOf(longest)
		alone.Swap = longest.Swap
		alone.Matches = new(1)
		began = time.Now()
		play(b, alone, tournament.PlayOptions{})
		b.ReportMetric(float64(together)/float64(time.Since(began)), "×longest")
	}
}

// The live heap should be about the same after ten times the matches.
func BenchmarkTenThousandBotMatches(b *testing.B) {
	reportHeap := func(done, _ int, _ engine.Money) {
		if done != 1000 && done != 10_000 {
			return
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		b.ReportMetric(float64(stats.HeapAlloc)/1e6, fmt.Sprint("MB@", done))
	}
	entry := tournament.Entry{Game: shadows.ID, Players: []string{"bot:greedy", "bot:camper"}, Matches: new(5000)}
	for b.Loop() {
		book := play(b, entry, tournament.PlayOptions{Parallel: 1, Progress: reportHeap})
		writeReport := func() { testenv.Must(report.Write(b.Context(), book, story.Currency{})) }
		b.ReportMetric(testenv.PeakMegabytes(writeReport), "MB@report")
	}
}
