package arena

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"stiny/ai/arena/rating"
	"stiny/engine"
	"stiny/engine/fault"
	"stiny/engine/games"
	"stiny/engine/record"
)

// mostRated bounds the work of a fit, in which each version of a player is rated on its own.
const mostRated = 2 * MostPlayers

// tally is standings in the making.
type tally struct {
	Standings
	plan     *Plan
	versions *playerVersions
	// games are the matches that count toward the ratings.
	games []rating.Game
	// firstStopped is the number of that match, and heldBack counts the results after it.
	firstStopped, heldBack int
}

// Standings reads every result.
func (b *Book) Standings() (*Standings, error) {
	versions, err := findVersions(b)
	if err != nil {
		return nil, err
	}
	t := &tally{plan: &b.Plan, versions: versions}
	t.Standings = Standings{
		Game:     b.Plan.Game,
		Teams:    games.MustFind(b.Plan.Game).Teams,
		Planned:  b.Plan.Size(),
		Pairings: []*Pairing{},
		Ratings:  []*Rated{},
		Notes:    append([]Note{}, versions.notes()...),
	}
	if b.District != nil {
		t.Starts = make([]Rate, len(b.District.Starts))
	}
	t.countStopped(b)
	if err := b.Each(t.count); err != nil {
		return nil, err
	}
	slices.SortStableFunc(t.Pairings, func(a, b *Pairing) int { return cmp.Compare(a.order, b.order) })
	t.rate()

	if b.Plan.OneWay && len(t.Ratings) > 1 {
		t.Notes = append(t.Notes, Note{Kind: OneSided})
	}
	t.noteIfAny(Unplayed, t.Planned-t.Played)
	t.noteIfAny(HeldBack, t.heldBack)
	t.noteIfAny(WithAHuman, t.WithHuman)
	t.noteIfAny(Beyond, len(b.lines)-t.Played)
	return &t.Standings, nil
}

func (t *tally) noteIfAny(kind Caveat, count int) {
	if count > 0 {
		t.Notes = append(t.Notes, Note{Kind: kind, Count: count})
	}
}

// countStopped finds the first stopped match, and adds what the stopped ones have cost.
func (t *tally) countStopped(book *Book) {
	t.firstStopped = t.Planned
	for _, match := range book.Stopped() {
		if match >= t.Planned {
			continue
		}
		t.firstStopped = min(t.firstStopped, match)
		// A run that cannot be read may be one that another shard is writing.
		if run, err := record.Read(book.RunDir(match)); err == nil {
			t.Cost += run.Totals.Cost
			t.Unsettled += run.Totals.Unsettled
		}
	}
}

func (t *tally) count(fixture Fixture, result Result) error {
	t.Played++
	t.Cost += result.Cost
	t.Unsettled += result.Unsettled
	if result.Human {
		t.WithHuman++
		return nil
	}
	if fixture.Number > t.firstStopped {
		t.heldBack++
		return nil
	}
	firstWon := result.Winner == t.Teams[0]
	pairing := t.pairingOf(fixture, result)
	pairing.Matches++
	pairing.Wins[result.Winner]++
	pairing.Reasons[result.Reason]++
	pairing.First.Add(engine.Seed(fixture.SeedIndex), firstWon)
	if fixture.Mixed {
		return nil
	}
	if result.Start < len(t.Starts) {
		t.Starts[result.Start].Add(engine.Seed(fixture.SeedIndex), firstWon)
	}
	return t.countForRatings(fixture, result)
}

func (t *tally) countForRatings(fixture Fixture, result Result) error {
	var indexes [2]int
	for side, team := range t.Teams {
		share := result.shareOf(fixture.Sides[side], team)
		indexes[side] = t.indexOfRated(t.versions.nameOf(result, share))
		rated := t.Ratings[indexes[side]]
		rated.Sides[side].Add(engine.Seed(fixture.SeedIndex), result.Winner == team)
		rated.Measures[side].Merge(share.Measures)
		// A name is rated once for each set of versions, so its matches agree on them, but for those in which it gave none.
		if aliases := t.versions.aliasesOf(share); len(aliases) > 0 {
			rated.AnsweredAs = aliases
		}
	}
	if len(t.Ratings) > mostRated {
		return fault.New("the models answered as so many versions that there are over %d to rate", mostRated)
	}
	t.games = append(t.games, rating.Game{
		Seed:     int32(fixture.SeedIndex),
		First:    uint8(indexes[0]),
		Second:   uint8(indexes[1]),
		FirstWon: result.Winner == t.Teams[0],
	})
	return nil
}

