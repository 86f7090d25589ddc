package record

import (
	"slices"
	"strings"

	"stiny/engine"
)

// HumanPlayer is how a protocol names the human.
const HumanPlayer = "human"

// outsidePlayer is how a protocol names an outside agent, and how its calls name their model.
const outsidePlayer = "mcp"

// Entrant is who plays a seat.
type Entrant struct {
	engine.Seat
	// Player is written as on the command line, with every setting spelled out.
	Player       string `json:"player"`
	SystemPrompt string `json:"system_prompt,omitempty"`
}

// server is the player's name without its options, such as gemini:MODEL.
func (e Entrant) server() string {
	name, _, _ := strings.Cut(e.Player, "?")
	return name
}

func (e Entrant) isBot() bool { return strings.HasPrefix(e.Player, "bot:") }

// model is what the entrant's calls are made to. It is empty for a bot and for the human.
func (e Entrant) model() engine.ModelID {
	provider, model, _ := strings.Cut(e.server(), ":")
	switch provider {
	case "bot", HumanPlayer:
		return ""
	case outsidePlayer:
		return outsidePlayer
	}
	return engine.ModelID(model)
}

// agreesWith reports whether another entrant has this one's server and each of its options. The path of a
// prompt file is no part of a player, since the protocol has the text.
func (e Entrant) agreesWith(other Entrant) bool {
	otherOptions := other.options()
	for _, option := range e.options() {
		if !strings.HasPrefix(option, "prompt=") && !slices.Contains(otherOptions, option) {
			return false
		}
	}
	return e.server() == other.server()
}

func (e Entrant) options() []string {
	_, query, _ := strings.Cut(e.Player, "?")
	return strings.FieldsFunc(query, func(r rune) bool { return r == '&' })
}

// Entrant returns who plays a seat, or the zero value if the game has no such seat.
func (p *Protocol) Entrant(seat engine.SeatID) Entrant {
	for _, entrant := range p.Players {
		if entrant.ID == seat {
			return entrant
		}
	}
	return Entrant{}
}

func (p *Protocol) hasSeat(seat engine.SeatID) bool {
	return p.Entrant(seat).ID != ""
}

func (p *Protocol) seatList() []engine.Seat {
	var seats []engine.Seat
	for _, entrant := range p.Players {
		seats = append(seats, entrant.Seat)
	}
	return seats
}
