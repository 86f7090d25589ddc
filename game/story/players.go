package story

import (
	"maps"
	"net/url"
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
	// FromTurn is set if another had the seat before it, in the turns that the run repeats.
	FromTurn int `json:"from_turn,omitempty"`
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
		for _, stint := range run.Protocol.EarlierPlayers {
			if stint.ID == entrant.ID {
				player.FromTurn = stint.LastTurn + 1
			}
		}
		for _, version := range repeatedVersions(run.Protocol, entrant.Player) {
			player.noteVersion(version.Model, version.Version)
		}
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
		p.noteVersion(call.Model, call.ModelVersion)
	}
}

func (p *Player) noteVersion(model engine.ModelID, version string) {
	isOther := model.IsOtherThan(version)
	// An outside agent's version is the name of its client, which may well have "mcp" in it.
	if p.Kind == Outside {
		isOther = version != ""
	}
	if isOther && !slices.Contains(p.AnsweredAs, version) {
		p.AnsweredAs = append(p.AnsweredAs, version)
	}
}

// Since is a note such as "from turn 12". It is empty for one who had the seat from the start.
func (p Player) Since() string {
	if p.FromTurn == 0 {
		return ""
	}
	return Blanks{"turn": strconv.Itoa(p.FromTurn)}.Say("player.since")
}

// NameOfPlayer leaves out the options.
func NameOfPlayer(player string) string {
	name, _, _ := strings.Cut(player, "?")
	return name
}

// kindOfPlayer goes by the name alone, since a stranger's run may have options that this version would refuse.
func kindOfPlayer(player string) PlayerKind {
	provider, _, _ := strings.Cut(NameOfPlayer(player), ":")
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

// PlayerInWords says what a player is, such as "the built-in bot planner". It has a bot's options, and those of a model that tell it
// from a namesake among the others.
func PlayerInWords(player string, others ...record.Entrant) string {
	kind := kindOfPlayer(player)
	words := Blanks{"name": strings.TrimPrefix(NameOfPlayer(player), "bot:")}.Say(locale.Of("player", kind))
	options := optionsOf(player)
	var told []string
	for _, option := range slices.Sorted(maps.Keys(options)) {
		differs := func(other record.Entrant) bool {
			return NameOfPlayer(other.Player) == NameOfPlayer(player) && optionsOf(other.Player).Get(option) != options.Get(option)
		}
		if kind == Bot || slices.ContainsFunc(others, differs) {
			told = append(told, Blanks{"option": option, "value": options.Get(option)}.Say("player.option"))
		}
	}
	if len(told) == 0 {
		return words
	}
	return Blanks{"player": words, "options": List(told)}.Say("player.with_options")
}

// optionsOf passes over those that are malformed.
func optionsOf(player string) url.Values {
	_, query, _ := strings.Cut(player, "?")
	options, _ := url.ParseQuery(query)
	return options
}
