package shadows

// Search is what an outside source answered to a player's research. It travels with
// the decision, so that a replay needs no network. No player writes it.
type Search struct {
	Articles []Article `json:"articles,omitempty"`
	// Failure says why there was no answer.
	Failure string `json:"failure,omitempty"`
}

// Article is one result of a search.
type Article struct {
	Title   string `json:"title"`
	Link    string `json:"link"`
	Excerpt string `json:"excerpt"`
	// Belongs is true if it is about the place where the research was done.
	Belongs bool `json:"belongs"`
}
