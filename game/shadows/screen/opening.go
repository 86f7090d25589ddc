package screen

import (
	"image"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/match"
	"stiny/game/seen"
	"stiny/game/shadows/briefing"
	"stiny/game/shadows/streets"
	"stiny/game/ui"
	"stiny/scene/camera"
)

const (
	// glideTime is how long the camera takes from one card's view to the next.
	glideTime = 2200 * time.Millisecond
	// lineTime is how long the opening in brief stays.
	lineTime = 8 * time.Second

	cardWidth      = 760
	cardFootHeight = 30
	factIndent     = 18
)

var (
	storyStyle = ui.Style{Font: ui.Serif, Size: 19, Color: ui.Ink}
	factStyle  = ui.Body.Sized(15).In(ui.Accent)
)

// opening tells a player what is at stake, before the first turn.
type opening struct {
	// chosen is true once the match's first view has decided between the cards, the line and nothing.
	chosen bool
	// cards are the whole opening while it plays, and at is the index of the one that is up.
	cards []briefing.Card
	at    int
	// line is the opening in brief, while that is up.
	line     string
	banner   match.Banner
	shownFor time.Duration
	// from is where the camera was as the card came up.
	from camera.Camera
}

func (o *opening) holdsMatch() bool { return len(o.cards) > 0 }

func (s *matchScreen) showOpening(u *ui.UI, view *shadows.View) {
	o := &s.opening
	if !o.chosen {
		s.chooseOpening(view)
	}
	if !s.match.Dialogs.AnyOpen() {
		o.shownFor += u.Input.Elapsed
	}
	if o.holdsMatch() {
		s.showOpeningCard(u, view)
	}
}

// lineBeside is empty once the opening in brief has had its time, or the first turn has been played.
func (o *opening) lineBeside(view *shadows.View) string {
	if o.shownFor >= lineTime || view.Played > 0 || view.Spectating() {
		return ""
	}
	return o.line
}

// chooseOpening plays the cards if the player has not seen those of this side or this case.
func (s *matchScreen) chooseOpening(view *shadows.View) {
	s.opening.chosen = true
	first := s.match.Playback.History[0]
	if first.Spectating() || first.Played > 0 || view.Played > 0 || s.match.ChangingSeats() {
		return
	}
	id := locale.Of("opening", view.Team)
	if s.match.Case != "" {
		id = locale.Of("opening.case", s.match.Case)
	}
	if seen.Read(s.match.Settings.Match.Home)[id] {
		s.opening.line = s.briefing().Line()
		return
	}
	s.match.RememberSeen(id)
	s.playOpening()
}

func (s *matchScreen) briefing() briefing.Opening {
	m := s.match
	return briefing.Opening{Rules: s.rules, District: m.District, View: s.settledView(), Seats: s.heldSeats(), Case: m.SetPiece}
}

func (s *matchScreen) heldSeats() []engine.SeatID {
	var seats []engine.SeatID
	for _, view := range s.heldViews() {
		seats = append(seats, view.Viewer)
	}
	return seats
}

func (s *matchScreen) playOpening() {
	s.camera.directed = false
	s.camera.showOverview()
	s.opening = opening{chosen: true, cards: s.briefing().Cards(), from: s.camera.current}
}

// turnOpeningTo puts up a card, or ends the opening after the last.
func (s *matchScreen) turnOpeningTo(at int) {
	o := &s.opening
	o.at = max(at, 0)
	o.shownFor = 0
	o.from = s.camera.current
	if at >= len(o.cards) {
		o.cards = nil
		s.camera.showOverview()
	}
}

func (s *matchScreen) showOpeningCard(u *ui.UI, view *shadows.View) {
	o := &s.opening
	card := o.cards[o.at]
	u.KeepAwake()
	u.Veil()
	clickedBeside := u.Zone("opening"+ui.Spot, u.Screen, true).Clicked

	const padding = 24
	height := cardHeight(u, card, cardWidth-2*padding) + 2*padding - ui.Gap
	rest := u.Screen
	rest.CutBottom(2 * ui.Margin)
	box := rest.CutBottom(height).Centre(cardWidth, height)
	s.glide(u, card, rest.Inset(90, 56))
	s.ringSpots(u, card.Spots)

	u.Fill(box, 12, ui.Night.Fade(0.96))
	u.Outline(box, 12, ui.Line)
	r := box.Inset(padding, padding-ui.Gap/2)
	foot := r.CutBottom(cardFootHeight)
	showCard(u, r, card, screens.TeamColor(view.Team))

	skip := ui.Button{ID: "opening.skip", Label: locale.Text("opening.skip")}
	skip.Shortcuts = []controls.Action{controls.Cancel, controls.Confirm}
	isLast := o.at == len(o.cards)-1
	if isLast {
		skip.Label = locale.Text("opening.begin")
		skip.Primary = true
	}
	skipped := u.Button(foot.CutRight(120), skip)
	foot.CutRight(ui.Gap)
	next := ui.Button{ID: "opening.next", Label: "→", Tip: locale.Text("opening.next")}
	next.Shortcuts = []controls.Action{controls.NextCard}
	wantsNext := u.Button(foot.CutRight(40), next)
	foot.CutRight(4)
	back := ui.Button{ID: "opening.back", Label: "←", Tip: locale.Text("opening.back"), Shortcuts: []controls.Action{controls.PreviousCard}}
	back.Disabled = o.at == 0
	wantsBack := u.Button(foot.CutRight(40), back)
	s.showOpeningProgress(u, foot)

	switch {
	case skipped || clickedBeside:
		s.turnOpeningTo(len(o.cards))
	case wantsBack:
		s.turnOpeningTo(o.at - 1)
	// The last card waits, or a click that was meant for it would end the first turn.
	case wantsNext || o.shownFor >= card.Duration() && !isLast:
		s.turnOpeningTo(o.at + 1)
	}
}

