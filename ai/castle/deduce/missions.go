package deduce

import "stiny/engine/castle"

// What a traitor is expected to do at a mission.
const (
	spoilsAnother = 0.25
	spoilsOwn     = 0.12
	// blamesLoiterer is how often one says that a guest slipped away, and fakesHint how often one claims a hint.
	blamesLoiterer = 0.15
	fakesHint      = 0.08
	// The others compare a traitor's hint with an honest one, by whether it names a traitor.
	hintsAtTeam     = 0.3
	hintsAtFaithful = 1.3
)

const (
	// slips is how often one of the faithful gets a task wrong.
	slips = 0.03
	// misclaims is the chance that one of the faithful claims a prize that they do not have, or misreads it.
	misclaims = 0.03
	// lieAboutClue is for a wrong clue under rules in which honest work never yields one.
	lieAboutClue = 5
)

// weighMission weighs whose clues were wrong, and what was told of loiterers and prizes.
func (e Evidence) weighMission(b *Belief, day int, testimony []castle.Grounds) {
	result := e.Record.MissionOn(day)
	if result.Day == 0 {
		return
	}
	m := mission{
		present: e.presentOn(day),
		right:   GroupOf(result.Right...),
		wrong:   GroupOf(result.Wrong...),
		badLuck: float64(e.Rules.BadLuckPercent)/100 + slips,
		seen:    float64(e.Rules.LoitererPercent) / 100,
		wanders: float64(e.Rules.WanderPercent)/100 + misreports,
	}
	for _, piece := range testimony {
		if e.Record.RulesOut(piece) {
			continue
		}
		told := claim{witness: GroupOf(piece.Witness), named: GroupOf(piece.Named()...)}
		switch piece.Kind {
		case castle.Loiterer:
			m.loiterers = append(m.loiterers, told)
		case castle.Hinted:
			m.hints = append(m.hints, told)
		case castle.Shielded:
			if e.Record.VictimOn(day+1) == "" && e.isPast(day) {
				m.saved = append(m.saved, told)
			}
		}
	}
	for i, team := range b.teams {
		team &= m.present
		b.weights[i] *= m.chanceOfClues(team) * m.chanceOfLoiterers(team) * m.chanceOfHints(team) * m.chanceOfShield(team)
	}
}

// isPast is true once anyone has an account of the night after a day.
func (e Evidence) isPast(day int) bool {
	for i := range e.Grounds {
		if e.Grounds[i].Day > day {
			return true
		}
	}
	return false
}

// mission is what is known and claimed of one.
type mission struct {
	present, right, wrong Group
	badLuck               float64
	loiterers, hints      []claim
	// seen and wanders are the chances that a watcher sees a spoiler slip away, and anyone else.
	seen, wanders float64
	// saved are claims of whom the shield covered in a night with no victim.
	saved []claim
}

// claim is testimony that names some guests.
type claim struct {
	witness, named Group
}

func (m *mission) chanceOfClues(team Group) float64 {
	workers := m.right | m.wrong
	byOneTraitor := spoilsAnother / float64(max(workers.count()-1, 1))
	ofFaithful := m.badLuck + byOneTraitor*float64(team.count())
	ofTraitor := m.badLuck + spoilsOwn
	chance := power(ofFaithful, m.wrong&^team) * power(1-ofFaithful, m.right&^team)
	chance *= power(ofTraitor, m.wrong&team) * power(1-ofTraitor, m.right&team)

	return chance
}

func (m *mission) chanceOfLoiterers(team Group) float64 {
	// spoiled is the chance that a given traitor has slipped away, now that a clue has proved wrong.
	spoiled := 1.6 * spoilsAnother
	chance := 1.0
	for _, told := range m.loiterers {
		isLie, namesTraitor := team.meets(told.witness), team.meets(told.named)
		switch {
		case isLie && namesTraitor:
			chance *= blamesLoiterer * betraysTeam
		case isLie:
			chance *= blamesLoiterer
		case namesTraitor:
			chance *= spoiled*m.seen + (1-spoiled)*m.wanders
		default:
			chance *= m.wanders
		}
	}
	return chance
}

// power multiplies a chance once for each of a group.
func power(chance float64, group Group) float64 {
	product := 1.0
	for range group.count() {
		product *= chance
	}
	return product
}

// chanceOfHints takes an honest hint to be likelier the more traitors it names.
func (m *mission) chanceOfHints(team Group) float64 {
	chance := 1.0
	wins := 1 / float64(max(m.right.count(), 1))
	for _, told := range m.hints {
		named := (told.named & team).count()
		switch {
		case team.meets(told.witness) && named > 0:
			chance *= (wins + fakesHint) * hintsAtTeam
		case team.meets(told.witness):
			chance *= (wins + fakesHint) * hintsAtFaithful
		default:
			expected := float64(told.named.count()*team.count()) / float64(m.present.count()-1)
			chance *= wins * (misclaims + float64(named)/max(expected, misclaims))
		}
	}
	return chance
}

// chanceOfShield goes by this, that whoever the shield has saved from the traitors is none of them.
func (m *mission) chanceOfShield(team Group) float64 {
	chance := 1.0
	for _, told := range m.saved {
		if !team.meets(told.witness) && team.meets(told.named) {
			chance *= misclaims
		}
	}
	return chance
}
