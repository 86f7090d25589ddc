// Package film makes a short captioned film of a recorded match. [Footage] goes to the game, which
// cuts it into frames; those go in here, and an MP4 file comes out.
package film

import (
	"image"
	"maps"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/game/stage"
	"stiny/game/story"
)

// Format is the size and the length of a film.
type Format struct {
	Size image.Point
	// Rate is the frames in a second.
	Rate    int
	Seconds int
}

// Frames is how many the whole film has.
func (f Format) Frames() int { return f.Rate * f.Seconds }

// Clock is the time of a frame, in seconds.
func (f Format) Clock(frame int) float64 { return float64(frame) / float64(f.Rate) }

// Frame is one picture of a film.
type Frame struct {
	Scene   stage.Scene
	Caption []string
	// EnglishNames stand in for names in the caption that no font can write. It may be nil.
	EnglishNames map[string]string
}

// Footage is a match that is to be cut into a film of a format.
type Footage struct {
	Format
	Protocol  record.Protocol
	Takeovers []record.Takeover
	// District is nil for a game with no map.
	District *district.District
	// Views has what a spectator sees of the deal, and then of each turn.
	Views []engine.View
}

// LastView is where the match ended or was left.
func (f Footage) LastView() engine.View { return f.Views[len(f.Views)-1] }

// Title is the first caption. It names the game, and who really played each team.
func (f Footage) Title() []string {
	caption := []string{story.Title(f.Protocol.Game, f.District)}
	for _, team := range games.MustFind(f.Protocol.Game).Teams {
		caption = append(caption, story.TeamName(team)+": "+strings.Join(f.playersOf(team), ", "))
	}
	return caption
}

// playersOf names each kind of player once, without its settings.
func (f Footage) playersOf(team engine.Team) []string {
	players := map[string]bool{}
	for _, entrant := range f.Protocol.Entrants() {
		if entrant.Team != team {
			continue
		}
		name, _, _ := strings.Cut(entrant.Player, "?")
		players[name] = true
		isOfThisSeat := func(takeover record.Takeover) bool { return takeover.Seat == entrant.ID }
		if slices.ContainsFunc(f.Takeovers, isOfThisSeat) {
			players[record.HumanPlayer] = true
		}
	}
	return slices.Sorted(maps.Keys(players))
}

// Ending is the last caption. It says who won and how.
func (f Footage) Ending() []string {
	verdict, how := story.Ending(f.LastView().Standpoint)
	if how == "" {
		return []string{verdict}
	}
	return []string{verdict, how}
}
