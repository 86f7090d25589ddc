package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"stiny/ai/arena"
	"stiny/ai/arena/rating"
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/story"
)

// Verdict says who plays best, how sure that is, and whose server answered as another model.
func Verdict(s *arena.Standings) string {
	aliases := story.Aliases{}
	for _, rated := range s.Ratings {
		aliases[rated.Player] = rated.AnsweredAs
	}
	return strings.TrimSpace(whoIsBest(s) + " " + strings.Join(story.WhoAnswered(aliases), " "))
}

// whoIsBest is empty until two players have met.
func whoIsBest(s *arena.Standings) string {
	if len(s.Comparisons) == 0 {
		return ""
	}
	if isOneSided(s) {
		return locale.Text("verdict.one_sided")
	}
	leader := s.Ratings[0].Player
	var rivals []string
	for _, rated := range s.Ratings[1:] {
		showsLead := func(c arena.Comparison) bool { return c.Separated && c.Better == leader && c.Worse == rated.Player }
		if !slices.ContainsFunc(s.Comparisons, showsLead) {
			rivals = append(rivals, rated.Player)
		}
	}
	if len(rivals) == 0 {
		return story.Blanks{"who": leader}.Say("verdict.best")
	}
	return story.Blanks{"who": leader, "others": story.List(rivals)}.Say("verdict.leads")
}

func isOneSided(s *arena.Standings) bool {
	return slices.ContainsFunc(s.Notes, func(note arena.Note) bool { return note.Kind == arena.OneSided })
}

// Findings says in sentences what the data show, and what they do not.
func Findings(s *arena.Standings) []string {
	var findings []string
	for _, comparison := range s.Comparisons {
		id := locale.ID("arena.confounded")
		switch {
		case comparison.Separated:
			id = "arena.separated"
		case comparison.MoreMatches > 0:
			id = "arena.inseparable"
		}
		better, worse := estimateOf(s, comparison.Better), estimateOf(s, comparison.Worse)
		// The gap is that of the ratings as their table shows them, so that a reader's subtraction agrees with it.
		gap := int(math.RoundToEven(better.Value) - math.RoundToEven(worse.Value))
		points := locale.Fill("arena.points", locale.Args{Count: gap})
		args := locale.Args{Who: comparison.Better, Other: comparison.Worse, Text: points, Count: comparison.MoreMatches}
		finding := locale.Fill(id, args)
		if comparison.MoreMatches > 0 && better.Low > worse.High {
			finding += " " + locale.Text("verdict.intervals_apart")
		}
		findings = append(findings, finding)
	}
	if len(s.Ratings) > 0 && !isOneSided(s) {
		advantage := fmt.Sprintf("%+.0f (%+.0f … %+.0f)", s.Advantage.Value, s.Advantage.Low, s.Advantage.High)
		findings = append(findings, locale.Fill("arena.advantage", locale.Args{Who: story.TeamName(s.Teams[0]), Text: advantage}))
	}
	for _, note := range s.Notes {
		args := locale.Args{Who: note.Player, Count: note.Count, Text: strings.Join(note.Versions, "; ")}
		findings = append(findings, locale.Fill(locale.Of("caveat", note.Kind), args))
	}
	return findings
}

func estimateOf(s *arena.Standings, player string) rating.Estimate {
	for _, rated := range s.Ratings {
		if rated.Player == player {
			return rated.Estimate
		}
	}
	return rating.Estimate{}
}

// Describe names a match and its result in a line.
func Describe(plan *arena.Plan, fixture arena.Fixture, result arena.Result) string {
	sides := [2]string{plan.Players[fixture.Sides[0]].Name, plan.Players[fixture.Sides[1]].Name}
	if fixture.Mixed {
		sides[fixture.GuestSide] = withGuest(sides[fixture.GuestSide], plan.Players[fixture.Guest].Name)
	}
	return locale.Fill("arena.match", locale.Args{
		Count: fixture.Number + 1,
		Who:   sides[0],
		Other: sides[1],
		Text:  victoryOf(result.Winner),
		Turn:  result.Turns,
		Place: fmt.Sprint(plan.SeedOf(fixture)),
	})
}

func (r report) title() string { return story.Title(r.standings.Game, r.book.District) }

// Summary says what was played, and what that cost.
func Summary(plan *arena.Plan, s *arena.Standings, currency story.Currency) string {
	summary := locale.Fill("arena.summary", locale.Args{
		Count: s.Played,
		Last:  s.Planned,
		Other: fmt.Sprint(plan.Seed),
		Text:  currency.Beside(s.Cost),
		Place: currency.Beside(s.Unsettled),
	})
	if s.Cost+s.Unsettled == 0 || currency.Name == "" {
		return summary
	}
	return summary + " " + currency.RateNote()
}

// matchName takes a number from 1.
func matchName(number int) string { return locale.Fill("tournament.match", locale.Args{Count: number}) }

func withGuest(host, guest string) string {
	return locale.Fill("arena.with_guest", locale.Args{Who: host, Other: guest})
}

func victoryOf(team engine.Team) string { return locale.Text(locale.Of("ending", team)) }

func moneyOf(dollars float64) engine.Money {
	return engine.Money(math.Round(dollars * float64(engine.Dollar)))
}
