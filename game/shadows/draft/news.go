package draft

import (
	"slices"
	"strings"
	"unicode"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
)

// Topic is a kind of news. Its text has the id news.TOPIC.
type Topic string

// The topics.
const (
	Ending       Topic = "ending"
	Arrest       Topic = "arrest"
	SealToTake   Topic = "seal_to_take"
	ExitReached  Topic = "exit_reached"
	Theft        Topic = "theft"
	Delivery     Topic = "delivery"
	SealPassed   Topic = "seal_passed"
	SealMarked   Topic = "seal_marked"
	SealMoved    Topic = "seal_moved"
	SealSeen     Topic = "seal_seen"
	Closure      Topic = "closure"
	Failure      Topic = "failure"
	Sighting     Topic = "sighting"
	Hearing      Topic = "hearing"
	Placed       Topic = "placed"
	Testimony    Topic = "testimony"
	Diversion    Topic = "diversion"
	Lingering    Topic = "lingering"
	Climb        Topic = "climb"
	Release      Topic = "release"
	PassPossible Topic = "pass_possible"
	Message      Topic = "message"
	Arrival      Topic = "arrival"
	Footsteps    Topic = "footsteps"
	Witnessed    Topic = "witnessed"
	EmptyCache   Topic = "empty_cache"
	Research     Topic = "research"
	Clue         Topic = "clue"
	OpponentNear Topic = "opponent_near"
)

// topics has them all. Of several in one turn, the first in this list is told.
var topics = []Topic{
	Ending, Arrest, SealToTake, ExitReached, Theft, Delivery, SealPassed, SealMarked, SealMoved, SealSeen, Closure, Failure,
	Sighting, Hearing, Placed, Testimony, Diversion, Lingering, Climb, Release, PassPossible, Message, Arrival, Footsteps,
	Witnessed, EmptyCache, Research, Clue, OpponentNear,
}

// News is something that a player would want to think about before going on. The zero value is none.
type News struct {
	Topic Topic
	// Who is the character whom the news is about, if it names one.
	Who engine.SeatID
}

// Tell words a piece of news as the reason why the turns have stopped.
func (t *Team) Tell(news News) string {
	var args locale.Args
	if news.Who != "" {
		args.Who = t.view().Figure(news.Who).Name
	}
	return locale.Fill("plan.stopped", locale.Args{Text: locale.Fill(locale.Of("news", news.Topic), args)})
}

// view has all that the human knows, since a leader's first view is joined with the others.
func (t *Team) view() *shadows.View { return t.Drafts[0].View }

// News is the weightiest of the turn just played. Before is the human's team as that turn began.
func (t *Team) News(before *Team) News {
	all := slices.Concat(t.chances(before), t.heardWithoutFact())
	for fact := range t.view().Latest() {
		if news, _ := t.newsIn(fact); news != (News{}) {
			all = append(all, news)
		}
	}
	if len(all) == 0 {
		return News{}
	}
	return slices.MinFunc(all, func(a, b News) int { return slices.Index(topics, a.Topic) - slices.Index(topics, b.Topic) })
}

