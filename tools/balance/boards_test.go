package main

import (
	"flag"
	"slices"
	"testing"

	"stiny/ai/roster"
	"stiny/assets/builtin"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/games"
	"stiny/engine/match"
	"stiny/engine/shadows"
	"stiny/engine/street"
	"stiny/tools/testenv"
)

var boardMatches = flag.Int("board-matches", 30, "the seeds on which the built-in boards are compared; -v prints the figures")

// bridgehead is how near a bridge an arrest counts as made there.
const bridgehead = 40 * district.Metre

// playStyle counts what happens to the Shadows on a board, between planners.
type playStyle struct {
	board    *district.District
	passages map[[2]district.NodeID]bool
	// bridges has the ends of each edge that is on one.
	bridges []district.Point

	// A sighting lasts while any detective sees a Shadow.
	sightings, ticksInSight int
	firstSightDistances     district.Length
	// lostInPassages counts the sightings that ended in a passage, or as the Shadow left one.
	lostInPassages int

	arrests, arrestsAtBridges int
	// A trip lasts from a theft until the seal is delivered or lost.
	trips, tripsOverBridges, tripsThroughPassages int
}

// followed is what is known so far of one Shadow's present sighting and trip.
type followed struct {
	inSight, inPassage                bool
	carrying, overBridge, tookPassage bool
}

func measureStyle(t *testing.T, board *district.District) *playStyle {
	style := &playStyle{board: board, passages: map[[2]district.NodeID]bool{}}
	for _, edge := range board.Edges {
		style.passages[[2]district.NodeID{edge.A, edge.B}] = edge.Passage
		style.passages[[2]district.NodeID{edge.B, edge.A}] = edge.Passage
		if edge.Level.IsBridge() {
			style.bridges = append(style.bridges, board.Nodes[edge.A], board.Nodes[edge.B])
		}
	}
	for i := range *boardMatches {
		style.watchMatch(t, engine.Seed(*firstSeed)+engine.Seed(i))
	}
	return style
}

func (s *playStyle) watchMatch(t *testing.T, seed engine.Seed) {
	game := testenv.Must(games.Deal(engine.Setup{District: s.board, Rules: shadows.Night(), Seed: seed})).(*shadows.Game)
	players := map[engine.SeatID]engine.Player{}
	for _, seat := range game.Seats() {
		players[seat.ID] = testenv.Must(roster.Default.Player(roster.SeatSetup{Game: shadows.ID, Seed: seed.For(seat.ID)}))
	}
	all := make([]followed, len(game.State.Characters))
	watched := match.Match{Game: game, Players: players, InTurn: true}
	watched.Show = func() {
		for i, character := range game.State.Characters {
			if character.Team == shadows.Shadows {
				s.followTurn(game, i, &all[i])
			}
		}
	}
	if err := watched.Play(t.Context()); err != nil {
		t.Fatal(err)
	}
}

func (s *playStyle) followTurn(game *shadows.Game, index int, shadow *followed) {
	track := game.Tracks[index]
	// Tick 0 is the last of the turn before.
	for tick := 1; tick < len(track); tick++ {
		s.followStep(game.Tracks, tick, track[tick], shadow)
	}
	character := game.State.Characters[index]
	if character.Custody != nil && len(track) > 0 {
		shadow.inSight = false
		s.arrests++
		isNear := func(point district.Point) bool { return point.Within(bridgehead, track[len(track)-1].Point) }
		if slices.ContainsFunc(s.bridges, isNear) {
			s.arrestsAtBridges++
		}
	}
	carrying := slices.ContainsFunc(game.State.Seals, func(seal shadows.Seal) bool {
		return seal.State == shadows.Carried && seal.Carrier == character.ID
	})
	if shadow.carrying && !carrying {
		s.endTrip(shadow)
	}
	shadow.carrying = carrying
}

func (s *playStyle) followStep(tracks []street.Track, tick int, step street.Step, shadow *followed) {
	inSight := step.Watchers != 0
	inPassage := s.passages[[2]district.NodeID{step.Position.From, step.Position.To}]
	if inSight {
		s.ticksInSight++
	}
	if inSight && !shadow.inSight {
		s.sightings++
		s.firstSightDistances += distanceToWatcher(tracks, tick, step)
	}
	if !inSight && shadow.inSight && (inPassage || shadow.inPassage) {
		s.lostInPassages++
	}
	shadow.inSight = inSight
	shadow.inPassage = inPassage
	if shadow.carrying {
		shadow.overBridge = shadow.overBridge || step.Level.IsBridge()
		shadow.tookPassage = shadow.tookPassage || inPassage
	}
}

func distanceToWatcher(tracks []street.Track, tick int, step street.Step) district.Length {
	nearest := district.Unreachable
	for watcher, track := range tracks {
		if step.Watchers.Has(watcher) {
			nearest = min(nearest, step.Point.Distance(track[tick].Point))
		}
	}
	return nearest
}

func (s *playStyle) endTrip(shadow *followed) {
	s.trips++
	if shadow.overBridge {
		s.tripsOverBridges++
	}
	if shadow.tookPassage {
		s.tripsThroughPassages++
	}
	shadow.overBridge = false
	shadow.tookPassage = false
}

func (s *playStyle) ticksPerSighting() float64 { return float64(s.ticksInSight) / float64(s.sightings) }

func (s *playStyle) firstSight() district.Length {
	return s.firstSightDistances / district.Length(s.sightings)
}

// percentInView is how many of the pairs of nodes within the range of sight have no wall between them.
func percentInView(board *district.District) int {
	sight := shadows.Night().Sight
	var near, inView int
	for i, node := range board.Nodes {
		for _, other := range board.Nodes[:i] {
			if !node.Within(sight, other) {
				continue
			}
			near++
			if !board.Walled(node, other) {
				inView++
			}
		}
	}
	return 100 * inView / near
}

func (s *playStyle) log(t *testing.T) {
	t.Logf("%s: %d%% of the street within the range of sight is in view", s.board.Name, percentInView(s.board))
	t.Logf("%s: %d sightings, which begin at %d m and last %.1f ticks; %d%% end in a passage",
		s.board.Name, s.sightings, s.firstSight().Metres(), s.ticksPerSighting(), 100*s.lostInPassages/s.sightings)
	t.Logf("%s: %d arrests, %d%% within %d m of a bridge",
		s.board.Name, s.arrests, 100*s.arrestsAtBridges/s.arrests, bridgehead.Metres())
	t.Logf("%s: %d trips with a seal, %d%% over a bridge and %d%% through a passage",
		s.board.Name, s.trips, 100*s.tripsOverBridges/s.trips, 100*s.tripsThroughPassages/s.trips)
}

func TestTheOldTownPlaysDifferentlyFromTheVillas(t *testing.T) {
	villas := measureStyle(t, builtin.Practice())
	town := measureStyle(t, builtin.OldTown())
	villas.log(t)
	town.log(t)
	if percentInView(town.board) > percentInView(villas.board)*3/4 || town.firstSight() >= villas.firstSight() {
		t.Error("one sees as far as among the villas")
	}
	if town.tripsOverBridges < town.trips/10 || town.arrestsAtBridges < town.arrests/10 {
		t.Error("the bridges hardly matter")
	}
	if town.tripsThroughPassages < town.trips/4 || town.lostInPassages == 0 {
		t.Error("the passages hardly matter")
	}
}
