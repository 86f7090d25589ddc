package cases

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"stiny/ai/roster"
	"stiny/assets/builtin"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/shadows"
	"stiny/game/cases"
	"stiny/game/locale"
)

// Format is the version of the files of cases and of their solutions.
const Format = 1

// file is a case as it is written.
type file struct {
	Format int
	ID     cases.ID
	Board  string
	// As is the human's seat, or the team that they lead.
	As   string
	Seed engine.Seed
	// RulesRevision names the night that Rules amend, so that later nights leave the case as it is.
	RulesRevision engine.Revision `toml:"rules_revision"`
	Rules         map[string]any
	// Bots has the player of a team, or of a seat, which outranks it.
	Bots    map[string]string
	Opening map[string]any
	Goals   []goal
}

// Decode reads the file of a case. Its opening is checked against the board only when a match is dealt.
func Decode(data []byte) (cases.Case, error) {
	var f file
	err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(&f)
	if unknown, hasUnknown := errors.AsType[*toml.StrictMissingError](err); hasUnknown {
		return cases.Case{}, fmt.Errorf("a key is unknown:\n%s", unknown.String())
	}
	if err != nil {
		return cases.Case{}, err
	}
	if f.Format != Format {
		return cases.Case{}, fmt.Errorf("it has format %d, and this version reads format %d", f.Format, Format)
	}
	c := cases.Case{
		ID:     f.ID,
		Seed:   f.Seed,
		Title:  cases.Text{ID: locale.Of("case_title", f.ID)},
		Hook:   cases.Text{ID: locale.Of("case_hook", f.ID)},
		Story:  cases.Text{ID: locale.Of("case_story", f.ID)},
		Lesson: cases.Text{ID: locale.Of("case_lesson", f.ID)},
	}
	for _, read := range []func(*cases.Case) error{f.readBoard, f.readRules, f.readPlayers, f.readOpening, f.readGoals} {
		if err := read(&c); err != nil {
			return cases.Case{}, err
		}
	}
	return c, nil
}

func (f *file) readBoard(c *cases.Case) error {
	i := slices.IndexFunc(builtin.Boards, func(board builtin.Board) bool { return board.Name == f.Board })
	if i < 0 {
		return fmt.Errorf("the board %q is not built in", f.Board)
	}
	c.Board = builtin.Boards[i]
	return nil
}

func (f *file) readRules(c *cases.Case) error {
	if latest := shadows.Descriptor.Revision(); f.RulesRevision < 1 || f.RulesRevision > latest {
		return fmt.Errorf("rules_revision is %d, and must be from 1 to %d", f.RulesRevision, latest)
	}
	night, err := shadows.Descriptor.RulesAt(f.RulesRevision, shadows.NightRules)
	if err != nil {
		return err
	}
	numbers, err := json.Marshal(f.Rules)
	if err != nil {
		return err
	}
	c.Rules, err = games.Amend(night, numbers)
	return err
}

func (f *file) readPlayers(c *cases.Case) error {
	c.Bots = map[engine.SeatID]roster.Spec{}
	for _, seat := range shadows.Cast(false) {
		if f.As == string(seat.ID) || f.As == string(seat.Team) {
			c.Team = seat.Team
			c.Seats = append(c.Seats, seat.ID)
			continue
		}
		name, named := f.Bots[string(seat.ID)]
		if !named {
			name = f.Bots[string(seat.Team)]
		}
		bot, err := roster.Parse(name)
		if err != nil || bot.Kind != roster.Bot {
			return fmt.Errorf("%s is played by %q, and needs a bot", seat.ID, name)
		}
		c.Bots[seat.ID] = bot
	}
	if len(c.Seats) == 0 {
		return fmt.Errorf("as is %q, and must be a character or a team", f.As)
	}
	return nil
}

func (f *file) readOpening(c *cases.Case) (err error) {
	if len(f.Opening) == 0 {
		return nil
	}
	if c.Opening, err = json.Marshal(f.Opening); err != nil {
		return err
	}
	_, err = shadows.DecodeOpening(c.Opening)
	return err
}

func (f *file) readGoals(c *cases.Case) error {
	if len(f.Goals) != cases.GoalCount {
		return fmt.Errorf("it has %d goals, and needs %d", len(f.Goals), cases.GoalCount)
	}
	for i, written := range f.Goals {
		if _, known := conditions[written.Condition]; !known {
			return fmt.Errorf("goal %d has the unknown condition %q", i+1, written.Condition)
		}
		c.Goals[i] = written.of(c)
	}
	return nil
}
