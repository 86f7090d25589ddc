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
	recentLines = 24
	// One time in commonOneIn a guest gives grounds in shared words while their own are unused, so that matches differ.
	commonOneIn = 4
)

// choose finds a template for a sentence: a line of the guest's own that they have not used, or else the shared one that
// was heard longest ago. Where none is shared, it is their own that they used longest ago.
func (s *Speaker) choose(why purpose, sentence phrase.Sentence) choice {
	why = s.aboutSelfIfSo(why, sentence)
	draw := s.draw(why, string(s.self.ID))
	own, isUnused := stalest(s.fitting(s.own[why], s.share, &sentence), draw, s.said)
	wantsChange := castle.GroundsKind(why).IsTestimony() && s.draw(why, "shared "+string(s.self.ID))%commonOneIn == 0
	if !isUnused || wantsChange {
		// Guests who speak in one round have heard the same, and so take turns along the same lines.
		turn := s.draw(why, "") + max(slices.Index(s.Situation.Record.StillIn, s.self.ID), 0)
		recent := s.heard[max(len(s.heard)-recentLines, 0):]
		if shared, _ := stalest(s.fitting(s.common[why], s.shareOfCommon(why), &sentence), turn, recent); shared != nil {
			sentence.Template = shared.template
			return choice{Sentence: sentence}
		}
	}
	if own != nil {
		sentence.Template = own.template
		return choice{Sentence: sentence, isOwn: true}
	}
	if borrowed, _ := stalest(s.fitting(s.own[why], everyLine, &sentence), draw, s.said); borrowed != nil {
		sentence.Template = borrowed.template
	}
	return choice{Sentence: sentence, isBorrowed: true}
}

// shareOfCommon divides among the traitors the shared lines that they say to each other, since those are whole lines.
func (s *Speaker) shareOfCommon(why purpose) share {
	part := everyLine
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

// fitting lists the lines of a share that the guest can say now. A guest is called by name only where everyone is present.
func (s *Speaker) fitting(lines []entry, part share, sentence *phrase.Sentence) []*entry {
	fitting := make([]*entry, 0, len(lines))
	for i := range lines {
		line := &lines[i]
		switch {
		case !part.has(i):
		case line.needsTrade && s.self.Trade != voices[s.share.voice].trade:
		case line.needsWho && sentence.Who.ID == "":
		case line.callsWho && s.Situation.Phase == castle.FreeTime:
		default:
			fitting = append(fitting, line)
		}
	}
	return fitting
}

// stalest draws among the lines that are in none of some texts. If there is none, it is the one that was in them longest ago.
func stalest(lines []*entry, draw int, texts []string) (found *entry, isUnused bool) {
	unused := make([]*entry, 0, len(lines))
	earliest := len(texts)
	for _, line := range lines {
		used := lastUse(line, texts)
		if used < 0 {
			unused = append(unused, line)
		} else if used < earliest {
			found, earliest = line, used
		}
	}
	if len(unused) > 0 {
		return unused[draw%len(unused)], true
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
