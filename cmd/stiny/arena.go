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
	"stiny/game/tournament"
)

const mostParallel = 1024

type arenaCommand struct {
	File string `arg:"" optional:"" placeholder:"F.toml" help:"A tournament file, in place of the flags that say what is played."`

	Players []string `placeholder:"A,B" help:"Bots and models for every pairing, on both sides. For one pairing, name the teams."`

	Matches     *int     `placeholder:"N" help:"The seeds of each pairing, from --seed or 0. Default: 100."`
	Repetitions *int     `placeholder:"N" help:"How often each seed is played. Default: 1."`
	Mixed       bool     `help:"Also give each player a seat among each other's."`
	RulesFile   string   `placeholder:"F.toml" help:"Numbers that replace those of the rules."`
	Budget      *dollars `placeholder:"USD" help:"The most that the whole tournament may spend. Default: as for one match."`

	Out string `placeholder:"DIR" help:"The folder of the results. Default: one for this tournament in STINY_HOME/arenas."`

	Shard arena.Shard `default:"1/1" placeholder:"I/N" help:"Play only the I-th of N shares, under that share of the cap."`
	Merge []string    `sep:"none" placeholder:"DIR" help:"Play nothing, but gather this shard's folder in --out. May be repeated."`

	Parallel int  `placeholder:"N" help:"How many matches are played at once. Default: the cores for bots, 8 with models."`
	KeepRuns bool `help:"Write a run folder even for a match between bots."`
	Estimate bool `help:"Print what it may cost, and do not play."`
	JSON     bool `help:"Print the result as one JSON object."`

	dealFlags `set:"default_seed=0"`
	teamFlags
}

func (c *arenaCommand) Run(w *world, parsed *kong.Context) error {
	if c.Merge != nil {
		return c.merge(w, parsed)
	}
	if c.Parallel < 0 || c.Parallel > mostParallel {
		return fmt.Errorf("--parallel must be from 1 to %d", mostParallel)
	}
	entry, err := c.entry(parsed)
	if err != nil {
		return err
	}
	profile, err := session.OpenProfile(w.home)
	if err != nil {
		return err
	}
	profile.Models.OnlyEstimates = c.Estimate
	// A named map is opened here, where Ctrl-C can stop its survey. The default is left to the tournament, which refuses a damaged one.
	if entry.Map != "" {
		entry.District, err = w.openMap(entry.Map, arena.Fairness)
		if err != nil {
			return err
		}
	}
	entered, dir, err := tournament.Find(entry, c.Out, w.home, profile)
	if err != nil {
		return err
	}
	if err := c.announce(w, entered, dir, profile); err != nil {
		return err
	}
	if c.Estimate {
		return nil
	}
	return c.play(w, entered, dir, profile)
}

// play prints the standings of a paused tournament too.
func (c *arenaCommand) play(w *world, t *tournament.Tournament, dir string, profile *session.Profile) error {
	book, err := arena.Open(dir, t.Plan, t.District, c.Shard)
	if err != nil {
		return err
	}
	defer book.Close()
	asUsual := collectLessOften()
	defer asUsual()
	bar := newProgress(w)
	show := func(done, of int, spent engine.Money) { bar.showMatches(done, of, profile.InBothCurrencies(spent)) }
	stop := t.Play(w.ctx, book, tournament.PlayOptions{Shard: c.Shard, Parallel: c.Parallel, KeepRuns: c.KeepRuns, Progress: show})
	bar.end()
	pause, paused := errors.AsType[*engine.Pause](stop)
	if stop != nil && !paused {
		return stop
	}
	if err := c.print(w, book); err != nil {
		return err
	}
	if !paused {
		return nil
	}
	advice := c.remedy(t, book, pause, profile) + unsettledAdvice(profile)
	return fmt.Errorf("%w; nothing is lost, and the same command goes on%s", stop, advice)
}

// remedy says which cap a paused tournament needs raised, with an amount that should see it to its end.
func (c *arenaCommand) remedy(t *tournament.Tournament, book *arena.Book, pause *engine.Pause, profile *session.Profile) string {
	if !pause.Reason.IsCap() {
		return ""
	}
	// The players were seated a moment ago, so the estimate can hardly fail. If it does, the usual raise is offered.
	rest, _ := t.Estimate(c.Shard, book)
	raise := max(rest.Likely+rest.Headroom, profile.Raise()).RoundedUp()
	if pause.Reason == engine.OverCampaign {
		campaignCap := profile.CampaignCap.Money() + raise
		return " after `stiny ledger --campaign-cap " + campaignCap.Number() + "`"
	}
	budget := t.Budget + raise*engine.Money(c.Shard.Of)
	return " with a higher cap, such as --budget " + budget.Number() + " for all that is left"
}

// entry is the tournament that the file or the flags ask for. The count and the cap outrank a file's.
func (c *arenaCommand) entry(parsed *kong.Context) (entry tournament.Entry, err error) {
	if c.File != "" {
		entry, err = c.entryOfFile(parsed)
	} else {
		entry, err = c.entryOfFlags()
	}
	if err != nil {
		return entry, err
	}
	if c.Matches != nil {
		entry.Matches = c.Matches
	}
	if c.Budget != nil {
		entry.Budget = asSetting(c.Budget)
	}
	return entry, nil
}

