package screen

import (
	"strconv"
	"strings"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/chart"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/shadows/recap"
	"stiny/game/ui"
)

const (
	tileColumns, tileHeight = 3, 46
	eventHeight             = 36
	numberSide              = 19
)

// lookBack is what the end screen says of a finished match.
type lookBack struct {
	recap.Match
	events []recap.Event
	// seats are the player's, or all six for a spectator.
	seats         []engine.SeatID
	contributions [][]recap.Tally
	// closest is nil if there was no close call.
	closest *recap.CloseCall
	// routes is nil until its page has asked for it.
	routes        *chart.Chart
	drawingRoutes bool
}

// prepareLookBack works it out in the background, once the run has been read. It returns nil until then.
func (s *matchScreen) prepareLookBack() *lookBack {
	whole := s.match.Record()
	if whole == nil || s.lookBackBegun {
		return s.lookBack
	}
	s.lookBackBegun = true
	finished := recap.Match{District: s.match.District, Rules: s.rules}
	for _, turn := range whole.History {
		finished.Views = append(finished.Views, turn.Own.(*shadows.View))
	}
	seats := s.heldSeats()
	if s.match.Playback.Settled().Spectating() {
		seats = nil
		for _, figure := range finished.Views[0].Figures {
			seats = append(seats, figure.ID)
		}
	}
	s.match.Jobs.Start(func() func() {
		look := newLookBack(finished, seats)
		return func() { s.lookBack = look }
	})
	return nil
}

func newLookBack(finished recap.Match, seats []engine.SeatID) *lookBack {
	look := &lookBack{Match: finished, events: finished.Events(), seats: seats}
	for _, seat := range seats {
		look.contributions = append(look.contributions, finished.Contribution(seat, look.events))
	}
	if closest, found := finished.ClosestCall(seats); found {
		look.closest = &closest
	}
	return look
}

// Why says what decided the match.
func (s *matchScreen) Why() string {
	look := s.prepareLookBack()
	if look == nil {
		return ""
	}
	return look.Why(look.events)
}

// RecapName labels the tab of the recap.
func (*matchScreen) RecapName() locale.ID { return "ending.recap" }

// ShowRecap has what the player did on the left, and the turning points on the right, numbered as on the map.
func (s *matchScreen) ShowRecap(u *ui.UI, r ui.Rect) {
	const eventsWidth = 250
	look := s.prepareLookBack()
	if look == nil {
		return
	}
	r.CutRight(ui.Gap)
	events := r.CutRight(eventsWidth)
	r.CutRight(ui.Gutter)
	look.showEvents(u, events)

	closest := look.tellClosest()
	height := ruledHeadingHeight + look.contributionsHeight(u, r.W)
	if closest != "" {
		height += ruledHeadingHeight + u.Height(closest, r.W, ui.Body) + ui.Gap
	}
	u.Page("recap", r, height, func(page ui.Rect) {
		if closest != "" {
			showRuledHeading(u, page.CutTop(ruledHeadingHeight), locale.Text("recap.closest"))
			u.Paragraph(&page, closest, ui.Body)
			page.CutTop(ui.Gap)
		}
		look.showContributions(u, page)
	})
}

func (l *lookBack) tellClosest() string {
	if l.closest == nil {
		return ""
	}
	var you engine.SeatID
	if len(l.seats) == 1 {
		you = l.seats[0]
	}
	return l.TellCloseCall(*l.closest, you)
}

func (l *lookBack) contributionsHeight(u *ui.UI, width float32) float32 {
	if len(l.seats) == 1 {
		return tileHeight * ui.GridRows(len(l.contributions[0]), tileColumns)
	}
	var height float32
	for _, tallies := range l.contributions {
		height += ui.Strong.Leading() + u.Height(listTallies(tallies), width, talliesStyle) + 5
	}
	return height
}

var talliesStyle = ui.Small.Sized(12.5)

func listTallies(tallies []recap.Tally) string {
	var words []string
	for _, tally := range tallies {
		// A line may break only between two tallies.
		words = append(words, strings.ReplaceAll(tally.Name()+" "+tally.Amount(), " ", "\u00a0"))
	}
	return strings.Join(words, "\u00a0· ")
}

// showContributions has large figures for one character, and a few lines each for several.
func (l *lookBack) showContributions(u *ui.UI, r ui.Rect) {
	if len(l.seats) == 1 {
		showRuledHeading(u, r.CutTop(ruledHeadingHeight), locale.Text("recap.you"))
		showTiles(u, r, l.contributions[0])
		return
	}
	showRuledHeading(u, r.CutTop(ruledHeadingHeight), locale.Text("recap.who"))
	for i, seat := range l.seats {
		figure := l.Views[0].Figure(seat)
		u.Text(r.CutTop(ui.Strong.Leading()), figure.Name, ui.Strong.In(screens.TeamColor(figure.Team)))
		u.Paragraph(&r, listTallies(l.contributions[i]), talliesStyle)
		r.CutTop(5)
	}
}

func showTiles(u *ui.UI, r ui.Rect, tallies []recap.Tally) {
	width := r.W / tileColumns
	for i, tally := range tallies {
		tile := ui.Rect{X: r.X + width*float32(i%tileColumns), Y: r.Y + tileHeight*float32(i/tileColumns), W: width}
		u.Text(tile.CutTop(26), tally.Amount(), ui.Heading)
		u.Text(tile.CutTop(15), tally.NameAfterAmount(), ui.Small)
	}
}

func (l *lookBack) showEvents(u *ui.UI, r ui.Rect) {
	showRuledHeading(u, r.CutTop(ruledHeadingHeight), locale.Text("ending.turning_points"))
	if len(l.events) == 0 {
		u.Paragraph(&r, locale.Text("recap.quiet"), ui.Small)
		return
	}
	u.Page("turning_points", r, eventHeight*float32(len(l.events)), func(page ui.Rect) {
		for i, event := range l.events {
			row := page.CutTop(eventHeight)
			l.showNumber(u, row.CutLeft(numberSide).Centre(numberSide, numberSide), i)
			row.CutLeft(ui.Gap)
			u.Text(row.CutTop(19), l.Tell(event), ui.Body)
			u.Text(row.CutTop(14), l.whenAndWhere(event), ui.Small)
		}
	})
}

func (l *lookBack) whenAndWhere(event recap.Event) string {
	return locale.Fill("journal.turn", locale.Args{Turn: event.Turn}) + screens.Separator + l.Where(event)
}

// showNumber draws the disc of the event with an index, in the colour of the side that acted.
func (l *lookBack) showNumber(u *ui.UI, r ui.Rect, index int) {
	u.Fill(r.Inset(-1.5, -1.5), r.W, ui.Night)
	u.Fill(r, r.W, screens.TeamColor(l.Views[0].Figure(l.events[index].Who).Team))
	u.Text(r, strconv.Itoa(index+1), ui.Strong.Sized(11.5).In(ui.Night).At(ui.Middle))
}
