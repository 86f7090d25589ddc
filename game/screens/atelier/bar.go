package atelier

import (
	"cmp"
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/assets/model"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/stage"
	"stiny/game/ui"
)

// showBar says who is shown, and plays and scrubs their clip.
func (s *Screen) showBar(u *ui.UI, bar ui.Rect, shown *stage.Picture) {
	r := u.Panel("bar", bar)
	if u.Button(r.CutLeft(70), ui.Button{ID: "menu", Label: locale.Text("hud.menu")}) || u.Pressed(ebiten.KeyEscape) {
		s.OpenMenu()
	}
	r.CutLeft(2 * ui.Margin)

	var name, detail string
	var seconds float32
	if member := shown.Cast[cmp.Or(s.scene.Chosen, s.scene.Seats()[0].ID)]; member != nil {
		name, detail = s.describe(member)
		seconds = s.clipSeconds(member)
	}
	u.TwoLines(r.CutLeft(330), name, detail)

	pause := ui.Button{ID: "pause", Label: screens.PauseOrResume(s.paused), Primary: true}
	if u.Button(r.CutLeft(80), pause) || u.Pressed(ebiten.KeySpace) {
		s.paused = !s.paused
	}
	s.showScrubber(u, r, seconds)
	if !s.paused && seconds > 0 && u.Awake() {
		s.scene.Loops += float32(u.Input.Elapsed.Seconds()) / seconds
	}
}

func (s *Screen) showScrubber(u *ui.UI, r ui.Rect, seconds float32) {
	// A whole loop would show the first frame again.
	const lastFrame = 0.999
	_, fraction := math.Modf(float64(s.scene.Loops))
	share := float32(fraction)
	u.Text(r.CutRight(84), fmt.Sprintf("%.1f / %.1f s", share*seconds, seconds), ui.Small.At(ui.Right))
	if u.Slider("scrub", r.Inset(2*ui.Margin, 0), &share) {
		s.scene.Loops = min(share, lastFrame)
		s.paused = true
	}
}

// describe names what is shown. The member is the chosen one, or the first of the line.
func (s *Screen) describe(member *stage.Member) (name, detail string) {
	switch guest := s.scene.Guest; {
	case guest != nil:
		return s.guestName, describeModel(guest.Triangles(), guest.Origin)
	case s.scene.Chosen != "":
		return cmp.Or(member.Origin.Source, locale.Name("tier", member.Tier)), describeModel(member.Triangles, member.Origin)
	}
	return locale.Text("atelier.everyone"), locale.Text("atelier.help")
}

func describeModel(triangles int, origin model.Origin) string {
	size := locale.Fill("atelier.triangles", locale.Args{Count: triangles})
	if origin.Copyright == "" {
		return size
	}
	return size + " · " + origin.Copyright
}

func (s *Screen) clipSeconds(member *stage.Member) float32 {
	if s.playsOwnAnimations() && s.scene.Animation < len(s.scene.Guest.Animations) {
		return s.scene.Guest.Animations[s.scene.Animation].Duration()
	}
	return member.Clips[s.scene.Clip].Duration()
}
