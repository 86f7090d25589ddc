package shadows

import "stiny/engine"

// Descriptor is the pursuit's entry in the list of games.
var Descriptor = engine.Descriptor{
	ID:        ID,
	Teams:     [2]engine.Team{Detectives, Shadows},
	OnMap:     true,
	Revisions: [][]engine.Rules{{FirstNight(), Classic()}, {SecondNight(), Classic()}, {Night(), Classic()}},
	Cast:      Cast,
	Deal:      deal,
	StartOf:   startOf,
	Measure:   Measure,
	Facts: []engine.Fact{
		Moved{}, Arrived{}, Failed{}, Sighted{}, Arrested{}, ReleaseSet{}, Released{}, SealTaken{}, SealDelivered{},
		SealReturned{}, ExitClosing{}, TrailLaid{}, ClueGiven{}, Pinpointed{}, Found{}, TokenEarned{}, Acted{},
		SealsLaid{}, Seized{}, PactChanged{}, SealMoved{}, CacheSeen{}, Noticed{}, Diverted{},
		Heard{}, FootstepsHeard{}, Shown{}, FirstContact{}, Sprinted{}, Witnessed{}, Testified{}, SealMarked{}, Hid{}, Searched{},
		SealPassed{}, Climbed{},
	},
}

func deal(setup engine.Setup) (engine.Game, error) {
	opening, err := DecodeOpening(setup.Opening)
	if err != nil {
		return nil, err
	}
	return New(Setup{
		District: setup.District,
		Rules:    setup.Rules.(Rules),
		Seed:     setup.Seed,
		Swap:     setup.Swap,
		Language: setup.Language,
		Opening:  opening,
	})
}

// Start is the index of the district's start that the seed chose.
func (g *Game) Start() int { return g.State.Start }

// Game names the pursuit.
func (*View) Game() engine.GameID { return ID }

// Show wraps [Game.View].
func (g *Game) Show(viewer engine.SeatID, decided bool) engine.View {
	view := g.View(viewer)
	if decided {
		view.Choice = nil
	}
	return g.wrap(view)
}

// ShowSides has what each team knows.
func (g *Game) ShowSides() map[engine.Team]engine.View {
	return map[engine.Team]engine.View{
		Detectives: g.wrap(g.TeamView(Detectives)),
		Shadows:    g.wrap(g.TeamView(Shadows)),
	}
}

func (g *Game) wrap(view *View) engine.View {
	return engine.View{Standpoint: view.Standpoint, Cast: g.Seats(), Deciding: view.Choice != nil, Own: view}
}
