package castle

import (
	"slices"

	"stiny/engine"
)

// Personas lists the guests for code that does not know the castle.
func (r Rules) Personas() []engine.Persona {
	var personas []engine.Persona
	for _, guest := range r.Guests.List() {
		personas = append(personas, engine.Persona{
			Seat:        guest.ID,
			Name:        guest.Name,
			Woman:       guest.Woman,
			Trade:       string(guest.Trade),
			Temperament: string(guest.Temperament),
		})
	}
	return personas
}

// WithPersonas leaves the company at zero if they are the usual guests, so that equal matches are stored alike.
func (r Rules) WithPersonas(personas []engine.Persona) engine.PeopledRules {
	for i, persona := range personas {
		r.Guests[i] = Guest{
			ID:          persona.Seat,
			Name:        persona.Name,
			Woman:       persona.Woman,
			Trade:       Trade(persona.Trade),
			Temperament: Temperament(persona.Temperament),
		}
	}
	if slices.Equal(r.Guests[:], Guests) {
		r.Guests = Company{}
	}
	return r
}

// Temperaments lists them for code that does not know the castle.
func (Rules) Temperaments() []string {
	var names []string
	for _, temperament := range Temperaments {
		names = append(names, string(temperament))
	}
	return names
}

// IsOfOtherSex is true if the company has a woman in what is usually a man's seat, or the reverse.
func (c *Company) IsOfOtherSex(seat engine.SeatID) bool {
	chair := ChairOf(seat)
	return chair >= 0 && c.List()[chair].Woman != Guests[chair].Woman
}
