package castle

import "stiny/engine"

// Descriptor is the castle's entry in the list of games.
var Descriptor = engine.Descriptor{
	ID:          ID,
	Teams:       [2]engine.Team{Faithful, Traitors},
	SecretTeams: true,
	Revisions:   [][]engine.Rules{{FirstStandard()}, {SecondStandard(), Classic()}, {Standard(), Classic()}},
	Cast:        func(bool) []engine.Seat { return Cast() },
	Deal:        deal,
	Measure:     Measure,
	Facts: []engine.Fact{
		Began{}, Walked{}, Whispered{}, Worked{}, CodeTried{}, MissionEnded{}, Voted{},
		Left{}, Suspected{}, Doomed{}, Spared{}, FireVoted{}, Unveiled{},
		Stated{}, Lodged{}, Prowled{}, Noticed{}, Watched{}, Spoiled{}, Reported{},
		Unanswered{}, PromiseBroken{}, Invented{}, Quizzed{},
	},
}

func deal(setup engine.Setup) (engine.Game, error) {
	return New(Setup{Rules: setup.Rules.(Rules), Seed: setup.Seed, Swap: setup.Swap, Language: setup.Language})
}

// Game names the castle.
func (*View) Game() engine.GameID { return ID }

// Show wraps [Game.View].
func (g *Game) Show(viewer engine.SeatID, decided bool) engine.View {
	view := g.View(viewer)
	if decided {
		view.Choice = nil
	}
	return wrap(view)
}

// ShowSides has only the side of the faithful, for a spectator who wants to guess along.
func (g *Game) ShowSides() map[engine.Team]engine.View {
	return map[engine.Team]engine.View{Faithful: wrap(g.Blind())}
}

func wrap(view *View) engine.View {
	return engine.View{Standpoint: view.Standpoint, Cast: view.Cast(), Deciding: view.Choice != nil, Own: view}
}
