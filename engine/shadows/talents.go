package shadows

import "stiny/engine/district"

// Talent is what one of a team's three posts does better than the others, whoever fills it.
type Talent string

// The talents.
const (
	// Tracker asks witnesses from afar.
	Tracker Talent = "tracker"
	// Runner covers more ground.
	Runner Talent = "runner"
	// Lookout tells by ear who a Shadow is, and where.
	Lookout Talent = "lookout"
	// Courier is slowed less by a seal.
	Courier Talent = "courier"
	// Cat climbs across a block.
	Cat Talent = "cat"
	// Mimic passes for anyone: is recognised only from near by, and by no witness or lookout.
	Mimic Talent = "mimic"
)

// Talents has that of each post, in the order of the [Cast].
var Talents = []Talent{Tracker, Runner, Lookout, Courier, Cat, Mimic}

// TalentOf takes an index into the [Cast]. It is empty if the rules have switched that post's talent off.
func (r Rules) TalentOf(post int) Talent {
	talent := Talents[post]
	if *r.numberOf(talent) == 0 {
		return ""
	}
	return talent
}

// WithoutTalent returns the rules with a talent switched off.
func (r Rules) WithoutTalent(talent Talent) Rules {
	*r.numberOf(talent) = 0
	return r
}

// numberOf is the one that switches a talent off at 0.
func (r *Rules) numberOf(talent Talent) *district.Length {
	switch talent {
	case Tracker:
		return &r.TrackerReach
	case Runner:
		return &r.RunnerBonus
	case Lookout:
		return &r.LookoutEarshot
	case Courier:
		return &r.CourierRelief
	case Cat:
		return &r.ClimbReach
	}
	return &r.MimicSight
}

// Powers is what everyone knows of a character, whichever team they are of.
type Powers struct {
	Talent Talent `json:"talent,omitempty"`
	// Sprints is the character's tokens. It is 0 unless those are public.
	Sprints int `json:"sprints_left,omitempty"`
	Climbs  int `json:"climbs_left,omitempty"`
}

func (g *Game) powersOf(c *Character) Powers {
	powers := Powers{Talent: c.Talent}
	if g.Rules.PublicTokens {
		powers.Sprints = c.Tokens
	}
	if c.Talent == Cat {
		powers.Climbs = g.Rules.Climbs - c.ClimbsUsed
	}
	return powers
}