// pairingOf finds the pairing of a match's line-up and its players' versions, or adds it.
func (t *tally) pairingOf(fixture Fixture, result Result) *Pairing {
	nameIn := func(team engine.Team, player int) string {
		return t.versions.nameOf(result, result.shareOf(player, team))
	}
	players := map[engine.Team]string{}
	for side, team := range t.Teams {
		players[team] = nameIn(team, fixture.Sides[side])
	}
	var guest map[engine.Team]string
	if fixture.Mixed {
		team := t.Teams[fixture.GuestSide]
		guest = map[engine.Team]string{team: nameIn(team, fixture.Guest)}
	}
	for _, pairing := range t.Pairings {
		if pairing.order == fixture.Pairing && maps.Equal(pairing.Players, players) && maps.Equal(pairing.Guest, guest) {
			return pairing
		}
	}
	pairing := &Pairing{
		Players: players,
		Guest:   guest,
		Wins:    map[engine.Team]int{t.Teams[0]: 0, t.Teams[1]: 0},
		Reasons: map[engine.Reason]int{},
		order:   fixture.Pairing,
	}
	t.Pairings = append(t.Pairings, pairing)
	return pairing
}

// indexOfRated finds a player in the ratings, or adds it.
func (t *tally) indexOfRated(name string) int {
	for i, rated := range t.Ratings {
		if rated.Player == name {
			return i
		}
	}
	t.Ratings = append(t.Ratings, &Rated{Player: name, Measures: [2]engine.Measures{{}, {}}})
	return len(t.Ratings) - 1
}

func (t *tally) rate() {
	table := rating.Fit(t.games, len(t.Ratings))
	t.Advantage = table.Advantage
	for i, rated := range t.Ratings {
		rated.Estimate = table.Ratings[i]
		cost := rated.Measures[0][engine.CostPerGoal].Count + rated.Measures[1][engine.CostPerGoal].Count
		matches := rated.Sides[0].Matches + rated.Sides[1].Matches
		rated.CostPerMatch = cost / float64(matches)
	}
	for _, fitted := range table.Comparisons {
		t.Comparisons = append(t.Comparisons, t.comparisonOf(fitted))
	}
	slices.SortStableFunc(t.Ratings, func(a, b *Rated) int { return cmp.Compare(b.Value, a.Value) })
	slices.SortStableFunc(t.Comparisons, func(a, b Comparison) int { return cmp.Compare(b.Gap, a.Gap) })
}

// comparisonOf must be called before the ratings are sorted.
func (t *tally) comparisonOf(fitted rating.Comparison) Comparison {
	comparison := Comparison{Better: t.Ratings[fitted.Better].Player, Worse: t.Ratings[fitted.Worse].Player, Gap: fitted.Gap}
	if t.plan.OneWay {
		// No number of matches tells a player from the only side that it has.
		return comparison
	}
	comparison.Separated = fitted.Separated
	if !fitted.Separated {
		seedsCounted := float64(t.plan.Matches) * float64(t.Played-t.heldBack) / float64(t.Planned)
		comparison.MoreMatches = roundUpToTwoDigits(seedsCounted * (fitted.Growth - 1))
	}
	return comparison
}

// roundUpToTwoDigits keeps a guess from looking exact. It returns at least 1.
func roundUpToTwoDigits(guess float64) int {
	guess = max(guess, 1)
	droppedDigits := max(math.Floor(math.Log10(guess))-1, 0)
	unit := math.Pow(10, droppedDigits)
	return int(math.Ceil(guess/unit) * unit)
}
