package atelier

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"stiny/assets/humanoid"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/stage"
	studio "stiny/game/stage/atelier"
	"stiny/game/ui"
)

const (
	clipsPerPage = 12
	clipHeight   = 22
)

// play starts a clip, or with none puts people at ease.
func (s *Screen) play(clip humanoid.ClipName) {
	s.scene.Clip = clip
	s.scene.Loops = 0
	s.paused = false
}

// showMotion plays and scrubs any of the game's clips, or of a guest's own animations.
func (s *Screen) showMotion(u *ui.UI, r ui.Rect, shown *stage.Picture) {
	buttons := s.clipButtons()
	if len(buttons) == 0 {
		u.Paragraph(&r, locale.Text("meeting.no_animations"), ui.Small)
		return
	}
	head := r.CutTop(clipHeight)
	r.CutTop(ui.Gap)
	from, to := s.clips.Show(u, &head, len(buttons), clipsPerPage)
	head.CutRight(ui.Gap)
	atEase := ui.Button{ID: "at_ease", Label: locale.Text("meeting.at_ease"), Chosen: s.scene.Clip == ""}
	if !s.playsOwnAnimations() && u.Button(head, atEase) {
		s.play("")
	}
	if i := u.Grid(&r, 2, clipHeight, buttons[from:to]...); i >= 0 {
		s.chooseClip(from + i)
	}
	s.showScrubber(u, r.CutBottom(clipHeight), s.clipSeconds(shown))
}

func (s *Screen) chooseClip(index int) {
	if s.playsOwnAnimations() {
		s.scene.Animation = index
		s.play("")
		return
	}
	s.play(humanoid.AllClipNames[index])
	s.suggest(studio.WholeFigure)
}

func (s *Screen) clipButtons() []ui.Button {
	var buttons []ui.Button
	if !s.playsOwnAnimations() {
		for _, name := range humanoid.AllClipNames {
			buttons = append(buttons, ui.Button{ID: ui.Sub("clip", name), Label: locale.Name("clip", name), Chosen: name == s.scene.Clip})
		}
		return buttons
	}
	for i, animation := range s.scene.Guest.Animations {
		label := cmp.Or(animation.Name, strconv.Itoa(i+1))
		buttons = append(buttons, ui.Button{ID: ui.Sub("clip", i), Label: label, Tip: label, Chosen: i == s.scene.Animation})
	}
	return buttons
}

func (s *Screen) showScrubber(u *ui.UI, r ui.Rect, seconds float32) {
	// A whole loop would show the first frame again.
	const lastFrame = 0.999
	if u.Button(r.CutLeft(80), ui.Button{ID: "pause", Label: screens.PauseOrResume(s.paused)}) {
		s.paused = !s.paused
	}
	if s.scene.Clip == "" && !s.playsOwnAnimations() {
		return
	}
	_, fraction := math.Modf(float64(s.scene.Loops))
	share := float32(fraction)
	tenths := func(seconds float32) string { return locale.Decimal(fmt.Sprintf("%.1f", seconds)) }
	u.Text(r.CutRight(68), tenths(share*seconds)+" / "+tenths(seconds)+" s", ui.Small.At(ui.Right))
	if u.Slider("scrub", r.Inset(ui.Margin, 0), &share) {
		s.scene.Loops = min(share, lastFrame)
		s.paused = true
	}
}

// clipSeconds is the length of what is being played, or 0 if nothing is.
func (s *Screen) clipSeconds(shown *stage.Picture) float32 {
	if s.playsOwnAnimations() {
		if animations := s.scene.Guest.Animations; len(animations) > 0 {
			return animations[s.scene.Animation].Duration()
		}
		return 0
	}
	member := shown.Cast[s.scene.Speaker()]
	if member == nil || s.scene.Clip == "" {
		return 0
	}
	return member.Clips[s.scene.Clip].Duration()
}
