package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/arena"
	aigames "stiny/ai/games"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/tournament"
	"stiny/tools/testenv"
)

// laterWords end each system message of [wordierPrompts].
const laterWords = "These words came with a later revision."

type wordierPrompts struct{ agent.Prompts }

func (p wordierPrompts) Instructions(rules engine.Rules, seat engine.Seat, language engine.Language, mind agent.Mind) (string, error) {
	usual, err := p.Prompts.Instructions(rules, seat, language, mind)
	return usual + laterWords, err
}

// releasePursuit makes the rest of a test a later version's, whose pursuit has these sets of rules, other prompts and newer bots.
func releasePursuit(t *testing.T, sets ...engine.Rules) {
	releasedRules, releasedPlayers := games.All, aigames.All
	t.Cleanup(func() {
		games.All = releasedRules
		aigames.All = releasedPlayers
	})
	games.All = slices.Clone(games.All)
	for i, game := range games.All {
		if game.ID == shadows.ID {
			games.All[i].Revisions = append(slices.Clone(game.Revisions), sets)
		}
	}
	aigames.All = slices.Clone(aigames.All)
	for i, players := range aigames.All {
		if players.Game == shadows.ID {
			aigames.All[i].Prompts = append(slices.Clone(players.Prompts), wordierPrompts{players.LatestPrompts()})
			aigames.All[i].BotsRevision++
		}
	}
}

// releaseDiversions is a later version that turns a switch on in the classic rules.
func releaseDiversions(t *testing.T) {
	revised := shadows.Classic()
	revised.Diversions = true
	releasePursuit(t, shadows.Night(), revised)
}

// expectRevisions checks all that a match's run has from its revisions: their numbers, the switch, and the system messages.
func expectRevisions(sh shell, runDir string, want arena.Revisions, revised bool) {
	sh.t.Helper()
	protocol := testenv.Must(record.Read(runDir)).Protocol
	got := arena.Revisions{Rules: protocol.RulesRevision.OrFirst(), Prompts: protocol.PromptsRevision.OrFirst()}
	hasSwitch := protocol.Rules.(shadows.Rules).Diversions
	hasWords := strings.Contains(read(runDir, "protocol.json"), laterWords)
	if got != want || hasSwitch != revised || hasWords != revised {
		sh.t.Errorf("%s has %+v, the switch %v and the later words %v", runDir, got, hasSwitch, hasWords)
	}
	if run := sh.summary(0, "verify", runDir); run.Winner == nil {
		sh.t.Errorf("%s is not finished", runDir)
	}
}

func TestAStoppedTournamentGoesOnUnderItsOwnRevisions(t *testing.T) {
	first := arena.Revisions{Rules: 1, Prompts: 1}
	sh := storedHome(t)
	releaseDiversions(t)
	dir := filepath.Join(sh.home, halfFinished)
	file := filepath.Join(sh.home, "half.toml")
	resultsBefore := read(dir, "results.jsonl")

	// The third seed's matches are begun by the later version.
	ran := sh.run("arena", file, "--matches", "3", "--json")
	var got standings
	if err := json.Unmarshal([]byte(ran.stdout), &got); err != nil || ran.status != 0 {
		t.Fatalf("got %+v", ran)
	}
	if got.Out != dir || got.Played != 6 || !strings.HasPrefix(read(dir, "results.jsonl"), resultsBefore) {
		t.Errorf("got %+v", got)
	}
	if !strings.Contains(ran.stderr, "under revision 1 of the rules and revision 1 of the prompts") {
		t.Errorf("the user is told %q", ran.stderr)
	}
	for match := 1; match <= 6; match++ {
		expectRevisions(sh, matchDir(dir, match), first, false)
	}

	// The old bots played two matches, both played the two stopped ones, and the new ones the last two.
	newBots := fmt.Sprint("r", testenv.Must(aigames.Find(shadows.ID)).BotsRevision)
	wantNote := arena.Note{Kind: arena.RevisedBot, Player: "bot:greedy", Versions: []string{"r1", "r1 + " + newBots, newBots}}
	i := slices.IndexFunc(got.Notes, func(note arena.Note) bool { return note.Kind == arena.RevisedBot })
	if i < 0 || got.Notes[i].Player != wantNote.Player || !slices.Equal(got.Notes[i].Versions, wantNote.Versions) {
		t.Errorf("the notes are %+v", got.Notes)
	}
	report := read(dir, "report.md")
	if !strings.Contains(report, "different revisions of the bots") || !strings.Contains(report, "greedy @ "+newBots) {
		t.Errorf("the report is %s", report)
	}

	// Now that it is finished, the same command spends nothing, and only --out begins a new tournament.
	spent := sh.ledger().Used
	again := printed[standings](sh, 0, "arena", file, "--matches", "3")
	if again.Out != dir || again.Played != 6 || sh.ledger().Used != spent {
		t.Errorf("the same command gives %+v, and %v more is spent", again, sh.ledger().Used-spent)
	}
	if told := sh.succeed("arena", file, "--estimate").stderr; !strings.Contains(told, "name a new folder with --out") {
		t.Errorf("the user is told %q", told)
	}
	fresh := printed[standings](sh, 0, "arena", file, "--matches", "1", "--out", filepath.Join(sh.home, "fresh"))
	latest := testenv.Must(arena.LatestRevisions(shadows.ID))
	if plan := testenv.Must(arena.ReadPlan(fresh.Out)); fresh.Out == dir || plan.Revisions() != latest {
		t.Errorf("the next is %s, with %+v", fresh.Out, plan.Revisions())
	}
	expectRevisions(sh, matchDir(fresh.Out, 1), latest, true)
	if named := printed[standings](sh, 0, "arena", file, "--matches", "3", "--out", dir); named.Cost != got.Cost || named.Played != 6 {
		t.Errorf("with --out: %+v", named)
	}
	expectRefusal(sh, "the rules of", "arena", "--merge", dir, "--merge", fresh.Out, "--out", filepath.Join(sh.home, "both"))
}

