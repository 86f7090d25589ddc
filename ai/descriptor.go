// Package ai is the contract between a game and the players that are not human. Each game
// fills in one [Descriptor], and package games lists them.
package ai

import (
	"slices"

	"stiny/ai/agent"
	"stiny/ai/bot"
	"stiny/ai/research"
	"stiny/engine"
	"stiny/engine/fault"
)

// Descriptor is how bots and models play one game.
type Descriptor struct {
	Game engine.GameID

	// Bots lists those that play it, in the order that they are offered in. Every game has a [bot.Planner].
	Bots []bot.Kind
	// BotsRevision goes up whenever one of them would decide differently.
	BotsRevision engine.Revision
	// DecisionWork, if set, is how many memories take the planner as long to read as all the rest of a decision takes.
	// Package chances counts its effort by it.
	DecisionWork int
	// IsTelling, if set, is false of the positions that need no point on the graph of chances, as little can have changed.
	IsTelling func(engine.Game) bool
	// SettledFor, if set, names the team that will win an unfinished game whatever anyone does, or none.
	SettledFor func(engine.Game) engine.Team

	// Prompts has each revision of them, the oldest first. A released revision never changes, so that a
	// resumed run gets the observation and the schema that belong to its system message.
	Prompts []agent.Prompts
	// MemoryTokens is about what the past adds to a first prompt, and UsualLength is the percentage of the
	// longest match that a usual one lasts. Estimates of cost use both.
	MemoryTokens int64
	UsualLength  int
	// MoreMemoryTokens, if set, is what some rules add to MemoryTokens.
	MoreMemoryTokens func(engine.Rules) int64

	// ReplySchema, if set, is a JSON schema that describes every part of any turn's reply, for an outside agent's tool.
	ReplySchema string
	// Keywords have a meaning of their own in a reply, so a user may not give one to a character as a name.
	Keywords []string

	// Account, if set, says in plain English how a finished match ended. It may tell what was secret until then.
	Account func(engine.Game) string

	// Labelling, if set, lets a judge read the messages of a finished match.
	Labelling *Labelling

	// WithResearch, if set, returns a player whose research goes to Wikipedia.
	WithResearch func(engine.Player, *research.Wikipedia) engine.Player
	// ResearchRules, if set, returns the rules that a new match is dealt with when its research is live.
	ResearchRules func(engine.Setup) engine.Rules
}

// Labelling is what a judge is told of a game.
type Labelling struct {
	// Instructions is the system message, which explains the Kinds of claims.
	Instructions string
	Kinds        []engine.SignalKind
	// Tidy keeps each of a message's claims once, if it is one of the game's.
	Tidy func(engine.Rules, []engine.Belief) []engine.Belief
}

// MemoryTokensUnder is about what the past adds to a first prompt under some rules.
func (d Descriptor) MemoryTokensUnder(rules engine.Rules) int64 {
	if d.MoreMemoryTokens == nil {
		return d.MemoryTokens
	}
	return d.MemoryTokens + d.MoreMemoryTokens(rules)
}

// Planner is the game's best bot.
func (d Descriptor) Planner() bot.Kind {
	i := slices.IndexFunc(d.Bots, func(kind bot.Kind) bool { return kind.Name == bot.Planner })
	return d.Bots[i]
}

// PromptsRevision is the one that a new match gets.
func (d Descriptor) PromptsRevision() engine.Revision { return engine.Revision(len(d.Prompts)) }

// LatestPrompts are those that a new match gets.
func (d Descriptor) LatestPrompts() agent.Prompts { return d.Prompts[len(d.Prompts)-1] }

// PromptsAt returns the revision that a run or a tournament names.
func (d Descriptor) PromptsAt(revision engine.Revision) (agent.Prompts, error) {
	if revision > d.PromptsRevision() {
		const newer = "it has revision %d of the prompts, and this version has only revision %d; update stiny"
		return nil, fault.New(newer, revision, d.PromptsRevision())
	}
	return d.Prompts[revision.OrFirst()-1], nil
}
