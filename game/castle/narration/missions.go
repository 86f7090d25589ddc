package narration

import (
	"slices"
	"strconv"
	"strings"

	"stiny/ai/castle/phrase"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/locale"
)

func (n narrator) work(worked castle.Worked) string {
	if !worked.Done {
		return n.say("told.botched", about{who: worked.Who})
	}
	return paragraph(n.say("told.worked", about{who: worked.Who}), Clue(worked.Clue))
}

// watch is told only to the watcher, since a spectator would read of nothing from nearly every guest.
func (n narrator) watch(watched castle.Watched) string {
	if watched.Who != n.Viewer {
		return ""
	}
	return n.say("told.watched", about{who: watched.Whom, witness: watched.Who})
}

func (n narrator) spoiling(spoiled castle.Spoiled) string {
	id := locale.ID("told.spoiled")
	if spoiled.Whose == spoiled.Who {
		id = "told.spoiled_own"
	}
	return n.to(n.Viewer).say(id, about{who: spoiled.Who, other: spoiled.Whose})
}

// reports reads out each part with those who found it, and both sides where a pair disagrees.
func (n narrator) reports(reported castle.Reported) string {
	var parts []castle.Part
	for _, report := range reported.Reports {
		if part := report.Clue.Part(); !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	var sentences []string
	for _, part := range parts {
		sentences = append(sentences, Part(part)+": "+n.findings(part, reported.Reports)+".")
	}
	keys := n.say("told.keyholders", about{words: phrase.Words{"names": n.names(reported.Keyholders, "")}})
	return paragraph(append(sentences, keys)...)
}

func (n narrator) findings(part castle.Part, reports []castle.Report) string {
	finders := map[castle.Sign][]engine.SeatID{}
	var values []castle.Sign
	for _, report := range reports {
		if report.Clue.Part() != part {
			continue
		}
		value := report.Clue.Value()
		if finders[value] == nil {
			values = append(values, value)
		}
		finders[value] = append(finders[value], report.Who)
	}
	var findings []string
	for _, value := range values {
		findings = append(findings, Sign(value)+" ("+n.names(finders[value], "")+")")
	}
	return strings.Join(findings, locale.Text("told.or_else"))
}

// missionEnd says whose clues were wrong, under the rules that tell it.
func (n narrator) missionEnd(ended castle.MissionEnded) string {
	filling := about{words: phrase.Words{
		"gold":  strconv.Itoa(ended.Pot),
		"code":  Signs(string(ended.Code)),
		"names": n.names(ended.Wrong, phrase.Source),
	}}
	ids := []locale.ID{"told.unsolved"}
	if ended.Solved {
		ids = []locale.ID{variant("told.solved", slices.Index(castle.PairMissions, ended.Mission)+1)}
	} else if ended.Code != "" {
		ids = append(ids, "told.true_code")
	}
	switch {
	case len(ended.Wrong) == 1:
		ids = append(ids, "told.wrong_clue")
	case len(ended.Wrong) > 1:
		ids = append(ids, "told.wrong_clues")
	case len(ended.Right) > 0:
		ids = append(ids, "told.no_wrong_clue")
	}
	var sentences []string
	for _, id := range ids {
		sentences = append(sentences, n.say(id, filling))
	}
	return paragraph(sentences...)
}
