package agent

import (
	"cmp"
	"slices"

	"stiny/engine"
)

// Ceilings are held by a count of two tokens for every seven bytes.
const (
	tokensInRatio = 2
	bytesInRatio  = 7
)

// Tokens is what a text of so many bytes counts as, rounded up.
func Tokens(bytes int) int { return (tokensInRatio*bytes + bytesInRatio - 1) / bytesInRatio }

// tokensWithin is the highest ceiling that keeps a text within so many bytes. It is at least 1, since 0 means none.
func tokensWithin(bytes int) int { return max(tokensInRatio*bytes/bytesInRatio, 1) }

// usualInstructions is more bytes than a system message of the castle, or of the pursuit's first prompts, has.
const usualInstructions = 5100

// leastRoom is the bytes that an opening should leave for memories: about a turn of a team's radio.
const leastRoom = 1000

// userMessage is the text that a model is sent, which is one JSON object.
type userMessage struct {
	text string
	// recalled has the ids of the memories in it that recall brought back.
	recalled []int
}

// draft is all that a user message is written from.
type draft struct {
	brief       Brief
	observation engine.Observation
	occasion    occasion
	// legal is the observation's, in the adviser's words.
	legal []engine.Action
	// instructionBytes is the length of the system message, which counts toward each bound.
	instructionBytes int
	// limit is a bound beside the game's ceiling: the player's or the model's own, in [Tokens]. It is 0 for none.
	limit int
}

// compose leaves out the memories that the bounds have no room for.
func (d draft) compose() userMessage {
	if d.brief.Shows != nil {
		isHidden := func(remembered engine.Memory) bool { return !d.brief.Shows(remembered) }
		d.observation.Memories = slices.DeleteFunc(slices.Clone(d.observation.Memories), isHidden)
	}
	if d.brief.RoomyOpening != nil && (d.limit == 0 || d.limit >= d.brief.RoomyFrom) {
		d.brief.Opening = d.brief.RoomyOpening
	}
	if d.brief.LeanOpening != nil && d.limit > 0 && Tokens(d.instructionBytes+len(d.write(nil))+leastRoom) > d.limit {
		d.brief.Opening = d.brief.LeanOpening
	}
	entries := d.brief.chooseMemories(d.observation)
	if d.brief.Ceiling > 0 {
		longestInstructions := cmp.Or(d.brief.LongestInstructions, usualInstructions)
		fixedBytes := min(d.instructionBytes, longestInstructions) + len(d.write(nil))
		entries = keepWithin(entries, fixedBytes, d.brief.Ceiling)
	}
	if d.limit > 0 {
		fixedBytes := d.instructionBytes + len(d.write(nil))
		entries = keepWithin(entries, fixedBytes, d.limit)
	}
	entries = inOrderOfTime(entries)

	message := userMessage{text: d.write(entries)}
	for _, kept := range entries {
		if kept.key == recalledKey {
			message.recalled = append(message.recalled, kept.id)
		}
	}
	return message
}

func (d draft) write(entries []entry) string {
	fields := slices.Clone(d.brief.Opening)
	for _, key := range d.brief.memoryKeys() {
		fields = append(fields, keyedList(key, textsUnder(key, entries)))
	}
	if d.brief.SumUp {
		fields = append(fields, d.brief.sumUp(d.observation.Memories, entries))
	}
	fields = append(fields, d.brief.Closing...)
	fields = append(fields, FieldsOf(d.occasion), d.legalActions())
	return objectOf(fields...)
}

func textsUnder(key string, entries []entry) []string {
	var texts []string
	for _, each := range entries {
		if each.key == key {
			texts = append(texts, each.text)
		}
	}
	return texts
}

func (d draft) legalActions() Fields {
	const key = "legal_actions"
	if d.brief.GroupActions {
		return Keyed(key, groupByType(d.legal))
	}
	return Keyed(key, d.legal)
}

// actionGroup is the legal actions of one type. It has Target if there is one of them, and Targets if there are more.
type actionGroup struct {
	Type    engine.ActionType `json:"type"`
	Target  engine.Target     `json:"target,omitempty"`
	Targets []engine.Target   `json:"targets,omitempty"`
}

func groupByType(actions []engine.Action) []actionGroup {
	groups := []actionGroup{}
	for _, verb := range verbsOf(actions) {
		targets := TargetsOf(verb, actions)
		if len(targets) == 1 {
			groups = append(groups, actionGroup{Type: verb, Target: targets[0]})
		} else {
			groups = append(groups, actionGroup{Type: verb, Targets: targets})
		}
	}
	return groups
}

// verbsOf lists the types of some actions, in the order that they first appear in.
func verbsOf(actions []engine.Action) []engine.ActionType {
	var verbs []engine.ActionType
	for _, action := range actions {
		if !slices.Contains(verbs, action.Type) {
			verbs = append(verbs, action.Type)
		}
	}
	return verbs
}

// TargetsOf has one target for each action of a type, even if it is empty.
func TargetsOf(verb engine.ActionType, actions []engine.Action) []engine.Target {
	var targets []engine.Target
	for _, action := range actions {
		if action.Type == verb {
			targets = append(targets, action.Target)
		}
	}
	return targets
}
