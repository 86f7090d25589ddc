package narration

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"stiny/ai/castle/phrase"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/locale"
)

// ceremony is what the lord says as a phase begins.
func (n narrator) ceremony(began castle.Began) string {
	id := locale.Of("ceremony", began.Phase)
	switch {
	case began.Phase == castle.FreeTime && began.Day == 1:
		id = "ceremony.welcome"
	case began.Mission != "":
		id = locale.Of("ceremony", began.Mission)
	case began.Phase == castle.RoundTable && began.Day == n.rules.Days && n.rules.BlindFinale:
		id = "ceremony.blind_table"
	case began.Phase == castle.Fire && n.rules.BlindFinale:
		id = "ceremony.blind_fire"
	case began.Phase == castle.Answers && len(began.Called) == 1:
		id = "ceremony.answer"
	}
	text := n.say(variant(id, began.Day), about{words: phrase.Words{"called": n.names(began.Called, phrase.Calling)}})
	if began.Mission != "" && n.rules.WorksInPairs() {
		return paragraph(text, locale.Text(variant("ceremony.watch", began.Day)))
	}
	return text
}

// departure tells a role only if the rules revealed it.
func (n narrator) departure(left castle.Left) string {
	id := locale.Of("told", "banished_"+left.Role)
	switch {
	case left.How == castle.ByMurder:
		id = "told.murdered"
	case left.Role == "":
		id = "told.banished_unknown"
	}
	// Guests leave in so many different orders that the chair varies these lines better than the day alone.
	turn := dayOf(left, n.Memories) + max(castle.ChairOf(left.Who), 0)
	text := n.say(variant(id, turn), about{who: left.Who})
	if left.ByLot {
		return paragraph(locale.Text("told.by_lot"), text)
	}
	return text
}

func (n narrator) vote(voted castle.Voted) string {
	text := n.say("told.votes", about{words: phrase.Words{"tally": n.tally(voted.Ballot)}})
	if len(voted.Tied) == 0 {
		return text
	}
	return paragraph(text, n.say("told.tied", about{words: phrase.Words{"names": n.names(voted.Tied, "")}}))
}

// tally lists those who were named, by whom, the most named first.
func (n narrator) tally(ballot castle.Ballot) string {
	votersFor := map[engine.SeatID][]string{}
	var named []engine.SeatID
	for _, guest := range n.company.List() {
		choice, voted := ballot.Votes[guest.ID]
		if !voted {
			continue
		}
		if len(votersFor[choice]) == 0 {
			named = append(named, choice)
		}
		votersFor[choice] = append(votersFor[choice], guest.Name)
	}
	if len(named) == 0 {
		return locale.Text("castle.nobody")
	}
	slices.SortStableFunc(named, func(a, b engine.SeatID) int { return len(votersFor[b]) - len(votersFor[a]) })
	var parts []string
	for _, seat := range named {
		voters := votersFor[seat]
		parts = append(parts, fmt.Sprintf("%s %d (%s)", n.guest(seat).Name, len(voters), strings.Join(voters, ", ")))
	}
	return strings.Join(parts, "; ")
}

func (n narrator) pouches(voted castle.FireVoted) string {
	switch {
	case len(voted.Again) == 0:
		return locale.Text("told.all_end")
	case len(voted.End) == 0:
		return locale.Text("told.all_again")
	}
	return n.say("told.pouches", about{words: phrase.Words{"end": n.names(voted.End, ""), "again": n.names(voted.Again, "")}})
}

func (n narrator) unveiling(unveiled castle.Unveiled) string {
	words := phrase.Words{
		"traitors": n.names(unveiled.Traitors, ""),
		"winners":  n.names(unveiled.Winners, ""),
		"gold":     strconv.Itoa(unveiled.Pot),
	}
	pot := locale.ID("told.pot_shared")
	if unveiled.Pot == 0 {
		pot = "told.pot_empty"
	} else if len(unveiled.Winners) == 1 {
		pot = "told.pot_taken"
	}
	return paragraph(n.say("told.unveiled", about{words: words}), n.say(pot, about{words: words}))
}
