// Package notebook sorts what one viewer knows by guest and by day. A view goes in, and the cells of a grid come out.
// It reads nothing but the view's memories and its public record, so it can hold no secret.
package notebook

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// Kind is what an entry says of the guest in whose row it stands. The kinds are in the order in which a cell lists them.
type Kind int

// The kinds.
const (
	// Walked and Spoiled are a traitor's own deeds, which only traitors and spectators know of.
	Walked Kind = iota
	Spoiled
	// Visited marks the victim's wing, in which alone the cloak can have been seen.
	Visited
	// Named is testimony about the guest or the wing.
	Named
	// Testifies is the guest's own testimony.
	Testifies
	// Clashes is that the guest's story and another's cannot both be true.
	Clashes
	// Watched is that the viewer watched the guest at a mission, and saw nothing amiss.
	Watched
	WrongClue
	Accuses
	Defends
	Silent
	Lied
	Votes
	BrokePromise
)

// Entry is one thing that is known of a guest or a wing on a day.
type Entry struct {
	Kind Kind
	// Others are those who are accused, defended, voted for or spoiled.
	Others []engine.SeatID
	// Grounds are set for testimony, silences, lies, clashes and promises. Testimony with no witness is what the viewer noticed.
	Grounds    castle.Grounds
	Disclosure Disclosure
	// Stories are the testimonies that clash.
	Stories []castle.Grounds
	// Refuted is true of testimony that the record rules out, or that its witness has contradicted.
	Refuted bool
	// Discredited is true of testimony whose witness has been unmasked, and of a clash with one who has.
	// Vindicated is true of a vote for one who has.
	Discredited, Vindicated bool
}

// Source says how far an entry can be believed: it is confirmed, noticed by the viewer, or only somebody's word.
func (e Entry) Source() engine.Source {
	switch {
	case e.Kind == Watched:
		return engine.Seen
	case e.Kind != Named && e.Kind != Testifies:
		return engine.Confirmed
	case e.Grounds.Witness != "":
		return engine.Told
	}
	return castle.Noticed{Grounds: e.Grounds}.Source()
}

// Mentions reports whether an entry names a guest, as a witness too.
func (e Entry) Mentions(seat engine.SeatID) bool {
	return e.Grounds.Witness == seat || slices.Contains(e.Others, seat) || slices.Contains(e.Grounds.Named(), seat)
}

// cell is a guest's or a wing's, on a day.
type cell struct {
	who  engine.SeatID
	wing castle.Wing
	day  int
}

// Notebook is all that a viewer knows, sorted.
type Notebook struct {
	view  *castle.View
	cells map[cell][]Entry
}

// Of fills one in.
func Of(view *castle.View) *Notebook {
	n := &Notebook{view: view, cells: map[cell][]Entry{}}
	known := append(castle.KnownTo(view.Viewer, view.Memories), Claims(view)...)
	for _, grounds := range known {
		n.noteGrounds(grounds, known)
	}
	for day, memory := range Dated(view.Memories) {
		n.noteDeed(memory.Fact, day)
	}
	for _, fate := range view.Record.Gone {
		if wing := view.Record.Beds[fate.Who]; wing != "" && fate.How == castle.ByMurder {
			n.add(cell{wing: wing, day: fate.Day}, Entry{Kind: Visited})
		}
	}
	for _, entries := range n.cells {
		for i, entry := range entries {
			namesTraitor := slices.ContainsFunc(entry.Others, n.isUnmasked)
			entries[i].Discredited = n.isUnmasked(entry.Grounds.Witness) || entry.Kind == Clashes && namesTraitor
			entries[i].Vindicated = entry.Kind == Votes && namesTraitor
		}
		slices.SortStableFunc(entries, func(a, b Entry) int { return int(a.Kind - b.Kind) })
	}
	return n
}

// OfGuest lists what is known of a guest on a day.
func (n *Notebook) OfGuest(seat engine.SeatID, day int) []Entry {
	return n.cells[cell{who: seat, day: day}]
}

// OfWing lists the steps that were heard from a wing in the night before a day, and says if the victim slept there.
func (n *Notebook) OfWing(wing castle.Wing, day int) []Entry {
	return n.cells[cell{wing: wing, day: day}]
}

// Group is the guests of one wing. Under rules that have no wings, all are in one group with none.
type Group struct {
	Wing   castle.Wing
	Guests []engine.SeatID
}

// ByWing groups some guests, and leaves out a wing in which none of them sleeps.
func ByWing(record castle.Record, seats []engine.SeatID) []Group {
	if record.Beds == nil {
		return []Group{{Guests: seats}}
	}
	var groups []Group
	for _, wing := range castle.Wings {
		sleepers := slices.DeleteFunc(slices.Clone(seats), func(seat engine.SeatID) bool { return record.Beds[seat] != wing })
		if len(sleepers) > 0 {
			groups = append(groups, Group{Wing: wing, Guests: sleepers})
		}
	}
	return groups
}

