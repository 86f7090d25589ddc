// Package controls says which key does what. Screens ask for an [Action] and never for a key, and [Bindings] leads
// from one to the other. Nothing here needs a window.
package controls

// Action is something that a key does. Its name is the one in settings.toml.
type Action string

// These keep their keys, so that there is always a way back to the settings.
const (
	Cancel  Action = "cancel"
	Confirm Action = "confirm"
)

// The actions of any match.
const (
	EndTurn      Action = "end_turn"
	Hurry        Action = "hurry"
	Talk         Action = "talk"
	Journal      Action = "journal"
	Rules        Action = "rules"
	Pause        Action = "pause"
	OneTurn      Action = "one_turn"
	Speed        Action = "speed"
	Skip         Action = "skip"
	TurnBack     Action = "turn_back"
	TurnOn       Action = "turn_forward"
	NextCard     Action = "next_card"
	PreviousCard Action = "previous_card"
	ScrollUp     Action = "scroll_up"
	ScrollDown   Action = "scroll_down"
	FullScreen   Action = "full_screen"
)

// The camera's.
const (
	PanForward Action = "pan_forward"
	PanBack    Action = "pan_back"
	PanLeft    Action = "pan_left"
	PanRight   Action = "pan_right"
	OrbitLeft  Action = "orbit_left"
	OrbitRight Action = "orbit_right"
	ZoomIn     Action = "zoom_in"
	ZoomOut    Action = "zoom_out"
	MapView    Action = "map_view"
	FollowView Action = "follow_view"
	StreetView Action = "street_view"
	Director   Action = "director"
)

// The pursuit's.
const (
	Wait          Action = "wait"
	Stop          Action = "stop"
	Sprint        Action = "sprint"
	Plaques       Action = "plaques"
	Clue          Action = "clue"
	ExitOrTrail   Action = "close_exit_or_false_trail"
	TakeOrDeliver Action = "take_or_deliver"
	Diversion     Action = "diversion"
	HideOrSearch  Action = "hide_or_search"
	Pass          Action = "pass"
	Climb         Action = "climb"
	NextCharacter Action = "next_character"
	Forecast      Action = "forecast"
	Legend        Action = "legend"
)

// The castle's, besides those of [Choice].
const (
	Notebook  Action = "notebook"
	Votes     Action = "votes"
	Suspicion Action = "suspicion"
	Rumours   Action = "rumours"
	Role      Action = "role"
	SkipLine  Action = "skip_line"
	// SkipLineAsPlayer can have the key with which a spectator pauses.
	SkipLineAsPlayer Action = "skip_line_as_player"
)

// Choice picks the castle's verb that has a digit, from 0 to 9.
func Choice(digit int) Action { return Action("choice_" + string(rune('0'+digit))) }
