package castle

import "stiny/engine"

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

// Temperaments lists them.
var Temperaments = []Temperament{Careful, Blunt, Trusting, Charming, Hasty}

// Guest is one of the ten, all of them fiction.
type Guest struct {
	ID          engine.SeatID `json:"id"`
	Name        string        `json:"name"`
	Woman       bool          `json:"woman"`
	Trade       Trade         `json:"trade"`
	Temperament Temperament   `json:"temperament"`
}

// Guests lists them as they sit at the table. A match may call them otherwise: see [Company].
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
func Cast() []engine.Seat { return new(Company).Cast() }

// GuestOf finds one of [Guests] by id or by name, in any letter case. The id is empty if there is none.
func GuestOf[Name ~string](name Name) Guest { return findGuest(Guests, string(name)) }

// ChairOf is a guest's place at the table, from 0. It is -1 for anyone else.
func ChairOf(seat engine.SeatID) int {
	for chair := range Guests {
		if Guests[chair].ID == seat {
			return chair
		}
	}
	return -1
}