func (n *Notebook) isUnmasked(seat engine.SeatID) bool {
	return n.view.Record.RevealedRole(seat) == castle.Traitors
}

func (n *Notebook) add(at cell, entry Entry) { n.cells[at] = append(n.cells[at], entry) }

// addOther adds a name to a cell's entry of a kind, unless it is there.
func (n *Notebook) addOther(at cell, kind Kind, other engine.SeatID) {
	entries := n.cells[at]
	i := slices.IndexFunc(entries, func(entry Entry) bool { return entry.Kind == kind })
	switch {
	case i < 0:
		n.add(at, Entry{Kind: kind, Others: []engine.SeatID{other}})
	case !slices.Contains(entries[i].Others, other):
		entries[i].Others = append(entries[i].Others, other)
	}
}

var kindOfGrounds = map[castle.GroundsKind]Kind{
	castle.WrongClue:     WrongClue,
	castle.Silence:       Silent,
	castle.Lie:           Lied,
	castle.BrokenPromise: BrokePromise,
}

func (n *Notebook) noteGrounds(grounds castle.Grounds, known []castle.Grounds) {
	at := cell{who: grounds.Who, day: grounds.Day}
	kind, standsAlone := kindOfGrounds[grounds.Kind]
	switch {
	case standsAlone:
		n.add(at, Entry{Kind: kind, Grounds: grounds})
	case grounds.Kind == castle.Clash:
		n.noteClash(grounds)
	case grounds.Kind == castle.VoteFor:
		n.addOther(at, Votes, grounds.Other)
	case grounds.Kind.IsTestimony() && !isRepeated(grounds, known):
		n.noteTestimony(grounds, known)
	}
}

func (n *Notebook) noteClash(clash castle.Grounds) {
	entry := Entry{Kind: Clashes, Others: []engine.SeatID{clash.Other}, Grounds: clash}
	if first, second, found := castle.StoriesBehind(clash, n.view.Viewer, n.view.Memories); found {
		entry.Stories = []castle.Grounds{first, second}
	}
	n.add(cell{who: clash.Who, day: clash.Day}, entry)
}

// isRepeated is true of the winning of a shield once it is known whom that covers.
func isRepeated(grounds castle.Grounds, known []castle.Grounds) bool {
	saysMore := func(other castle.Grounds) bool {
		return other.Kind == castle.Shielded && other.Day == grounds.Day && other.Witness == grounds.Witness && other.Who != ""
	}
	return grounds.Kind == castle.Shielded && grounds.Who == "" && slices.ContainsFunc(known, saysMore)
}

// noteTestimony puts it in the row of its witness, and in those of whoever it is about.
func (n *Notebook) noteTestimony(grounds castle.Grounds, known []castle.Grounds) {
	entry := Entry{Kind: Testifies, Grounds: grounds, Disclosure: n.disclosureOf(grounds, known)}
	if grounds.Witness != "" {
		if entry.Disclosure == Told {
			// It is there already, as what the viewer noticed.
			return
		}
		entry.Refuted = n.view.Record.RulesOut(grounds) || slices.ContainsFunc(known, grounds.Contradicts)
	}
	n.add(cell{who: cmp.Or(grounds.Witness, n.view.Viewer), day: grounds.Day}, entry)
	entry.Kind = Named
	if grounds.Kind == castle.Steps {
		n.add(cell{wing: grounds.Wing, day: grounds.Day}, entry)
	}
	if grounds.Kind != castle.Shielded {
		for _, seat := range grounds.Named() {
			n.add(cell{who: seat, day: grounds.Day}, entry)
		}
	}
}

func (n *Notebook) noteDeed(fact engine.Fact, day int) {
	switch fact := fact.(type) {
	case castle.Prowled:
		if fact.Walker != "" {
			n.add(cell{who: fact.Walker, day: fact.Day}, Entry{Kind: Walked})
		}
	case castle.Watched:
		if fact.Who == n.view.Viewer {
			n.add(cell{who: fact.Whom, day: day}, Entry{Kind: Watched})
		}
	case castle.Spoiled:
		n.addOther(cell{who: fact.Who, day: day}, Spoiled, fact.Whose)
	case engine.Speech:
		at := cell{who: fact.Message().Speaker, day: day}
		statement := castle.StatementIn(fact)
		if against := statement.Against(); against != "" && against != at.who {
			n.addOther(at, Accuses, against)
		}
		if defended := statement.For(); defended != "" && defended != at.who {
			n.addOther(at, Defends, defended)
		}
	}
}

// TellsAgainst is true of an entry that is a reason to suspect the guest or the wing in whose row it stands.
func (e Entry) TellsAgainst() bool {
	switch e.Kind {
	case Named:
		return e.Grounds.Kind != castle.Asleep && !e.Refuted && !e.Discredited && e.Disclosure != Forged
	case Testifies:
		return e.Refuted
	case Clashes:
		return !e.Discredited
	case Accuses, Defends, Votes, Visited, Watched:
		return false
	}
	return true
}
