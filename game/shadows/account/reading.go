package account

import (
	"regexp"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/czech"
	"stiny/engine/shadows"
)

// reading is what a message plainly says of where opponents are, and of where its speaker is going.
type reading struct {
	reports []report
	// goal is nil unless the message names just one.
	goal *where
	// teammates are those whom it names.
	teammates []engine.SeatID
}

// report is a claim that opponents are somewhere.
type report struct {
	where
	// who is empty unless just one opponent is named.
	who engine.SeatID
	// isUnderway says that they are bound there, isPast that they were there, and isFootsteps that they were only heard.
	isUnderway, isPast, isFootsteps bool
}

// reader reads the messages of one speaker.
type reader struct {
	gazetteer
	speaker engine.Seat
	cast    []engine.Seat
}

var (
	sentencePattern = regexp.MustCompile(`[^.!?;\n]+[.!?;]*`)
	clauseBreak     = regexp.MustCompile(`[,:–—()]| - `)
)

func (r reader) read(text string) reading {
	var found reading
	var goals []where
	// isAboutOthers is set once anyone else is named, after which "heading north" may be said of them.
	isAboutOthers := false
	for _, sentence := range sentencePattern.FindAllString(text, -1) {
		isClaim := !strings.Contains(sentence, "?") && !known().Hedges.hasAnyOf(czech.PlainWords(sentence))
		for _, clause := range clausesOf(sentence) {
			teammates := r.named(clause, r.speaker.Team)
			found.teammates = append(found.teammates, teammates...)
			if isClaim && !known().Denials.hasAnyOf(clause) {
				if goal, isGoing := r.goalIn(clause, found.reports, isAboutOthers); isGoing {
					goals = append(goals, goal)
				} else if report, isReport := r.reportIn(clause); isReport {
					found.reports = append(found.reports, report)
				}
			}
			isAboutOthers = isAboutOthers || len(teammates) > 0 || r.namesOpponents(clause)
		}
	}
	if goals = slices.Compact(goals); len(goals) == 1 {
		found.goal = &goals[0]
	}
	return found
}

func clausesOf(sentence string) [][]string {
	var clauses [][]string
	for _, part := range clauseBreak.Split(sentence, -1) {
		var clause []string
		for _, word := range czech.PlainWords(part) {
			// The English article is spelled as the Czech "and" is, and is taken for it only after a whole clause.
			const shortestClause = 3
			isArticle := word == "a" && (len(clause) < shortestClause || !isCzechClause(clause))
			if known().Conjunctions.has(word) && !isArticle {
				clauses = append(clauses, clause)
				clause = nil
			} else {
				clause = append(clause, word)
			}
		}
		clauses = append(clauses, clause)
	}
	return clauses
}

// isCzechClause goes by the prepositions that a Czech clause about a place must have.
func isCzechClause(clause []string) bool {
	return wordList{"na", "u", "v", "ve", "k", "ke", "pobliz", "blizko"}.hasAnyOf(clause)
}

// named lists those of a team whom a clause names, but for the speaker.
func (r reader) named(clause []string, team engine.Team) []engine.SeatID {
	var seats []engine.SeatID
	for _, seat := range r.cast {
		isName := func(word string) bool { return czech.IsFormOf(word, strings.ToLower(seat.Name)) }
		if seat.Team == team && seat.ID != r.speaker.ID && slices.ContainsFunc(clause, isName) {
			seats = append(seats, seat.ID)
		}
	}
	return seats
}

func (r reader) namesOpponents(clause []string) bool {
	team := known().Shadows
	if r.speaker.Team == shadows.Shadows {
		team = known().Detectives
	}
	return team.hasAnyOf(clause) || len(r.named(clause, shadows.Opponents(r.speaker.Team))) > 0
}

func (r reader) reportIn(clause []string) (report, bool) {
	isFootsteps := known().Footsteps.hasAnyOf(clause)
	if !r.namesOpponents(clause) && !isFootsteps || known().Intentions.hasAnyOf(clause) {
		return report{}, false
	}
	named, isPlain := r.onlyWhereIn(clause, isFootsteps)
	found := report{where: named, isFootsteps: isFootsteps}
	found.isUnderway = known().Underway.hasAnyOf(clause) && !isFootsteps
	found.isPast = known().Past.hasAnyOf(clause)
	if opponents := r.named(clause, shadows.Opponents(r.speaker.Team)); len(opponents) == 1 {
		found.who = opponents[0]
	}
	return found, isPlain
}

// onlyWhereIn reports false unless a clause is plainly about one place or direction. Sounds are where they come from.
func (r reader) onlyWhereIn(clause []string, isSound bool) (where, bool) {
	var wheres []where
	for _, mention := range r.mentionsIn(clause) {
		before := slices.DeleteFunc(slices.Clone(clause[:mention.start]), func(word string) bool { return word == "the" })
		var preposition string
		if len(before) > 0 {
			preposition = before[len(before)-1]
		}
		switch {
		case known().Relative.has(preposition):
			return where{}, false
		case isSound || !known().Passing.has(preposition):
			wheres = append(wheres, mention.where)
		}
	}
	wheres = slices.CompactFunc(wheres, func(a, b where) bool { return a.place == b.place })
	if len(wheres) != 1 {
		return where{}, false
	}
	return wheres[0], true
}

// goalIn finds where the speaker says that they are going. "There" is where they have just reported opponents.
func (r reader) goalIn(clause []string, reports []report, isAboutOthers bool) (where, bool) {
	verb, isPlainlyOwn := goingVerbIn(clause)
	if verb < 0 {
		return where{}, false
	}
	mentions := r.mentionsIn(clause)
	if len(mentions) == 0 && len(reports) > 0 && known().There.hasAnyOf(clause) {
		return reports[len(reports)-1].where, true
	}
	if len(mentions) == 0 || mentions[0].start <= verb || isAboutOthers && !isPlainlyOwn {
		return where{}, false
	}
	_, isPlain := r.onlyWhereIn(clause, false)
	return mentions[0].where, isPlain && known().BeforeGoal.hasAllOf(clause[verb+1:mentions[0].start])
}

// goingVerbIn returns the index of a verb by which the speaker may be going somewhere, or -1.
func goingVerbIn(clause []string) (at int, isPlainlyOwn bool) {
	if at := slices.IndexFunc(clause, known().GoingCzech.has); at >= 0 {
		return at, true
	}
	at = slices.IndexFunc(clause, func(word string) bool { return !known().BeforeGoing.has(word) })
	if at < 0 {
		return -1, false
	}
	isPlainlyOwn = slices.Contains(clause[:at], "i") || slices.Contains(clause[:at], "my")
	if known().GoingParticiples.has(clause[at]) || isPlainlyOwn && known().GoingVerbs.has(clause[at]) {
		return at, isPlainlyOwn
	}
	return -1, false
}
