package window

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"strings"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"stiny/assets/content"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/game/stage/atelier"
	"stiny/game/ui"
	"stiny/scene/camera"
)

// atelierScreen is the character studio.
type atelierScreen struct {
	scene atelier.Scene
	goal  camera.Camera
	// closeUp keeps the camera on the face.
	closeUp, paused bool

	guestName string
	// human is whether the guest can play the clips, and unfit why it cannot be cast.
	human     bool
	unfit     error
	nextGuest int
}

func newAtelierScreen() *atelierScreen {
	return &atelierScreen{scene: atelier.Scene{Clip: humanoid.Idle}}
}

func (*atelierScreen) leave(*app) {}

func (s *atelierScreen) choose(seat engine.SeatID) {
	s.scene.Chosen, s.scene.Guest, s.goal, s.closeUp = seat, nil, camera.Camera{}, s.closeUp && seat != ""
	if seat != "" {
		s.scene.Line = atelier.LineOf(seat)
	}
}

func (s *atelierScreen) welcome(name string, m *model.Model) {
	_, err := humanoid.NewRig(m)
	s.choose("")
	s.scene.Guest, s.scene.Animation, s.guestName, s.human, s.unfit = m, 0, name, err == nil, content.Castable(m)
}

func (s *atelierScreen) alone() bool { return s.scene.Chosen != "" || s.scene.Guest != nil }

func (s *atelierScreen) update(a *app) {
	u, rest := a.ui, a.ui.Screen.Inset(ui.Margin, ui.Margin)
	bar := rest.CutBottom(62)
	rest.CutBottom(ui.Gap)
	left, right := rest.CutLeft(200), rest.CutRight(200)
	shown := cmp.Or(a.viewport.shown, &stage.Picture{})
	s.steer(a, rest, shown)
	if !shown.Frame.Studio {
		u.Text(u.Screen, locale.Text("atelier.loading"), ui.Heading.At(ui.Middle))
		shown = &stage.Picture{}
	}
	for _, l := range shown.Labels {
		box := u.Units(image.Rectangle{l.Anchor, l.Anchor}).Inset(-36, -13)
		if box.Y += 24; u.Button(box, ui.Button{ID: "figure." + ui.ID(l.Seat), Label: l.Text}) {
			s.choose(l.Seat)
		}
	}
	s.showCast(a, left, shown)
	s.showClips(u, &right)
	right.CutTop(ui.Gap)
	s.showTools(a, right)
	s.showBar(a, bar, shown)
	s.scene.Size, s.scene.Scale = a.window, u.Scale
	a.viewport.ask(s.scene)
}

// steer turns about the figure on any drag, since there is no ground to pan over.
func (s *atelierScreen) steer(a *app, open ui.Rect, shown *stage.Picture) {
	if s.goal == (camera.Camera{}) {
		if s.goal = atelier.WideCamera(!s.alone(), a.ui.Pixels(open), a.window); s.closeUp {
			s.goal = atelier.FaceCamera(shown.Focus)
		}
	}
	move := readSteering(a, a.ui.Zone(ui.Scene, a.ui.Screen, true))
	move.turn, move.pan = move.turn.Add(move.pan.Mul(turnRate/a.ui.Scale)), mgl32.Vec2{}
	if move != (steering{}) {
		s.goal = move.apply(s.goal, a.window, 0.45)
		s.goal.Distance = min(s.goal.Distance, 10)
	}
	if s.closeUp && shown.Focus.Sub(s.goal.Target).Len() > 0.04 {
		s.goal.Target = shown.Focus
	}
	s.scene.Camera = cmp.Or(s.scene.Camera, s.goal).Approach(s.goal, a.elapsed)
}

func (s *atelierScreen) showClips(u *ui.UI, column *ui.Rect) {
	var buttons []ui.Button
	own := s.scene.Guest != nil && !s.human
	for i, name := range humanoid.ClipNames {
		if !own {
			buttons = append(buttons, ui.Button{ID: "clip." + ui.ID(name), Label: locale.Text(locale.Of("clip", name)), Chosen: name == s.scene.Clip})
		} else if i < len(s.scene.Guest.Animations) {
			buttons = append(buttons, ui.Button{ID: ui.ID(fmt.Sprint("clip.", i)), Label: cmp.Or(s.scene.Guest.Animations[i].Name, fmt.Sprint(i+1)), Chosen: i == s.scene.Animation})
		}
	}
	r := u.Panel("clips", column.CutTop(2*ui.Margin+16+float32((len(buttons)+1)/2)*(28+ui.Gap)))
	u.Text(r.CutTop(22), locale.Text("atelier.clips"), ui.Small)
	if i := u.Grid(&r, 2, 28, buttons...); i >= 0 {
		s.scene.Clip, s.scene.Animation, s.scene.Loops, s.paused = humanoid.ClipNames[i], i, 0, false
	}
}

