package career

import (
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"stiny/ai/bot"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/fault"
	"stiny/engine/record"
	"stiny/game/cases"
	"stiny/game/session"
)

// Match is one that the player finished unaided.
type Match struct {
	// Started and Deal identify it, whatever its folder is called. Deal is the hash of its first state.
	Started time.Time   `json:"started"`
	Deal    engine.Hash `json:"deal"`
	// Run is the name that the game gave its folder, if it did. It tells apart two of one deal that began in the same second.
	Run   string    `json:"run,omitempty"`
	Ended time.Time `json:"ended"`

	Game engine.GameID `json:"game"`
	Team engine.Team   `json:"team"`
	// Character is empty if the player led the team.
	Character  engine.SeatID `json:"character,omitempty"`
	Difficulty Difficulty    `json:"difficulty"`
	Won        bool          `json:"won"`

	Case  cases.ID `json:"case,omitempty"`
	Stars int      `json:"stars,omitempty"`
}

// Difficulty is the [bot.Level] that all the opponents had, or one of the constants.
type Difficulty string

// These are for opponents who have no level in common.
const (
	// AgainstModels is a match with at least one model among the opponents.
	AgainstModels Difficulty = "models"
	Mixed         Difficulty = "mixed"
)

// Difficulties lists them in the order in which they are shown.
var Difficulties = []Difficulty{Difficulty(bot.Easy), Difficulty(bot.Normal), Difficulty(bot.Hard), AgainstModels, Mixed}

// givenName is that of a run's folder as the game makes it. A copy's name often has it inside.
var givenName = regexp.MustCompile(`\d{4}-\d\d-\d\d-\d{6}-[a-z0-9]{6}`)

// identityOf fills in only what tells a run's match from others.
func identityOf(run record.Glance) Match {
	return Match{Started: run.Protocol.Started, Deal: run.Protocol.FirstStateHash, Run: givenName.FindString(filepath.Base(run.Dir))}
}

// is goes by the folders' names only if both still have those that the game gave them.
func (m Match) is(other Match) bool {
	namesDiffer := m.Run != "" && other.Run != "" && m.Run != other.Run
	return m.Started.Equal(other.Started) && m.Deal == other.Deal && !namesDiffer
}

// index has matches by the second in which they began, so that one is found without going through them all.
type index map[int64][]Match

func indexOf(matches []Match) index {
	known := index{}
	for _, match := range matches {
		known.add(match)
	}
	return known
}

func (x index) add(match Match) {
	second := match.Started.Unix()
	x[second] = append(x[second], match)
}

func (x index) has(match Match) bool { return slices.ContainsFunc(x[match.Started.Unix()], match.is) }

func (m Match) check() error {
	switch {
	case m.Started.IsZero() || m.Game == "" || m.Team == "":
		return fault.New("it needs started, game and team")
	case m.Stars < 0 || m.Stars > cases.GoalCount:
		return fault.New("stars must be from 0 to %d", cases.GoalCount)
	}
	return nil
}

// counts reports whether a run is over, and was played by a human throughout.
func counts(run record.Glance) bool {
	_, unaided := session.OwnTeam(run)
	return unaided && run.Outcome != nil
}

// matchOf describes a run that counts.
func matchOf(run record.Glance, books Books) (Match, error) {
	protocol := run.Protocol
	team, _ := session.OwnTeam(run)
	match := identityOf(run)
	match.Ended = run.Touched.UTC()
	match.Game = protocol.Game
	match.Team = team
	match.Character = characterOf(protocol)
	match.Difficulty = difficultyOf(protocol, team)
	match.Won = run.Outcome.Winner == team
	match.Case = protocol.Case
	if match.Case != "" {
		standings, err := judge(run, books(protocol.Game))
		if err != nil {
			return Match{}, err
		}
		match.Stars = standings.Stars()
	}
	return match, match.check()
}

func judge(run record.Glance, book *cases.Book) (cases.Standings, error) {
	if book == nil {
		return cases.Standings{}, fault.New("the game %s has no cases", run.Protocol.Game)
	}
	played, err := book.Find(run.Protocol.Case)
	if err != nil {
		return cases.Standings{}, err
	}
	_, history, err := record.ReadHistory(run.Dir)
	if err != nil {
		return cases.Standings{}, err
	}
	return played.StandingsAfter(history), nil
}

func characterOf(protocol record.Protocol) engine.SeatID {
	var seats []engine.SeatID
	for _, entrant := range protocol.Players {
		if entrant.Player == record.HumanPlayer {
			seats = append(seats, entrant.ID)
		}
	}
	if len(seats) != 1 {
		return ""
	}
	return seats[0]
}

func difficultyOf(protocol record.Protocol, own engine.Team) Difficulty {
	levels := map[bot.Level]bool{}
	var level bot.Level
	for _, entrant := range protocol.Players {
		if entrant.Team == own {
			continue
		}
		// A player that this version does not know has no level.
		spec, _ := roster.ParseRecorded(entrant.Player)
		if spec.Kind == roster.Model {
			return AgainstModels
		}
		level = spec.Level
		levels[level] = true
	}
	if len(levels) != 1 || level == "" {
		return Mixed
	}
	return Difficulty(level)
}