// entryOfFile refuses any flag that the file would silently outrank.
func (c *arenaCommand) entryOfFile(parsed *kong.Context) (tournament.Entry, error) {
	others := typed(parsed, "matches", "budget", "out", "shard", "parallel", "keep-runs", "estimate", "json")
	if len(others) > 0 {
		return tournament.Entry{}, fmt.Errorf("--%s cannot go with a tournament file; set it in %s", others[0], c.File)
	}
	return tournament.ReadEntry(c.File)
}

func (c *arenaCommand) entryOfFlags() (tournament.Entry, error) {
	entry := tournament.Entry{
		Game:        c.Game,
		Rules:       c.Rules,
		RulesFile:   c.RulesFile,
		Guests:      c.Guests,
		Map:         c.Map,
		Language:    c.Lang,
		Swap:        c.Swap,
		Players:     c.Players,
		OneWay:      c.Players == nil,
		Mixed:       c.Mixed,
		Repetitions: c.Repetitions,
	}
	if c.Seed != nil {
		entry.Seed = engine.Seed(*c.Seed)
	}
	teams, err := c.teams(c.Game)
	if len(teams) > 0 && !entry.OneWay {
		return entry, errors.New("name the players either with --players or by their teams, not both")
	}
	if err != nil {
		return entry, err
	}
	if entry.OneWay {
		for _, team := range games.MustFind(c.Game).Teams {
			entry.Players = append(entry.Players, cmp.Or(teams[team], roster.Default.String()))
		}
	}
	return entry, nil
}

// announce refuses a folder that holds another tournament, and says what is left to play and under which revisions.
func (c *arenaCommand) announce(w *world, t *tournament.Tournament, dir string, profile *session.Profile) error {
	// A folder that is not yet a tournament's has no results, and gives no book.
	book, err := arena.Read(dir)
	if err == nil {
		defer book.Close()
		if err := book.Plan.Admits(&t.Plan); err != nil {
			return fmt.Errorf("cannot play a tournament in %s: %w", dir, err)
		}
	}
	if book == nil && c.Out == "" {
		if finished, earlier := t.FinishedBefore(); finished != nil {
			w.tell("this begins a new tournament, since the finished one was played under an earlier version's rules, prompts or map; "+
				"to open or extend that one, add --out %s", session.ShellWord(earlier))
		}
	}
	if t.OnEarlierSurvey {
		w.tell("the tournament in %s goes on with its own copy of the map, which an earlier version made; "+
			"for one on the map as it is now, name a new folder with --out", dir)
	}
	if t.HasOlderRevisions() {
		const outdated = "the tournament in %s goes on as it was begun, under revision %d of the rules and revision %d of the prompts; " +
			"for one under the latest, name a new folder with --out"
		revisions := t.Plan.Revisions()
		w.tell(outdated, dir, revisions.Rules, revisions.Prompts)
	}
	if t.LeavesStartsToChance() {
		w.tell("the tournament in %s keeps its consecutive seeds, which may miss some starts; "+
			"for one with the starts in rotation, name a new folder with --out", dir)
	}
	rest, err := t.Estimate(c.Shard, book)
	if err != nil {
		return err
	}
	description := describeMatches("What is left to play", rest, profile)
	if c.Estimate {
		return w.printEstimate(rest, description, c.JSON)
	}
	w.tellEstimate(rest, description)
	return nil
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

// arenaOutput is what --json prints.
type arenaOutput struct {
	*arena.Standings
	// Converted is the cost in the second currency, at Rate of it to the dollar.
	Currency  string  `json:"currency,omitempty"`
	Rate      float64 `json:"currency_per_usd,omitempty"`
	Converted float64 `json:"cost_in_currency"`
	Out       string  `json:"out"`
}

// print writes the reports into the folder and the standings to the terminal, in the tournament's language.
func (c *arenaCommand) print(w *world, book *arena.Book) error {
	defer locale.Use(locale.Current())
	locale.Use(book.Plan.Language)
	currency := secondCurrency(w)
	standings, err := report.Write(w.ctx, book, currency)
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(w.stdout).Encode(arenaOutput{
			Standings: standings,
			Currency:  currency.Name,
			Rate:      currency.PerDollar,
			Converted: standings.Cost.Dollars() * currency.PerDollar,
			Out:       book.Dir,
		})
	}
	rows := tabbedRows(report.Pairings(standings))
	rows = append(rows, "")
	rows = append(rows, tabbedRows(report.Ratings(standings, currency))...)
	rows = append(rows, "")
	if verdict := report.Verdict(standings); verdict != "" {
		rows = append(rows, oneLine(verdict))
	}
	for _, finding := range report.Findings(standings) {
		rows = append(rows, oneLine(finding))
	}
	rows = append(rows, "", oneLine(report.Summary(&book.Plan, standings, currency)), filepath.Join(book.Dir, report.Page))
	return w.table(rows)
}

func tabbedRows(table report.Table) []string {
	var rows []string
	for _, row := range table.Rows {
		var cells []string
		for _, cell := range row {
			cells = append(cells, oneLine(cell))
		}
		rows = append(rows, strings.Join(cells, "\t"))
	}
	return rows
}
