package streets

import (
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/photos"
	"stiny/game/shadows/account"
	"stiny/game/shadows/moments"
	"stiny/game/shadows/staging"
	"stiny/game/shadows/walks"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/game/story"
	"stiny/scene/camera"
)

// Walked is the ways that each team has gone, to be drawn from above in place of those that lie ahead.
type Walked struct {
	ways map[engine.Team][]district.Path
}

// addWalked draws the detectives' ways wider, so that both show on a street that both have walked.
func (p picture) addWalked() {
	for _, way := range p.Walked.ways[shadows.Detectives] {
		p.addLine(way, casing.Fade(0.75), casingWidth)
		p.addLine(way, stage.TeamColor(shadows.Detectives), reachWidth)
	}
	for _, way := range p.Walked.ways[shadows.Shadows] {
		p.addLine(way, casing.Fade(0.75), routeWidth)
		p.addLine(way, stage.TeamColor(shadows.Shadows), coreWidth)
	}
}

// overTheWalks is an instant from above, as near as it can be with everyone and all that they have walked in the picture.
type overTheWalks struct{ Instant }

// Compose sets the stage.
func (o overTheWalks) Compose(s *stage.Stage) (*stage.Picture, error) {
	const pitch = 0.75
	// Each figure has room at its sides, which also keeps the camera aloft if all stand together.
	aside := mgl32.Vec3{80, 0, 0}
	town, err := o.town(s)
	if err != nil {
		return nil, err
	}
	o.Land = town.Land
	var points []mgl32.Vec3
	for _, figure := range o.View.Figures {
		if figure.Location != nil {
			at := o.Stand(*figure.Location)
			points = append(points, at.Sub(aside), at.Add(aside))
		}
	}
	for _, location := range slices.Concat(slices.Concat(o.Walked.ways[shadows.Detectives], o.Walked.ways[shadows.Shadows])...) {
		points = append(points, o.Stand(location))
	}
	framed := camera.Camera{Pitch: pitch}.Framing(points, o.partForOverview().Inset(o.Size.Y/20), o.Size)
	o.Camera = town.Lift(framed.OnLand(o.Land, 0))
	return o.Instant.Compose(s)
}

// photographer has the end of one turn of a recorded match before it.
type photographer struct {
	Instant
	match   photos.Match
	subject photos.Subject
}

// StagePhoto takes a moment's scene. One that has none shows whoever it is about, and failing that the last few turns from above.
func StagePhoto(match photos.Match, subject photos.Subject, size image.Point) photos.Staging {
	const recentTurns = 3
	rules := match.Rules.(shadows.Rules)
	p := photographer{match: match, subject: subject}
	p.Instant = Instant{
		District: match.District,
		View:     p.viewAt(subject.Turn),
		Rules:    &rules,
		Clock:    subject.Clock(),
		Dusk:     DuskAt(subject.Turn, rules),
		Weather:  match.Weather,
		Size:     size,
		Scale:    shot.ScaleOf(size),
	}
	if subject.Framing == photos.Cover && p.View.Outcome != nil {
		return p.finale()
	}
	if subject.Framing != photos.Staged || subject.Turn == 0 {
		return p.fromAbove(1)
	}
	if staged, found := p.scene(); found {
		return staged
	}
	if portrait, found := p.portrait(); found {
		return portrait
	}
	return p.fromAbove(max(subject.Turn-recentTurns+1, 1))
}

func (p photographer) viewAt(turn int) *shadows.View { return p.match.Views[turn].Own.(*shadows.View) }

// scene is that of the weightiest moment which fits the subject and can be staged.
func (p photographer) scene() (photos.Staging, bool) {
	turn := moments.Turn{District: p.District, Before: p.viewAt(p.subject.Turn - 1), View: p.View}
	doesNotFit := func(m moment.Moment) bool { return !fits(p.subject, m) || staging.New(turn, m) == nil }
	fitting := slices.DeleteFunc(turn.Moments(), doesNotFit)
	if len(fitting) == 0 {
		return photos.Staging{}, false
	}
	scene := staging.New(turn, moment.Best(fitting))
	cut := NewCut(p.Instant, turn, scene)
	return photos.Staging{Scenes: cut.LeadingUpTo(scene.Peak), Caption: turn.Title(scene.Moment)}, true
}

// fits never takes another deed, or another's, for the one that a brief tells of.
func fits(subject photos.Subject, m moment.Moment) bool {
	for _, seat := range subject.Seats {
		if m.Other != "" && seat != m.Who && seat != m.Other {
			return false
		}
	}
	switch {
	case subject.Kind == "":
		return true
	case !m.Involves(subject.Seats):
		return false
	case subject.Kind == account.Catch || subject.Kind == moments.Arrest:
		return moments.IsArrest(m)
	}
	return m.Kind == subject.Kind
}

// portrait has the subject's first seat where the turn left them.
func (p photographer) portrait() (photos.Staging, bool) {
	const aside, height = 0.45, 1.3
	if len(p.subject.Seats) == 0 {
		return photos.Staging{}, false
	}
	spot, isFree := p.Locate(p.subject.Seats[0])
	if !isFree {
		return photos.Staging{}, false
	}
	p.Camera = camera.Camera{Yaw: spot.Bearing + math.Pi - aside, Distance: 3.2}
	scenes := p.leadIn(func(instant Instant) stage.Scene {
		closeUp := instant.closeUpOf(spot, height)
		closeUp.LitFrom = -1
		return closeUp
	})
	place := story.PlaceName(p.District, p.District.AreaOf(spot.Location.Point))
	return photos.Staging{Scenes: scenes, Caption: story.Blanks{"who": spot.Name, "place": place}.Say("photo.portrait")}, true
}

// fromAbove has the ways that were walked from one turn up to the subject's.
func (p photographer) fromAbove(first int) photos.Staging {
	p.Walked = &Walked{ways: map[engine.Team][]district.Path{}}
	for _, figure := range p.View.Figures {
		ways := walks.Of(p.District, p.match.Views[first:p.subject.Turn+1], figure.ID)
		p.Walked.ways[figure.Team] = append(p.Walked.ways[figure.Team], ways...)
	}
	scenes := p.leadIn(func(instant Instant) stage.Scene {
		if p.subject.Framing == photos.Staged && p.subject.Turn > 0 {
			return overTheWalks{instant}
		}
		return Aerial{Instant: instant, Part: instant.partForOverview()}
	})
	caption := story.Blanks{"first": strconv.Itoa(first), "last": strconv.Itoa(p.subject.Turn)}.Say("photo.routes")
	if first >= p.subject.Turn {
		caption = locale.Text("photo.from_above")
	}
	return photos.Staging{Scenes: scenes, Labelled: true, Caption: caption}
}

func (p photographer) finale() photos.Staging {
	set := &FinaleSet{}
	part := image.Rectangle{Max: p.Size}
	scenes := p.leadIn(func(instant Instant) stage.Scene { return Finale{Instant: instant, Part: part, Set: set} })
	return photos.Staging{Scenes: scenes, Caption: locale.Text("photo.winners")}
}

// leadIn gives people who stand still the time to take up their poses.
func (p photographer) leadIn(sceneOf func(Instant) stage.Scene) []stage.Scene {
	const steps, step = 12, 0.1
	var scenes []stage.Scene
	for range steps {
		p.Clock += step
		scenes = append(scenes, sceneOf(p.Instant))
	}
	return scenes
}
