package tournament_test

import (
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
	"stiny/game/tournament"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

func play(b *testing.B, e tournament.Entry, s tournament.Sitting) *arena.Book {
	home := content.Home(b.TempDir())
	testenv.Write(b, settings.Path(home), "concurrent_requests = 128")
	t := testenv.Must(tournament.Enter(e, home, testenv.Must(session.OpenProfile(home))))
	book := testenv.Must(arena.Open(t.Locate(""), t.Plan, t.District, arena.Whole))
	b.Cleanup(func() { _ = book.Close() })
	if s.Shard = arena.Whole; s.Progress == nil {
		s.Progress = func(int, int, engine.Money) {}
	}
	if err := t.Play(b.Context(), book, s); err != nil {
		b.Fatal(err)
	}
	return book
}

// The target is 1.5 times the longest match alone.
func BenchmarkThirtyTwoMatchesWithHalfASecondOfLatency(b *testing.B) {
	server := httptest.NewServer(&fake.Server{Script: func(request fake.Request) fake.Reply {
		time.Sleep(500 * time.Millisecond)
		return fake.Play(request)
	}})
	defer server.Close()
	b.Setenv("GOOGLE_GEMINI_BASE_URL", server.URL)
	b.Setenv("GEMINI_API_KEY", "a-key")
	e := tournament.Entry{Players: []string{"gemini:gemini-3.5-flash-lite", "bot:greedy"}, OneWay: true, Matches: new(32), Budget: new(settings.Dollars(20))}
	for b.Loop() {
		began := time.Now()
		book := play(b, e, tournament.Sitting{Parallel: 32})
		together, turns, alone := time.Since(began), 0, e
		_ = book.Each(func(f arena.Fixture, r arena.Result) error {
			if r.Turns > turns {
				turns, alone.Seed, alone.Swap, alone.Matches = r.Turns, f.Seed, f.Swap, new(1)
			}
			return nil
		})
		began = time.Now()
		play(b, alone, tournament.Sitting{})
		b.ReportMetric(float64(together)/float64(time.Since(began)), "×longest")
	}
}

// The live heap should be about the same after ten times the matches.
func BenchmarkTenThousandBotMatches(b *testing.B) {
	for b.Loop() {
		e := tournament.Entry{Game: shadows.ID, Players: []string{"bot:greedy", "bot:camper"}, Matches: new(5000)}
		book := play(b, e, tournament.Sitting{Parallel: 1, Progress: func(done, _ int, _ engine.Money) {
			if unit := map[int]string{1000: "MB@1000", 10_000: "MB@10000"}[done]; unit != "" {
				var stats runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&stats)
				b.ReportMetric(float64(stats.HeapAlloc)/1e6, unit)
			}
		}})
		b.ReportMetric(testenv.PeakMegabytes(func() { testenv.Must(report.Write(b.Context(), book)) }), "MB@report")
	}
}
