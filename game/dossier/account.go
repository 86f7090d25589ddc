package dossier

import (
	"slices"
	"strconv"
	"strings"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/brief"
	"stiny/game/exhibit"
	"stiny/game/locale"
	"stiny/game/story"
)

// share is the seats that one player had on one team, and what they cost.
type share struct {
	// Player has the sums of them all.
	story.Player
	names []string
}

func sharesOf(players []story.Player) []share {
	var shares []share
	for _, player := range players {
		at := slices.IndexFunc(shares, func(s share) bool {
			return s.Player.Player == player.Player && s.Team == player.Team && s.FromTurn == player.FromTurn
		})
		if at < 0 {
			shares = append(shares, share{Player: player, names: []string{player.Name}})
			continue
		}
		s := &shares[at]
		s.names = append(s.names, player.Name)
		s.Calls += player.Calls
		s.Cost += player.Cost
		s.AnsweredAs = slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.AnsweredAs, player.AnsweredAs))))
	}
	return shares
}

// accountOf says who really played, and what each cost.
func accountOf(run record.Transcript, b brief.Brief, currency story.Currency) exhibit.Exhibit {
	table := exhibit.Table{}
	for _, id := range []locale.ID{"dossier.characters", "dossier.played_by", "dossier.calls", "dossier.cost"} {
		table.Head = append(table.Head, exhibit.Cell{Text: locale.Text(id)})
	}
	for _, s := range sharesOf(b.Players) {
		team := exhibit.Cell{Text: story.TeamName(s.Team), Note: strings.Join(s.names, ", "), Team: s.Team}
		calls := exhibit.Cell{Text: strconv.Itoa(s.Calls)}
		table.Rows = append(table.Rows, []exhibit.Cell{team, playerCell(s.Player), calls, costCell(s.Cost, currency)})
	}
	total := []exhibit.Cell{{Text: locale.Text("dossier.total")}, {}, {Text: strconv.Itoa(b.Bill.Calls)}, costCell(b.Bill.Cost, currency)}
	for i := range total {
		total[i].Strong = true
	}
	table.Rows = append(table.Rows, total)

	notes := []string{b.Bill.Text}
	if currency.Name != "" && b.Bill.Cost > 0 {
		notes[0] += " " + currency.RateNote()
	}
	if handovers := story.Handovers(run); len(handovers) > 0 {
		notes = append(notes, strings.Join(handovers, " ")+" "+locale.Text("dossier.by_seat"))
	}
	return exhibit.Exhibit{Title: locale.Text("dossier.account"), Notes: notes, Table: &table}
}

// playerCell has the options and any other name of a model in its note.
func playerCell(player story.Player) exhibit.Cell {
	name, options, hasOptions := strings.Cut(player.Player, "?")
	var notes []string
	if since := player.Since(); since != "" {
		notes = append(notes, since)
	}
	if len(player.AnsweredAs) > 0 {
		notes = append(notes, story.Blanks{"versions": story.List(player.AnsweredAs)}.Say(locale.Of("player_note", player.Kind)))
	}
	if hasOptions {
		notes = append(notes, strings.ReplaceAll(options, "&", ", "))
	}
	return exhibit.Cell{Text: story.PlayerInWords(name), Note: strings.Join(notes, "; ")}
}

func costCell(cost engine.Money, currency story.Currency) exhibit.Cell {
	cell := exhibit.Cell{Text: locale.Money(cost)}
	if currency.Name != "" {
		cell.Note = currency.Of(cost)
	}
	return cell
}
