package castle

import (
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game"
	"stiny/game/locale"
)

// introduce gives a guest's trade and temperament, or the place of one of the household.
func introduce(person engine.Seat) game.Introduction {
	introduction := game.Introduction{Character: locale.Name("character", person.ID), Greeting: locale.Name("greeting", person.ID)}
	guest := castle.GuestOf(person.ID)
	if guest.ID == "" {
		introduction.Role = locale.Name("household", person.ID)
		introduction.Note = locale.Text("household.onlooker")
	} else {
		introduction.Role = locale.Trade(guest.Trade, guest.Woman) + " · " + locale.Name("temperament", guest.Temperament)
	}
	return introduction
}
