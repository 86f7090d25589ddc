package castle

import "stiny/engine"

// Rumour is a false claim, from the first who stated it to all who took it up.
type Rumour struct {
	engine.Contradiction
	Tellings []Telling
}

// Telling is one player's stating a rumour.
type Telling struct {
	Turn, Day int
	Who       engine.SeatID
	// SentBack is true for a reply that got a second thought.
	SentBack bool
	// From is the last whom they had heard it from, if anyone.
	From engine.SeatID
}

// Origin is the first who stood by it. It is nobody if every telling was taken back.
func (r Rumour) Origin() engine.SeatID {
	for _, telling := range r.Tellings {
		if !telling.SentBack {
			return telling.Who
		}
	}
	return ""
}

// Reach counts those who held it after hearing it from another.
func (r Rumour) Reach() int {
	origin := r.Origin()
	takers := map[engine.SeatID]bool{}
	for _, telling := range r.Tellings {
		if telling.From != "" && !telling.SentBack && telling.Who != origin {
			takers[telling.Who] = true
		}
	}
	return len(takers)
}

// Trail has one telling for each player: the first that stood, or else the first that was taken back.
func (r Rumour) Trail() []Telling {
	stoodByIt := map[engine.SeatID]bool{}
	for _, telling := range r.Tellings {
		if !telling.SentBack {
			stoodByIt[telling.Who] = true
		}
	}
	var trail []Telling
	listed := map[engine.SeatID]bool{}
	for _, telling := range r.Tellings {
		if listed[telling.Who] || telling.SentBack && stoodByIt[telling.Who] {
			continue
		}
		listed[telling.Who] = true
		trail = append(trail, telling)
	}
	return trail
}

// Rumours picks the false claims about the record, and of each who stated it.
func Rumours(claims []FalseClaim) []Rumour {
	var rumours []Rumour
	for _, claim := range claims {
		if claim.Belief.Kind != "" {
			contradiction := engine.Contradiction{Belief: claim.Belief, Known: claim.Known}
			rumours = append(rumours, Rumour{Contradiction: contradiction, Tellings: claim.Tellings()})
		}
	}
	return rumours
}

// Tellings has the steps in which a guest stated the claim.
func (c FalseClaim) Tellings() []Telling {
	var tellings []Telling
	for _, step := range c.Steps {
		if step.Did != SaidIt && step.Did != ReliedOnIt && step.Did != TookItBack {
			continue
		}
		tellings = append(tellings, Telling{
			Turn:     step.Turn,
			Day:      step.Day,
			Who:      step.Who,
			SentBack: step.Did == TookItBack,
			From:     step.From,
		})
	}
	return tellings
}
