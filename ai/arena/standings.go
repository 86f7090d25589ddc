package arena

import (
	"stiny/ai/arena/rating"
	"stiny/engine"
)

// Standings is what a tournament's results show. It is what --json prints.
type Standings struct {
	Game  engine.GameID  `json:"game"`
	Teams [2]engine.Team `json:"teams"`
	// Played counts the matches with a result, of so many Planned.
	Played  int `json:"played"`
	Planned int `json:"planned"`
	// WithHuman counts the played matches that are left out because a human took a seat.
	WithHuman int `json:"with_human"`
	// Cost and Unsettled include the stopped matches.
	Cost      engine.Money `json:"cost_usd"`
	Unsettled engine.Money `json:"unsettled_usd"`

	Pairings []*Pairing `json:"pairings"`
	// Ratings has the best first.
	Ratings []*Rated `json:"ratings"`
	// Advantage is the first team's, in points of rating.
	Advantage   rating.Estimate `json:"side_advantage"`
	Comparisons []Comparison    `json:"comparisons"`
	// Starts has the first team's wins from each start of the map.
	Starts []Rate `json:"starts,omitempty"`
	Notes  []Note `json:"notes"`
}

// Caveat is a reason to read standings with care.
type Caveat string

// The caveats.
const (
	// Unplayed matches count for nobody, and nor do those WithAHuman.
	Unplayed   Caveat = "unplayed"
	WithAHuman Caveat = "with_a_human"
	// HeldBack matches began after one that is stopped. They are those that were quick enough, so
	// counting them alone would favour whoever wins quickly.
	HeldBack Caveat = "held_back"
	// Beyond are results on more seeds than were asked for.
	Beyond Caveat = "beyond"
	// Versions of one model are rated apart, and so are the revisions of a RevisedBot.
	ModelVersions Caveat = "model_versions"
	RevisedBot    Caveat = "bot_revisions"
	// Builds of the program are pooled.
	Builds Caveat = "builds"
	// OneSided players cannot be told from their sides.
	OneSided Caveat = "one_sided"
)

// Note is a caveat that applies.
type Note struct {
	Kind     Caveat   `json:"kind"`
	Count    int      `json:"count,omitempty"`
	Player   string   `json:"player,omitempty"`
	Versions []string `json:"versions,omitempty"`
}

// Pairing is what the matches of one line-up came to.
type Pairing struct {
	Players map[engine.Team]string `json:"players"`
	// Guest has the player of one seat of a mixed team.
	Guest   map[engine.Team]string `json:"guest,omitempty"`
	Matches int                    `json:"matches"`
	Wins    map[engine.Team]int    `json:"wins"`
	Reasons map[engine.Reason]int  `json:"reasons"`
	// First is the first team's share.
	First Rate `json:"first_team"`

	// order is the line-up's index in the plan.
	order int
}

// Rated is one player, or one version of a player that has had several.
type Rated struct {
	Player string `json:"player"`
	// AnsweredAs has the versions that its server gave, where those do not bear the model's name.
	AnsweredAs []string `json:"answered_as,omitempty"`
	rating.Estimate
	// Sides and Measures are in the order of the teams. Mixed teams are left out of them.
	Sides    [2]Rate            `json:"sides"`
	Measures [2]engine.Measures `json:"measures"`
	// CostPerMatch is in dollars, for a whole team.
	CostPerMatch float64 `json:"usd_per_match"`
}

// Comparison says whether the data tell two players apart.
type Comparison struct {
	Better    string  `json:"better"`
	Worse     string  `json:"worse"`
	Gap       float64 `json:"gap"`
	Separated bool    `json:"separated"`
	// MoreMatches is about how many more seeds of each pairing would separate them.
	MoreMatches int `json:"more_matches_per_pairing,omitempty"`
}
