package record

import (
	"fmt"
	"slices"
	"strings"

	"stiny/engine"
)

// outsidePlayer is how a protocol names an outside agent, and how its calls name their model.
const outsidePlayer = "mcp"

// server is the player's name without its options, such as gemini:MODEL.
func (e Entrant) server() string {
	name, _, _ := strings.Cut(e.Player, "?")
	return name
}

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
	for _, option := range e.options() {
		if !strings.HasPrefix(option, "prompt=") && !slices.Contains(other.options(), option) {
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
	i := slices.IndexFunc(p.Players, func(e Entrant) bool { return e.ID == seat })
	if i < 0 {
		return Entrant{}
	}
	return p.Players[i]
}

// SetPrice notes the tariff of an entrant's model. It is kept by the model's name, or with its provider's
// too if another provider has that name at another price.
func (t *Terms) SetPrice(e Entrant, tariff engine.Tariff) {
	key := e.model()
	if other, taken := t.Prices[key]; taken && !slices.Equal(other, tariff) {
		key = engine.ModelID(e.server())
	}
	t.Prices[key] = tariff
}

func (t *Terms) price(e Entrant, model engine.ModelID) engine.Tariff {
	if tariff, own := t.Prices[engine.ModelID(e.server())]; own {
		return tariff
	}
	return t.Prices[model]
}

// checkPlayer requires that an answer came from whom the protocol names for its seat.
func (p *replay) checkPlayer(e Entry) error {
	entrant := p.Protocol.Entrant(e.Seat)
	disagree := func(found string) error {
		return fmt.Errorf("%s says that %s was played by %s, but %s", protocolFile, e.Seat, entrant.Player, found)
	}
	for _, call := range e.Calls {
		if call.Model != entrant.model() {
			return disagree(fmt.Sprintf("its calls went to %s", call.Model))
		}
	}
	if e.Player != "" && !entrant.agreesWith(Entrant{Player: e.Player}) {
		return disagree("its calls were made as " + e.Player)
	}
	if entrant.model() != "" && e.Decision != nil && len(e.Calls) == 0 && !p.needsNoCall(e) {
		return disagree("it decided with no call")
	}
	return nil
}

// needsNoCall reports whether a model's seat may have reached a decision without asking.
func (p *replay) needsNoCall(e Entry) bool {
	repeated := p.Protocol.Origin != nil && e.Turn <= p.Protocol.Origin.Turns
	takenOver := slices.ContainsFunc(p.Takeovers, func(t Takeover) bool { return t.Seat == e.Seat })
	_, bought := p.bought[e.Seat]
	return e.Decision.Thought.Routine || repeated || takenOver || bought
}

func (p *Protocol) seatList() []engine.Seat {
	var seats []engine.Seat
	for _, entrant := range p.Players {
		seats = append(seats, entrant.Seat)
	}
	return seats
}
