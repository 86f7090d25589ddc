package shadowstest

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/street"
)

// Redraw returns a copy of a game in which everything that a seat may not know
// is different. Whatever the seat is shown must be the same in both.
func Redraw(g *shadows.Game, seat engine.SeatID, dice *rand.Rand) *shadows.Game {
	twin, _ := shadows.New(g.Setup)
	twin.State, twin.Tracks = shadows.State{}, nil
	if state, err := g.Snapshot(); err != nil || json.Unmarshal(state, &twin.State) != nil {
		panic("the state does not survive JSON")
	}
	r := redrawing{twin, twin.Character(seat), dice}
	twin.Seed, twin.State.Start = engine.Seed(dice.Uint64()), dice.IntN(len(g.District.Starts))
	watcher := slices.IndexFunc(g.State.Characters, func(c shadows.Character) bool { return c.ID == seat })
	for i := range twin.State.Characters {
		c, track := &twin.State.Characters[i], slices.Clone(g.Tracks[i])
		for tick := range track {
			track[tick].Watchers ^= street.Watchers(dice.Uint32()) &^ (1 << watcher)
			if c.Team != r.viewer.Team && track[tick].Watchers&(1<<watcher) == 0 {
				track[tick].Point = r.point()
			}
		}
		twin.Tracks = append(twin.Tracks, track)
		if c != r.viewer {
			r.mind(c)
		}
		if c.Team != r.viewer.Team {
			r.opponent(c)
		}
	}
	if r.viewer.Team == shadows.Detectives {
		r.carriers()
	}
	r.caches()
	if found := r.viewer.Research; found != nil {
		found.Belonging = []engine.Target{engine.Target(r.words())}
	}
	for _, e := range g.Events() {
		if slices.Contains(e.Audience, seat) {
			twin.Log.Add(e.Turn, e.Fact, seat)
		}
		for range dice.IntN(2) {
			twin.Log.Add(e.Turn, engine.Said{Speaker: "nobody", Text: r.words()}, "nobody")
		}
	}
	return twin
}

type redrawing struct {
	*shadows.Game
	viewer *shadows.Character
	dice   *rand.Rand
}

func (r redrawing) node() district.NodeID { return district.NodeID(r.dice.IntN(len(r.District.Nodes))) }
func (r redrawing) point() district.Point { return r.District.Nodes[r.node()] }
func (r redrawing) words() string         { return fmt.Sprint("secret ", r.dice.Uint32()) }

func (r redrawing) place() district.PlaceID {
	return r.District.Places[r.dice.IntN(len(r.District.Places))].ID
}

// mind changes what even a teammate does not know of a character.
func (r redrawing) mind(c *shadows.Character) {
	c.Tokens, c.Studied = r.dice.IntN(4), []district.PlaceID{r.place()}
	c.Research = &shadows.Findings{Found: shadows.Found{Who: c.ID, Place: r.place(), Query: r.words()}}
	c.Diary = []shadows.DiaryEntry{{Turn: 1, Text: r.words()}}
	c.Sightings = map[engine.SeatID]shadows.Sighting{}
	for _, other := range r.State.Characters {
		if other.Team != c.Team && r.dice.IntN(2) == 0 {
			c.Sightings[other.ID] = shadows.Sighting{Point: r.point(), Turn: r.State.Played, InSight: true, Carrying: true}
		}
	}
}

func (r redrawing) opponent(c *shadows.Character) {
	c.Target, c.Goal, c.Trail, c.TrailUsed = engine.Target(r.place()), r.node(), r.place(), r.dice.IntN(2) == 0
	r.State.Pacts[c.Team] = append(r.State.Pacts[c.Team], shadows.Pact{ID: 99, By: c.ID, State: shadows.Proposed, PactTerms: shadows.PactTerms{Who: c.ID, Covers: engine.Target(r.place())}})
	c.DiversionUsed, c.Footsteps = r.dice.IntN(2) == 0, []district.Point{r.point()}
	if !r.viewer.Sightings[c.ID].InSight {
		c.Position = district.At(r.node())
	}
	if c.Custody != nil {
		c.Custody.Exit = r.place()
	}
}

// carriers shuffles the loads of the Shadows who are free and out of sight.
func (r redrawing) carriers() {
	var unseen []engine.SeatID
	for _, c := range r.State.Characters {
		if c.Team == shadows.Shadows && c.Custody == nil && !r.viewer.Sightings[c.ID].InSight {
			unseen = append(unseen, c.ID)
		}
	}
	order := r.dice.Perm(len(unseen))
	for i := range r.State.Seals {
		if k := slices.Index(unseen, r.State.Seals[i].Carrier); k >= 0 {
			r.State.Seals[i].Carrier = unseen[order[k]]
		}
	}
}

// caches changes where the seals lie for a detective, and what the detectives have
// found for a Shadow.
func (r redrawing) caches() {
	for i := range r.State.Seals {
		if r.State.Seals[i].Watched = r.dice.IntN(2); r.Rules.HiddenSeals && r.viewer.Team == shadows.Detectives {
			r.State.Seals[i].Site = r.place()
		}
	}
	if r.viewer.Team == shadows.Shadows {
		r.State.Inspected[r.place()] = shadows.Inspection{Turn: 1 + r.dice.IntN(99), Seal: true}
	}
}
