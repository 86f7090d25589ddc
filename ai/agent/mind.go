package agent

// MindName is how a model's prompt is laid out, and which parts it has unless told otherwise.
type MindName string

// The minds. Basic is the control.
const (
	BasicMind MindName = "basic"
	FullMind  MindName = "full"
)

// Mind is a layout, and the parts that are switched on.
type Mind struct {
	Name                                       MindName
	Recall, Plans, Pacts, SecondThought, Hints bool
}

// The two minds as they come.
var (
	Basic = Mind{Name: BasicMind}
	Full  = Mind{FullMind, true, true, true, true, true}
)

// Part names a switch of a mind.
type Part string

// Parts lists them.
var Parts = []Part{"recall", "plans", "pacts", "second_thought", "hints"}

// Switch returns a part's switch, or nil if there is no such part.
func (m *Mind) Switch(part Part) *bool {
	return map[Part]*bool{Parts[0]: &m.Recall, Parts[1]: &m.Plans, Parts[2]: &m.Pacts, Parts[3]: &m.SecondThought, Parts[4]: &m.Hints}[part]
}

// Compact reports whether prompts are terse, and held under a ceiling.
func (m Mind) Compact() bool { return m.Name == FullMind }

// Facts reports whether a reply is asked for the facts that it relies on.
func (m Mind) Facts() bool { return m.Compact() || m.SecondThought }
