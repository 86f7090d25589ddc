package castle

import (
	"slices"

	"stiny/engine"
)

// FalseClaims traces each through a match, in the order in which they were first made. It uses the history's labels, if
// there are any. The history may come from edited files.
func FalseClaims(history engine.History) []FalseClaim {
	rules, _ := history.Rules.(Rules)
	t := tracer{
		company: &rules.Guests,
		names:   rules.Guests.nameFinder(),
		record:  Record{TraitorsLeft: rules.Traitors},
		day:     1,
		noticed: map[Grounds]bool{},
		labels:  map[int][]engine.Belief{},
		checked: map[turnOfGuest][]engine.Contradiction{},
	}
	for _, label := range history.Labels {
		t.labels[label.Event] = label.Claims
	}
	for _, event := range history.Events {
		if checked, isCheck := event.Fact.(engine.Checked); isCheck {
			t.checked[turnOfGuest{turn: event.Turn, who: checked.Who}] = checked.Wrong
		}
	}
	for _, event := range history.Events {
		t.follow(event)
	}
	return t.claims
}

type turnOfGuest struct {
	turn int
	who  engine.SeatID
}

// tracer reads a match's events in their order.
type tracer struct {
	company *Company
	names   *nameFinder
	labels  map[int][]engine.Belief
	// checked has what each decision stated falsely, aloud or not.
	checked map[turnOfGuest][]engine.Contradiction

	// record, day and noticed are as they stand at the event being read.
	record  Record
	day     int
	noticed map[Grounds]bool
	// stands are the statements that could be agreed with.
	stands []engine.Event
	// urgings are the hearings since the last banishment of claims that tell against a guest.
	urgings []urging

	claims []FalseClaim
}

// urging is a claim, by its index, that gave a hearer a reason to vote for someone.
type urging struct {
	claim           int
	hearer, against engine.SeatID
}

func (t *tracer) follow(event engine.Event) {
	t.record.Note(event.Fact, t.day)
	switch fact := event.Fact.(type) {
	case Began:
		t.day = fact.Day
	case Noticed:
		t.noticed[fact.testimony()] = true
	case engine.Speech:
		t.followMessage(event, fact)
	case engine.Checked:
		for _, wrong := range fact.Wrong {
			if claim := t.falseBelief(wrong); !t.hasSaidInTurn(claim, fact.Who, event.Turn) {
				t.add(claim, t.step(claim, event, fact.Who, ReliedOnIt))
			}
		}
	case engine.Reflected:
		if fact.Doubt == nil {
			return
		}
		for _, wrong := range fact.Doubt.Contradictions {
			claim := t.falseBelief(wrong)
			t.add(claim, t.step(claim, event, fact.Who, TookItBack))
		}
	case Voted:
		t.followVotes(event, fact.Ballot)
	case Left:
		t.urgings = nil
	case Quizzed:
		t.followAnswers(event, fact)
	}
}

func (t *tracer) followMessage(event engine.Event, speech engine.Speech) {
	said := speech.Message()
	for _, belief := range t.company.ClaimsIn(speech) {
		t.spreadIfFalse(belief, event, ByReader)
	}
	for _, wrong := range t.checked[turnOfGuest{turn: event.Turn, who: said.Speaker}] {
		if slices.Contains(t.names.namedIn(said.Text), wrong.Belief.Who) {
			t.spreadIfFalse(wrong.Belief, event, ByStatedFact)
		}
	}
	for _, belief := range t.company.TidyLabel(t.labels[event.ID]) {
		t.spreadIfFalse(belief, event, ByModel)
	}
	if testimony := testimonyIn(speech); testimony.Kind != "" && !t.noticed[testimony] {
		t.spread(t.indexOf(FalseClaim{Claim: Claim{Testimony: testimony}}), event, ByReader)
	}
	stated, _ := speech.(Stated)
	if stated.Statement.Verb == Agree {
		t.followAgreement(event, stated)
	}
	if stated.To == "" && stated.TakesStand() {
		t.stands = append(t.stands, event)
	}
}

func (t *tracer) spreadIfFalse(belief engine.Belief, message engine.Event, basis Basis) {
	if known, isFalse := t.record.Disprove(belief); isFalse {
		t.spread(t.falseBelief(engine.Contradiction{Belief: belief, Known: known}), message, basis)
	}
}

