package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/game/locale"
	"stiny/game/report"
	"stiny/game/session"
	"stiny/game/settings"
	"stiny/game/tournament"
)

type arenaCommand struct {
	File        string      `arg:"" optional:"" placeholder:"F.toml" help:"A tournament file, in place of the flags that say what is played."`
	Players     []string    `placeholder:"A,B" help:"Bots and models to play in every pairing, on both sides. For one pairing, name the teams instead."`
	Matches     *int        `placeholder:"N" help:"The seeds of each pairing, from --seed or 0. Default: 100."`
	Repetitions *int        `placeholder:"N" help:"How often each seed is played. Default: 1."`
	Mixed       bool        `help:"Also give each player a seat among each other's."`
	RulesFile   string      `placeholder:"F.toml" help:"Numbers that replace those of the rules."`
	Budget      *dollars    `placeholder:"USD" help:"The most that the whole tournament may spend. Default: as for one match."`
	Out         string      `placeholder:"DIR" help:"The folder of the results. Default: one for this tournament in STINY_HOME/arenas."`
	Shard       arena.Shard `default:"1/1" placeholder:"I/N" help:"Play only the I-th of N shares, under that share of the cap."`
	Merge       []string    `sep:"none" placeholder:"DIR" help:"Play nothing, but gather this shard's folder in --out. May be repeated."`
	Parallel    int         `placeholder:"N" help:"How many matches are played at once. Default: the cores for bots, 8 with models."`
	KeepRuns    bool        `help:"Write a run folder even for a match between bots."`
	Estimate    bool        `help:"Print what it may cost, and do not play."`
	JSON        bool        `help:"Print the result as one JSON object."`
	dealFlags
	teamFlags
}

func (c *arenaCommand) Run(w *world, parsed *kong.Context) error {
	if c.Merge != nil {
		return c.merge(w, parsed)
	}
	if c.Parallel < 0 || c.Parallel > 1024 {
		return errors.New("--parallel must be from 1 to 1024")
	}
	entry, entryErr := c.entry(parsed)
	profile, purseErr := session.OpenProfile(w.home)
	if err := cmp.Or(entryErr, purseErr); err != nil {
		return err
	}
	// A named map is opened here, where Ctrl-C can stop its survey. The default is left to Enter, which refuses a damaged Lhotka.
	if entry.Map != "" {
		d, err := w.openMap(entry.Map, arena.Fairness)
		if err != nil {
			return err
		}
		entry.District = d
	}
	t, err := tournament.Enter(entry, w.home, profile)
	if err != nil {
		return err
	}
	dir := t.Locate(c.Out)
	if err := c.estimate(w, t, dir, profile); err != nil || c.Estimate {
		return err
	}
	book, err := arena.Open(dir, t.Plan, t.District, c.Shard)
	if err != nil {
		return err
	}
	defer book.Close()
	bar := newProgress(w)
	stop := t.Play(w.ctx, book, tournament.Sitting{Shard: c.Shard, Parallel: c.Parallel, KeepRuns: c.KeepRuns, Progress: bar.show})
	bar.end()
	pause, _ := errors.AsType[*engine.Pause](stop)
	if stop != nil && pause == nil {
		return stop
	}
	if err := c.print(w, book); err != nil || pause == nil {
		return err
	}
	return fmt.Errorf("%w; nothing is lost, and the same command goes on%s", stop, c.remedy(t, book, pause, profile))
}

// remedy says what a paused tournament needs first, with an amount that should see it to its end.
func (c *arenaCommand) remedy(t *tournament.Tournament, book *arena.Book, pause *engine.Pause, profile *session.Profile) string {
	if pause.Reason != engine.OverBudget && pause.Reason != engine.OverCampaign {
		return unsettledAdvice(profile)
	}
	// The players were seated a moment ago, so the estimate can hardly fail. If it does, the usual raise is offered.
	e, _ := t.Estimate(c.Shard, book)
	more := max(e.Likely+e.Headroom, profile.Raise()).RoundedUp()
	if pause.Reason == engine.OverCampaign {
		return " after `stiny ledger --campaign-cap " + (profile.CampaignCap.Money() + more).Number() + "`" + unsettledAdvice(profile)
	}
	budget := t.Budget + more*engine.Money(c.Shard.Of)
	return " with a higher cap, such as --budget " + budget.Number() + " for all that is left" + unsettledAdvice(profile)
}

