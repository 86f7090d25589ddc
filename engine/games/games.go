// Package games knows both games, so that nothing else has to. A set-up goes in, and a
// dealt game comes out.
package games

import (
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// Setup is all that a match of either game is made from.
type Setup struct {
	Rules engine.Rules
	// District is used only by the pursuit.
	District *district.District
	Seed     engine.Seed
	Swap     bool
	Language engine.Language
}

// Deal starts the game that the rules are of.
func (s Setup) Deal() (engine.Game, error) {
	if rules, is := s.Rules.(castle.Rules); is {
		return castle.New(castle.Setup{Rules: rules, Seed: s.Seed, Swap: s.Swap, Language: s.Language})
	}
	return shadows.New(shadows.Setup{District: s.District, Rules: s.Rules.(shadows.Rules), Seed: s.Seed, Swap: s.Swap, Language: s.Language})
}

// Teams lists a game's two sides, those who hunt first.
func Teams(game engine.GameID) [2]engine.Team {
	if game == castle.ID {
		return [2]engine.Team{castle.Faithful, castle.Traitors}
	}
	return [2]engine.Team{shadows.Detectives, shadows.Shadows}
}

// Cast lists a game's seats as they are known before the deal: in the castle, with no team.
func Cast(game engine.GameID, swap bool) []engine.Seat {
	if game == castle.ID {
		return castle.Cast()
	}
	return shadows.Cast(swap)
}

// Named returns a game's rules as they come. Only the pursuit has more than one set.
func Named(game engine.GameID, name engine.RulesName) engine.Rules {
	if game == castle.ID {
		return castle.Standard()
	}
	return shadows.Named(name)
}
