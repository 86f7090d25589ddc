package account

import (
	"slices"

	"stiny/game/brief"
	"stiny/game/moment"
	"stiny/game/shadows/moments"
	"stiny/game/story"
)

// withArrestsJoined makes one deed of a detective's empty-handed arrests in a turn, where the last of them stood.
func (t teller) withArrestsJoined(deeds []brief.Finding) []brief.Finding {
	var joined []brief.Finding
	for i, deed := range deeds {
		goesWithIt := func(other brief.Finding) bool {
			return other.Kind == moments.Arrest && other.Turn == deed.Turn && other.Seats[0] == deed.Seats[0]
		}
		switch {
		case deed.Kind != moments.Arrest:
			joined = append(joined, deed)
		case !slices.ContainsFunc(deeds[i+1:], goesWithIt):
			ofTurn := deeds[slices.IndexFunc(deeds, goesWithIt) : i+1]
			arrests := slices.DeleteFunc(slices.Clone(ofTurn), func(other brief.Finding) bool { return !goesWithIt(other) })
			joined = append(joined, t.asOneArrest(arrests))
		}
	}
	return joined
}

// asOneArrest has the last arrest as its main record, since that one may end the match.
func (t teller) asOneArrest(arrests []brief.Finding) brief.Finding {
	all := arrests[len(arrests)-1]
	if len(arrests) == 1 {
		return all
	}
	all.Weight = moment.Major
	all.Seats = slices.Clone(all.Seats[:1])
	all.Quotes = nil
	var names, clauses []string
	areAlike := true
	for _, arrest := range arrests {
		all.Seats = append(all.Seats, arrest.Seats[1])
		all.Records = slices.Concat(all.Records, arrest.Records)
		for _, quote := range arrest.Quotes {
			if !slices.Contains(all.Quotes, quote) {
				all.Quotes = append(all.Quotes, quote)
			}
		}
		blanks := t.blanksOf(arrest)
		names = append(names, blanks["other:acc"])
		clauses = append(clauses, arrest.Clause)
		areAlike = areAlike && arrest.Place == all.Place && arrest.Clause == blanks.Say("deed_told.arrest")
	}
	all.Clause = story.List(clauses)
	if areAlike {
		blanks := t.blanksOf(all)
		blanks["others"] = story.List(names)
		all.Clause = blanks.Say("deed_told.arrest_of_several")
	}
	return all
}
