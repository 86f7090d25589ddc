package narration

import (
	"stiny/engine/castle"
	"stiny/game/locale"
)

func (n narrator) beds(lodged castle.Lodged) string {
	sentences := []string{locale.Text("told.lodged")}
	record := castle.Record{Beds: lodged.Beds}
	for _, wing := range castle.Wings {
		sentences = append(sentences, Wing(wing)+": "+n.names(record.SleepersIn(wing, 1), "")+".")
	}
	return paragraph(sentences...)
}

func (n narrator) doom(doomed castle.Doomed) string {
	switch {
	case doomed.Victim == "":
		return locale.Text("told.no_victim")
	case doomed.ByLot:
		return n.say("told.victim_by_lot", about{who: doomed.Victim})
	}
	return n.say("told.victim", about{who: doomed.Victim})
}

// prowl is empty for a night on which nobody walked.
func (n narrator) prowl(night castle.Prowled) string {
	id := locale.ID("told.prowled")
	switch {
	case night.Walker == "":
		return ""
	case night.Victim == "":
		id = "told.fetched_cloak"
	case night.Shielded:
		id = "told.met_shield"
	}
	return n.to(n.Viewer).say(id, about{who: night.Walker, other: night.Victim})
}

// notice speaks to the guest who noticed something. A spectator is told it in short, and is spared those who slept.
func (n narrator) notice(noticed castle.Noticed) string {
	grounds := noticed.Grounds
	group := locale.ID("noticed")
	if noticed.Who == n.Viewer {
		group = "you_noticed"
	} else if grounds.Kind == castle.Nothing {
		return ""
	}
	id := groundsText(group, grounds)
	if grounds.Kind == castle.Shielded && grounds.Who == noticed.Who {
		id = locale.Of(group, "shield_kept")
	}
	grounds.Witness = noticed.Who
	return n.say(variant(id, grounds.Day), n.aboutGrounds(grounds))
}
