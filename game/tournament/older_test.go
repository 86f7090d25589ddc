package tournament_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"stiny/ai/arena"
	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/game/session"
	"stiny/game/tournament"
	"stiny/tools/testenv"
)

var (
	firstHalf  = arena.Shard{Index: 1, Of: 2}
	secondHalf = arena.Shard{Index: 2, Of: 2}
)

func changedPractice(change func(*district.Plan)) *district.District {
	plan := builtin.Practice().Plan
	change(&plan)
	return testenv.Must(district.New(plan))
}

func flatPractice() *district.District {
	return changedPractice(func(plan *district.Plan) {
		plan.Format = district.FirstFormat
		plan.Heights = nil
	})
}

// command is `stiny arena` between two quick bots, in one home.
type command struct {
	t       *testing.T
	home    content.Home
	out     string
	matches int
}

func newCommand(t *testing.T) command {
	return command{t: t, home: content.Home(t.TempDir()), matches: 2}
}

func (c command) find(board *district.District) (found *tournament.Tournament, dir string) {
	c.t.Helper()
	entry := tournament.Entry{Players: []string{"bot:greedy", "bot:random"}, OneWay: true, District: board, Matches: &c.matches}
	found, dir, err := tournament.Find(entry, c.out, c.home, testenv.Must(session.OpenProfile(c.home)))
	if err != nil {
		c.t.Fatal(err)
	}
	return found, dir
}

func (c command) play(board *district.District, shard arena.Shard) (played *tournament.Tournament, dir string) {
	c.t.Helper()
	played, dir = c.find(board)
	book := testenv.Must(arena.Open(dir, played.Plan, played.District, shard))
	defer book.Close()
	options := tournament.PlayOptions{Shard: shard, Progress: func(int, int, engine.Money) {}}
	if err := played.Play(c.t.Context(), book, options); err != nil {
		c.t.Fatal(err)
	}
	return played, dir
}

// expectWhole checks that a folder is finished on a map, and that each of its matches comes out the same when it is played again.
func expectWhole(t *testing.T, dir string, matches int, board *district.District) {
	t.Helper()
	book := testenv.Must(arena.Read(dir))
	defer book.Close()
	want := engine.HashOf(testenv.Must(board.Encode()))
	if got := engine.HashOf(testenv.Must(book.District.Encode())); got != want || book.Plan.DistrictHash != want {
		t.Errorf("%s has the map %s, its plan names %s, and it should be %s", dir, got, book.Plan.DistrictHash, want)
	}
	for match := range matches {
		if _, err := tournament.TranscriptOf(t.Context(), book, match); err != nil {
			t.Errorf("match %d: %v", match+1, err)
		}
	}
}

func TestATournamentStaysOnItsCopyOfAMapThatGetsHeights(t *testing.T) {
	for _, out := range []string{"", filepath.Join(t.TempDir(), "out")} {
		c := newCommand(t)
		c.out = out
		_, begunIn := c.play(flatPractice(), firstHalf)
		// First it is finished, and then it is given another seed.
		for _, matches := range []int{2, 3} {
			c.matches = matches
			played, dir := c.play(builtin.Practice(), arena.Whole)
			if dir != begunIn || played.Outdated() {
				t.Errorf("it was begun in %s, and goes on in %s; outdated: %v", begunIn, dir, played.Outdated())
			}
			expectWhole(t, begunIn, matches, flatPractice())
		}
	}
}

func TestAnUnfinishedTournamentStaysOnAnEarlierVersionsSurvey(t *testing.T) {
	c := newCommand(t)
	_, begunIn := c.play(flatPractice(), firstHalf)

	elsewhere := changedPractice(func(plan *district.Plan) { plan.Origin.Lat++ })
	if _, dir := c.find(elsewhere); dir == begunIn {
		t.Error("a map of another place was taken for it")
	}
	resurveyed := changedPractice(func(plan *district.Plan) { plan.Starts = plan.Starts[1:] })
	if played, dir := c.play(resurveyed, arena.Whole); dir != begunIn || !played.OnEarlierSurvey {
		t.Errorf("it was begun in %s, and goes on in %s; on the earlier survey: %v", begunIn, dir, played.OnEarlierSurvey)
	}
	expectWhole(t, begunIn, c.matches, flatPractice())
	if next, dir := c.find(resurveyed); dir == begunIn || next.District != resurveyed {
		t.Errorf("once it is finished, the next is in %s", dir)
	}
	c.matches++
	if _, dir := c.find(resurveyed); dir != begunIn {
		t.Errorf("a further seed is played in %s", dir)
	}
}

func TestAMapThatPlaysDifferentlyIsAnotherTournaments(t *testing.T) {
	c := newCommand(t)
	_, begunIn := c.play(builtin.Practice(), firstHalf)
	isForest := func(ground district.Ground) bool { return ground.Cover == district.Forest }
	changes := map[string]func(*district.Plan){
		"starts": func(plan *district.Plan) { plan.Starts = plan.Starts[1:] },
		"walls":  func(plan *district.Plan) { plan.Buildings = plan.Buildings[1:] },
		"forest": func(plan *district.Plan) { plan.Grounds = slices.DeleteFunc(slices.Clone(plan.Grounds), isForest) },
	}
	named := c
	named.out = begunIn
	for name, change := range changes {
		replaced := changedPractice(change)
		if _, dir := c.find(replaced); dir == begunIn {
			t.Errorf("with other %s it goes on in the same folder", name)
		}
		found, _ := named.find(replaced)
		if _, err := arena.Open(begunIn, found.Plan, found.District, arena.Whole); err == nil || !strings.Contains(err.Error(), "maps") {
			t.Errorf("with other %s and --out: %v", name, err)
		}
	}
}

func TestShardsFromBeforeAndAfterHeightsAreMerged(t *testing.T) {
	_, before := newCommand(t).play(flatPractice(), firstHalf)
	_, after := newCommand(t).play(builtin.Practice(), secondHalf)
	merged := testenv.Must(arena.Merge(after, []string{before, after}))
	if err := merged.Close(); err != nil {
		t.Fatal(err)
	}
	expectWhole(t, after, 2, builtin.Practice())
}

func TestATournamentOfConsecutiveSeedsKeepsThem(t *testing.T) {
	c := newCommand(t)
	begun, _ := c.find(builtin.Practice())
	if begun.LeavesStartsToChance() {
		t.Error("a new tournament does not rotate the starts")
	}
	begun.Plan.Rotate(0)
	begunIn := begun.Locate("")
	if err := testenv.Must(arena.Open(begunIn, begun.Plan, begun.District, firstHalf)).Close(); err != nil {
		t.Fatal(err)
	}
	for _, out := range []string{"", "", begunIn} {
		c.out = out
		c.matches++
		played, dir := c.play(builtin.Practice(), arena.Whole)
		if dir != begunIn || !played.LeavesStartsToChance() || played.Plan.SeedOf(arena.Fixture{SeedIndex: 2}) != 2 {
			t.Errorf("it was begun in %s, and goes on in %s as %+v", begunIn, dir, played.Plan)
		}
		expectWhole(t, begunIn, c.matches, builtin.Practice())
	}
}
