package account

import (
	"cmp"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/exhibit"
	"stiny/game/locale"
	"stiny/game/story"
)

// traitorMark follows a traitor's name, for those who see no colour.
const traitorMark = "\u00a0◆"

// Exhibits has the grid of the votes and the spread of the false claims, if there were any.
func Exhibits(source exhibit.Source) []exhibit.Exhibit {
	t := teller{History: source.History, wording: wordingOf(source.Rules)}
	var exhibits []exhibit.Exhibit
	if grid := t.voteGrid(); len(grid.Head) > 1 {
		notes := []string{locale.Text("votegrid.key")}
		exhibits = append(exhibits, exhibit.Exhibit{Title: locale.Text("votegrid.title"), Notes: notes, Table: &grid})
	}
	if spread := t.spread(); len(spread.Tallies) > 0 {
		exhibits = append(exhibits, spread)
	}
	return exhibits
}

// voteGrid has a row for each guest, and a column for each vote at the table or at the fire.
func (t teller) voteGrid() exhibit.Table {
	grid := exhibit.Table{Head: []exhibit.Cell{{Text: locale.Text("votegrid.guest")}}}
	for _, seat := range t.Seats {
		heading := t.cellOf(seat.ID)
		heading.Note = t.fateOf(seat.ID)
		grid.Rows = append(grid.Rows, []exhibit.Cell{heading})
	}
	addColumn := func(event engine.Event, heading string, cellOf func(engine.SeatID) exhibit.Cell) {
		grid.Head = append(grid.Head, exhibit.Cell{Text: heading, Note: story.Records(event.ID)})
		for i, seat := range t.Seats {
			grid.Rows[i] = append(grid.Rows[i], cellOf(seat.ID))
		}
	}
	for i, event := range t.Events {
		switch fact := event.Fact.(type) {
		case castle.Voted:
			heading := t.timeOf(event.Turn).Heading
			if len(fact.Tied) > 0 {
				heading = story.Blanks{"day": heading}.Say("votegrid.tie")
			}
			banished := banishedNext(t.Events[i+1:])
			addColumn(event, heading, func(seat engine.SeatID) exhibit.Cell { return t.voteOf(seat, event, banished) })
		case castle.FireVoted:
			addColumn(event, locale.Text("votegrid.fire"), func(seat engine.SeatID) exhibit.Cell { return pouchOf(seat, fact) })
		}
	}
	return grid
}

func (t teller) cellOf(guest engine.SeatID) exhibit.Cell {
	if t.isTraitor(guest) {
		return exhibit.Cell{Text: t.guest(guest).Name + traitorMark, Team: castle.Traitors}
	}
	return exhibit.Cell{Text: t.guest(guest).Name}
}

// fateOf is empty for a guest who is still in.
func (t teller) fateOf(guest engine.SeatID) string {
	for _, event := range t.Events {
		left, isDeparture := event.Fact.(castle.Left)
		if !isDeparture || left.Who != guest {
			continue
		}
		blanks := story.Blanks{"time": t.timeOf(event.Turn).Within}
		if left.How == castle.ByMurder {
			return blanks.Say("votegrid.murdered")
		}
		return blanks.Say("votegrid.banished")
	}
	return ""
}

// banishedNext is whoever leaves by a vote before there is another.
func banishedNext(later []engine.Event) engine.SeatID {
	for _, event := range later {
		if _, isVote := event.Fact.(castle.Voted); isVote {
			break
		}
		if left, isDeparture := event.Fact.(castle.Left); isDeparture && left.How == castle.ByVote {
			return left.Who
		}
	}
	return ""
}

// voteOf is empty for a guest who had left, and a dash for one who cast no vote.
func (t teller) voteOf(guest engine.SeatID, vote engine.Event, banished engine.SeatID) exhibit.Cell {
	if named, voted := vote.Fact.(castle.Voted).Votes[guest]; voted {
		cell := t.cellOf(named)
		cell.Strong = named == banished
		return cell
	}
	if slices.ContainsFunc(t.leftBy(vote.Turn-1), func(left castle.Left) bool { return left.Who == guest }) {
		return exhibit.Cell{}
	}
	return exhibit.Cell{Text: "–"}
}

func pouchOf(guest engine.SeatID, voted castle.FireVoted) exhibit.Cell {
	switch {
	case slices.Contains(voted.End, guest):
		return exhibit.Cell{Text: locale.Text("votegrid.end")}
	case slices.Contains(voted.Again, guest):
		return exhibit.Cell{Text: locale.Text("votegrid.again")}
	}
	return exhibit.Cell{}
}

// rumour is a false claim that somebody heard.
type rumour struct {
	castle.FalseClaim
	following
	origin castle.Step
}

// reach counts what was done with it beyond hearing it.
func (r rumour) reach() int { return len(r.repeaters) + len(r.voters) + len(r.believers) }

// spread tallies the false claims that weigh most in a brief, and of equals those that went furthest.
func (t teller) spread() exhibit.Exhibit {
	const mostClaims = 6
	var rumours []rumour
	for _, claim := range castle.FalseClaims(t.History) {
		if origin, stood := claim.Origin(); stood && claim.Testimony.Kind != castle.Nothing && len(claim.Hearers()) > 0 {
			rumours = append(rumours, rumour{FalseClaim: claim, following: t.followingOf(claim, origin), origin: origin})
		}
	}
	slices.SortStableFunc(rumours, func(a, b rumour) int {
		return cmp.Or(cmp.Compare(b.weight(b.FalseClaim), a.weight(a.FalseClaim)), cmp.Compare(b.reach(), a.reach()))
	})
	spread := exhibit.Exhibit{Title: locale.Text("claimspread.title"), Notes: []string{locale.Text("claimspread.key")}}
	if len(rumours) > mostClaims {
		spread.Notes = append(spread.Notes, story.Counted("claimspread.more", len(rumours)-mostClaims))
		rumours = rumours[:mostClaims]
	}
	for _, r := range rumours {
		spread.Tallies = append(spread.Tallies, t.tallyOf(r))
	}
	return spread
}

// tallyOf has no bar for what nobody did. Nor could it say that nobody believed, since not every hearer is asked.
func (t teller) tallyOf(r rumour) exhibit.Tally {
	heading := story.Capitalised(t.claimInWords(r.FalseClaim, r.origin))
	if r.IsModelLabelled() {
		heading += " " + locale.Text("keep.model_labelled")
	}
	bars := []exhibit.Bar{
		{Label: locale.Text("claimspread.heard"), Count: len(r.Hearers())},
		t.barOf("claimspread.took_up", r.repeaters),
		t.barOf("claimspread.voted", r.voters),
		t.barOf("claimspread.believed", r.believers),
	}
	return exhibit.Tally{
		Heading: heading,
		Note:    t.timeOf(r.origin.Turn).Heading + " · " + story.Records(r.origin.Event),
		Most:    len(t.Seats) - 1,
		Bars:    slices.DeleteFunc(bars, func(bar exhibit.Bar) bool { return bar.Count == 0 }),
	}
}

func (t teller) barOf(label locale.ID, steps []castle.Step) exhibit.Bar {
	var names []string
	var records []int
	for _, step := range steps {
		names = append(names, t.guest(step.Who).Name)
		records = append(records, step.Event)
	}
	cited := strings.Join(names, ", ") + " (" + story.Records(slices.Compact(records)...) + ")"
	return exhibit.Bar{Label: locale.Text(label), Count: len(steps), Names: cited}
}
