package streets

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"

	"stiny/ai/shadows/bots"
	"stiny/assets/face"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/moment"
	"stiny/game/shadows/moments"
	"stiny/game/shadows/staging"
	"stiny/game/shot"
	"stiny/game/stage"
)

// The views of a moment of a match between bots, staged as the window stages it.
const (
	TheftShot  shot.ViewName = "theft"
	ArrestShot shot.ViewName = "arrest"
	// SpeechShot is the close-up that ends a theft, with the thief in the middle of a word.
	SpeechShot shot.ViewName = "speech"
)

// momentShot is a picture of a scene of some kind.
type momentShot struct {
	kind moment.Kind
	// afterPeak is how many seconds later than the scene's photo it is taken.
	afterPeak float32
	lips      face.Lips
}

func (m momentShot) view(name shot.ViewName) shot.View {
	// A scene is played from its start, and its peak comes within three seconds.
	leadIn := int((3 + m.afterPeak) * shot.FrameRate)
	return shot.View{Name: name, Unmeasured: true, LeadIn: leadIn, Script: m.aimed(shot.Aim{}), Aimed: m.aimed}
}

func (m momentShot) aimed(aim shot.Aim) shot.Script {
	return func(setup engine.Setup, size image.Point, frames int) ([]stage.Scene, error) {
		cut, err := findCut(setup, m.kind, aim.At)
		if err != nil {
			return nil, err
		}
		cut.Size = size
		cut.Scale = shot.ScaleOf(size)
		cut.Dusk = aim.DuskOr(cut.Dusk)
		cut.Speaker = cut.Scene.Speaker()
		cut.Lips = m.lips
		cut.aimed = aim

		var scenes []stage.Scene
		for frame := range frames {
			secondsLeft := float32(frames-1-frame) / shot.FrameRate
			cut.Second = max(cut.Scene.Peak+m.afterPeak-secondsLeft, 0)
			cut.Clock = float64(frame) / shot.FrameRate
			scenes = append(scenes, cut)
		}
		return scenes, nil
	}
}

// findCut has bots play the set-up, and then the seeds after it, until there are scenes of a kind, and takes the one among most houses.
// If a spot is given, it plays on and takes the one that is nearest to that.
func findCut(setup engine.Setup, kind moment.Kind, spot *district.Point) (Cut, error) {
	const mostMatches = 12
	var cuts []Cut
	for range mostMatches {
		ofMatch, err := cutsOfBotMatch(setup, kind)
		if err != nil {
			return Cut{}, err
		}
		if len(ofMatch) > 0 && spot == nil {
			return slices.MaxFunc(ofMatch, func(a, b Cut) int { return cmp.Compare(a.housesNearby(), b.housesNearby()) }), nil
		}
		cuts = append(cuts, ofMatch...)
		setup.Seed++
	}
	if len(cuts) == 0 {
		return Cut{}, fmt.Errorf("bots played %d matches on this map with no %s; try another --seed", mostMatches, kind)
	}
	distanceOf := func(c Cut) district.Length { return c.Scene.LocationAt(0).Point.Distance(*spot) }
	return slices.MinFunc(cuts, func(a, b Cut) int { return cmp.Compare(distanceOf(a), distanceOf(b)) }), nil
}

func (c Cut) housesNearby() int {
	const near = 50 * district.Metre
	at := c.Scene.LocationAt(0).Point
	count := 0
	for _, building := range c.District.Buildings {
		if building.Outline[0][0].Within(near, at) {
			count++
		}
	}
	return count
}

// cutsOfBotMatch lists the scenes of a kind in a match between planners, as a spectator sees them.
func cutsOfBotMatch(setup engine.Setup, kind moment.Kind) ([]Cut, error) {
	game, err := shadows.Descriptor.Deal(setup)
	if err != nil {
		return nil, err
	}
	rules := setup.Rules.(shadows.Rules)
	var cuts []Cut
	turn := moments.Turn{District: setup.District, View: spectatorsView(game)}
	for game.Outcome() == nil {
		if err := playPlanners(game, setup.Seed); err != nil {
			return nil, err
		}
		turn.Before = turn.View
		turn.View = spectatorsView(game)
		for _, m := range turn.Moments() {
			if scene := staging.New(turn, m); scene != nil && m.Kind == kind {
				instant := Instant{District: setup.District, Dusk: DuskAt(turn.View.Played, rules)}
				cuts = append(cuts, NewCut(instant, turn, scene))
			}
		}
	}
	return cuts, nil
}

func spectatorsView(game engine.Game) *shadows.View {
	return game.Show(engine.Spectator, false).Own.(*shadows.View)
}

// playPlanners plays one turn.
func playPlanners(game engine.Game, seed engine.Seed) error {
	decisions := map[engine.SeatID]engine.Decision{}
	for _, seat := range game.Actors() {
		answer, err := bots.Planner{Seed: seed.For(seat)}.Decide(context.Background(), game.Observe(seat))
		if err != nil {
			return err
		}
		decisions[seat] = answer.Decision
	}
	game.Resolve(decisions)
	return nil
}
