package main

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/game/guests"
	"stiny/game/session"
)

// dealFlags choose the game and how it is dealt.
type dealFlags struct {
	Game   engine.GameID    `enum:"${games}" default:"${default_game}" help:"The game: ${enum}."`
	Rules  engine.RulesName `enum:"${rules}," default:"" placeholder:"NAME" help:"${rules_help}"`
	Guests string           `placeholder:"F.toml|none" help:"${guests_help}"`
	Map    string           `placeholder:"NAME|FILE" help:"${map_help}"`
	Seed   *seed            `placeholder:"N" help:"Deals the start or the roles, and breaks ties. Default: ${default_seed}."`
	Swap   bool             `help:"Exchange the casts."`
	Lang   engine.Language  `enum:"en,cs," default:"" placeholder:"en|cs" help:"${lang_help}"`
}

// flagVariables fills in what the flags' tags name: texts that several share, and choices that come from the list of games.
func flagVariables() kong.Vars {
	var ids, ruleNames, ruleChoices, roles []string
	for _, game := range games.All {
		ids = append(ids, string(game.ID))
		var names []string
		for _, rules := range game.RuleSets() {
			names = append(names, string(rules.Title()))
		}
		// A stopped tournament may go on under a set that only an older revision has.
		for _, rules := range slices.Concat(game.Revisions...) {
			ruleNames = append(ruleNames, string(rules.Title()))
		}
		if len(names) > 1 {
			ruleChoices = append(ruleChoices, fmt.Sprintf("%s with --game %s", strings.Join(names, " or "), game.ID))
		}
		if game.SecretTeams {
			roles = append(roles, roleName(game.Teams[0]), roleName(game.Teams[1]))
		}
	}
	return kong.Vars{
		"games":        strings.Join(ids, ","),
		"default_game": string(games.Default().ID),
		"default_seed": "random",
		"rules":        strings.Join(ruleNames, ","),
		"roles":        strings.Join(roles, ","),
		"rules_help":   fmt.Sprintf("The set of rules: %s. Default: the first.", strings.Join(ruleChoices, "; ")),
		"role_help":    fmt.Sprintf("Your role, where roles are secret: %s. Default: as the seed deals it.", strings.Join(roles, " or ")),
		"guests_help":  "Other guests for the castle; see 'stiny guests'. Default: none, or in a window STINY_HOME/guests.toml.",
		"map_help":     "A name or title of 'stiny map list', or an OpenStreetMap file. Default: lhotka if installed, else practice.",
		"lang_help":    "The language of prompts, bots and the window. Default: en, or in a window what Settings says.",
	}
}

// readGame also takes "pursuit", which is what the manual calls the game shadows.
func readGame(context *kong.DecodeContext, target reflect.Value) error {
	var name string
	if err := context.Scan.PopValueInto("game", &name); err != nil {
		return err
	}
	if name == "pursuit" {
		name = "shadows"
	}
	target.SetString(name)
	return nil
}

// runArgument names a recorded run.
type runArgument struct {
	Folder string        `arg:"" name:"run" help:"The run folder."`
	Game   engine.GameID `enum:"${games}," default:"" placeholder:"GAME" help:"Fail unless the run is of this game. A run knows its own."`
}

// AfterApply is called by the parser.
func (a runArgument) AfterApply() error { return a.checkGame() }

// checkGame leaves a folder that cannot be read to the command, which says why.
func (a runArgument) checkGame() error {
	if a.Game == "" {
		return nil
	}
	if run, err := record.GlanceAt(a.Folder); err == nil && run.Protocol.Game != a.Game {
		return fmt.Errorf("the run %s is of the game %s, not %s", a.Folder, run.Protocol.Game, a.Game)
	}
	return nil
}

// matchFlags choose the players too.
type matchFlags struct {
	dealFlags
	teamFlags
	Seat   []string `sep:"none" placeholder:"NAME=P" help:"Who plays one character. May be repeated."`
	Budget *dollars `placeholder:"USD" help:"The most that a match may spend on models. Default: 2, or what 'stiny ledger' has set."`
}

