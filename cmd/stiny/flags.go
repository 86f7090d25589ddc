package main

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/district"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/engine/shadows"
	"stiny/game/session"
)

// dealFlags choose the game and how it is dealt.
type dealFlags struct {
	Game  engine.GameID    `enum:"shadows,castle" default:"shadows" help:"The game: ${enum}."`
	Rules engine.RulesName `enum:"night,classic," default:"" placeholder:"night|classic" help:"The rules of the pursuit. Default: night."`
	Map   string           `placeholder:"NAME|FILE" help:"An installed map or an OpenStreetMap file. Default: lhotka if it is installed, else practice."`
	Seed  *seed            `placeholder:"N" help:"Deals the start or the roles, and breaks ties. Default: random."`
	Swap  bool             `help:"Exchange the casts."`
	Lang  engine.Language  `enum:"en,cs," default:"" placeholder:"en|cs" help:"The language of prompts, bots and the window. Default: en, or in a window what Settings says."`
}

// teamFlags say who plays each side.
type teamFlags struct {
	Detectives string `placeholder:"P" help:"Who plays the detectives: bot:planner (the default), greedy, camper or random; or PROVIDER:MODEL, with gemini, openai, anthropic, openrouter, ollama, lmstudio or a provider of your own."`
	Shadows    string `placeholder:"P" help:"Who plays the Shadows."`
	Faithful   string `placeholder:"P" help:"Who plays the faithful, in the castle: bot:planner (the default), bot:random or a model."`
	Traitors   string `placeholder:"P" help:"Who plays the traitors."`
}

// teams refuses a side of the other game, which would otherwise go unplayed unnoticed.
func (f teamFlags) teams(game engine.GameID) (map[engine.Team]string, error) {
	named := map[engine.Team]string{shadows.Detectives: f.Detectives, shadows.Shadows: f.Shadows, castle.Faithful: f.Faithful, castle.Traitors: f.Traitors}
	maps.DeleteFunc(named, func(_ engine.Team, player string) bool { return player == "" })
	for _, team := range slices.Sorted(maps.Keys(named)) {
		if sides := games.MustFind(game).Teams; !slices.Contains(sides[:], team) {
			return nil, fmt.Errorf("the game %s has no %s; use --%s and --%s, or choose the other with --game", game, team, sides[0], sides[1])
		}
	}
	return named, nil
}

// runArgument names a recorded run.
type runArgument struct {
	Folder string        `arg:"" name:"run" help:"The run folder."`
	Game   engine.GameID `enum:"shadows,castle," default:"" placeholder:"GAME" help:"Fail unless the run is of this game. A run knows its own."`
}

// AfterApply leaves a folder that cannot be read to the command, which says why.
func (a runArgument) AfterApply() error {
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

func (f *matchFlags) options(w *world) (session.Options, error) {
	rules, err := games.MustFind(f.Game).Rules(f.Rules)
	o := session.Options{
		Home: w.home, Seed: (*engine.Seed)(f.Seed), Swap: f.Swap, Rules: rules, Language: f.Lang,
		Teams: map[engine.Team]roster.Spec{}, Seats: map[engine.SeatID]roster.Spec{},
	}
	if err != nil {
		return o, err
	}
	if o.Profile, err = session.OpenProfile(w.home); err != nil {
		return o, err
	}
	o.Budget = cmp.Or(f.Budget, &dollars{o.Profile.MatchCap.Money()}).Money
	teams, err := f.teams(f.Game)
	if err != nil {
		return o, err
	}
	for _, team := range slices.Sorted(maps.Keys(teams)) {
		if o.Teams[team], err = roster.Parse(teams[team]); err != nil {
			return o, err
		}
	}
	for _, seat := range f.Seat {
		name, player, paired := strings.Cut(seat, "=")
		if !paired {
			return o, fmt.Errorf("--seat %q names no player; write it like ada=bot:random", seat)
		}
		if _, twice := o.Seats[seatID(name)]; twice {
			return o, fmt.Errorf("--seat names %q twice; give each character one player", name)
		}
		if o.Seats[seatID(name)], err = roster.Parse(player); err != nil {
			return o, err
		}
	}
	if f.Game == shadows.ID || f.Map != "" {
		o.District, err = w.openMap(f.Map, arena.Fairness)
	}
	return o, err
}

func seatID(name string) engine.SeatID {
	name = strings.ToLower(strings.TrimSpace(name))
	return cmp.Or(castle.GuestOf(name).ID, engine.SeatID(name))
}

// seed is always decimal, so that 010 is ten.
type seed engine.Seed

func (s *seed) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	if *s = seed(n); err != nil {
		return fmt.Errorf("%q is not a whole number of 0 or more", text)
	}
	return nil
}

// dollars is money that the flag parser reads as text, never as JSON.
type dollars struct {
	Money engine.Money
}

func (d *dollars) UnmarshalText(text []byte) error { return d.Money.UnmarshalText(text) }

// size is WIDTHxHEIGHT in pixels.
type size image.Point

func (s *size) UnmarshalText(text []byte) error {
	const smallest, largest = 200, 8192
	width, height, _ := strings.Cut(strings.NewReplacer("×", "x", "X", "x").Replace(string(text)), "x")
	s.X, _ = strconv.Atoi(strings.TrimSpace(width))
	s.Y, _ = strconv.Atoi(strings.TrimSpace(height))
	if min(s.X, s.Y) < smallest || max(s.X, s.Y) > largest {
		return fmt.Errorf("%q is not a size like 1280x720, with sides from %d to %d", text, smallest, largest)
	}
	return nil
}

// latLon is LAT,LON in degrees.
type latLon district.LatLon

func (l *latLon) UnmarshalText(text []byte) error {
	lat, lon, _ := strings.Cut(string(text), ",")
	var latErr, lonErr error
	l.Lat, latErr = strconv.ParseFloat(strings.TrimSpace(lat), 64)
	l.Lon, lonErr = strconv.ParseFloat(strings.TrimSpace(lon), 64)
	if onEarth := l.Lat >= -85 && l.Lat <= 85 && l.Lon >= -180 && l.Lon <= 180; latErr != nil || lonErr != nil || !onEarth {
		return fmt.Errorf("%q is not a latitude and longitude like 50.0241,14.4462", text)
	}
	return nil
}

// typed lists the flags that are on the command line, but for some.
func typed(parsed *kong.Context, except ...string) (names []string) {
	for _, step := range parsed.Path {
		if step.Flag != nil && !slices.Contains(except, step.Flag.Name) {
			names = append(names, step.Flag.Name)
		}
	}
	return names
}
