package streets_test

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"stiny/ai/shadows/bots/botstest"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/engine/street"
	"stiny/game/moment"
	"stiny/game/shadows/moments"
	"stiny/game/shadows/staging"
	"stiny/game/shadows/streets"
	"stiny/game/stage"
	"stiny/scene/actor"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/tools/testenv"
)

func newStage(t *testing.T) *stage.Stage {
	s, err := stage.New(content.Home(t.TempDir()))
	if err != nil {
		testenv.Lack(t, "OpenGL 3.3: "+err.Error())
	}
	t.Cleanup(s.Close)
	return s
}

func instantOf(turn moments.Turn, tick int) streets.Instant {
	instant := streets.Instant{District: turn.District, Before: turn.Before, View: turn.View, Size: image.Pt(240, 150), Scale: 1}
	instant.Progress = min(float32(tick)/street.Ticks, 0.999)
	return instant
}

// sealsIn counts those in shrines, in hands and in the air.
func sealsIn(frame *render.Frame) int {
	seal := actor.Seal()
	count := 0
	for _, landmark := range frame.Landmarks {
		if landmark.Mesh == seal {
			count++
		}
	}
	brassIn := func(vertices []mesh.Vertex) int {
		isOther := func(v mesh.Vertex) bool {
			return v.Color != seal.Vertices[0].Color || v.Detail != seal.Vertices[0].Detail
		}
		return len(slices.DeleteFunc(slices.Clone(vertices), isOther))
	}
	return count + (brassIn(frame.Pieces.Vertices)+brassIn(frame.Props.Vertices))/brassIn(seal.Vertices)
}

// fullShrines has one entry for a cache that a second seal has come back to, since it shows one.
func fullShrines(view *shadows.View) map[district.PlaceID]bool {
	full := map[district.PlaceID]bool{}
	for _, seal := range view.Seals {
		if seal.State == shadows.AtSite {
			full[seal.Site] = true
		}
	}
	return full
}

func TestNoSealIsEverInTwoPlaces(t *testing.T) {
	s := newStage(t)
	d := shadowstest.Grid()
	const ofEachKind = 4
	checked := map[moment.Kind]int{}
	for seed := range engine.Seed(24) {
		game := shadowstest.DealUnder(shadows.Night(), d, seed)
		turn := moments.Turn{District: d, View: game.View(engine.Spectator)}
		for game.Outcome() == nil {
			game.Resolve(botstest.DecideAsPlanners(t, game))
			turn.Before = turn.View
			turn.View = game.View(engine.Spectator)
			for _, m := range turn.Moments() {
				if checked[m.Kind] < ofEachKind {
					checked[m.Kind]++
					checkSealsFromAbove(t, s, turn)
					checkSealsOfScene(t, s, turn, staging.New(turn, m))
				}
			}
		}
	}
	for _, kind := range []moment.Kind{moments.Theft, moments.Pass, moments.Delivery, moments.Arrest, moments.Mark} {
		if checked[kind] == 0 {
			t.Errorf("no %s was checked", kind)
		}
	}
}

func checkSealsFromAbove(t *testing.T, s *stage.Stage, turn moments.Turn) {
	want := len(fullShrines(turn.Before))
	for _, seal := range turn.Before.Seals {
		if seal.State == shadows.Carried {
			want++
		}
	}
	for _, tick := range []int{2, 20, street.Ticks} {
		instant := instantOf(turn, tick)
		instant.Camera = instant.Overview(image.Rectangle{Max: instant.Size})
		if got := sealsIn(&testenv.Must(instant.Compose(s)).Frame); got != want {
			t.Errorf("turn %d, tick %d: the map has %d seals of %d, with %+v", turn.View.Played, tick, got, want, turn.Moments())
		}
	}
}

