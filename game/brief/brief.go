// Package brief tells a match in one paragraph and about ten moments, for someone who writes about it. A run's transcript and its
// game's own [Account] of it go in, with the swings in the chances if those are known. A [Brief] comes out, in the language of the
// process. No model is asked, and nothing is played again.
package brief

import (
	"cmp"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/story"
)

// Format is the version of a [Brief] in JSON.
const Format = 1

// Brief is a match in short. Its texts are plain, and hold players' words: whoever puts them on a page must escape them.
type Brief struct {
	Format    int             `json:"format"`
	Game      engine.GameID   `json:"game"`
	Language  engine.Language `json:"language"`
	Title     string          `json:"title"`
	Paragraph string          `json:"paragraph"`
	// Passages are the paragraph in three parts, for a page.
	Passages []string       `json:"-"`
	Players  []story.Player `json:"players"`
	// Winner is nil until the match is over.
	Winner *engine.Team  `json:"winner"`
	Reason engine.Reason `json:"reason"`
	Turns  int           `json:"turns"`
	Bill   story.Bill    `json:"bill"`
	// HasChances is true if the chances were known, and so took part in the choice of the moments.
	HasChances bool         `json:"has_chances"`
	Filter     story.Filter `json:"filter,omitzero"`
	// Note says which part of the match the moments are from, unless they are from all of it.
	Note string `json:"note,omitempty"`
	// Moments are in the order in which they happened.
	Moments []Moment `json:"moments"`
	Credit  string   `json:"credit,omitempty"`

	// WhoPlayed is the sentences of the paragraph that say so, and TimeOf names a turn as the game counts time.
	WhoPlayed string              `json:"-"`
	TimeOf    func(turn int) Time `json:"-"`
}

// Moment is one thing that is worth telling.
type Moment struct {
	Kind moment.Kind `json:"kind"`
	// Turn is the one to show, and When names it as the game counts time.
	Turn int    `json:"turn"`
	When string `json:"when"`
	// FirstTurn is where it was decided or began, as a banishment is by its vote. It may be Turn itself.
	FirstTurn int `json:"first_turn"`
	// Seats begins with whoever it is most about.
	Seats []engine.SeatID `json:"seats"`
	// Place is empty unless it happened at or near one of a district's.
	Place district.PlaceID `json:"place,omitempty"`
	Text  string           `json:"text"`
	// Headline and Details are the parts of Text that come before the swing, for a page that sets them apart.
	Headline string  `json:"-"`
	Details  string  `json:"-"`
	Quotes   []Quote `json:"quotes"`
	// Records are the ids of the events that show it, the main one first.
	Records []int         `json:"records"`
	Weight  moment.Weight `json:"weight"`
	Words   Words         `json:"words,omitempty"`
	Swing   *Swing        `json:"swing"`
	// Key marks the moment that the paragraph singles out, and Turned one of which it says that it turned the match.
	Key    bool `json:"key,omitempty"`
	Turned bool `json:"-"`
	// Rank is 0 for the moment that is most worth telling.
	Rank int `json:"-"`
}

// Time names when it was, with the turns in a game that counts time in another way.
func (m Moment) Time() string {
	return WithTurns(m.When, story.Turns{First: m.FirstTurn, Last: m.Turn})
}

// Words is how what a character said stands to the record. The zero value is no quarrel between them.
type Words string

// The two quarrels.
const (
	// Parted is words that the speaker's own deed did not follow.
	Parted Words = "parted_from_deed"
	// Untrue is a claim that the record does not bear out.
	Untrue Words = "untrue"
)

// Options says how a brief is to be written. Any part may be left out.
type Options struct {
	// Account is the game's own. Without it, the brief has only the players, the result, the swings and the bill.
	Account func(record.Transcript) Account
	// Chances is nil if they have not been worked out.
	Chances *Chances
	// Filter narrows the moments. The paragraph is always about the whole match.
	Filter   story.Filter
	Currency story.Currency
	// Most is how many moments are wanted. The default is [MostMoments].
	Most int
}

// Of writes a run's brief.
func Of(run record.Transcript, o Options) Brief {
	narrator := story.NarratorOf(run.History, story.Narration{})
	account := accountOf(run, o.Account)
	findings := withSwings(account, o.Chances)
	key := keyOf(findings, run.History)
	b := Brief{
		Format:     Format,
		Game:       run.Protocol.Game,
		Language:   locale.Current(),
		Title:      story.Title(run.Protocol.Game, run.District),
		Players:    story.PlayersOf(run),
		Reason:     record.Unfinished,
		Turns:      run.Played,
		Bill:       story.BillOf(run, o.Currency),
		HasChances: o.Chances != nil,
		Filter:     o.Filter,
		Note:       o.Filter.Note(narrator),
		Moments:    choose(findings, key, o.Filter, cmp.Or(o.Most, MostMoments)),
		TimeOf:     account.TimeOf,
	}
	b.WhoPlayed = story.WhoPlayed(run)
	b.Passages = []string{
		sentences(account.Setting, b.WhoPlayed),
		sentences(account.Result, whatTurnedIt(key)),
		sentences(whatStoodOut(findings, key), unusableReplies(run.Totals), b.Bill.Text),
	}
	b.Paragraph = sentences(b.Passages...)
	if outcome := run.Outcome(); outcome != nil {
		b.Winner = &outcome.Winner
		b.Reason = outcome.Reason
	}
	if run.District != nil {
		b.Credit = locale.Credit(run.District.Credit)
	}
	return b
}

// Partings lists every place where words and the record part ways, for the full story. The game's account may be nil.
func Partings(run record.Transcript, account func(record.Transcript) Account) []story.Parting {
	var partings []story.Parting
	for _, finding := range accountOf(run, account).Findings {
		if finding.Words != "" {
			heading := locale.Name("words", finding.Words)
			partings = append(partings, story.Parting{Heading: heading, Text: finding.text(), Records: finding.records()})
		}
	}
	return partings
}
