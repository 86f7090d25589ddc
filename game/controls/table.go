package controls

import "slices"

// Group is a tab of the Keys page.
type Group string

// The groups. The fixed actions are in none.
const (
	OfMatch   Group = "match"
	OfCamera  Group = "camera"
	OfPursuit Group = "pursuit"
	OfCastle  Group = "castle"
	fixed     Group = ""
)

// Groups lists them.
var Groups = []Group{OfMatch, OfCamera, OfPursuit, OfCastle}

// screens is a set of them. Two actions may share a key only if they share no screen.
type screens uint8

const (
	playingPursuit screens = 1 << iota
	watchingPursuit
	playingCastle
	watchingCastle
	inOpening

	inPursuit  = playingPursuit | watchingPursuit
	inCastle   = playingCastle | watchingCastle
	playing    = playingPursuit | playingCastle
	watching   = watchingPursuit | watchingCastle
	inMatch    = playing | watching
	everywhere = inMatch | inOpening
)

type entry struct {
	action   Action
	group    Group
	live     screens
	defaults []Key
}

var table = []entry{
	{Cancel, fixed, everywhere, []Key{Escape}},
	{Confirm, fixed, inOpening, []Key{Enter}},

	{EndTurn, OfMatch, playing, []Key{Enter}},
	{Hurry, OfMatch, playing, []Key{"G"}},
	{Talk, OfMatch, playing, []Key{"T"}},
	{Journal, OfMatch, inMatch, []Key{"J"}},
	{Rules, OfMatch, inMatch, []Key{"F1"}},
	{FullScreen, OfMatch, everywhere, []Key{"F11"}},
	{ScrollUp, OfMatch, everywhere, []Key{"PageUp"}},
	{ScrollDown, OfMatch, everywhere, []Key{"PageDown"}},
	{Pause, OfMatch, watching, []Key{"Space"}},
	{OneTurn, OfMatch, watching, []Key{"N"}},
	{Speed, OfMatch, inMatch, []Key{"X"}},
	{Skip, OfMatch, inMatch, []Key{"K"}},
	{TurnBack, OfMatch, watching, []Key{"Comma"}},
	{TurnOn, OfMatch, watching, []Key{"Period"}},
	{NextCard, OfMatch, inOpening, []Key{"Space", "ArrowRight"}},
	{PreviousCard, OfMatch, inOpening, []Key{"ArrowLeft"}},

	{PanForward, OfCamera, inMatch, []Key{"W", "ArrowUp"}},
	{PanBack, OfCamera, inMatch, []Key{"S", "ArrowDown"}},
	{PanLeft, OfCamera, inMatch, []Key{"A", "ArrowLeft"}},
	{PanRight, OfCamera, inMatch, []Key{"D", "ArrowRight"}},
	{OrbitLeft, OfCamera, inMatch, []Key{"Q"}},
	{OrbitRight, OfCamera, inMatch, []Key{"E"}},
	{ZoomIn, OfCamera, inMatch, []Key{"R"}},
	{ZoomOut, OfCamera, inMatch, []Key{"F"}},
	{MapView, OfCamera, inPursuit, []Key{"O"}},
	{FollowView, OfCamera, inPursuit, []Key{"I"}},
	{StreetView, OfCamera, inPursuit, []Key{"U"}},
	{Director, OfCamera, inPursuit, []Key{"P"}},

	{Wait, OfPursuit, playingPursuit, []Key{"Digit1"}},
	{Stop, OfPursuit, playingPursuit, []Key{"Digit2"}},
	{Sprint, OfPursuit, playingPursuit, []Key{"Digit3"}},
	{Plaques, OfPursuit, playingPursuit, []Key{"Digit4"}},
	{Clue, OfPursuit, playingPursuit, []Key{"Digit5"}},
	{ExitOrTrail, OfPursuit, playingPursuit, []Key{"Digit6"}},
	{TakeOrDeliver, OfPursuit, playingPursuit, []Key{"Digit7"}},
	{Diversion, OfPursuit, playingPursuit, []Key{"Digit8"}},
	{HideOrSearch, OfPursuit, playingPursuit, []Key{"Digit9"}},
	{Pass, OfPursuit, playingPursuit, []Key{"Digit0"}},
	{Climb, OfPursuit, playingPursuit, []Key{"C"}},
	{NextCharacter, OfPursuit, playingPursuit, []Key{"N"}},
	{Forecast, OfPursuit, inPursuit, []Key{"V"}},
	{Legend, OfPursuit, inPursuit, []Key{"L"}},

	{Choice(1), OfCastle, playingCastle, []Key{"Digit1"}},
	{Choice(2), OfCastle, playingCastle, []Key{"Digit2"}},
	{Choice(3), OfCastle, playingCastle, []Key{"Digit3"}},
	{Choice(4), OfCastle, playingCastle, []Key{"Digit4"}},
	{Choice(5), OfCastle, playingCastle, []Key{"Digit5"}},
	{Choice(6), OfCastle, playingCastle, []Key{"Digit6"}},
	{Choice(7), OfCastle, playingCastle, []Key{"Digit7"}},
	{Choice(8), OfCastle, playingCastle, []Key{"Digit8"}},
	{Choice(9), OfCastle, playingCastle, []Key{"Digit9"}},
	{Choice(0), OfCastle, playingCastle, []Key{"Digit0"}},
	{Notebook, OfCastle, inCastle, []Key{"B"}},
	{Votes, OfCastle, inCastle, []Key{"U"}},
	{Suspicion, OfCastle, inCastle, []Key{"I"}},
	{Rumours, OfCastle, inCastle, []Key{"O"}},
	{Role, OfCastle, inCastle, []Key{"P"}},
	{SkipLine, OfCastle, inCastle, []Key{"L"}},
	{SkipLineAsPlayer, OfCastle, playingCastle, []Key{"Space"}},
}

// Actions lists those of a group, in the order of the table.
func (g Group) Actions() []Action {
	var actions []Action
	for _, e := range table {
		if e.group == g {
			actions = append(actions, e.action)
		}
	}
	return actions
}

// Rebindable lists the actions of all groups.
func Rebindable() []Action {
	var actions []Action
	for _, group := range Groups {
		actions = append(actions, group.Actions()...)
	}
	return actions
}

// entry is the zero value for an action that does not exist.
func (a Action) entry() entry {
	i := slices.IndexFunc(table, func(e entry) bool { return e.action == a })
	if i < 0 {
		return entry{}
	}
	return table[i]
}
