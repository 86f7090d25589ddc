package brief

import (
	"maps"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/story"
)

// whoPlayed says it for each team, or once if one player had every seat.
func whoPlayed(players []story.Player) string {
	if len(players) == 0 {
		return ""
	}
	if groups := groupsOf(players, players); len(groups) == 1 {
		return story.Blanks{"player": groups[0].words}.Say("brief.played_all")
	}
	var teams []engine.Team
	var clauses []string
	for _, player := range players {
		if slices.Contains(teams, player.Team) {
			continue
		}
		id := locale.ID("brief.played_first")
		if len(teams) > 0 {
			id = "brief.played_next"
		}
		teams = append(teams, player.Team)
		blanks := story.Blanks{"team": teamIn("team_whom", player.Team), "players": playersOf(player.Team, players)}
		clauses = append(clauses, blanks.Say(id))
	}
	return story.Capitalised(strings.Join(clauses, ", ")) + "."
}

// playersOf names the characters of each, where a team has several players.
func playersOf(team engine.Team, everyone []story.Player) string {
	members := slices.DeleteFunc(slices.Clone(everyone), func(player story.Player) bool { return player.Team != team })
	groups := groupsOf(members, everyone)
	if len(groups) == 1 {
		return groups[0].words
	}
	var parts []string
	for _, group := range groups {
		parts = append(parts, group.words+" ("+strings.Join(group.names, ", ")+")")
	}
	return story.List(parts)
}

// group is the characters of one player.
type group struct {
	words string
	names []string
}

func groupsOf(members, everyone []story.Player) []group {
	var groups []group
	for _, member := range members {
		words := playerInWords(member, everyone)
		at := slices.IndexFunc(groups, func(g group) bool { return g.words == words })
		if at < 0 {
			at = len(groups)
			groups = append(groups, group{words: words})
		}
		groups[at].names = append(groups[at].names, member.Name)
	}
	return groups
}

// playerInWords leaves out a model's options, unless they are what tells it from another player.
func playerInWords(player story.Player, everyone []story.Player) string {
	isNamesake := func(other story.Player) bool { return other.Player != player.Player && nameOf(other) == nameOf(player) }
	if player.Kind == story.Bot || slices.ContainsFunc(everyone, isNamesake) {
		return story.PlayerInWords(player.Player)
	}
	return story.PlayerInWords(nameOf(player))
}

func nameOf(player story.Player) string {
	name, _, _ := strings.Cut(player.Player, "?")
	return name
}

// whoAnswered tells of the models whose servers gave them other names, as a script or a router does.
func whoAnswered(players []story.Player) string {
	models := map[string][]string{}
	for _, player := range players {
		versions := story.List(player.AnsweredAs)
		if player.Kind == story.Model && versions != "" && !slices.Contains(models[versions], nameOf(player)) {
			models[versions] = append(models[versions], nameOf(player))
		}
	}
	var told []string
	for _, versions := range slices.Sorted(maps.Keys(models)) {
		blanks := story.Blanks{"names": story.List(models[versions]), "versions": versions}
		told = append(told, blanks.Count("player.answered_as", len(models[versions])))
	}
	return sentences(told...)
}

// whatTurnedIt says that the match turned only where the chances show it.
func whatTurnedIt(key *Finding) string {
	switch {
	case key == nil:
		return ""
	case key.swing == nil:
		return key.within("brief.key_moment")
	case key.Final:
		return sentences(locale.Text("brief.open_to_the_end"), key.swing.Sentence())
	case key.Kind == SwingKind:
		return sentences(key.within("brief.turned_quietly"), key.swing.Sentence())
	}
	return sentences(key.within("brief.turned"), key.swing.Sentence())
}

// whatStoodOut is the worthiest quarrel between words and the record, if one is of some weight.
func whatStoodOut(findings []Finding, key *Finding) string {
	var best *Finding
	for i := range findings {
		finding := &findings[i]
		if finding.Words != "" && finding.Weight >= moment.Major && finding != key && (best == nil || finding.worth() > best.worth()) {
			best = finding
		}
	}
	if best == nil {
		return ""
	}
	return story.Capitalised(best.within("brief.stood_out"))
}

// within puts a finding into a sentence of the paragraph.
func (f Finding) within(id locale.ID) string {
	var cited string
	if records := f.records(); len(records) > 0 {
		cited = " (" + story.Records(records[0]) + ")"
	}
	return story.Blanks{"time": f.time.Within, "clause": f.Clause, "cited": cited}.Say(id)
}

// unusableReplies speaks up only if a tenth of the replies were, since the match then says little of how a model plays.
func unusableReplies(totals record.Totals) string {
	const oneIn = 10
	if totals.Calls == 0 || totals.Unusable*oneIn < totals.Calls {
		return ""
	}
	return story.Counted("brief.unusable", totals.Unusable)
}