func TestAFinishedTournamentOfBotsIsBegunAnewUnderLaterRevisions(t *testing.T) {
	sh, _ := newShell(t, nil)
	args := short(sh, "--players", "bot:greedy,bot:random", "--matches", "1")
	finished := printed[standings](sh, 0, args...)
	releaseDiversions(t)
	if told := sh.succeed(args...).stderr; !strings.Contains(told, "a new tournament") || !strings.Contains(told, finished.Out) {
		t.Errorf("the user is told %q", told)
	}
	if next := printed[standings](sh, 0, args...); next.Out == finished.Out {
		t.Errorf("the next is %+v", next)
	}
}

func TestAStoppedTournamentGoesOnAfterItsRulesAreWithdrawn(t *testing.T) {
	sh := storedHome(t)
	releasePursuit(t, shadows.Night())
	file := filepath.Join(sh.home, "half.toml")
	if got := printed[standings](sh, 0, "arena", file); got.Out != filepath.Join(sh.home, halfFinished) || got.Played != 4 {
		t.Errorf("got %+v", got)
	}
	expectRefusal(sh, `no "classic"`, "arena", file)
}

func TestAnotherTournamentIsNotTakenForAnOlderOne(t *testing.T) {
	sh := storedHome(t)
	releaseDiversions(t)
	dir := filepath.Join(sh.home, halfFinished)
	bots := writeInHome(sh, "bots.toml", strings.Replace(read(sh.home, "half.toml"), flashLite, "bot:random", 1))
	if got := sh.run("arena", bots); got.status != 0 || strings.Contains(got.stderr, "revision") || strings.Contains(got.stdout, dir) {
		t.Errorf("got %+v", got)
	}
	expectRefusal(sh, "players differ", "arena", bots, "--out", dir)
}

func TestATournamentOfALaterVersionAsksForAnUpdate(t *testing.T) {
	sh, _ := newShell(t, nil)
	out := filepath.Join(sh.home, "later")
	args := short(sh, "--matches", "1", "--out", out)
	t.Run("later", func(t *testing.T) {
		releaseDiversions(t)
		printed[standings](shell{t: t, home: sh.home}, 0, args...)
	})
	expectRefusal(sh, "update stiny", args...)
	expectRefusal(sh, "update stiny", "arena", "--merge", out, "--out", filepath.Join(sh.home, "merged"))
}

func TestATournamentsResultsOfOlderBotsStandButAreNotPlayedAgain(t *testing.T) {
	sh, _ := newShell(t, nil)
	out := filepath.Join(sh.home, "bots")
	withMatches := func(count string, flags ...string) []string {
		args := short(sh, "--players", "bot:greedy,bot:random", "--out", out, "--matches", count)
		return append(args, flags...)
	}
	printed[standings](sh, 0, withMatches("1")...)
	printed[standings](sh, 0, withMatches("2", "--keep-runs")...)
	releaseDiversions(t)
	got := printed[standings](sh, 0, withMatches("3")...)
	if got.Played != 6 || len(got.Ratings) != 4 {
		t.Errorf("each bot should be rated once for each revision: %+v", got)
	}
	if !strings.Contains(read(out, "report.html"), "From 4 of the 6 matches") {
		t.Error("the report does not tell just the kept matches and those of the newer bots")
	}

	const olderUnkept, olderKept, newerUnkept = 0, 2, 4
	book := testenv.Must(arena.Read(out))
	defer book.Close()
	if _, err := tournament.TranscriptOf(t.Context(), book, olderUnkept); !errors.Is(err, tournament.ErrOlderBots) {
		t.Errorf("the history of older bots: %v", err)
	}
	_, err := tournament.Replay(t.Context(), out, olderUnkept)
	if err == nil || !strings.Contains(err.Error(), "cannot be replayed") || book.HasRun(olderUnkept) {
		t.Errorf("the replay of older bots: %v", err)
	}
	for _, match := range []int{olderKept, newerUnkept} {
		result := testenv.Must(book.Result(match))
		history := testenv.Must(tournament.TranscriptOf(t.Context(), book, match))
		if history.Played != result.Turns || history.Outcome().Winner != result.Winner {
			t.Errorf("match %d has %d turns, and its result is %+v", match+1, history.Played, result)
		}
		if _, err := tournament.Replay(t.Context(), out, match); err != nil {
			t.Errorf("the replay of match %d: %v", match+1, err)
		}
	}
}