// newsIn is the one list of what stops both a hurry and quiet turns. Every kind of fact must be named in it.
func (t *Team) newsIn(fact engine.Fact) (news News, classified bool) {
	isNews := true
	switch fact := fact.(type) {
	case engine.Ended:
		news = News{Topic: Ending}
	case shadows.Arrested:
		news = News{Topic: Arrest, Who: fact.Shadow}
	case shadows.SealTaken:
		news = News{Topic: Theft}
	case shadows.SealDelivered:
		news = News{Topic: Delivery}
	case shadows.SealPassed:
		news = News{Topic: SealPassed, Who: fact.To}
	case shadows.SealMarked:
		news = News{Topic: SealMarked}
	case shadows.SealMoved, shadows.SealReturned:
		news = News{Topic: SealMoved}
	case shadows.CacheSeen:
		news, isNews = t.newsOfCache(fact)
	case shadows.ExitClosing:
		news = News{Topic: Closure}
	case shadows.Failed:
		news, isNews = News{Topic: Failure, Who: fact.Who}, t.Controls(fact.Who)
	case engine.Refused:
		news, isNews = News{Topic: Failure, Who: fact.Who}, t.Controls(fact.Who)
	case shadows.Sighted:
		news, isNews = News{Topic: Sighting, Who: fact.Who}, fact.Carrying || t.Controls(fact.Watcher) || t.isClose(fact.Point)
	case shadows.Heard:
		news, isNews = News{Topic: Hearing, Who: fact.Who}, t.Controls(fact.Hearer) || t.isClose(fact.Point) || t.huntsSeal()
	case shadows.Shown:
		news = News{Topic: Placed, Who: fact.Who}
	case shadows.Pinpointed:
		news = News{Topic: Placed, Who: fact.Who}
	case shadows.Testified:
		news, isNews = News{Topic: Testimony, Who: fact.Who}, t.Controls(fact.Asker) || t.isCloseArea(fact.Area) || t.huntsSeal()
	case shadows.Diverted:
		news, isNews = News{Topic: Diversion, Who: fact.Detective}, t.Controls(fact.Detective) || t.Controls(fact.Shadow)
	case shadows.Noticed:
		news, isNews = News{Topic: Lingering, Who: fact.Who}, t.Leads() || t.isCloseArea(fact.Area) || t.huntsSeal()
	case shadows.Climbed:
		news, isNews = News{Topic: Climb}, t.isOpponent(fact.Who) && (t.Leads() || t.isClose(fact.Point) || t.huntsSeal())
	case shadows.Released:
		news, isNews = News{Topic: Release, Who: fact.Shadow}, t.Leads() || t.Controls(fact.Shadow)
	case engine.Said:
		news, isNews = News{Topic: Message, Who: fact.Speaker}, t.isAddressedBy(fact)
	case shadows.PactChanged:
		news, isNews = News{Topic: Message, Who: fact.By}, fact.State == shadows.Proposed && t.Controls(fact.Who) && !t.Controls(fact.By)
	case shadows.Arrived:
		news, isNews = News{Topic: Arrival, Who: fact.Who}, t.Controls(fact.Who)
	case shadows.FootstepsHeard:
		news, isNews = News{Topic: Footsteps, Who: fact.Hearer}, t.Controls(fact.Hearer) && !t.wereHeardBefore(fact)
	case shadows.Witnessed:
		news, isNews = News{Topic: Witnessed, Who: fact.Who}, t.Controls(fact.Who)
	case shadows.Found:
		news, isNews = News{Topic: Research, Who: fact.Who}, t.Controls(fact.Who)
	case shadows.TokenEarned:
		news, isNews = News{Topic: Research, Who: fact.Who}, t.Controls(fact.Who)
	case shadows.ClueGiven:
		news = News{Topic: Clue}
	case shadows.Moved, shadows.Sprinted, shadows.Hid, shadows.Searched, shadows.TrailLaid, shadows.ReleaseSet:
		// These only confirm what was ordered, or come with an arrest.
	case shadows.Acted, shadows.SealsLaid, shadows.Seized, shadows.FirstContact, engine.Wrote, engine.Reflected, engine.Checked:
		// These are notes for the record, or a player's own thoughts.
	default:
		return News{}, false
	}
	if !isNews {
		return News{}, true
	}
	return news, true
}

func (t *Team) isOpponent(seat engine.SeatID) bool {
	view := t.view()
	return slices.ContainsFunc(view.Figures, func(f shadows.Figure) bool { return f.ID == seat && f.Team != view.Team })
}

// isClose reports whether a point is within two turns' walk of one of the human's characters, or of where they are going.
func (t *Team) isClose(point district.Point) bool {
	for _, d := range t.Drafts {
		if !t.Controls(d.View.Viewer) || d.Me().Location == nil {
			continue
		}
		reach := 2 * d.rules.Walk
		goal, headsForPlace := d.district.Place(district.PlaceID(d.Me().Target))
		if d.Me().Location.Point.Within(reach, point) || headsForPlace && d.district.Nodes[goal.Node].Within(reach, point) {
			return true
		}
	}
	return false
}

