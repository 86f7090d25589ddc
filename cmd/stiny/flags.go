package main

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"strings"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/session"
)

// dealFlags choose the game and how it is dealt.
type dealFlags struct {
	Game  engine.GameID     `enum:"shadows" default:"shadows" help:"The game: ${enum}."`
	Rules shadows.RulesName `enum:"night,classic" default:"night" help:"The rules: ${enum}."`
	Map   string            `placeholder:"NAME|FILE" help:"An installed map or an OpenStreetMap file. Default: lhotka if it is installed, else practice."`
	Seed  *seed             `placeholder:"N" help:"Chooses the start, and breaks ties. Default: random."`
	Swap  bool              `help:"Exchange the casts."`
	Lang  engine.Language   `enum:"en,cs," default:"" placeholder:"en|cs" help:"The language of prompts, bots and the window. Default: en, or in a window what Settings says."`
}

// matchFlags choose the players too.
type matchFlags struct {
	dealFlags
	Detectives string   `default:"bot:planner" placeholder:"P" help:"Who plays the detectives: bot:planner (the default), greedy, camper or random; or gemini:MODEL, openai:MODEL or ollama:MODEL."`
	Shadows    string   `default:"bot:planner" placeholder:"P" help:"Who plays the Shadows."`
	Seat       []string `sep:"none" placeholder:"NAME=P" help:"Who plays one character. May be repeated."`
	Budget     *dollars `placeholder:"USD" help:"The most that a match may spend on models. Default: 2, or what 'stiny ledger' has set."`
}

func (f *matchFlags) options(w *world) (session.Options, error) {
	o := session.Options{
		Home: w.home, Seed: (*engine.Seed)(f.Seed), Swap: f.Swap, Rules: shadows.Named(f.Rules), Language: f.Lang,
		Teams: map[engine.Team]roster.Spec{}, Seats: map[engine.SeatID]roster.Spec{},
	}
	var err error
	if o.Purse, err = session.OpenPurse(w.home); err != nil {
		return o, err
	}
	o.Budget = cmp.Or(f.Budget, &dollars{o.Purse.MatchCap.Money()}).Money
	if o.Teams[shadows.Detectives], err = roster.Parse(f.Detectives); err != nil {
		return o, err
	}
	if o.Teams[shadows.Shadows], err = roster.Parse(f.Shadows); err != nil {
		return o, err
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
	o.District, err = w.home.Map(f.Map, arena.Fairness)
	return o, err
}

func seatID(name string) engine.SeatID {
	return engine.SeatID(strings.ToLower(strings.TrimSpace(name)))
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
