package story

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/locale"
)

// WhoPlayed says who decided which turns for each team, and what their servers answered as.
func WhoPlayed(run record.Transcript) string {
	return strings.Join(slices.Concat(lineUps(run), takeovers(run)), " ")
}

// Handovers has a sentence for each way in which the seats were not played throughout by [PlayersOf].
func Handovers(run record.Transcript) []string {
	if repeatedTurns(run.Protocol) == 0 {
		return takeovers(run)
	}
	return slices.Concat(lineUps(run), takeovers(run))
}

// HasModel reports whether one had a seat in any turn.
func HasModel(protocol record.Protocol) bool { return hasKind(protocol.Entrants(), Model) }

func hasKind(entrants []record.Entrant, kind PlayerKind) bool {
	return slices.ContainsFunc(entrants, func(entrant record.Entrant) bool { return kindOfPlayer(entrant.Player) == kind })
}

// lineUps is all of [WhoPlayed] but a human's changes of seat.
func lineUps(run record.Transcript) []string {
	var sentences []string
	if turns := repeatedTurns(run.Protocol); turns > 0 {
		sentences = append(sentences, Blanks{"run": run.Protocol.Origin.Run}.Count("player.origin", turns))
	}
	sentences = append(sentences, periods(run.Protocol)...)
	sentences = append(sentences, WhoAnswered(aliasesOf(run))...)
	return append(sentences, unknownVersions(run.Protocol)...)
}

// periods has a sentence for each stretch of turns in which no seat changed its player.
func periods(protocol record.Protocol) []string {
	if len(protocol.Players) == 0 {
		return nil
	}
	everyone := protocol.Entrants()
	if len(protocol.EarlierPlayers) == 0 {
		return []string{Capitalised(lineUp(protocol.Players, everyone)) + "."}
	}
	lastTurns := map[int]bool{}
	for _, stint := range protocol.EarlierPlayers {
		lastTurns[stint.LastTurn] = true
	}
	var sentences []string
	first := 1
	for _, last := range slices.Sorted(maps.Keys(lastTurns)) {
		id := locale.ID("player.in_turns")
		if first == last {
			id = "player.in_turn"
		}
		blanks := Blanks{"first": strconv.Itoa(first), "last": strconv.Itoa(last), "line_up": lineUp(protocol.At(last).Players, everyone)}
		sentences = append(sentences, blanks.Say(id))
		first = last + 1
	}
	blanks := Blanks{"first": strconv.Itoa(first), "line_up": lineUp(protocol.Players, everyone)}
	return append(sentences, blanks.Say("player.from_turn"))
}

// lineUp is a clause for each team, or one if one player had every seat.
func lineUp(seated, everyone []record.Entrant) string {
	if groups := groupsOf(seated, everyone); len(groups) == 1 {
		return Blanks{"player": groups[0].words}.Say("player.played_all")
	}
	var teams []engine.Team
	var clauses []string
	for _, entrant := range seated {
		if slices.Contains(teams, entrant.Team) {
			continue
		}
		id := locale.ID("player.played_first")
		if len(teams) > 0 {
			id = "player.played_next"
		}
		teams = append(teams, entrant.Team)
		members := slices.DeleteFunc(slices.Clone(seated), func(other record.Entrant) bool { return other.Team != entrant.Team })
		clauses = append(clauses, Blanks{"team": TeamIn("team_whom", entrant.Team), "players": playersOf(members, everyone)}.Say(id))
	}
	return strings.Join(clauses, ", ")
}

// playersOf names the characters of each, where a team has several players.
func playersOf(members, everyone []record.Entrant) string {
	groups := groupsOf(members, everyone)
	if len(groups) == 1 {
		return groups[0].words
	}
	var parts []string
	for _, group := range groups {
		parts = append(parts, group.words+" ("+strings.Join(group.names, ", ")+")")
	}
	return List(parts)
}

// group is the characters of one player.
type group struct {
	words string
	names []string
}

func groupsOf(members, everyone []record.Entrant) []group {
	var groups []group
	for _, member := range members {
		words := PlayerInWords(member.Player, everyone...)
		at := slices.IndexFunc(groups, func(g group) bool { return g.words == words })
		if at < 0 {
			at = len(groups)
			groups = append(groups, group{words: words})
		}
		groups[at].names = append(groups[at].names, member.Name)
	}
	return groups
}

func takeovers(run record.Transcript) []string {
	var sentences []string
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

// repeatedTurns is how many the run has from another.
func repeatedTurns(protocol record.Protocol) int {
	if protocol.Origin == nil {
		return 0
	}
	return protocol.Origin.Turns
}

// repeatedEntrants lists who had a seat in those turns.
func repeatedEntrants(protocol record.Protocol) []record.Entrant {
	turns := repeatedTurns(protocol)
	if turns == 0 {
		return nil
	}
	protocol.Players = protocol.At(turns).Players
	return protocol.Entrants()
}