// entry lets only the count and the cap outrank a file, so that no other flag is silently ignored.
func (c *arenaCommand) entry(parsed *kong.Context) (e tournament.Entry, err error) {
	if c.File != "" {
		if others := typed(parsed, "matches", "budget", "out", "shard", "parallel", "keep-runs", "estimate", "json"); others != nil {
			return e, fmt.Errorf("--%s cannot go with a tournament file; set it in %s", others[0], c.File)
		}
		e, err = tournament.ReadEntry(c.File)
	} else {
		e, err = c.entryOfFlags()
	}
	if e.Matches = cmp.Or(c.Matches, e.Matches); c.Budget != nil {
		e.Budget = new(settings.Dollars(c.Budget.Money.Dollars()))
	}
	return e, err
}

func (c *arenaCommand) entryOfFlags() (tournament.Entry, error) {
	e := tournament.Entry{
		Game: c.Game, Rules: c.Rules, RulesFile: c.RulesFile, Map: c.Map, Language: c.Lang, Seed: engine.Seed(*cmp.Or(c.Seed, new(seed(0)))), Swap: c.Swap,
		Players: c.Players, OneWay: c.Players == nil, Mixed: c.Mixed, Repetitions: c.Repetitions,
	}
	teams, err := c.teams(c.Game)
	if len(teams) > 0 && !e.OneWay {
		return e, errors.New("name the players either with --players or by their teams, not both")
	}
	for _, team := range games.MustFind(c.Game).Teams {
		if e.OneWay {
			e.Players = append(e.Players, cmp.Or(teams[team], roster.Default.String()))
		}
	}
	return e, err
}

func (c *arenaCommand) estimate(w *world, t *tournament.Tournament, dir string, profile *session.Profile) error {
	// A folder that is not yet a tournament's has no results.
	book, err := arena.Read(dir)
	if err == nil {
		defer book.Close()
		if err := book.Plan.Admits(&t.Plan); err != nil {
			return fmt.Errorf("cannot play a tournament in %s: %w", dir, err)
		}
	}
	e, err := t.Estimate(c.Shard, book)
	switch {
	case err != nil:
		return err
	case c.Estimate && c.JSON:
		return json.NewEncoder(w.stdout).Encode(e)
	case c.Estimate:
		_, err = fmt.Fprintln(w.stdout, describe("What is left to play", e, profile))
	case e.Calls > 0:
		w.tell("%s", describe("What is left to play", e, profile))
	}
	return err
}

func (c *arenaCommand) merge(w *world, parsed *kong.Context) error {
	if c.Out == "" || c.File != "" || typed(parsed, "merge", "out", "json") != nil {
		return errors.New("--merge takes only the shards' folders, and --out for the folder that gathers them")
	}
	book, err := arena.Merge(c.Out, c.Merge)
	if err != nil {
		return err
	}
	defer book.Close()
	return c.print(w, book)
}

func (c *arenaCommand) print(w *world, book *arena.Book) error {
	locale.Use(book.Plan.Language)
	defer locale.Use(engine.English)
	s, err := report.Write(w.ctx, book)
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(w.stdout).Encode(struct {
			*arena.Standings
			Out string `json:"out"`
		}{s, book.Dir})
	}
	var rows []string
	for _, table := range []report.Table{report.Pairings(s), report.Ratings(s)} {
		for _, cells := range table.Rows {
			for i := range cells {
				cells[i] = oneLine(cells[i])
			}
			rows = append(rows, strings.Join(cells, "\t"))
		}
		rows = append(rows, "")
	}
	for _, finding := range report.Findings(s) {
		rows = append(rows, oneLine(finding))
	}
	return w.table(append(rows, "", filepath.Join(book.Dir, report.Page)))
}
