package voice

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"stiny/ai/castle/phrase"
	"stiny/engine/castle"
)

// choice is a sentence whose template has been chosen. It has none if no line fits.
type choice struct {
	phrase.Sentence
	// isOwn is true of a line that no other guest has. One that isBorrowed is another's, and needs an opening to differ.
	isOwn, isBorrowed bool
}

const (
	// recentLines is how far back a guest listens for the sentences that all share.
	recentLines = 40
	// One time in commonOneIn a guest takes a shared sentence while their own is unused, so that matches differ.
	commonOneIn = 4
)

// choose finds a template for a sentence: a line of the guest's own that they have not used, or else the shared one that
// was heard longest ago. Where none is shared, it is their own that they used longest ago.
func (s *Speaker) choose(why purpose, sentence phrase.Sentence) choice {
	why = s.aboutSelfIfSo(why, sentence)
	draw := s.draw(why, string(s.self.ID))
	fits := func(_ int, line *entry) bool { return s.fits(line, sentence) }
	isOwn := func(index int, line *entry) bool { return s.share.has(index) && fits(index, line) }

	line, isUnused := stalest(s.own[why], draw, isOwn, s.said)
	chosen := choice{Sentence: sentence, isOwn: true}
	if !isUnused || s.draw(why, "shared "+string(s.self.ID))%commonOneIn == 0 {
		// Guests who speak in one round start from different lines.
		start := s.draw(why, "") + castle.ChairOf(s.self.ID) + 1
		part := s.shareOfCommon(why)
		isAllowed := func(index int, line *entry) bool { return part.has(index) && fits(index, line) }
		if shared, _ := stalest(s.common[why], start, isAllowed, s.heard[max(len(s.heard)-recentLines, 0):]); shared != nil {
			line = shared
			chosen.isOwn = false
		}
	}
	if line == nil {
		line, _ = stalest(s.own[why], draw, fits, s.said)
		chosen = choice{Sentence: sentence, isBorrowed: true}
	}
	if line != nil {
		chosen.Template = line.template
	}
	return chosen
}

// shareOfCommon divides among the traitors the shared lines that they say to each other, since those are whole lines.
func (s *Speaker) shareOfCommon(why purpose) share {
	part := share{sharers: 1}
	if !slices.Contains([]Remark{Plotting, Dangerous, Trusted, Agreeing, Yielding}, Remark(why)) {
		return part
	}
	for _, fellow := range s.Situation.You.Fellows {
		part.sharers++
		if castle.ChairOf(fellow) < castle.ChairOf(s.self.ID) {
			part.rank++
		}
	}
	return part
}

// aboutSelfIfSo is the list for a sentence about the very guest who says or witnessed it, if there is such a list.
func (s *Speaker) aboutSelfIfSo(why purpose, sentence phrase.Sentence) purpose {
	if sentence.Who.ID != cmp.Or(sentence.Witness.ID, s.self.ID) || s.common[why+"_self"] == nil {
		return why
	}
	return why + "_self"
}

// fits allows calling a guest by name only where everyone is present.
func (s *Speaker) fits(line *entry, sentence phrase.Sentence) bool {
	switch {
	case line.needsTrade && s.self.Trade != voices[s.share.voice].trade:
		return false
	case line.needsWho && sentence.Who.ID == "":
		return false
	case line.callsWho && s.Situation.Phase == castle.FreeTime:
		return false
	}
	return true
}

// stalest returns the first allowed line from a start that is in none of some texts, or else the one that was in them longest ago.
func stalest(lines []entry, start int, allowed func(int, *entry) bool, texts []string) (found *entry, isUnused bool) {
	earliest := len(texts)
	for step := range lines {
		index := (start + step) % len(lines)
		line := &lines[index]
		if !allowed(index, line) {
			continue
		}
		used := lastUse(line, texts)
		if used < 0 {
			return line, true
		}
		if used < earliest {
			found, earliest = line, used
		}
	}
	return found, false
}

// lastUse is -1 for a line that is in none of the texts.
func lastUse(line *entry, texts []string) int {
	for i := len(texts) - 1; i >= 0; i-- {
		if strings.Contains(texts[i], line.mark) {
			return i
		}
	}
	return -1
}

// draw is a number that is the same whenever the occasion, the purpose and the label are.
func (s *Speaker) draw(why purpose, label string) int {
	return int(hashOf(strconv.FormatUint(s.occasion, 36), string(why), label))
}

// occasionOf goes by the turn, the beds, and who is in the room and in the game.
func occasionOf(situation *castle.Situation) uint64 {
	facts := []string{strconv.Itoa(situation.Turn)}
	for _, seat := range situation.Record.StillIn {
		facts = append(facts, string(seat), string(situation.Record.Beds[seat]))
	}
	// Where there are no beds, only the company tells one match's first morning from another's.
	if situation.Record.Beds == nil {
		for _, seat := range situation.Company {
			facts = append(facts, string(seat))
		}
	}
	return hashOf(facts...)
}

// hashOf has 24 bits from the middle of a hash, whose lowest bits follow those of the texts too closely.
func hashOf(texts ...string) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(strings.Join(texts, " ") + " ends here"))
	return hash.Sum64() >> 24 & 0xffffff
}
