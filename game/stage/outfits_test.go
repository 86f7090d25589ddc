package stage

import (
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/assets/humanoid"
	"stiny/assets/wardrobe"
	"stiny/engine"
	"stiny/scene/actor"
	"stiny/scene/render"
	"stiny/tools/testenv"
)

func TestOnlyWithLeaveIsTheUsersOwnModelDressed(t *testing.T) {
	s := &Stage{home: content.Home(t.TempDir())}
	own := builtin.Looks()["hugo"].Model()
	isDressed := func(tier content.Tier, tried bool) bool {
		character := content.Character{Model: own, Tier: tier}
		dressed := testenv.Must(s.dressed("ada", character, costume{outfit: wardrobe.Detective, tried: tried}))
		return dressed != own
	}
	if isDressed(content.Chosen, false) || !isDressed(content.Chosen, true) || !isDressed(content.StandIn, false) {
		t.Error("with no leave, the wrong models are dressed")
	}
	for _, allowed := range []bool{true, false} {
		if err := s.home.LetDress("ada", allowed); err != nil || isDressed(content.Chosen, false) != allowed {
			t.Errorf("the leave %v is not followed: %v", allowed, err)
		}
	}
}

func TestAChangeOfOutfitLoadsSomeoneAgainAndAChangeOfShotCuts(t *testing.T) {
	s, err := New(content.Home(t.TempDir()))
	if err != nil {
		testenv.Lack(t, "OpenGL 3.3: "+err.Error())
	}
	defer s.Close()
	seats := []engine.Seat{{ID: "ela"}}
	shadow := func(engine.Seat) wardrobe.Outfit { return wardrobe.Shadow }
	everyday := testenv.Must(s.Cast(seats))["ela"]
	disguised := testenv.Must(s.CastIn(seats, shadow))["ela"]
	if again := testenv.Must(s.CastIn(seats, shadow))["ela"]; disguised == everyday || again != disguised {
		t.Error("she is not loaded just when her outfit changes")
	}

	frame := &render.Frame{Size: image.Pt(64, 64)}
	cue := actor.Cue{Placement: actor.Placement{Scale: 1}}
	s.Act(frame, "ela", cue, 0)
	standing := s.Stance("ela").Shoulders[humanoid.Left]
	cue.Seated, cue.Shot = true, 1
	s.Act(frame, "ela", cue, 0.01)
	if drop := standing.Sub(s.Stance("ela").Shoulders[humanoid.Left]).Dot(mgl32.Vec3{0, 1, 0}); drop < 0.3 {
		t.Errorf("in the first frame of a shot, her shoulder has come down %.2f m", drop)
	}
}

func TestACloakIsCutThoughTheModelWasNotKept(t *testing.T) {
	s, err := New(content.Home(t.TempDir()))
	if err != nil {
		testenv.Lack(t, "OpenGL 3.3: "+err.Error())
	}
	defer s.Close()
	seats := []engine.Seat{{ID: "ela"}}
	if _, err := s.Cast(seats); err != nil {
		t.Fatal(err)
	}
	frame := &render.Frame{}
	wearer := &render.Figure{Body: s.cast["ela"].Body}
	if err := s.Cloak(frame, "ela", wearer); err != nil || len(frame.Figures) != 1 || frame.Figures[0].Body == wearer.Body {
		t.Errorf("the frame has %d figures: %v", len(frame.Figures), err)
	}
}
