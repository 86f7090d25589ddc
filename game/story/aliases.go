package story

import (
	"maps"
	"slices"

	"stiny/engine/record"
)

// Aliases has, by a model's name, the versions that its server gave and that do not bear that name.
type Aliases map[string][]string

// WhoAnswered tells of the models whose servers gave them other names, as a script or a router does.
func WhoAnswered(aliases Aliases) []string {
	models := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(aliases)) {
		if versions := List(slices.Compact(slices.Sorted(slices.Values(aliases[name])))); versions != "" {
			models[versions] = append(models[versions], name)
		}
	}
	var sentences []string
	for _, versions := range slices.Sorted(maps.Keys(models)) {
		blanks := Blanks{"names": List(models[versions]), "versions": versions}
		sentences = append(sentences, blanks.Count("player.answered_as", len(models[versions])))
	}
	return sentences
}

// aliasesOf includes the models of the turns that the run repeats.
func aliasesOf(run record.Transcript) Aliases {
	aliases := Aliases{}
	for _, player := range PlayersOf(run) {
		if name := NameOfPlayer(player.Player); player.Kind == Model {
			aliases[name] = append(aliases[name], player.AnsweredAs...)
		}
	}
	if origin := run.Protocol.Origin; origin != nil {
		for _, version := range origin.Versions {
			if kindOfPlayer(version.Player) == Model && version.Model.IsOtherThan(version.Version) {
				aliases[version.Player] = append(aliases[version.Player], version.Version)
			}
		}
	}
	return aliases
}

// repeatedVersions are those of one player in the turns that a run repeats.
func repeatedVersions(protocol record.Protocol, player string) []record.Version {
	if protocol.Origin == nil {
		return nil
	}
	isAnothers := func(version record.Version) bool { return version.Player != NameOfPlayer(player) }
	return slices.DeleteFunc(slices.Clone(protocol.Origin.Versions), isAnothers)
}

// unknownVersions speaks up for a run that did not keep what the servers of its repeated turns answered as.
func unknownVersions(protocol record.Protocol) []string {
	for _, entrant := range repeatedEntrants(protocol) {
		if kindOfPlayer(entrant.Player) == Model && len(repeatedVersions(protocol, entrant.Player)) == 0 {
			return []string{Blanks{}.Say("player.versions_unknown")}
		}
	}
	return nil
}
