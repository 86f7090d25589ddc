package halls

import (
	"image"
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/game/story"
	"stiny/scene/keep"
)

// Shots lists the pictures of the castle.
var Shots = []shot.View{
	viewOf(shot.Overview, func(game *castle.Game) *Beat { return castleByNight(game.Blind()) }),
	viewOf("gate", func(game *castle.Game) *Beat { return arrival(game.Blind()) }),
	viewOf("castle", roundTable),
	viewOf("conclave", conclave),
	viewOf("fire", lastFire),
	roomView(castle.Courtyard),
	roomView(castle.Library),
	roomView(castle.Garden),
	viewOf("mission", mission),
	viewOf("breakfast", emptyChair),
	viewOf("slate", turnedSlate),
}

// viewOf plays a beat for just over a second, with the people and the fire moving.
func viewOf(name shot.ViewName, beatOf func(*castle.Game) *Beat) shot.View {
	script := func(setup engine.Setup, size image.Point, frames int) ([]stage.Scene, error) {
		rules, hasRules := setup.Rules.(castle.Rules)
		if !hasRules {
			rules = castle.Standard()
		}
		game, err := castle.New(castle.Setup{Rules: rules, Seed: setup.Seed})
		if err != nil {
			return nil, err
		}
		beat := beatOf(game)
		moment := Moment{Beat: beat, Camera: beat.Camera(), Size: size, Scale: shot.ScaleOf(size)}
		return moment.playedFor(frames), nil
	}
	return shot.View{Name: name, LeadIn: stillLeadIn, Script: script}
}

// stillLeadIn is how many frames of a beat are played before a still picture of it.
const stillLeadIn = shot.FrameRate + 6

// playedFor lists the first frames of its beat, from its clock on.
func (m Moment) playedFor(frames int) []stage.Scene {
	var scenes []stage.Scene
	for frame := range frames {
		seconds := float64(frame) / shot.FrameRate
		later := m
		later.Clock += seconds
		if m.Beat.Seconds > 0 {
			later.Progress = min(float32(seconds)/m.Beat.Seconds, 1)
		}
		scenes = append(scenes, later)
	}
	return scenes
}

func roomView(room castle.Room) shot.View {
	return viewOf(shot.ViewName(room), func(game *castle.Game) *Beat { return freeTimeIn(room, game) })
}

// stagedView is the start of a match with no role revealed, as if it were in another phase.
func stagedView(game *castle.Game, phase castle.Phase) *castle.View {
	view := game.Blind()
	view.Phase = phase
	return view
}

// RoundTable seats all the guests, in no real match.
func RoundTable(seed engine.Seed) *Beat {
	// The standard rules can always be dealt.
	game, _ := castle.New(castle.Setup{Rules: castle.Standard(), Seed: seed})
	return roundTable(game)
}

func roundTable(game *castle.Game) *Beat {
	return AtRest(stagedView(game, castle.RoundTable), engine.Spectator)
}

// castleByNight is all that is seen of a conclave by those who are not at it.
func castleByNight(view *castle.View) *Beat {
	return &Beat{View: view, Phase: castle.Conclave, Place: keep.Courtyard}
}

func conclave(game *castle.Game) *Beat {
	view := game.View(engine.Spectator)
	view.Phase = castle.Conclave
	return AtRest(view, engine.Spectator)
}

func lastFire(game *castle.Game) *Beat {
	const finalists = 4
	view := stagedView(game, castle.Fire)
	view.Finale = true
	view.Record.StillIn = view.Record.StillIn[:finalists]
	return AtRest(view, engine.Spectator)
}

func mission(game *castle.Game) *Beat {
	return AtRest(stagedView(game, castle.Mission), engine.Spectator)
}

func freeTimeIn(room castle.Room, game *castle.Game) *Beat {
	view := stagedView(game, castle.FreeTime)
	for _, figure := range view.People {
		if figure.Room == room {
			return AtRest(view, figure.ID)
		}
	}
	return AtRest(view, engine.Spectator)
}

// drawGuests has the seed put the guests in an order.
func drawGuests(game *castle.Game) []engine.SeatID {
	var guests []engine.SeatID
	for _, chair := range game.Seed.Dice("shot", 0).Perm(len(castle.Guests)) {
		guests = append(guests, castle.Guests[chair].ID)
	}
	return guests
}

func emptyChair(game *castle.Game) *Beat {
	victim := drawGuests(game)[0]
	after := stagedView(game, Breakfast)
	after.Record.StillIn = slices.DeleteFunc(after.Record.StillIn, func(guest engine.SeatID) bool { return guest == victim })
	r := &round{shown: stagedView(game, Breakfast), after: after}
	r.emptyChair(story.Line{}, victim)
	return r.beats[0]
}

func turnedSlate(game *castle.Game) *Beat {
	guests := drawGuests(game)
	view := stagedView(game, castle.Voting)
	r := &round{shown: view, after: view}
	r.slate([]Slate{{Voter: guests[0], Named: guests[1]}}, len(guests))
	return r.beats[0]
}
