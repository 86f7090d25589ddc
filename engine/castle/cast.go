package castle

import (
	"slices"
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
	{"anastazie", "Anastázie", true, "archivist", Careful}, {"marek", "Marek", false, "blacksmith", Blunt},
	{"petr", "Petr", false, "innkeeper", Trusting}, {"domi", "Domi", true, "actress", Charming},
	{"lukas", "Lukáš", false, "student", Hasty}, {"may", "Mây", true, "physician", Charming},
	{"tomas", "Tomáš", false, "notary", Careful}, {"klara", "Klára", true, "cartographer", Blunt},
	{"barnabas", "Barnabáš", false, "merchant", Trusting}, {"zofie", "Žofie", true, "herbalist", Hasty},
}

// The lord leads the ceremonies, and his servant keeps the gate. Neither plays.
var (
	Aurelian = engine.Seat{ID: "aurelian", Name: "Aurelián"}
	Bruno    = engine.Seat{ID: "bruno", Name: "Bruno"}
)

// Cast lists the guests with no roles.
func Cast() (seats []engine.Seat) {
	for _, g := range Guests {
		seats = append(seats, engine.Seat{ID: g.ID, Name: g.Name})
	}
	return seats
}

// GuestOf finds a guest by id or by name, in any letter case. The id is empty if there is none.
func GuestOf[Name ~string](name Name) Guest {
	i := slices.IndexFunc(Guests, func(g Guest) bool { return g.ID == engine.SeatID(name) })
	if i < 0 {
		i = slices.IndexFunc(Guests, func(g Guest) bool {
			return strings.EqualFold(string(g.ID), string(name)) || strings.EqualFold(g.Name, string(name))
		})
	}
	if i < 0 {
		return Guest{}
	}
	return Guests[i]
}
