// Package film makes a short film of a recorded match. A run folder goes in, and an MP4 file with sound and an SRT file come out.
//
// [Prepare] takes the moments from the run's brief, has the game's [Cutter] stage them, records the voices and fits all that into
// the film's length (edit.go). [Film.Shoot] then mixes the sound (soundtrack.go), draws each frame (feed.go) with its words
// (overlay.go), and hands both to ffmpeg (encode.go).
package film

import (
	"image"

	"stiny/assets/face"
	"stiny/engine"
	"stiny/game/brief"
	"stiny/game/session"
	"stiny/game/sound"
	"stiny/game/speech"
	"stiny/game/stage"
	"stiny/scene/mesh"
)

// Format is the size and the length of a film.
type Format struct {
	Size image.Point
	// Rate is the frames in a second.
	Rate    int
	Seconds int
}

// Usual is the format of a film unless the user asks for another.
var Usual = Format{Size: image.Pt(1280, 720), Rate: 24, Seconds: 60}

// Frames is how many the whole film has.
func (f Format) Frames() int { return f.Rate * f.Seconds }

// Footage is a match that is to be filmed.
type Footage struct {
	session.MatchInfo
	Size image.Point
	// Views has what a spectator sees of the deal, and then of each turn.
	Views []engine.View
}

// LastView is where the match ended or was left.
func (f Footage) LastView() engine.View { return f.Views[len(f.Views)-1] }

// BesideCard is the part of the picture that the words of the opening and of the ending leave free.
func (f Footage) BesideCard() image.Rectangle {
	return image.Rect(f.Size.X*46/100, f.Size.Y/10, f.Size.X*97/100, f.Size.Y*9/10)
}

// Cutter is a game's part of a film. It is asked only about turns that have been played, and about seats of the match.
type Cutter interface {
	// Opening is behind the film's title, and Ending behind the result.
	Opening() Shot
	Ending() Shot
	// Words shows someone say a quote, and reports false if the game cannot. The film gives the shot's line its text.
	Words(brief.Quote) (Shot, bool)
	// Deed shows what happened in a moment. A moment with no kind stands for a whole turn. There may be no shots.
	Deed(brief.Moment) []Shot
}

// Shot is a few seconds of picture and sound, with at most one line.
type Shot struct {
	// Seconds is the least that its action needs. The film may give it more.
	Seconds float64
	// Line has no text if nobody speaks. Reaction is how many seconds must be left after it.
	Line     speech.Line
	Speaker  Speaker
	Reaction float64
	// Stakes says why it matters, and may be empty.
	Stakes string
	// Cue sounds once CueProgress of the shot has passed.
	Cue         sound.Cue
	CueProgress float64
	// Labelled is true if people and places are named in the picture.
	Labelled bool

	Picture  func(Instant) stage.Scene
	Ambience func(Instant) sound.Ambience
}

// Speaker is how a subtitle names someone. Role may be empty.
type Speaker struct {
	Name, Role string
	Color      mesh.Color
}

// Instant is a time in a shot.
type Instant struct {
	// Second is counted from the start of the shot, which lasts Length. Clock is counted from the start of the film.
	Second, Length, Clock float64
	// Lips are those of the shot's speaker.
	Lips face.Lips
}

// Progress is how much of the shot has passed, from 0 to 1.
func (i Instant) Progress() float32 { return float32(i.Second / i.Length) }
