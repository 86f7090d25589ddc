// Package tag is how the tiny game that exists only in tests is shown. It has words, and no screen or scenes.
package tag

import (
	"embed"

	"stiny/engine"
	rules "stiny/engine/tag"
	"stiny/game"
	"stiny/game/locale"
	"stiny/game/story"
)

//go:embed *.toml
var words embed.FS

func init() { locale.Include(words) }

// Descriptor is the game's entry in the list of games.
var Descriptor = game.Descriptor{
	Game:      rules.ID,
	Narration: story.Narration{Event: narrate},
}

func narrate(n story.Narrator, fact engine.Fact) (text string, headline bool) {
	switch fact := fact.(type) {
	case rules.Spotted:
		return locale.Fill("tag.spotted", locale.Args{Who: n.Name(fact.Who), Place: n.Target(engine.Target(fact.Area))}), false
	case rules.Tagged:
		return locale.Fill("tag.tagged", locale.Args{Who: n.Name(fact.By)}), true
	}
	return "", false
}