// options take guests only from a file that is named, so that a command gives the same match on every machine.
func (f *matchFlags) options(w *world) (session.Options, error) {
	rules, err := f.chosenRules()
	if err != nil {
		return session.Options{}, err
	}
	return f.optionsUnder(w, rules)
}

// chosenRules have the people of --guests.
func (f *dealFlags) chosenRules() (engine.Rules, error) {
	rules, err := games.MustFind(f.Game).Rules(f.Rules)
	if err != nil {
		return nil, err
	}
	return guests.Require(rules, f.Guests)
}

// rulesInWindow have the people of --guests, or else those of the home's file.
func (f *dealFlags) rulesInWindow(w *world) (engine.Rules, error) {
	rules, err := games.MustFind(f.Game).Rules(f.Rules)
	if err != nil {
		return nil, err
	}
	return guests.Invite(rules, guests.PathInWindow(w.home, f.Guests))
}

func (f *matchFlags) optionsUnder(w *world, rules engine.Rules) (session.Options, error) {
	o, err := f.playersUnder(w, rules)
	if err != nil {
		return o, err
	}
	// A window that opens on a game with no map keeps the one that is named for later matches.
	if o.Game().OnMap || f.Map != "" {
		o.District, err = w.openMap(f.Map, arena.Fairness)
	}
	return o, err
}

// playersUnder returns options that have all but the map.
func (f *matchFlags) playersUnder(w *world, rules engine.Rules) (session.Options, error) {
	o := session.Options{Home: w.home, Rules: rules, GuestsFile: f.Guests, Seed: (*engine.Seed)(f.Seed), Swap: f.Swap, Language: f.Lang}
	var err error
	if o.Profile, err = session.OpenProfile(w.home); err != nil {
		return o, err
	}
	o.Budget = matchCap(f.Budget, o.Profile)
	if o.Teams, err = f.teamPlayers(); err != nil {
		return o, err
	}
	o.Seats, err = f.seatPlayers(rules)
	return o, err
}

func (f *matchFlags) teamPlayers() (map[engine.Team]roster.Spec, error) {
	named, err := f.teams(f.Game)
	if err != nil {
		return nil, err
	}
	players := map[engine.Team]roster.Spec{}
	for _, team := range slices.Sorted(maps.Keys(named)) {
		if players[team], err = roster.Parse(named[team]); err != nil {
			return nil, err
		}
	}
	return players, nil
}

func (f *matchFlags) seatPlayers(rules engine.Rules) (map[engine.SeatID]roster.Spec, error) {
	players := map[engine.SeatID]roster.Spec{}
	for _, seat := range f.Seat {
		name, player, paired := strings.Cut(seat, "=")
		if !paired {
			return nil, fmt.Errorf("--seat %q names no player; write it like ada=bot:random", seat)
		}
		if _, twice := players[seatUnder(rules, name)]; twice {
			return nil, fmt.Errorf("--seat names %q twice; give each character one player", name)
		}
		spec, err := roster.Parse(player)
		if err != nil {
			return nil, err
		}
		players[seatUnder(rules, name)] = spec
	}
	return players, nil
}

// seatUnder looks among the people of the rules first, since two games may have a character of one name.
func seatUnder(rules engine.Rules, name string) engine.SeatID {
	cast := games.MustFind(rules.Game()).CastUnder(rules, false)
	if id, found := engine.SeatNamed(cast, guests.Tidy(name)); found {
		return id
	}
	return seatID(name)
}

// seatID takes the name or the id of any game's character, in any letter case.
// What names nobody is left for the command to refuse.
func seatID(name string) engine.SeatID {
	name = strings.TrimSpace(name)
	for _, game := range games.All {
		if id, found := engine.SeatNamed(game.Cast(false), name); found {
			return id
		}
	}
	return engine.SeatID(strings.ToLower(name))
}

// typed lists the flags that are on the command line, but for some.
func typed(parsed *kong.Context, except ...string) []string {
	var names []string
	for _, step := range parsed.Path {
		if step.Flag != nil && !slices.Contains(except, step.Flag.Name) {
			names = append(names, step.Flag.Name)
		}
	}
	return names
}
