package voice

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// voice is one way of speaking.
type voice struct {
	name        bookName
	temperament castle.Temperament
	// trade is the one that some of its lines are about.
	trade castle.Trade
}

// voices has two for each temperament, in the order of the guests who usually have them.
var voices = [len(castle.Company{})]voice{
	{"dry", castle.Careful, "archivist"},
	{"gruff", castle.Blunt, "blacksmith"},
	{"kindly", castle.Trusting, "innkeeper"},
	{"grand", castle.Charming, "actress"},
	{"eager", castle.Hasty, "student"},
	{"silky", castle.Charming, "physician"},
	{"formal", castle.Careful, "notary"},
	{"sharp", castle.Blunt, "cartographer"},
	{"hearty", castle.Trusting, "merchant"},
	{"fiery", castle.Hasty, "herbalist"},
}

// share is a guest's part of a voice. Where more than two guests have one temperament, some must divide a voice's lines.
type share struct {
	// voice is an index into voices, and rank is the guest's place among its sharers, from 0.
	voice, rank, sharers int
}

// everyLine is the share of a guest who divides with nobody.
var everyLine = share{sharers: 1}

// has reports whether the voice's line at an index is this guest's.
func (s share) has(index int) bool { return index%s.sharers == s.rank }

// shareOf lets each guest whose temperament is the usual one keep their voice. Any other gets the less used of the two that suit.
func shareOf(seat engine.SeatID, guests []castle.Guest) share {
	var shares [len(voices)]share
	var sharers [len(voices)]int
	give := func(chair, voice int) {
		shares[chair] = share{voice: voice, rank: sharers[voice]}
		sharers[voice]++
	}
	for chair := range guests {
		if guests[chair].Temperament == voices[chair].temperament {
			give(chair, chair)
		}
	}
	for chair := range guests {
		if temperament := guests[chair].Temperament; temperament != voices[chair].temperament {
			give(chair, leastUsedVoice(temperament, sharers[:]))
		}
	}
	own := shares[max(castle.ChairOf(seat), 0)]
	own.sharers = sharers[own.voice]
	return own
}

func leastUsedVoice(temperament castle.Temperament, sharers []int) int {
	suits := func(v voice) bool { return v.temperament == temperament }
	least := max(slices.IndexFunc(voices[:], suits), 0)
	for i, voice := range voices {
		if suits(voice) && sharers[i] < sharers[least] {
			least = i
		}
	}
	return least
}
