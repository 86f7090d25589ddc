package agent

// MindName is how a model's prompt is laid out, and which parts it has unless told otherwise.
type MindName string

// The minds. The basic one is what the full one is measured against.
const (
	BasicMind MindName = "basic"
	FullMind  MindName = "full"
)

// Mind is a layout, and the parts that are switched on.
type Mind struct {
	Name MindName
	// Recall adds older memories that bear on the present.
	Recall bool
	// Plans lets a model choose a routine, whose steps cost no call.
	Plans bool
	// Pacts lets a model make agreements with its team.
	Pacts bool
	// SecondThought sends a reply back once if it is illegal or states something false.
	SecondThought bool
	// Hints adds what the game can work out from the seat's own knowledge.
	Hints bool
}

// The two minds as they come.
var (
	Basic = Mind{Name: BasicMind}
	Full  = Mind{Name: FullMind, Recall: true, Plans: true, Pacts: true, SecondThought: true, Hints: true}
)

// Part names a switch of a mind, as it is typed in a player's options.
type Part string

const (
	recallPart        Part = "recall"
	plansPart         Part = "plans"
	pactsPart         Part = "pacts"
	secondThoughtPart Part = "second_thought"
	hintsPart         Part = "hints"
)

// Parts lists them.
var Parts = []Part{recallPart, plansPart, pactsPart, secondThoughtPart, hintsPart}

// Switch returns a part's switch, or nil if there is no such part.
func (m *Mind) Switch(part Part) *bool {
	switch part {
	case recallPart:
		return &m.Recall
	case plansPart:
		return &m.Plans
	case pactsPart:
		return &m.Pacts
	case secondThoughtPart:
		return &m.SecondThought
	case hintsPart:
		return &m.Hints
	}
	return nil
}

// Compact reports whether prompts are terse, and held under a ceiling.
func (m Mind) Compact() bool { return m.Name == FullMind }

// AsksForFacts reports whether a reply is asked for the facts that it relies on.
func (m Mind) AsksForFacts() bool { return m.Compact() || m.SecondThought }