func (t *Team) isCloseArea(area district.PlaceID) bool {
	d := t.Drafts[0].district
	place, known := d.Place(area)
	return known && t.isClose(d.Nodes[place.Node])
}

// huntsSeal is true of detectives while a seal is carried, when any trace of a Shadow may be that of its thief.
func (t *Team) huntsSeal() bool {
	view := t.view()
	return view.Team == shadows.Detectives && view.SealsThatAre(shadows.Carried) > 0
}

// newsOfCache passes over an empty cache that a teammate found, unless the human is on the way there.
func (t *Team) newsOfCache(seen shadows.CacheSeen) (news News, isNews bool) {
	if seen.Seal {
		return News{Topic: SealSeen, Who: seen.Who}, true
	}
	headsThere := func(d *Draft) bool { return d.Me().Target == engine.Target(seen.Cache) }
	return News{Topic: EmptyCache, Who: seen.Who}, t.Controls(seen.Who) || slices.ContainsFunc(t.Drafts, headsThere)
}

// isAddressedBy is true of an order to the human or to the whole team, and of words that name one of the human's characters.
func (t *Team) isAddressedBy(said engine.Said) bool {
	if t.Controls(said.Speaker) {
		return false
	}
	if said.Signal.Kind == shadows.Ordered && (said.Signal.Who == "" || t.Controls(said.Signal.Who)) {
		return true
	}
	for word := range strings.FieldsFuncSeq(said.Text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if slices.ContainsFunc(t.Drafts, func(d *Draft) bool { return strings.EqualFold(word, d.Me().Name) }) {
			return true
		}
	}
	return false
}

// wereHeardBefore is true if the same character heard footsteps a turn earlier, from that direction or the next one to it.
func (t *Team) wereHeardBefore(footsteps shadows.FootstepsHeard) bool {
	view := t.view()
	for _, memory := range slices.Backward(view.Memories) {
		if memory.Turn < view.Played-1 {
			break
		}
		earlier, isFootsteps := memory.Fact.(shadows.FootstepsHeard)
		isSameHearer := isFootsteps && earlier.Hearer == footsteps.Hearer
		if isSameHearer && memory.Turn < view.Played && areAlike(earlier.Direction, footsteps.Direction) {
			return true
		}
	}
	return false
}

func areAlike(a, b district.Compass) bool {
	all := district.Compasses
	clockwise := (slices.Index(all, a) - slices.Index(all, b) + len(all)) % len(all)
	return clockwise <= 1 || clockwise == len(all)-1
}

// heardWithoutFact is for the rules under which placing a detective by ear logs nothing.
func (t *Team) heardWithoutFact() []News {
	var all []News
	view := t.view()
	for _, figure := range view.Figures {
		seen := figure.LastSeen
		if seen != nil && seen.Heard && seen.Turn == view.Played && (t.Leads() || seen.By == "" || t.isClose(seen.Point)) {
			all = append(all, News{Topic: Hearing, Who: figure.ID})
		}
	}
	return all
}

// chances lists the takes and deliveries that can be made now, and the passes that could not be made before.
func (t *Team) chances(before *Team) []News {
	var all []News
	for _, d := range t.Drafts {
		if work := d.workAtHand(); work != "" {
			all = append(all, News{Topic: work, Who: d.View.Viewer})
		}
		var earlier []engine.Target
		if was := before.DraftOf(d.View.Viewer); was != nil {
			earlier = legalTargets(was.View.Choice, shadows.Pass)
		}
		for _, receiver := range d.Targets(shadows.Pass) {
			if !slices.Contains(earlier, receiver) {
				all = append(all, News{Topic: PassPossible, Who: engine.SeatID(receiver)})
			}
		}
	}
	return all
}

// workAtHand is empty unless a seal can be taken or delivered in this turn.
func (d *Draft) workAtHand() Topic {
	switch {
	case len(d.Targets(shadows.Take)) > 0:
		return SealToTake
	case len(d.Targets(shadows.Deliver)) > 0:
		return ExitReached
	}
	return ""
}
