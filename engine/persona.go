package engine

import "slices"

// Persona is who sits in a seat, in a game whose people a user may change.
type Persona struct {
	Seat        SeatID
	Name        string
	Woman       bool
	Trade       string
	Temperament string
}

// PeopledRules are rules that also say who the people are, so that a run stores them.
type PeopledRules interface {
	Rules
	// Personas lists them in the order of the cast. The caller may change the list.
	Personas() []Persona
	// WithPersonas returns the same rules with other people in the same seats. It leaves checking them to [Rules.Check].
	WithPersonas([]Persona) PeopledRules
	// Temperaments lists those that a persona may have.
	Temperaments() []string
}

// WithPeopleOf returns a set of rules with the people of another set of the same game.
func WithPeopleOf(rules, other Rules) Rules {
	peopled, hasPeople := rules.(PeopledRules)
	source, otherHasPeople := other.(PeopledRules)
	if !hasPeople || !otherHasPeople {
		return rules
	}
	return peopled.WithPersonas(source.Personas())
}

// CastUnder is [Descriptor.Cast] with the names that a set of rules gives the seats.
func (d Descriptor) CastUnder(rules Rules, swap bool) []Seat {
	peopled, hasPeople := rules.(PeopledRules)
	if !hasPeople {
		return d.Cast(swap)
	}
	cast := slices.Clone(d.Cast(swap))
	for i, persona := range peopled.Personas() {
		cast[i].Name = persona.Name
	}
	return cast
}