const cardTitleHeight = 40

func cardHeight(u *ui.UI, card briefing.Card, width float32) float32 {
	height := cardTitleHeight + u.Height(card.Story, width, storyStyle) + ui.Gap + cardFootHeight + ui.Gap
	for _, fact := range card.Facts {
		height += u.Height(fact, width-factIndent, factStyle) + 3
	}
	return height
}

func showCard(u *ui.UI, r ui.Rect, card briefing.Card, teamColor ui.Color) {
	u.Text(r.CutTop(cardTitleHeight), card.Title, ui.Title.Sized(28).In(teamColor))
	u.Paragraph(&r, card.Story, storyStyle)
	r.CutTop(ui.Gap)
	bullets := r.CutLeft(factIndent)
	for _, fact := range card.Facts {
		u.Diamond(ui.Rect{X: bullets.X, Y: r.Y, W: 9, H: factStyle.Leading()}.Centre(9, 9), ui.Accent)
		u.Paragraph(&r, fact, factStyle)
		r.CutTop(3)
	}
}

// showOpeningProgress has a bar for each card, which fills as it is read.
func (s *matchScreen) showOpeningProgress(u *ui.UI, r ui.Rect) {
	const barWidth = 34
	o := &s.opening
	for i, card := range o.cards {
		bar := r.CutLeft(barWidth).Centre(barWidth, 3)
		r.CutLeft(5)
		u.Fill(bar, 1, ui.Ink.Fade(0.18))
		if i == o.at && !s.match.Settings.Window.ReducedMotion {
			bar.W *= min(float32(o.shownFor)/float32(card.Duration()), 1)
		}
		if i <= o.at {
			u.Fill(bar, 1, ui.Accent)
		}
	}
}

// glide moves the camera so that a card's spots come to fill a part of the window, and then lets it drift. With reduced
// motion it keeps the whole district there.
func (s *matchScreen) glide(u *ui.UI, card briefing.Card, part ui.Rect) {
	const yawPerSecond, startingYaw = 0.022, -0.08
	o := &s.opening
	instant := s.instant(u)
	if s.match.Settings.Window.ReducedMotion {
		// The part is that of any card, so that the picture stands still from one to the next.
		still := u.Screen.Inset(90, 40)
		still.CutBottom(200)
		s.camera.goal = instant.Overview(u.Pixels(still))
		return
	}
	yaw := startingYaw + yawPerSecond*float32(o.shownFor.Seconds())
	goal := frameSpots(instant, card.Spots, yaw, u.Pixels(part))
	share := min(float32(o.shownFor)/float32(glideTime), 1)
	s.camera.goal = between(o.from, goal, share*share*(3-2*share))
}

// frameSpots shows each with its surroundings, or the whole district if there are none.
func frameSpots(instant streets.Instant, spots []district.Location, yaw float32, part image.Rectangle) camera.Camera {
	// surroundings is in metres.
	const pitch, surroundings = 0.72, 36
	if len(spots) == 0 {
		return instant.Overview(part).Orbit(yaw, 0)
	}
	var points []mgl32.Vec3
	for _, spot := range spots {
		at := instant.Stand(spot)
		for _, offset := range []mgl32.Vec3{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}} {
			points = append(points, at.Add(offset.Mul(surroundings)))
		}
	}
	framing := camera.Camera{Pitch: pitch, Yaw: yaw}.Framing(points, part, instant.Size)
	if instant.Land == nil {
		return framing
	}
	return framing.OnLand(instant.Land, 0)
}

// between is a share of the way from one camera to another.
func between(from, to camera.Camera, share float32) camera.Camera {
	if from == (camera.Camera{}) {
		return to
	}
	turn := float32(math.Remainder(float64(to.Yaw-from.Yaw), 2*math.Pi))
	return camera.Camera{
		Target:   from.Target.Add(to.Target.Sub(from.Target).Mul(share)),
		Yaw:      from.Yaw + turn*share,
		Pitch:    from.Pitch + (to.Pitch-from.Pitch)*share,
		Distance: from.Distance + (to.Distance-from.Distance)*share,
	}
}

// ringSpots goes by the camera of the picture that is on the screen, which may lag behind the rig's.
func (s *matchScreen) ringSpots(u *ui.UI, spots []district.Location) {
	// A ring is raised, so that it does not strike through the name below its spot.
	const side, raised = 40, 16
	frame := s.match.Viewport.Shown().Frame
	instant := s.instant(u)
	for _, spot := range spots {
		pixel, visible := frame.Camera.Project(instant.Stand(spot), u.Window)
		if !visible {
			continue
		}
		ring := u.AtPixel(image.Pt(int(pixel.X()), int(pixel.Y()))).Centre(side, side)
		ring.Y -= raised
		u.Fill(ring, side, ui.Accent.Fade(0.16))
		u.Outline(ring, side, ui.Accent)
	}
}
