package engine

// SeatID names a character, such as "ada".
type SeatID string

// Team is a side that can win, such as "detectives".
type Team string

// Seat is one character in a match. A game may keep Team secret from the other
// seats, so a Seat is for records and spectators, never for an opponent.
type Seat struct {
	ID   SeatID `json:"id"`
	Name string `json:"name"`
	Team Team   `json:"team"`
}
