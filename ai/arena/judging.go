package arena

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"stiny/ai/arena/rating"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/record"
)

// judging is standings in the making.
type judging struct {
	Standings
	plan *Plan
	// names has each player's name for each version that it answered as.
	names func(Share) string
	games []rating.Game
	// firstStopped is the number of that match, and heldBack counts the results after it.
	firstStopped, heldBack int
}

// Standings reads every result.
func (b *Book) Standings() (*Standings, error) {
	j := &judging{Standings: Standings{Game: b.Plan.Game, Teams: games.MustFind(b.Plan.Game).Teams, Planned: b.Plan.Size(), Pairings: []*Pairing{}, Ratings: []*Rated{}, Notes: []Note{}}, plan: &b.Plan}
	if b.District != nil {
		j.Starts = make([]Rate, len(b.District.Starts))
	}
	if err := j.findVersions(b); err != nil {
		return nil, err
	}
	j.firstStopped = j.Planned
	for _, match := range b.Stopped() {
		j.firstStopped = min(j.firstStopped, match)
		// Another shard may be writing it.
		if run, err := record.Read(b.RunDir(match)); err == nil && match < j.Planned {
			j.Cost, j.Unsettled = j.Cost+run.Totals.Cost, j.Unsettled+run.Totals.Unsettled
		}
	}
	if err := b.Each(j.count); err != nil {
		return nil, err
	}
	slices.SortStableFunc(j.Pairings, func(a, b *Pairing) int { return a.order - b.order })
	j.rate()
	for _, n := range []Note{{Kind: Unplayed, Count: j.Planned - j.Played}, {Kind: HeldBack, Count: j.heldBack}, {Kind: WithAHuman, Count: j.WithHuman}, {Kind: Beyond, Count: len(b.lines) - j.Played}} {
		if n.Count > 0 {
			j.note(n)
		}
	}
	return &j.Standings, nil
}

func (j *judging) note(n Note) { j.Notes = append(j.Notes, n) }

// findVersions keeps apart the results of a model that has answered as more than one version.
func (j *judging) findVersions(b *Book) error {
	versions, builds := make([][]string, len(j.plan.Players)), map[string]bool{}
	err := b.Each(func(_ Fixture, r Result) error {
		builds[r.Build] = true
		for _, s := range r.Shares {
			if version := strings.Join(s.Versions, " + "); version != "" && !slices.Contains(versions[s.Player], version) {
				versions[s.Player] = append(versions[s.Player], version)
			}
		}
		return nil
	})
	for i, found := range versions {
		if len(found) > 1 {
			j.note(Note{Kind: Versions, Player: j.plan.Players[i].Name, Versions: found})
		}
	}
	if len(builds) > 1 {
		j.note(Note{Kind: Builds, Count: len(builds)})
	}
	j.names = func(s Share) string {
		if len(versions[s.Player]) > 1 {
			return j.plan.Players[s.Player].Name + " @ " + strings.Join(s.Versions, " + ")
		}
		return j.plan.Players[s.Player].Name
	}
	return err
}

func (j *judging) count(f Fixture, r Result) error {
	if j.Played, j.Cost, j.Unsettled = j.Played+1, j.Cost+r.Cost, j.Unsettled+r.Unsettled; r.Human {
		j.WithHuman++
		return nil
	}
	if f.Number > j.firstStopped {
		j.heldBack++
		return nil
	}
	share := func(player, side int) Share {
		i := slices.IndexFunc(r.Shares, func(s Share) bool { return s.Player == player && s.Team == j.Teams[side] })
		if i < 0 {
			return Share{Player: player}
		}
		return r.Shares[i]
	}
	sides, won := [2]Share{share(f.Sides[0], 0), share(f.Sides[1], 1)}, r.Winner == j.Teams[0]
	p := &Pairing{Players: map[engine.Team]string{j.Teams[0]: j.names(sides[0]), j.Teams[1]: j.names(sides[1])}, order: f.Pairing}
	if f.Mixed {
		p.Guest = map[engine.Team]string{j.Teams[f.GuestSide]: j.names(share(f.Guest, f.GuestSide))}
	}
	p = j.pairing(p)
	p.Matches++
	p.Wins[r.Winner]++
	p.Reasons[r.Reason]++
	if p.First.Note(f.Seed, won); f.Mixed {
		return nil
	}
	if r.Start < len(j.Starts) {
		j.Starts[r.Start].Note(f.Seed, won)
	}
	var indexes [2]int
	for side, s := range sides {
		indexes[side] = j.player(j.names(s))
		j.Ratings[indexes[side]].Sides[side].Note(f.Seed, won == (side == 0))
		j.Ratings[indexes[side]].Measures[side].Merge(s.Measures)
	}
	if len(j.Ratings) > 2*MostPlayers {
		return fmt.Errorf("the models answered as so many versions that there are over %d to rate", 2*MostPlayers)
	}
	j.games = append(j.games, rating.Game{Seed: int32(f.Round / j.plan.Repetitions), First: uint8(indexes[0]), Second: uint8(indexes[1]), FirstWon: won})
	return nil
}

// pairing finds the one like p, or begins it.
func (j *judging) pairing(p *Pairing) *Pairing {
	if i := slices.IndexFunc(j.Pairings, func(q *Pairing) bool {
		return q.order == p.order && maps.Equal(q.Players, p.Players) && maps.Equal(q.Guest, p.Guest)
	}); i >= 0 {
		return j.Pairings[i]
	}
	p.Wins, p.Reasons, j.Pairings = map[engine.Team]int{j.Teams[0]: 0, j.Teams[1]: 0}, map[engine.Reason]int{}, append(j.Pairings, p)
	return p
}

func (j *judging) player(name string) int {
	i := slices.IndexFunc(j.Ratings, func(r *Rated) bool { return r.Player == name })
	if i < 0 {
		i, j.Ratings = len(j.Ratings), append(j.Ratings, &Rated{Player: name, Measures: [2]engine.Measures{{}, {}}})
	}
	return i
}

func (j *judging) rate() {
	table := rating.Fit(j.games, len(j.Ratings))
	for i, r := range j.Ratings {
		r.Estimate = table.Ratings[i]
		r.CostPerMatch = (r.Measures[0][engine.CostPerGoal].Count + r.Measures[1][engine.CostPerGoal].Count) / float64(r.Sides[0].Matches+r.Sides[1].Matches)
	}
	seeds := float64(j.plan.Matches) * float64(j.Played-j.heldBack) / float64(j.Planned)
	for _, c := range table.Comparisons {
		comparison := Comparison{Better: j.Ratings[c.Better].Player, Worse: j.Ratings[c.Worse].Player, Gap: c.Gap, Separated: c.Separated && !j.plan.OneWay}
		if !c.Separated && !j.plan.OneWay {
			comparison.MoreMatches = roundUp(seeds * (c.Growth - 1))
		}
		j.Comparisons = append(j.Comparisons, comparison)
	}
	if j.Advantage = table.Advantage; j.plan.OneWay && len(j.Ratings) > 1 {
		j.note(Note{Kind: OneSided})
	}
	slices.SortStableFunc(j.Ratings, func(a, b *Rated) int { return cmp.Compare(b.Value, a.Value) })
	slices.SortStableFunc(j.Comparisons, func(a, b Comparison) int { return cmp.Compare(b.Gap, a.Gap) })
}

// roundUp keeps two digits of a guess.
func roundUp(guess float64) int {
	unit := math.Pow(10, max(math.Floor(math.Log10(max(guess, 1)))-1, 0))
	return int(math.Ceil(max(guess, 1)/unit) * unit)
}
