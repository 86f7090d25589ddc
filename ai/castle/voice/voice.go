// Package voice puts what a guest means into their own words. A statement or a remark goes in, and a line comes out.
//
// A line is a frame from the guest's own voice, with up to two sentences in it: what is claimed, and the grounds. Those come
// from a pool that all guests share, unless the voice has its own. No two guests have the same frame, so no two can say the
// same line, even in a round in which they cannot hear each other. Each choice prefers what has not been heard lately.
//
// The words are in lines/VOICE.LANGUAGE.toml, and lines/common.en.toml explains them.
package voice

import (
	"slices"

	"stiny/ai/castle/phrase"
	"stiny/engine"
	"stiny/engine/castle"
)

// Speaker is a guest about to speak in one round. It remembers what it has worded, and so is not for the next round.
type Speaker struct {
	Situation *castle.Situation
	Language  engine.Language
	// Memories are the guest's own, so that nothing they have said or heard is said again.
	Memories []engine.Memory

	self   castle.Guest
	share  share
	own    phrasebook
	common phrasebook
	// said has the guest's own lines, and heard everyone's, the oldest first.
	said, heard []string
	// occasion differs between matches and between rounds, by nothing that is secret.
	occasion uint64
}

// prepare waits for the first line, since in most rounds a guest has none.
func (s *Speaker) prepare() {
	if s.own != nil {
		return
	}
	company := &s.Situation.Rules.Guests
	s.self = company.Guest(s.Situation.You.ID)
	s.share = shareOf(s.self.ID, company.List())
	books := phrasebooks()[s.Language.OrEnglish()]
	s.own = books[voices[s.share.voice].name]
	s.common = books[commonBook]
	s.occasion = occasionOf(s.Situation)
	s.recall()
}

// recall leaves out the conclave and the diary by day, so that what is said in public cannot depend on a role.
func (s *Speaker) recall() {
	isInPrivate := s.Situation.Phase == castle.Conclave || s.Situation.Phase == castle.Confessional
	// About every other memory is a line.
	s.heard = make([]string, 0, len(s.Memories)/2)
	for i := range s.Memories {
		var said engine.Said
		switch fact := s.Memories[i].Fact.(type) {
		case castle.Stated:
			said = fact.Said
		case engine.Said:
			said = fact
		case engine.Wrote:
			said = engine.Said{Speaker: fact.Author, Text: fact.Text, Where: engine.Target(castle.Confessional)}
		}
		wasInPrivate := said.Where == engine.Target(castle.Conclave) || said.Where == engine.Target(castle.Confessional)
		if said.Text != "" && wasInPrivate == isInPrivate {
			s.remember(said.Speaker, said.Text)
		}
	}
}

func (s *Speaker) remember(speaker engine.SeatID, text string) {
	s.heard = append(s.heard, text)
	if speaker == s.self.ID {
		s.said = append(s.said, text)
	}
}

func (s *Speaker) guest(seat engine.SeatID) castle.Guest {
	if seat == "" {
		return castle.Guest{}
	}
	return s.Situation.Rules.Guests.Guest(seat)
}

// say fills a line. A guest who has said just that before owns up to it, which also makes it another line.
func (s *Speaker) say(line choice, addressed engine.SeatID) string {
	if line.Template == nil {
		return ""
	}
	perspective := phrase.Perspective{Language: s.Language, Speaker: s.self, Addressed: addressed}
	words := perspective.Say(line.Sentence)
	if line.isBorrowed {
		words = s.common[opening][s.share.rank].text + " " + words
	}
	text := words
	for _, admission := range s.common[repeating] {
		if !slices.Contains(s.said, text) {
			break
		}
		text = admission.text + " " + words
	}
	s.remember(s.self.ID, text)
	return text
}
