package engine

// Label is what a model read in one message after the match. It is that model's opinion: whatever rests on
// one is called model-labelled.
type Label struct {
	// Event is the id of the message.
	Event int `json:"event"`
	// Claims are what the message states as fact, whether that is true or not.
	Claims []Belief `json:"claims"`
}
