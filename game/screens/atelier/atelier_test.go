package atelier_test

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"stiny/assets/content"
	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/atelier"
	"stiny/game/speech"
	"stiny/game/stage"
	studio "stiny/game/stage/atelier"
	"stiny/game/ui"
	"stiny/scene/actor"
	"stiny/scene/render"
	"stiny/tools/testenv"
	"stiny/tools/windowtest"
)

const tickLength = 50 * time.Millisecond

var (
	leastSize = image.Pt(1024, 640)
	eyes      = mgl32.Vec3{0, 1.6, 0}
)

// window holds the screen alone, and keeps the scene that it asks for.
type window struct {
	screen   *atelier.Screen
	ui       *ui.UI
	size     image.Point
	pointer  image.Point
	recorder *windowtest.Recorder
	scene    studio.Scene
	cast     stage.Cast
}

func open(t *testing.T, size image.Point) (*window, *windowtest.Driver) {
	w := &window{ui: ui.New(), size: size, recorder: windowtest.NewRecorder()}
	w.screen = atelier.New(atelier.Services{
		Home:     content.Home(t.TempDir()),
		Toasts:   &screens.Toasts{},
		Viewport: w,
		Speech:   w.recorder,
		OpenMenu: func() { t.Error("it left for the menu") },
	})
	return w, &windowtest.Driver{T: t, Window: w}
}

func (w *window) tick(input ui.Input) {
	input.Elapsed = tickLength
	input.Pointer = w.pointer
	w.recorder.Advance(tickLength)
	w.ui.Begin(input, w.size, 1)
	w.screen.Show(w.ui)
	w.ui.End()
}

func (w *window) Look() (ui.Outline, bool) {
	w.tick(ui.Input{})
	return w.ui.Describe(), true
}

func (w *window) Click(pixel image.Point) {
	w.pointer = pixel
	w.tick(ui.Input{})
	w.tick(ui.Input{Down: true, Pressed: true})
	w.tick(ui.Input{Released: true})
}

func (w *window) Press(keys ...ui.Key)  { w.tick(ui.Input{Keys: keys}) }
func (w *window) Type(text string)      { w.tick(ui.Input{Typed: []rune(text)}) }
func (w *window) Ask(scene stage.Scene) { w.scene = scene.(studio.Scene) }
func (*window) Closed() bool            { return false }
func (*window) Quick() bool             { return true }
func (*window) Do(func(*stage.Stage))   {}

func (*window) Clear() {}

func (w *window) Shown() *stage.Picture {
	return &stage.Picture{Frame: render.Frame{Studio: true}, Focus: eyes, Cast: w.cast}
}

// settle lets the camera come to rest, and returns its distance.
func (w *window) settle() float32 {
	for range 60 {
		w.tick(ui.Input{})
	}
	return w.scene.Camera.Distance
}

func TestEveryoneIsIntroducedWholeInEachLanguageAtEverySize(t *testing.T) {
	defer locale.Use(engine.English)
	for _, language := range locale.Languages {
		locale.Use(language)
		for _, size := range []image.Point{leastSize, {1280, 1024}, {3840, 2160}} {
			w, d := open(t, size)
			for _, person := range studio.Everyone() {
				w.screen.Choose(person.ID)
				who := studio.Introduce(person.ID)
				if all := who.Role + who.Character + who.Greeting; strings.Contains(all, "."+string(person.ID)) || len(who.Character) < 60 {
					t.Errorf("%s has no words in %s: %s", person.ID, language, all)
				}
				d.Outline, _ = w.Look()
				if !d.Says(who.Role) || !d.Says(who.Character) || !d.Says(who.Greeting) || len(d.Outline.Cut) > 0 {
					t.Errorf("%s does not fit %v in %s: %q are cut from %q", person.ID, size, language, d.Outline.Cut, d.Outline.Texts)
				}
			}
			checkEveryTabFits(t, w, d)
		}
	}
}

func checkEveryTabFits(t *testing.T, w *window, d *windowtest.Driver) {
	clips := map[ui.ID]bool{}
	clicks := []ui.ID{"tab.mood", "tab.gesture", "tab.wardrobe", "tab.light", "tab.model", "tab.motion", "clip.run", "page.on", "page.on"}
	for _, id := range clicks {
		d.Click(id)
		d.Outline, _ = w.Look()
		if len(d.Outline.Cut) > 0 {
			t.Errorf("after %s at %v, these do not fit: %q", id, w.size, d.Outline.Cut)
		}
		for offered, pixel := range d.Outline.Widgets {
			if offered != ui.Scene && !w.ui.IsUnderPanel(pixel) {
				t.Errorf("%s is outside its panel at %v", offered, w.size)
			}
			if strings.HasPrefix(string(offered), "clip.") {
				clips[offered] = true
			}
		}
	}
	if len(clips) != len(humanoid.AllClipNames) {
		t.Errorf("only %d clips are offered", len(clips))
	}
}