// spread notes that a message says a claim and who hears it, unless that is known already on a surer basis.
func (t *tracer) spread(claim int, message engine.Event, basis Basis) {
	if t.isIn(claim, message.ID) {
		return
	}
	speech := message.Fact.(engine.Speech)
	speaker := speech.Message().Speaker
	saying := t.step(claim, message, speaker, SaidIt)
	saying.Basis = basis
	t.add(claim, saying)
	against := t.claims[claim].tellsAgainst(StatementIn(speech))
	for _, hearer := range message.Audience {
		// Those who have left still follow what is public, and can do nothing with it.
		if hearer == speaker || t.record.FateOf(hearer) != nil {
			continue
		}
		t.add(claim, Step{Event: message.ID, Turn: message.Turn, Day: t.day, Who: hearer, Did: HeardIt, From: speaker, Basis: basis})
		urged := urging{claim: claim, hearer: hearer, against: against}
		if against != "" && !slices.Contains(t.urgings, urged) {
			t.urgings = append(t.urgings, urged)
		}
	}
}

// tellsAgainst is whom a claim gives a reason to vote for, as a part of a statement.
func (c Claim) tellsAgainst(statement Statement) engine.SeatID {
	switch {
	case c.Belief.Kind == Unmasked, c.Testimony.Kind == Cloak, c.Testimony.Kind == Loiterer:
		return c.Subject()
	case c.Belief.Kind == VotedFor, c.Testimony.Kind != "":
		return statement.Against()
	}
	return ""
}

// followAgreement looks for the last stand that was taken before this round, since all who speak in one decide at once.
func (t *tracer) followAgreement(event engine.Event, agreement Stated) {
	for _, stand := range slices.Backward(t.stands) {
		if stand.Turn == event.Turn || stand.Fact.(Stated).Speaker != agreement.Statement.To {
			continue
		}
		for claim := range t.claims {
			if t.isIn(claim, stand.ID) {
				t.add(claim, t.step(claim, event, agreement.Speaker, AgreedWithIt))
			}
		}
		return
	}
}

func (t *tracer) followVotes(event engine.Event, ballot Ballot) {
	for _, urged := range t.urgings {
		step := t.step(urged.claim, event, urged.hearer, VotedWithIt)
		if ballot.Votes[urged.hearer] == urged.against && step.From != "" {
			t.add(urged.claim, step)
		}
	}
}

// followAnswers passes over a claim that has come true since, and one that the guest has had nothing to do with.
func (t *tracer) followAnswers(event engine.Event, quizzed Quizzed) {
	isByGuest := func(step Step) bool { return step.Who == quizzed.Who }
	for _, marked := range quizzed.Answers {
		for i, claim := range t.claims {
			if claim.question() != marked.Question || claim.allows(marked.Truth) || !slices.ContainsFunc(claim.Steps, isByGuest) {
				continue
			}
			did := RejectedIt
			if claim.allows(marked.Answer) {
				did = BelievedIt
			}
			t.add(i, t.step(i, event, quizzed.Who, did))
		}
	}
}

// step fills in whom a guest had the claim from before this round. A model's label counts only if nothing else does.
func (t *tracer) step(claim int, event engine.Event, who engine.SeatID, did Uptake) Step {
	step := Step{Event: event.ID, Turn: event.Turn, Day: t.day, Who: who, Did: did}
	for _, earlier := range t.claims[claim].Steps {
		isLessSure := earlier.Basis == ByModel && step.From != "" && step.Basis != ByModel
		if earlier.Who == who && earlier.Did == HeardIt && earlier.Turn < event.Turn && !isLessSure {
			step.From = earlier.From
			step.Basis = earlier.Basis
		}
	}
	return step
}

func (t *tracer) add(claim int, step Step) {
	t.claims[claim].Steps = append(t.claims[claim].Steps, step)
}

// isIn reports whether a message is known to say a claim.
func (t *tracer) isIn(claim, message int) bool {
	return slices.ContainsFunc(t.claims[claim].Steps, func(step Step) bool { return step.Did == SaidIt && step.Event == message })
}

func (t *tracer) hasSaidInTurn(claim int, who engine.SeatID, turn int) bool {
	isSaying := func(step Step) bool { return step.Did == SaidIt && step.Who == who && step.Turn == turn }
	return slices.ContainsFunc(t.claims[claim].Steps, isSaying)
}

func (t *tracer) falseBelief(wrong engine.Contradiction) int {
	return t.indexOf(FalseClaim{Claim: Claim{Belief: wrong.Belief}, Known: wrong.Known})
}

// indexOf lists a claim if nobody has made it before.
func (t *tracer) indexOf(claim FalseClaim) int {
	i := slices.IndexFunc(t.claims, func(earlier FalseClaim) bool { return earlier.Claim == claim.Claim })
	if i >= 0 {
		return i
	}
	t.claims = append(t.claims, claim)
	return len(t.claims) - 1
}