func (s *atelierScreen) showTools(a *app, column ui.Rect) {
	u := a.ui
	r := u.Panel("tools", column.CutTop(2*ui.Margin+5*(28+ui.Gap)-ui.Gap))
	button := func(id ui.ID, chosen, disabled bool) ui.Button {
		return ui.Button{ID: id, Label: locale.Text(locale.Of("atelier", id)), Chosen: chosen, Disabled: disabled}
	}
	switches := []*bool{&s.scene.Wireframe, &s.scene.Skeleton, &s.scene.Normals, &s.closeUp}
	switch i := u.Grid(&r, 1, 28, button("wireframe", *switches[0], false), button("skeleton", *switches[1], false), button("normals", *switches[2], false),
		button("face", s.closeUp, !s.alone()), button("portrait", false, s.scene.Chosen == "" && (s.scene.Guest == nil || !s.human))); {
	case i == len(switches):
		s.savePortrait(a)
	case i >= 0:
		if *switches[i] = !*switches[i]; switches[i] == &s.closeUp {
			s.goal = camera.Camera{}
		}
	}
}

func (s *atelierScreen) savePortrait(a *app) {
	scene := s.scene
	path := a.Match.Home.Path("portraits", cmp.Or(string(scene.Chosen), "guest")+time.Now().Format("-2006-01-02-150405")+".png")
	a.onStage(func(st *stage.Stage) func() {
		img, err := scene.Portrait(st, image.Pt(1024, 1024))
		if err == nil {
			err = shot.Save(path, img)
		}
		return func() { a.report(err, locale.Fill("atelier.saved", locale.Args{Text: path})) }
	})
}

func (s *atelierScreen) showBar(a *app, bar ui.Rect, shown *stage.Picture) {
	u := a.ui
	r := u.Panel("bar", bar)
	if u.Button(r.CutLeft(70), ui.Button{ID: "menu", Label: locale.Text("hud.menu")}) || u.Pressed(ebiten.KeyEscape) {
		a.openMenu()
	}
	r.CutLeft(2 * ui.Margin)
	name, detail, seconds := s.describe(shown)
	showTwoLines(u, r.CutLeft(330), name, detail)
	label := map[bool]locale.ID{false: "hud.pause", true: "hud.resume"}[s.paused]
	if u.Button(r.CutLeft(80), ui.Button{ID: "pause", Label: locale.Text(label), Primary: true}) || u.Pressed(ebiten.KeySpace) {
		s.paused = !s.paused
	}
	_, part := math.Modf(float64(s.scene.Loops))
	at := float32(part)
	u.Text(r.CutRight(84), fmt.Sprintf("%.1f / %.1f s", at*seconds, seconds), ui.Small.At(ui.Right))
	if u.Slider("scrub", r.Inset(2*ui.Margin, 0), &at) {
		s.scene.Loops, s.paused = min(at, 0.999), true
	}
	if !s.paused && seconds > 0 && a.awake() {
		s.scene.Loops += float32(a.elapsed.Seconds()) / seconds
	}
}

// describe names what is shown, and gives the length of its clip.
func (s *atelierScreen) describe(shown *stage.Picture) (name, detail string, seconds float32) {
	member, guest := shown.Cast[cmp.Or(s.scene.Chosen, s.scene.Seats()[0].ID)], s.scene.Guest
	if member == nil {
		return "", "", 0
	}
	facts := func(triangles int, origin model.Origin) string {
		return strings.TrimSuffix(locale.Fill("atelier.triangles", locale.Args{Count: triangles})+" · "+origin.Copyright, " · ")
	}
	switch seconds = member.Clips[s.scene.Clip].Duration(); {
	case guest != nil && !s.human && s.scene.Animation < len(guest.Animations):
		return s.guestName, facts(guest.Triangles(), guest.Origin), guest.Animations[s.scene.Animation].Duration()
	case guest != nil:
		return s.guestName, facts(guest.Triangles(), guest.Origin), seconds
	case s.scene.Chosen != "":
		return cmp.Or(member.Origin.Source, locale.Text(locale.Of("tier", member.Tier))), facts(member.Triangles, member.Origin), seconds
	}
	return locale.Text("atelier.everyone"), locale.Text("atelier.help"), seconds
}
