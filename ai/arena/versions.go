package arena

import (
	"fmt"
	"slices"
	"strings"

	"stiny/ai/roster"
)

// playerVersions keeps apart the results of a model that has answered as several versions, and of
// a bot that has played as several revisions.
type playerVersions struct {
	players []Contestant
	// specs and seen are in the order of the players.
	specs []roster.Spec
	seen  [][]string
	// builds has those of the program that made a result.
	builds map[string]bool
}

// findVersions reads every result.
func findVersions(book *Book) (*playerVersions, error) {
	players := book.Plan.Players
	found := &playerVersions{players: players, seen: make([][]string, len(players)), builds: map[string]bool{}}
	for _, contestant := range players {
		// A player that this version cannot read is no bot of its own.
		spec, _ := roster.ParseRecorded(contestant.Player)
		found.specs = append(found.specs, spec)
	}
	err := book.Each(func(_ Fixture, result Result) error {
		found.add(result)
		return nil
	})
	return found, err
}

func (v *playerVersions) add(result Result) {
	v.builds[result.Build] = true
	for _, share := range result.Shares {
		version := v.versionOf(result, share)
		if version != "" && !slices.Contains(v.seen[share.Player], version) {
			v.seen[share.Player] = append(v.seen[share.Player], version)
		}
	}
}

// versionOf is what a player was in one match. A change in the middle of it makes a version of its own.
func (v *playerVersions) versionOf(result Result, share Share) string {
	if v.specs[share.Player].Kind != roster.Bot {
		return strings.Join(share.Versions, " + ")
	}
	var revisions []string
	for _, revision := range result.Bots.OrFirst() {
		revisions = append(revisions, fmt.Sprintf("r%d", revision))
	}
	return strings.Join(revisions, " + ")
}

// nameOf is the name that a share is rated under. It has the version only if the player has had several.
func (v *playerVersions) nameOf(result Result, share Share) string {
	name := v.players[share.Player].Name
	if len(v.seen[share.Player]) > 1 {
		return name + " @ " + v.versionOf(result, share)
	}
	return name
}

// aliasesOf has those of a share's versions that do not bear its model's name.
func (v *playerVersions) aliasesOf(share Share) []string {
	model := v.specs[share.Player].Model
	return slices.DeleteFunc(slices.Clone(share.Versions), func(version string) bool { return !model.IsOtherThan(version) })
}

// notes has one for each player of several versions, and one if there were several builds.
func (v *playerVersions) notes() []Note {
	var notes []Note
	for player, versions := range v.seen {
		if len(versions) <= 1 {
			continue
		}
		kind := ModelVersions
		if v.specs[player].Kind == roster.Bot {
			kind = RevisedBot
		}
		notes = append(notes, Note{Kind: kind, Player: v.players[player].Name, Versions: versions})
	}
	if len(v.builds) > 1 {
		notes = append(notes, Note{Kind: Builds, Count: len(v.builds)})
	}
	return notes
}
