package story

import (
	"slices"
	"strconv"
	"strings"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/locale"
)

// PlayerKind is what really played a seat.
type PlayerKind string

// The kinds of players.
const (
	Model   PlayerKind = "model"
	Bot     PlayerKind = "bot"
	Human   PlayerKind = "human"
	Outside PlayerKind = "outside_agent"
)

// Player is who played a seat, and what that cost.
type Player struct {
	engine.Seat
	// Player is written as on the command line.
	Player string     `json:"player"`
	Kind   PlayerKind `json:"kind"`
	// AnsweredAs has the versions that a server gave for the model, where those do not bear its name.
	AnsweredAs []string     `json:"answered_as,omitempty"`
	Calls      int          `json:"calls"`
	Cost       engine.Money `json:"cost_usd"`
}

// PlayersOf lists those whom a run's protocol seats. [Handovers] tells of any others.
func PlayersOf(run record.Transcript) []Player {
	var players []Player
	for _, entrant := range run.Protocol.Players {
		player := Player{Seat: entrant.Seat, Player: entrant.Player, Kind: kindOfPlayer(entrant.Player)}
		for _, answer := range run.Answers {
			if answer.Seat == entrant.ID {
				player.count(answer.Calls)
			}
		}
		players = append(players, player)
	}
	return players
}

func (p *Player) count(calls []engine.Call) {
	for _, call := range calls {
		p.Calls++
		p.Cost += call.Cost
		model := strings.ToLower(string(call.Model))
		version := strings.ToLower(call.ModelVersion)
		isNamesake := strings.Contains(version, model) || strings.Contains(model, version)
		// An outside agent's version is the name of its client, which may well have "mcp" in it.
		if p.Kind == Outside {
			isNamesake = version == ""
		}
		if !isNamesake && !slices.Contains(p.AnsweredAs, call.ModelVersion) {
			p.AnsweredAs = append(p.AnsweredAs, call.ModelVersion)
		}
	}
}

// kindOfPlayer goes by the name alone, since a stranger's run may have options that this version would refuse.
func kindOfPlayer(player string) PlayerKind {
	name, _, _ := strings.Cut(player, "?")
	provider, _, _ := strings.Cut(name, ":")
	switch provider {
	case "bot":
		return Bot
	case record.HumanPlayer:
		return Human
	case "mcp":
		return Outside
	}
	return Model
}

// PlayerInWords says what a player is, such as "the built-in bot planner".
func PlayerInWords(player string) string {
	return Blanks{"name": strings.TrimPrefix(player, "bot:")}.Say(locale.Of("player", kindOfPlayer(player)))
}

// Handovers has a sentence for each way in which the seats were not played throughout by [PlayersOf].
func Handovers(run record.Transcript) []string {
	var sentences []string
	if origin := run.Protocol.Origin; origin != nil && origin.Turns > 0 {
		sentences = append(sentences, Blanks{"run": origin.Run}.Count("player.origin", origin.Turns))
	}
	sentences = append(sentences, earlierPlayers(run.Protocol.EarlierPlayers)...)
	for _, takeover := range run.Takeovers {
		blanks := Blanks{
			"turn":     strconv.Itoa(takeover.Turn),
			"who":      run.Protocol.Entrant(takeover.Seat).Name,
			"stand_in": PlayerInWords(takeover.StandIn),
		}
		switch {
		case takeover.Seat == "":
			sentences = append(sentences, blanks.Say("player.handed_back"))
		case takeover.SawEverything:
			sentences = append(sentences, blanks.Say("player.spectator_took_over"))
		default:
			sentences = append(sentences, blanks.Say("player.took_over"))
		}
		if takeover.StandIn != "" {
			sentences = append(sentences, blanks.Say("player.stand_in"))
		}
	}
	return sentences
}

// earlierPlayers has a sentence for each player who gave up seats in one turn.
func earlierPlayers(stints []record.Stint) []string {
	var sentences []string
	for _, stint := range stints {
		var names []string
		for _, other := range stints {
			if other.Player == stint.Player && other.LastTurn == stint.LastTurn {
				names = append(names, other.Name)
			}
		}
		blanks := Blanks{"turn": strconv.Itoa(stint.LastTurn), "names": List(names), "player": PlayerInWords(stint.Player)}
		if sentence := blanks.Count("player.earlier", len(names)); !slices.Contains(sentences, sentence) {
			sentences = append(sentences, sentence)
		}
	}
	return sentences
}