func checkSealsOfScene(t *testing.T, s *stage.Stage, turn moments.Turn, scene *staging.Scene) {
	full := fullShrines(turn.Before)
	if scene.Kind == moments.Mark || scene.Kind == moments.Theft {
		// The seal may have come back there earlier in the turn.
		full[scene.Place] = true
	}
	for second := float32(0); second < scene.Seconds(); second += 0.25 {
		want := len(full)
		for _, seat := range scene.CastAt(second) {
			carries := turn.Carries(seat)
			if scene.Kind == moments.Pass {
				carries = seat == scene.CastAt(second)[0]
			}
			if carries {
				want++
			}
		}
		cut := streets.Cut{Instant: instantOf(turn, scene.Tick), Scene: scene, Second: second}
		if got := sealsIn(&testenv.Must(cut.Compose(s)).Frame); got != want {
			t.Errorf("%+v has %d seals at %v s, and not %d", scene.Moment, got, second, want)
		}
	}
}

// The pixels of a scene show its camera and its faces. Its sound goes by its kind, and the music by the tension.
func TestHiddenStateChangesNoMomentSceneOrMusic(t *testing.T) {
	s := newStage(t)
	d := shadowstest.Grid()
	drawn := map[moment.Kind]bool{}
	for seed := range engine.Seed(6) {
		game := shadowstest.DealUnder(shadows.Night(), d, seed)
		dice := seed.Dice("test", 0)
		seat := game.Seats()[seed].ID
		for game.Outcome() == nil {
			before := game.View(seat)
			game.Resolve(botstest.DecideAsPlanners(t, game))
			actual := moments.Turn{District: d, Before: before, View: game.View(seat)}
			twin := moments.Turn{District: d, Before: before, View: shadowstest.Redraw(game, seat, dice).View(seat)}
			sameMusic := moments.Tension(actual.View, game.Rules) == moments.Tension(twin.View, game.Rules)
			if !slices.Equal(actual.Moments(), twin.Moments()) || !sameMusic {
				t.Fatalf("seed %d, turn %d: %s has other moments or other music", seed, game.State.Played, seat)
			}
			for _, m := range actual.Moments() {
				if actual.Title(m) != twin.Title(m) || actual.Stakes(m, game.Rules) != twin.Stakes(m, game.Rules) {
					t.Fatalf("%+v has other words", m)
				}
				checkOnlyKnownPlacesAreShown(t, actual, m)
				if !drawn[m.Kind] && staging.New(actual, m) != nil {
					drawn[m.Kind] = true
					if !bytes.Equal(photoOf(s, actual, m).Pix, photoOf(s, twin, m).Pix) {
						t.Fatalf("%+v looks different", m)
					}
				}
			}
		}
	}
	if len(drawn) < 8 {
		t.Errorf("only these were compared: %v", drawn)
	}
}

func photoOf(s *stage.Stage, turn moments.Turn, m moment.Moment) *image.RGBA {
	scene := staging.New(turn, m)
	img, _, err := s.Photograph(streets.Cut{Instant: instantOf(turn, m.Tick), Scene: scene, Second: scene.Peak}, render.Low)
	return testenv.Must(img, err)
}

// checkOnlyKnownPlacesAreShown requires each act but an alarm's to be where the viewer knows one of its people to have been.
func checkOnlyKnownPlacesAreShown(t *testing.T, turn moments.Turn, m moment.Moment) {
	scene := staging.New(turn, m)
	if scene == nil || m.Kind == moments.Alarm {
		return
	}
	for _, second := range []float32{0, scene.Seconds()} {
		at := scene.LocationAt(second).Point
		isKnown := func(seat engine.SeatID) bool {
			spot := turn.View.Figure(seat).Track[m.Tick]
			return spot != nil && spot.Point.Within(20*district.Metre, at)
		}
		if !slices.ContainsFunc(scene.CastAt(second), isKnown) {
			t.Fatalf("%+v shows a spot that %s does not know of", m, turn.View.Viewer)
		}
	}
}
