package window

import (
	"image"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/halls"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/sound"
	"stiny/game/stage"
	"stiny/game/ui"
	"stiny/scene/camera"
)

const welcomeTime = 7 * time.Second

// castleScreen shows a match in the castle.
type castleScreen struct {
	*matchScreen
	chooser chooser
	// beats are the staging of staged, which is the latest view, and rest its scene afterwards.
	staged        staging
	beats         []*halls.Beat
	rest, welcome *halls.Beat
	// watched is how long the castle has been on the screen.
	watched  time.Duration
	followed engine.SeatID
	// cut is the camera that the beat asks for, and camera that as the viewer has moved it.
	cut, camera camera.Camera
}

// staging is all that beats depend on.
type staging struct {
	view     *castle.View
	followed engine.SeatID
	language engine.Language
}

// view is a turn of the history, without its secrets if the spectator has hidden the roles.
func (c *castleScreen) view(at int) *castle.View {
	return c.playback.history[at].Through(c.playback.eyes).Own.(*castle.View)
}

func (c *castleScreen) stage() {
	p := &c.playback
	view := c.view(p.at)
	if !view.Spectating() {
		c.followed = view.Viewer
	}
	if now := (staging{view, c.followed, locale.Current()}); now != c.staged {
		if c.staged, c.beats, c.rest, c.welcome = now, nil, halls.Rest(view, c.followed), halls.Welcome(view); p.at > 0 {
			c.beats = halls.Beats(c.view(p.at-1), view)
		}
	}
}

func (c *castleScreen) update(a *app) {
	u, p, loaded := a.ui, &c.playback, a.viewport.shown != nil && a.viewport.shown.InCastle
	if loaded {
		c.watched += a.elapsed
	}
	c.advance(a, func(seconds float32) {
		c.stage()
		p.progress += seconds / max(halls.Duration(c.beats), 0.3)
	}, !loaded)
	if c.stage(); c.justSettled() {
		c.markTurn(a)
	}
	moment := halls.Moment{Beat: c.rest, Clock: c.clock, Size: a.window, Scale: u.Scale, Language: a.preferences.Language}
	// The journal and the cast keep up with the speakers.
	view, narrator := c.view(p.shown()), c.narrator(p.shown())
	if !p.idle() && len(c.beats) > 0 {
		moment.Beat, moment.Progress = halls.BeatAt(c.beats, p.progress)
		narrator = c.narrator(p.at)
		narrator.Memories = narrator.Memories[:slices.IndexFunc(narrator.Memories, func(m engine.Memory) bool { return m.ID == moment.Beat.ID })+1]
		narrator.Cast = view.Cast()
	}
	if c.chooser.follow(c, view); c.chooser.choice != nil && view.Played == 0 && c.watched < welcomeTime && c.chooser.action.Type == engine.Wait {
		moment.Beat = c.welcome
	}
	l := layOut(u)
	moment.Camera = c.steer(a, moment.Beat, u.Zone(ui.Scene, u.Screen, true))
	c.showNames(a, l.open)

	showSubtitle(u, l.open, moment.Beat.Line, map[bool]string{true: castle.Aurelian.Name}[moment.Beat.Announced()])
	if bar := u.Panel("bar", l.bar); c.chooser.choice != nil && c.stopped() == nil {
		c.chooser.show(a, bar, l.open)
	} else {
		c.showPlayback(a, bar, controls{turns: 46, absence: absenceFrom(view), mark: markLeaving})
	}
	c.showTools(a, u.Panel("tools", l.tools), view)
	c.showHour(u, &l.left, view)
	c.showGuests(a, l.left, view, moment.Beat.Subject)
	c.journal.show(u, l.right, narrator, c.pad(view))
	c.finish(a)
	a.viewport.ask(moment)
}

// steer cuts to each new speaker, and lets the viewer look around in between.
func (c *castleScreen) steer(a *app, beat *halls.Beat, touch ui.Touch) camera.Camera {
	if cut := beat.Camera(); cut != c.cut {
		c.cut, c.camera = cut, cut
	}
	if move := readSteering(a, touch); move != (steering{}) {
		move.turn, move.pan = move.turn.Add(move.pan.Mul(turnRate/a.ui.Scale)), mgl32.Vec2{}
		c.camera = move.apply(c.camera, a.window, 1.5)
		c.camera.Distance = min(c.camera.Distance, max(beat.Place.Reach(), c.cut.Distance))
	}
	return c.camera
}

func (c *castleScreen) pad(view *castle.View) pad {
	p, rules := pad{talk: "journal.talk"}, c.Rules.(castle.Rules)
	if !view.Spectating() && view.Outcome == nil && view.Figure(view.Viewer).Fate == nil {
		p.hint, p.messageLength, p.diaryLength = "journal.talk_hint", rules.MessageLength, rules.DiaryLength
	}
	return p
}

func absenceFrom(view *castle.View) string {
	switch {
	case view.Spectating():
	case view.Figure(view.Viewer).Fate != nil:
		return locale.Text("castle.you_are_out")
	case view.Phase == castle.Conclave && view.Team == castle.Faithful:
		return locale.Text("castle.you_sleep")
	}
	return ""
}

func markLeaving(u *ui.UI, spot ui.Rect, update session.Update) bool {
	for fact := range update.Latest() {
		if left, is := fact.(castle.Left); is {
			teamBadge(u, spot, left.Role)
			return true
		}
	}
	return false
}

// markTurn gives a banishment its photo, and the turn its sound.
func (c *castleScreen) markTurn(a *app) {
	view := c.view(c.playback.at)
	if view.Choice != nil {
		c.playback.hurrying = false
	}
	for _, beat := range c.beats {
		switch f := beat.Fact.(type) {
		case castle.Left:
			if a.synth.Play(sound.Arrest); f.How == castle.ByVote {
				c.photograph(a, halls.Moment{Beat: beat, Clock: c.clock, Camera: beat.Camera(), Size: image.Pt(960, 540), Scale: 1})
			}
		case castle.MissionEnded:
			a.synth.Play(map[bool]sound.Cue{true: sound.Delivery, false: sound.Alert}[f.Solved])
		case castle.Unveiled:
			a.synth.Play(finalCue(view.Standpoint))
		}
	}
}

// showNames labels the picture that is on the screen.
func (c *castleScreen) showNames(a *app, open ui.Rect) {
	u, picture := a.ui, a.viewport.shown
	if picture == nil || !picture.InCastle {
		u.Text(u.Screen, locale.Text("castle.loading"), ui.Heading.At(ui.Middle))
		return
	}
	for i, box := range arrangeLabels(u, picture, open) {
		l := picture.Labels[i]
		if l.Kind == stage.FigureLabel && u.Zone("figure."+ui.ID(l.Seat), box, true).Clicked {
			c.pick(l.Seat)
		}
		showLabel(u, box, l, false)
	}
}

// pick aims the human's action at a guest, or takes a spectator to them.
func (c *castleScreen) pick(seat engine.SeatID) {
	c.followed = seat
	c.chooser.aimAt(engine.Target(seat))
}
