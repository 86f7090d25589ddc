package halls

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/film"
	"stiny/game/moment"
	"stiny/game/shot"
	"stiny/scene/weather"
)

// filmBeatSeconds is about how long a beat is on the screen in a film.
const filmBeatSeconds = 3

// CutFilm shares the frames evenly among a title, the most important beats that fit, and the result.
func CutFilm(footage film.Footage) []film.Frame {
	const titleAndResult = 2
	var played []*Beat
	for turn := 1; turn < len(footage.Views); turn++ {
		played = append(played, Beats(viewAt(footage, turn-1), viewAt(footage, turn))...)
	}
	room := max(footage.Seconds/filmBeatSeconds-titleAndResult, 0)

	beats := []*Beat{arrival(viewAt(footage, 0))}
	beats = append(beats, mostImportant(played, room)...)
	beats = append(beats, AtRest(viewAt(footage, len(footage.Views)-1), engine.Spectator))

	var frames []film.Frame
	for i, beat := range beats {
		caption := []string{cmp.Or(beat.Heading, beat.When), beat.Text}
		switch i {
		case 0:
			caption = footage.Title()
		case len(beats) - 1:
			caption = footage.Ending()
		}
		end := (i + 1) * footage.Frames() / len(beats)
		frames = append(frames, beat.frames(footage, caption, len(frames), end)...)
	}
	return frames
}

func viewAt(footage film.Footage, turn int) *castle.View {
	return footage.Views[turn].Own.(*castle.View)
}

// frames returns those of a film from first up to end. A beat that needs longer is cut short, never hurried.
func (b *Beat) frames(footage film.Footage, caption []string, first, end int) []film.Frame {
	format := footage.Format
	count := end - first
	shareShown := float32(1)
	if b.Seconds > 0 {
		shareShown = min(float32(count)/float32(format.Rate)/b.Seconds, 1)
	}
	moment := Moment{Beat: b, Size: format.Size, Scale: shot.ScaleOf(format.Size)}
	moment.Weather = weather.Of(footage.Protocol.Seed, footage.Protocol.Case)
	var frames []film.Frame
	for i := range count {
		moment.Progress = float32(i) / float32(count) * shareShown
		moment.Camera = b.CameraAt(moment.Progress)
		moment.Clock = format.Clock(first + i)
		frames = append(frames, film.Frame{Scene: moment, Caption: caption})
	}
	return frames
}

// importance ranks a beat for a film.
type importance int

// The ranks, the least first.
const (
	smallTalk importance = iota
	claim
	decision
	lastAccusation
	revelation
)

// mostImportant returns at most so many of the beats, in their order.
func mostImportant(beats []*Beat, count int) []*Beat {
	ranks := map[*Beat]importance{}
	for i, beat := range beats {
		ranks[beat] = importanceOf(beat, beats[i+1:])
	}
	ranked := slices.Clone(beats)
	slices.SortStableFunc(ranked, func(a, b *Beat) int { return cmp.Compare(ranks[b], ranks[a]) })
	best := ranked[:min(len(ranked), count)]

	var chosen []*Beat
	for _, beat := range beats {
		if slices.Contains(best, beat) {
			chosen = append(chosen, beat)
		}
	}
	return chosen
}

func importanceOf(beat *Beat, later []*Beat) importance {
	speech, isSpeech := beat.Fact.(engine.Speech)
	switch weight := beat.Moment.Weight; {
	case weight >= moment.Major:
		return revelation
	case weight == moment.Notable || beat.Kind == Tally:
		return decision
	case beat.Kind == NightWalk || beat.Kind == PairDisputes || beat.Kind == Touch:
		return claim
	case isSpeech:
		return importanceOfSpeech(speech, later)
	}
	return smallTalk
}

// importanceOfSpeech looks ahead as far as the next departure. Of those who say the same, only the last counts.
func importanceOfSpeech(speech engine.Speech, later []*Beat) importance {
	statement := castle.StatementIn(speech)
	for _, beat := range later {
		if next, isSpeech := beat.Fact.(engine.Speech); isSpeech && saysTheSame(next, speech) {
			return smallTalk
		}
		left, isDeparture := beat.Fact.(castle.Left)
		if !isDeparture {
			continue
		}
		if left.How == castle.ByVote && statement.Verb == castle.Accuse && statement.About == left.Who {
			return lastAccusation
		}
		break
	}
	if statement.Grounds.Kind.IsTestimony() || len(new(castle.Company).ClaimsIn(speech)) > 0 {
		return claim
	}
	return smallTalk
}

// saysTheSame goes by the verb and the person, whatever the grounds. It is also true of any two that state nothing.
func saysTheSame(a, b engine.Speech) bool {
	one, other := castle.StatementIn(a), castle.StatementIn(b)
	return a.Message().Signal == b.Message().Signal && one.Verb == other.Verb && one.About == other.About
}
