// Package arena compares players. A [Plan] lists the matches of a tournament, a [Book] keeps
// their results, and [Standings] says what those show and what they do not.
package arena

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/games"
)

// Format is the version of a tournament's folder as a whole.
const Format = 1

// The limits of a tournament.
const (
	MostPlayers = 24
	MostMatches = 2_000_000
)

// Plan is all that decides what a tournament's matches are.
type Plan struct {
	Format       int             `json:"format"`
	Game         engine.GameID   `json:"game"`
	Rules        json.RawMessage `json:"rules"`
	Map          string          `json:"map,omitempty"`
	DistrictHash engine.Hash     `json:"district_hash,omitempty"`
	Language     engine.Language `json:"language"`
	Players      []Contestant    `json:"players"`
	// OneWay plays only the first player's side against the second's.
	OneWay bool `json:"one_way"`
	// Mixed adds teams in which one seat is another player's.
	Mixed bool `json:"mixed"`
	// Each line-up plays Matches seeds from Seed on, each so many times. Every second has the casts swapped.
	Seed        engine.Seed `json:"seed"`
	Swap        bool        `json:"swap"`
	Repetitions int         `json:"repetitions"`
	Matches     int         `json:"matches"`
}

// Contestant is a player under a name.
type Contestant struct {
	Name string `json:"name"`
	// Player has every setting spelled out, but for a prompt file, whose path may differ between machines.
	Player string `json:"player"`
	// Prompts is a hash of its system messages, if it has any.
	Prompts engine.Hash `json:"prompts,omitempty"`
}

// Check refuses a plan that cannot be played.
func (p *Plan) Check() error {
	switch {
	case len(p.Players) < 1 || len(p.Players) > MostPlayers || len(p.Players) == 1 && !p.OneWay:
		return fmt.Errorf("a tournament needs from 2 to %d players", MostPlayers)
	case p.Matches < 1 || p.Repetitions < 1 || p.Matches > MostMatches || p.Repetitions > 1000 || p.Size() > MostMatches:
		return fmt.Errorf("matches and repetitions must be at least 1, and make at most %d matches in all", MostMatches)
	case p.OneWay && p.Mixed:
		return errors.New("mixed teams need a list of players, not one pairing")
	}
	return nil
}

// Difference names what would make another plan's results unfit to pool with this one's. More
// or fewer seeds are no difference.
func (p *Plan) Difference(other *Plan) string {
	samePlayer := func(a, b Contestant) bool { return a.Name == b.Name && a.Player == b.Player }
	ours, _ := json.Marshal(p.Rules)
	theirs, _ := json.Marshal(other.Rules)
	switch {
	case p.Game != other.Game || string(ours) != string(theirs):
		return "rules"
	case p.DistrictHash != other.DistrictHash:
		return "maps"
	case !slices.EqualFunc(p.Players, other.Players, samePlayer):
		return "players"
	case p.Language != other.Language || !slices.Equal(p.Players, other.Players):
		return "prompts"
	case p.Seed != other.Seed || p.Swap != other.Swap || p.Repetitions != other.Repetitions || p.OneWay != other.OneWay || p.Mixed != other.Mixed:
		return "seeds or pairings"
	}
	return ""
}

// Admits says why another plan cannot go on in this one's folder.
func (p *Plan) Admits(other *Plan) error {
	if difference := p.Difference(other); difference != "" {
		return fmt.Errorf("it holds one whose %s differ, and their results cannot be pooled; choose another folder with --out", difference)
	}
	return nil
}

// Lineup is who plays a match, as indexes of the plan's players.
type Lineup struct {
	// Sides is in the order of the game's teams.
	Sides [2]int
	// Mixed gives one seat of the side GuestSide to Guest.
	Mixed            bool
	Guest, GuestSide int
}

// Lineups lists every pairing on both sides. With mixed teams, each player also meets itself,
// plain and with each other player as a guest on either side.
func (p *Plan) Lineups() (lineups []Lineup) {
	if p.OneWay {
		return []Lineup{{Sides: [2]int{0, len(p.Players) - 1}}}
	}
	for b := range p.Players {
		for a := range b {
			lineups = append(lineups, Lineup{Sides: [2]int{a, b}}, Lineup{Sides: [2]int{b, a}})
		}
	}
	for host := 0; host < len(p.Players) && p.Mixed; host++ {
		lineups = append(lineups, Lineup{Sides: [2]int{host, host}})
		for guest := range p.Players {
			for side := 0; side < 2 && guest != host; side++ {
				lineups = append(lineups, Lineup{[2]int{host, host}, true, guest, side})
			}
		}
	}
	return lineups
}

// Size is the number of matches in all.
func (p *Plan) Size() int { return len(p.Lineups()) * p.Matches * p.Repetitions }

// Fixture is one match. Its number, from 0, does not depend on how many seeds there are.
type Fixture struct {
	Lineup
	Number int
	// Round counts the times that every line-up has played before, and Pairing is the line-up's index.
	Round, Pairing int
	Seed           engine.Seed
	Swap           bool
}

// Fixtures returns the look-up of a plan's matches.
func (p *Plan) Fixtures() func(number int) Fixture {
	lineups := p.Lineups()
	return func(number int) Fixture {
		round, pairing := number/len(lineups), number%len(lineups)
		seed, repetition := round/p.Repetitions, round%p.Repetitions
		return Fixture{lineups[pairing], number, round, pairing, p.Seed + engine.Seed(seed), p.Swap != ((seed+repetition)%2 == 1)}
	}
}

// Setup is the game of a fixture.
func (p *Plan) Setup(f Fixture, d *district.District) (engine.Setup, error) {
	rules, err := games.DecodeRules(games.MustFind(p.Game), p.Rules)
	return engine.Setup{Rules: rules, District: d, Seed: f.Seed, Swap: f.Swap, Language: cmp.Or(p.Language, engine.English)}, err
}

// Seating gives each seat of a dealt game its player. The guest's seat goes round the team.
func (f Fixture) Seating(game engine.GameID, seats []engine.Seat) map[engine.SeatID]int {
	seating := map[engine.SeatID]int{}
	for side, team := range games.MustFind(game).Teams {
		members := slices.DeleteFunc(slices.Clone(seats), func(s engine.Seat) bool { return s.Team != team })
		for i, seat := range members {
			if seating[seat.ID] = f.Sides[side]; f.Mixed && side == f.GuestSide && i == f.Round%len(members) {
				seating[seat.ID] = f.Guest
			}
		}
	}
	return seating
}

// Shard is a share of a tournament: the Index-th of Of, from 1.
type Shard struct{ Index, Of int }

// Whole is all of it.
var Whole = Shard{1, 1}

// UnmarshalText reads I/N.
func (s *Shard) UnmarshalText(text []byte) error {
	if _, err := fmt.Sscanf(string(text)+"\n", "%d/%d\n", &s.Index, &s.Of); err != nil || s.Index < 1 || s.Index > s.Of || s.Of > 10_000 {
		return fmt.Errorf("%q is not a shard like 2/3; they count from 1", text)
	}
	return nil
}

// Has deals out whole rounds, so that each shard gets its share of the costly pairings.
func (s Shard) Has(f Fixture) bool { return f.Round%s.Of == s.Index-1 }
