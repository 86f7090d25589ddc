// Package film cuts a recorded match into a short captioned film.
package film

import (
	"image"
	"maps"
	"slices"
	"strings"

	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/stage"
	"stiny/game/story"
)

// Frame is one picture of a film.
type Frame struct {
	Scene   stage.Scene
	Caption []string
}

// Cut shares so many frames among a title, the best of the match and its result.
func Cut(r *session.Replay, size image.Point, rate, seconds int) []Frame {
	if r.District == nil {
		return cutCastle(r, size, rate, seconds)
	}
	return cutPursuit(r, size, rate, seconds)
}

// title names the game, and who really played each team.
func title(r *session.Replay) []string {
	caption := []string{story.Title(r.Protocol.Game, r.District)}
	for _, team := range games.MustFind(r.Protocol.Game).Teams {
		players := map[string]bool{}
		for _, entrant := range r.Protocol.Players {
			if name, _, _ := strings.Cut(entrant.Player, "?"); entrant.Team == team {
				if players[name] = true; slices.ContainsFunc(r.Summary.Takeovers, func(t record.Takeover) bool { return t.Seat == entrant.ID }) {
					players[record.HumanPlayer] = true
				}
			}
		}
		caption = append(caption, locale.Text(locale.Of("team", team))+": "+strings.Join(slices.Sorted(maps.Keys(players)), ", "))
	}
	return caption
}

func ending(r *session.Replay) []string {
	verdict, how := story.Ending(r.History[len(r.History)-1].Standpoint)
	return slices.DeleteFunc([]string{verdict, how}, func(line string) bool { return line == "" })
}
