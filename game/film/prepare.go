package film

import (
	"cmp"
	"context"
	"math"
	"slices"

	"stiny/ai/chances"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/fault"
	"stiny/engine/record"
	"stiny/game/brief"
	"stiny/game/session"
	"stiny/game/speech"
	"stiny/game/story"
	"stiny/scene/weather"
)

// Order says what film is wanted. Its titles are in the language of the process.
type Order struct {
	Format
	Replay     *session.Replay
	Transcript record.Transcript
	// Account and NewCutter are the game's.
	Account   func(record.Transcript) brief.Account
	NewCutter func(Footage) Cutter
	Voices    speech.Voices

	// Turns is nil for the whole match.
	Turns *story.Turns
	// MayBeShorter ends the film early if there is too little to show.
	MayBeShorter bool
	// StoredChancesOnly saves the time that it takes to work the chances out.
	StoredChancesOnly bool
	// Weather, if it is set, outranks that of the match.
	Weather  weather.Weather
	Currency story.Currency
}

// Film is one that has been cut and voiced, and is ready to be shot.
type Film struct {
	Format
	// ChancesProblem says why the moments were chosen without the chances, if working them out failed.
	ChancesProblem error

	// takes follow each other with no gap.
	takes []take
	// district is nil for a game with no map.
	district *district.District
	seed     engine.Seed
}

// Prepare needs no OpenGL. It takes some seconds, for the chances and the voices.
func Prepare(ctx context.Context, order Order) (*Film, error) {
	// A long film has room for more moments than a brief usually has.
	const secondsForAMoment = 5
	replay := order.Replay
	footage := Footage{MatchInfo: replay.MatchInfo, Size: order.Size}
	footage.Weather = cmp.Or(order.Weather, footage.Weather)
	for _, update := range replay.History {
		footage.Views = append(footage.Views, update.View)
	}
	film := &Film{Format: order.Format, district: replay.District, seed: replay.Protocol.Seed}
	known, err := order.chances(ctx)
	film.ChancesProblem = err
	told := brief.Of(order.Transcript, brief.Options{
		Account:  order.Account,
		Chances:  known,
		Filter:   story.Filter{Turns: order.Turns},
		Currency: order.Currency,
		Most:     max(order.Seconds/secondsForAMoment, brief.MostMoments),
	})

	e := newEditor(footage, order.NewCutter(footage), order.Seconds, func(line speech.Line) recording {
		return recordingOf(line, order.Voices.Record(ctx, line))
	})
	takes := e.cut(told, order.interludes(told))
	if err := ctx.Err(); err != nil {
		return nil, fault.New("the film was not made: %w", err)
	}
	if order.MayBeShorter {
		film.Seconds = min(film.Seconds, int(math.Ceil(lengthOf(takes))))
	}
	film.takes = fitted(takes, float64(film.Seconds))
	return film, nil
}

func (o Order) chances(ctx context.Context) (*brief.Chances, error) {
	if o.StoredChancesOnly {
		return brief.StoredChances(o.Replay.Dir), nil
	}
	run, err := chances.Open(o.Replay.Dir)
	if err != nil {
		return nil, err
	}
	analysis, err := run.Analyse(ctx)
	if err != nil {
		return nil, err
	}
	return brief.ChancesOf(analysis), nil
}

// interludes are for a film that has room left: each turn, and each message that no moment quotes. They have no kind and no
// title, and those nearest to a moment come first.
func (o Order) interludes(told brief.Brief) []brief.Moment {
	turns := story.Turns{First: 1, Last: o.Transcript.Played}
	if o.Turns != nil {
		turns = *o.Turns
	}
	quoted := map[int]bool{}
	for _, m := range told.Moments {
		for _, quote := range m.Quotes {
			quoted[quote.Record] = true
		}
	}
	var all []brief.Moment
	for turn := turns.First; turn <= turns.Last; turn++ {
		when := told.TimeOf(turn).Heading
		for _, event := range brief.EventsIn(o.Transcript.History, story.Turns{First: turn, Last: turn}) {
			quotes := brief.QuoteOf(o.Transcript.History, event, "")
			if len(quotes) > 0 && !quoted[event.ID] {
				all = append(all, brief.Moment{Turn: turn, When: when, Quotes: quotes, Records: []int{event.ID}})
			}
		}
		all = append(all, brief.Moment{Turn: turn, When: when})
	}
	turnsFromAMoment := func(interlude brief.Moment) int {
		least := math.MaxInt
		for _, m := range told.Moments {
			least = min(least, max(m.Turn-interlude.Turn, interlude.Turn-m.Turn))
		}
		return least
	}
	slices.SortStableFunc(all, func(a, b brief.Moment) int { return cmp.Compare(turnsFromAMoment(a), turnsFromAMoment(b)) })
	return all
}

// Lines counts those that are said in the film, and those among them that no voice could speak.
func (f *Film) Lines() (all, unvoiced int) {
	for _, t := range f.takes {
		if t.Line.Text == "" {
			continue
		}
		all++
		if len(t.voice.clip) == 0 {
			unvoiced++
		}
	}
	return all, unvoiced
}
