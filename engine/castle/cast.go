package castle

import (
	"strings"

	"stiny/engine"
)

// Trade is what a guest does for a living, and Temperament how they carry themselves.
type (
	Trade       string
	Temperament string
)

// The temperaments.
const (
	Careful  Temperament = "careful"
	Blunt    Temperament = "blunt"
	Trusting Temperament = "trusting"
	Charming Temperament = "charming"
	Hasty    Temperament = "hasty"
)

// Guest is one of the ten, all of them fiction.
type Guest struct {
	ID          engine.SeatID
	Name        string
	Woman       bool
	Trade       Trade
	Temperament Temperament
}

// Guests lists them as they sit at the table.
var Guests = []Guest{
	{ID: "anastazie", Name: "Anastázie", Woman: true, Trade: "archivist", Temperament: Careful},
	{ID: "marek", Name: "Marek", Trade: "blacksmith", Temperament: Blunt},
	{ID: "petr", Name: "Petr", Trade: "innkeeper", Temperament: Trusting},
	{ID: "domi", Name: "Domi", Woman: true, Trade: "actress", Temperament: Charming},
	{ID: "lukas", Name: "Lukáš", Trade: "student", Temperament: Hasty},
	{ID: "may", Name: "Mây", Woman: true, Trade: "physician", Temperament: Charming},
	{ID: "tomas", Name: "Tomáš", Trade: "notary", Temperament: Careful},
	{ID: "klara", Name: "Klára", Woman: true, Trade: "cartographer", Temperament: Blunt},
	{ID: "barnabas", Name: "Barnabáš", Trade: "merchant", Temperament: Trusting},
	{ID: "zofie", Name: "Žofie", Woman: true, Trade: "herbalist", Temperament: Hasty},
}

// The lord leads the ceremonies, and his servant keeps the gate. Neither plays.
var (
	Aurelian = engine.Seat{ID: "aurelian", Name: "Aurelián"}
	Bruno    = engine.Seat{ID: "bruno", Name: "Bruno"}
)

// Cast lists the guests with no roles.
func Cast() []engine.Seat {
	var seats []engine.Seat
	for _, guest := range Guests {
		seats = append(seats, engine.Seat{ID: guest.ID, Name: guest.Name})
	}
	return seats
}

// GuestOf finds a guest by id or by name, in any letter case. The id is empty if there is none.
func GuestOf[Name ~string](name Name) Guest {
	// Nearly every name is an exact id, which is far quicker to compare.
	for _, guest := range Guests {
		if guest.ID == engine.SeatID(name) {
			return guest
		}
	}
	for _, guest := range Guests {
		if strings.EqualFold(string(guest.ID), string(name)) || strings.EqualFold(guest.Name, string(name)) {
			return guest
		}
	}
	return Guest{}
}