func TestALineIsSaidWithLipsAndACaptionOnlyWhenAskedFor(t *testing.T) {
	const words = "Who {{.Who}} opened <b>a window</b>?"
	w, d := open(t, leastSize)
	d.Click("cast.nora")
	d.Type("words", words)
	if len(w.recorder.Said)+len(w.recorder.Prepared) > 0 {
		t.Fatalf("unasked, it has %+v", w.recorder.Heard)
	}
	d.Press(ebiten.KeyEnter)
	d.Await("open lips", func() bool { return w.scene.Lips.Open > 0.3 })
	captions := func() int { return strings.Count(strings.Join(d.Outline.Texts, " "), words) - 1 }
	if want := (speech.Line{Speaker: "nora", Text: words, Language: engine.English}); w.recorder.Said[0] != want || captions() != 1 {
		t.Errorf("it said %+v, and shows %q", w.recorder.Said, d.Outline.Texts)
	}
	d.Await("silence", func() bool { return captions() == 0 && w.scene.Lips == face.Lips{} })

	d.Click("say", "cast.hugo")
	if !w.recorder.Now().Over() {
		t.Error("Nora's line goes on in Hugo's mouth")
	}
	d.Click("say", "hush")
	if last := w.recorder.Said[len(w.recorder.Said)-1]; last.Speaker != "hugo" || !w.recorder.Now().Over() {
		t.Errorf("it said %+v", last)
	}
}

func TestWithNothingTypedSomeoneGreetsYou(t *testing.T) {
	w, d := open(t, leastSize)
	d.Click("line", "cast.marek", "say")
	if said := w.recorder.Said; len(said) != 1 || said[0].Text != studio.Introduce("marek").Greeting {
		t.Errorf("it said %+v", said)
	}
}

func TestTheCameraFollowsWhatIsTriedUntilTheUserSetsIt(t *testing.T) {
	w, d := open(t, leastSize)
	d.Click("cast.ada")
	whole := w.settle()
	d.Click("mood.sly")
	near := w.settle()
	if near > whole/3 || w.scene.Mood != face.Sly {
		t.Errorf("from %v m to %v m, for the mood %q", whole, near, w.scene.Mood)
	}
	pixel, _ := w.scene.Camera.Project(eyes, w.size)
	if middleOfOpenPart := float32(477); mgl32.Abs(pixel.X()-middleOfOpenPart) > 3 || pixel.Y() > 285 || pixel.Y() < 190 {
		t.Errorf("the eyes are at %v", pixel)
	}

	d.Click("tab.gesture", "gesture.shrug")
	if w.scene.Gesture != humanoid.Shrug || w.settle() != whole {
		t.Errorf("the gesture %q is seen from %v m", w.scene.Gesture, w.scene.Camera.Distance)
	}
	d.Await("the end of the gesture", func() bool { return w.scene.Gesture == "" })

	d.Click("framing.face", "tab.motion", "clip.walk", "tab.light", "light.candle")
	if w.settle() != near || w.scene.Clip != humanoid.Walk || w.scene.Lighting != studio.Candle {
		t.Errorf("%+v", w.scene)
	}
}

func TestAnOutfitIsTriedOnByOnePerson(t *testing.T) {
	w, d := open(t, leastSize)
	d.Click("cast.ada", "tab.wardrobe", "outfit.shadow", "cloak")
	if w.scene.Attire != (studio.Attire{Outfit: "shadow", Cloak: true}) || d.Offers("dress.true") {
		t.Errorf("Ada wears %+v", w.scene.Attire)
	}
	d.Click("cast.hugo")
	if w.scene.Attire != (studio.Attire{}) {
		t.Errorf("Hugo wears %+v", w.scene.Attire)
	}
}

func TestTheUsersOwnModelIsDressedInMatchesOnlyByTheirLeave(t *testing.T) {
	w, d := open(t, leastSize)
	w.cast = stage.Cast{"ada": {Person: &actor.Person{}, Tier: content.Chosen}}
	home := w.screen.Home
	d.Click("cast.ada", "tab.wardrobe", "outfit.detective")
	d.SeeWhole("In a match, your model wears")
	before := home.MayDress("ada")
	d.Click("dress.true")
	given := home.MayDress("ada")
	d.Click("dress.false")
	if before || !given || home.MayDress("ada") {
		t.Errorf("the leave was %v, then %v, then %v", before, given, home.MayDress("ada"))
	}
}

func TestWhatIsIgnoredOfAGuestIsShown(t *testing.T) {
	w, d := open(t, leastSize)
	w.screen.ShowGuest("toon.vrm", testenv.Must(content.ReadModel("../../../assets/content/testdata/avatars/unlit-required.glb")))
	d.SeeWhole("unlit materials are lit like any other")
	d.AwaitWidget("recast.ada")
	d.Click("say")
	d.AwaitWidget("hush")
}

func TestAnObjectPlaysAnyOfItsOwnAnimationsAndSaysNothing(t *testing.T) {
	object := &model.Model{Nodes: []model.Node{model.NewNode("box", model.None)}}
	for i := range 14 {
		keys := model.Channel{Times: []float32{0, 2}}
		object.Animations = append(object.Animations, model.Animation{Name: fmt.Sprint("Spin ", i), Channels: []model.Channel{keys}})
	}
	w, d := open(t, leastSize)
	w.screen.ShowGuest("box.glb", object)
	d.Click("page.on", "clip.13", "scrub")
	d.See("1.0 / 2.0 s")
	if w.scene.Animation != 13 || d.Offers("say") || d.Offers("tab.mood") {
		t.Errorf("it plays %d, and offers %v", w.scene.Animation, d.Outline.Widgets)
	}
}
