package cases

import (
	"slices"
	"sync"
	"time"

	"stiny/ai/bot"
	"stiny/ai/roster"
	"stiny/assets/builtin"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/fault"
	"stiny/engine/shadows"
	"stiny/game/cases"
	"stiny/game/locale"
)

// weekdayTurns is the length of the shortened match from Monday to Friday.
const weekdayTurns = 20

// dailies has a func() cases.Case for each id that has been asked for, which deals the case once.
var dailies sync.Map

func ofDay(day time.Time) cases.Case {
	date := time.Date(day.Year(), day.Month(), day.Day(), 0, 0, 0, 0, time.UTC)
	deal, _ := dailies.LoadOrStore(cases.DailyID(date), sync.OnceValue(func() cases.Case { return dealDaily(date) }))
	return deal.(func() cases.Case)()
}

// dealDaily takes the first of the day's seeds on which the hard planner in the human's seats earns three stars,
// and standing still earns none. About one seed in four will do.
func dealDaily(date time.Time) cases.Case {
	c := outlineOf(date)
	for attempt := 0; ; attempt++ {
		c.Seed = seedOf(c.ID, attempt)
		planner := mustTry(c, c.AsBot(roster.Default, c.Seed))
		if planner.Standings[0] != cases.Met {
			continue
		}
		harder := harderGoalsMetIn(planner, c)
		if len(harder) < cases.GoalCount-1 || mustTry(c, cases.StandStill).Standings[0] == cases.Met {
			continue
		}
		copy(c.Goals[1:], harder)
		return c
	}
}

// seedOf stays below 2⁵³, which every JSON reader holds exactly.
func seedOf(id cases.ID, attempt int) engine.Seed {
	const exactBits = 53
	return engine.Seed(attempt).Derive(string(id)) >> (64 - exactBits)
}

// mustTry is for the night on a built-in board between bots, which cannot fail.
func mustTry(c cases.Case, human cases.Policy) cases.Trial {
	trial, err := c.Try(human)
	if err != nil {
		panic(fault.New("the case %s cannot be played: %w", c.ID, err))
	}
	return trial
}

// outlineOf is the day's case before it has a seed, with the win for each goal. The side changes every day,
// the board every second day and the post every day, so that twelve days have each combination.
func outlineOf(date time.Time) cases.Case {
	const secondsInADay = 24 * 60 * 60
	// The count starts before the year 0, so that it is never negative.
	days := int((date.Unix() - time.Date(-1, 1, 1, 0, 0, 0, 0, time.UTC).Unix()) / secondsInADay)
	teams := shadows.Descriptor.Teams
	c := cases.Case{
		ID:    cases.DailyID(date),
		Team:  teams[days%len(teams)],
		Board: builtin.Boards[days/len(teams)%len(builtin.Boards)],
		Bots:  map[engine.SeatID]roster.Spec{},
	}

	rules := shadows.Night()
	planner := roster.Default
	if isWeekend := date.Weekday() == time.Saturday || date.Weekday() == time.Sunday; !isWeekend {
		rules.Turns = weekdayTurns
		planner.Level = bot.Normal
	}
	c.Rules = rules

	leads := date.Weekday() == time.Sunday
	story := cases.Text{ID: locale.Of("case_daily", "lead_"+c.Team), Args: locale.Args{Last: rules.Turns}}
	for i, seat := range shadows.Cast(false) {
		if seat.Team != c.Team || !leads && i%district.TeamSize != days%district.TeamSize {
			c.Bots[seat.ID] = planner
			continue
		}
		c.Seats = append(c.Seats, seat.ID)
		if !leads {
			story.ID = locale.Of("case_daily", seat.ID)
		}
	}
	c.Title = cases.Text{ID: locale.ID("case_daily.title"), Args: locale.Args{Text: date.Format(locale.Text("number.date"))}}
	c.Hook = cases.Text{ID: locale.ID("case_daily.hook")}
	c.Story = story
	c.Lesson = cases.Text{ID: locale.ID("case_daily.lesson")}

	win := goal{Condition: holdOut}
	if c.Team == shadows.Shadows {
		win.Condition = deliver
	}
	for i := range c.Goals {
		c.Goals[i] = win.of(&c)
	}
	return c
}

// harderGoalsMetIn lists, in an order that the seed chooses, the goals that a won trial shows to be possible together.
func harderGoalsMetIn(trial cases.Trial, c cases.Case) []cases.Goal {
	candidates := harderGoalsFor(c, trial.History.Played)
	var met []cases.Goal
	for _, i := range c.Seed.Dice("goals", 0).Perm(len(candidates)) {
		c.Goals[1] = candidates[i].of(&c)
		if c.StandingsAfter(trial.History)[1] == cases.Met {
			met = append(met, c.Goals[1])
		}
	}
	return met
}

// harderGoalsFor takes the turn in which the planner won.
func harderGoalsFor(c cases.Case, won int) []goal {
	const spareTurns = 2
	rules := c.Rules.(shadows.Rules)
	goals := []goal{{Condition: readPlaque}}
	if won+spareTurns < rules.Turns {
		goals = append(goals, goal{Condition: winBy, Count: won + spareTurns})
	}
	if c.Team == shadows.Detectives {
		return append(goals, goal{Condition: arrest, Count: 2}, goal{Condition: noSealLost}, goal{Condition: mark})
	}
	goals = append(goals, goal{Condition: stayFree})
	if c.LeadsTeam() {
		return goals
	}
	goals = append(goals, goal{Condition: carryOut})
	// No witness notices the mimic, who would have that star for nothing.
	post := slices.IndexFunc(shadows.Cast(false), func(seat engine.Seat) bool { return seat.ID == c.Seats[0] })
	if rules.TalentOf(post) != shadows.Mimic {
		goals = append(goals, goal{Condition: unwitnessed})
	}
	return goals
}
