package adviser

import (
	"slices"

	"stiny/ai/agent"
	"stiny/engine/shadows"
)

var levelTemplates = agent.MustParseTemplates[shadows.Rules](files, "prompts/levels")

// ruleOfLevels is empty unless the seat, or an opponent whom it knows of, is off the ground. It stands in
// the observation because the system message must stay as stored runs have it.
func (a firstAdviser) ruleOfLevels() string {
	isOffGround := func(opponent shadows.Opponent) bool {
		return opponent.LastSeen != nil && opponent.LastSeen.Storey != ""
	}
	isSelfOffGround := a.You.Where != nil && a.You.Where.Storey != ""
	if !isSelfOffGround && !slices.ContainsFunc(a.Opponents, isOffGround) {
		return ""
	}
	return levelTemplates.MustWrite(a.observation.Language, a.Rules)
}
