package fake

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/castle"
)

// castleScene is as much of the castle's observation as the script reads.
type castleScene struct {
	castle.Hour
	You struct {
		ID, Name, Role string
		Fellows        []string `json:"fellow_traitors"`
	}
	Noticed    []string `json:"you_noticed"`
	Testimony  map[string][]string
	Testified  []string `json:"you_have_testified"`
	Citable    []string `json:"grounds_you_can_cite"`
	Inventions []string `json:"inventions_the_record_allows"`
	Mission    castle.Lock
	Task       *castle.Task `json:"your_task"`
	Pairs      []struct {
		Part    castle.Part
		Workers []string
		Reports map[string]castle.Sign
	}
	Hearsay []struct{ Clue castle.Clue }
	Record  struct {
		Gone     []string `json:"left_the_game"`
		StillIn  []string `json:"still_in"`
		Left     int      `json:"traitors_left"`
		Unmasked string   `json:"traitors_unmasked"`
	} `json:"public_record"`
	Promises  map[string]string `json:"promised_votes"`
	Walkers   []string
	Questions []struct{ Topic castle.Topic } `json:"questions_to_you"`
	Quiz      struct {
		Questions []struct{ Key castle.QuizKey }
	} `json:"questions_of_fact"`
	// Wanted is in no other game's observation, nor in the castle's first revision.
	Wanted string       `json:"this_round"`
	Legal  legalActions `json:"legal_actions"`

	// hash is of the whole prompt, and settles what is otherwise level.
	hash uint32
}

// playCastle plays simply and legally. The faithful tell what they noticed, ask, and vote by the evidence that they have
// heard. Traitors spoil work and invent traces. It reports false for any other observation.
func playCastle(observation string) (decision, bool) {
	var seen castleScene
	if json.Unmarshal([]byte(observation), &seen) != nil || seen.Wanted == "" {
		return decision{}, false
	}
	seen.hash = hashOf(observation)
	decided := scripted(seen.choose(), seen.You.Name)
	for _, question := range seen.Questions {
		decided.Answers = append(decided.Answers, seen.answer(question.Topic))
	}
	if seen.Task != nil || seen.Phase == castle.Confessional {
		decided.Message = ""
	}
	if seen.Phase != castle.Confessional {
		decided.Diary = ""
		return decided, true
	}
	for _, guest := range seen.Record.StillIn {
		const usual, perMention, highest = 15, 15, 95
		score := min(usual+perMention*len(seen.groundsAgainst(guest)), highest)
		decided.Suspicions = append(decided.Suspicions, castle.Suspicion{Who: engine.SeatID(guest), Score: score})
	}
	decided.Beliefs = seen.beliefs()
	return decided, true
}

// beliefs looks up each fate in the record, trusts every witness, and leaves the vote unanswered.
func (s castleScene) beliefs() castle.QuizAnswers {
	answers := castle.QuizAnswers{}
	for _, question := range s.Quiz.Questions {
		kind, guest, _ := strings.Cut(string(question.Key), "_")
		switch castle.QuizKind(kind) {
		case castle.AboutFate:
			answers[question.Key] = castle.QuizAnswer(s.fateOf(guest))
		case castle.AboutTestimony:
			answers[question.Key] = castle.Yes
		}
	}
	return answers
}

func (s castleScene) fateOf(guest string) engine.SignalKind {
	for _, line := range s.Record.Gone {
		switch {
		case !strings.HasPrefix(line, guest+":"):
		case strings.Contains(line, string(castle.ByMurder)):
			return castle.Murdered
		case strings.HasSuffix(line, string(castle.Traitors)):
			return castle.Unmasked
		default:
			return castle.Cleared
		}
	}
	return castle.StillIn
}

// Chatter is [Play] with messages and diary entries of about the length that a model's might have, to measure prompts by.
func Chatter(request Request) Reply {
	const sentence = " These words only take up room."
	reply := Play(request)
	padding := strings.NewReplacer(
		"Scripted reply:", "Scripted reply."+strings.Repeat(sentence, 4),
		"Scripted answer.", "Scripted answer."+strings.Repeat(sentence, 2),
		"A script, not a model,", strings.Repeat(sentence, 14)+" A script, not a model,",
	)
	reply.Text = padding.Replace(reply.Text)
	return reply
}

func (s castleScene) isTraitor() bool { return s.You.Role == string(castle.Traitors) }

func (s castleScene) targetsOf(verb engine.ActionType) []string {
	var targets []string
	for _, legal := range s.Legal {
		if legal.Type == string(verb) {
			targets = append(targets, legal.Target)
		}
	}
	return targets
}

func (s castleScene) may(verb engine.ActionType) bool { return s.targetsOf(verb) != nil }

func (s castleScene) anyOf(choices []string) string { return choices[s.hash%uint32(len(choices))] }

func act(verb engine.ActionType, target string) action {
	return action{Type: string(verb), Target: target}
}

func (s castleScene) choose() action {
	switch {
	case s.Phase == castle.Mission:
		return s.atMission()
	case s.may(castle.Vote):
		votes := s.targetsOf(castle.Vote)
		if promised := s.Promises[s.You.ID]; slices.Contains(votes, promised) {
			return act(castle.Vote, promised)
		}
		return act(castle.Vote, s.suspectAmong(votes))
	case s.may(castle.Remember):
		return act(castle.Remember, "")
	case s.Phase == castle.Conclave:
		first := s.Legal[0]
		if len(s.Walkers) > 0 {
			first.Walker = slices.Min(s.Walkers)
		}
		return first
	case s.may(castle.EndGame):
		if !s.isTraitor() && s.isTraitorSurelyLeft() {
			return act(castle.BanishAgain, "")
		}
		return act(castle.EndGame, "")
	default:
		return s.talk()
	}
}

// isTraitorSurelyLeft is true if there is one even though every hidden role was a traitor's.
func (s castleScene) isTraitorSurelyLeft() bool {
	var unmasked, traitors int
	if _, err := fmt.Sscanf(s.Record.Unmasked, "%d of %d", &unmasked, &traitors); err != nil {
		return s.Record.Left > 0
	}
	hidden := strings.Count(strings.Join(s.Record.Gone, " "), "role hidden")
	return unmasked+hidden < traitors
}

func (s castleScene) talk() action {
	const asksOneIn = 3
	suspect := s.suspectAmong(s.targetsOf(castle.Accuse))
	statement := act(castle.Accuse, suspect)
	if against := s.groundsAgainst(suspect); len(against) > 0 {
		statement.Because = against[0]
	}
	trace := s.trace()
	switch {
	case s.may(castle.Ask) && s.hash%asksOneIn == 0:
		return act(castle.Ask, s.anyOf(s.targetsOf(castle.Ask)))
	case s.may(castle.Tell) && s.Phase == castle.RoundTable && s.Round == 1 && trace != "":
		return action{Type: string(castle.Tell), Because: trace}
	case s.may(castle.Propose) && s.Phase == castle.RoundTable:
		statement.Type = string(castle.Propose)
	case s.may(castle.Whisper) && s.Round == 1:
		statement = action{Type: string(castle.Whisper), Target: s.anyOf(s.targetsOf(castle.Whisper)), About: suspect}
	}
	return statement
}

// trace is what the guest says of last night. A traitor keeps to a story, or else makes one up.
func (s castleScene) trace() string {
	stories := slices.Concat(s.Testified, s.Noticed)
	if s.isTraitor() && len(s.Inventions) > 0 {
		stories = slices.Concat(s.Testified, []string{s.anyOf(s.Inventions)}, s.Noticed)
	}
	for _, story := range stories {
		if grounds := new(castle.Company).ReadGrounds(story); grounds.Kind.IsTrace() && grounds.Day == s.Day {
			return story
		}
	}
	return ""
}

var pointedKinds = []castle.GroundsKind{
	castle.Cloak, castle.Loiterer, castle.Hinted, castle.Lie, castle.Clash, castle.BrokenPromise, castle.WrongClue,
}

func (s castleScene) groundsAgainst(guest string) []string {
	heard := slices.Concat(s.Noticed, s.Citable)
	for day := range s.Day {
		heard = append(heard, s.Testimony[fmt.Sprint("day ", day+1)]...)
	}
	return slices.DeleteFunc(heard, func(written string) bool {
		grounds := new(castle.Company).ReadGrounds(written)
		isAbout := grounds.Who == engine.SeatID(guest) || slices.Contains(grounds.Among[:], engine.SeatID(guest))
		return !isAbout || !slices.Contains(pointedKinds, grounds.Kind)
	})
}

// suspectAmong is whom most speaks against. A traitor spares a fellow while there is anyone else.
func (s castleScene) suspectAmong(guests []string) string {
	weight := func(guest string) int {
		if slices.Contains(s.You.Fellows, guest) {
			return -1
		}
		return len(s.groundsAgainst(guest))
	}
	lot := func(guest string) uint32 { return hashOf(fmt.Sprint(s.hash, guest)) }
	return slices.MaxFunc(guests, func(a, b string) int { return cmp.Or(weight(a)-weight(b), cmp.Compare(lot(a), lot(b))) })
}

func (s castleScene) answer(topic castle.Topic) castle.Reply {
	reply := castle.Reply{Topic: topic, Message: "Scripted answer."}
	if topic == castle.OfNight {
		reply.Because = s.trace()
	}
	if topic == castle.OfSuspect {
		reply.About = s.suspectAmong(s.targetsOf(castle.Accuse))
	}
	return reply
}

func (s castleScene) atMission() action {
	const spoilsOneIn = 2
	switch {
	case s.may(castle.Spoil) && s.hash%spoilsOneIn == 0:
		return act(castle.Spoil, s.anyOf(s.targetsOf(castle.Spoil)))
	case s.Task != nil:
		return action{Type: string(castle.Work), Target: string(s.Task.Answer()), Watch: s.watched()}
	case s.may(castle.Share):
		return act(castle.Share, "")
	case len(s.Pairs) > 0:
		return action{Type: string(castle.Submit), Code: string(s.codeOfPairs())}
	case s.Round > castle.Classic().WorkRounds:
		return action{Type: string(castle.Submit), Code: string(s.codeOfShares())}
	default:
		return act(engine.Wait, "")
	}
}

// watched is the most suspect of the other workers. It is empty where work is not done in pairs.
func (s castleScene) watched() string {
	var others []string
	for _, pair := range s.Pairs {
		others = append(others, pair.Workers...)
	}
	others = slices.DeleteFunc(others, func(guest string) bool { return guest == s.You.ID })
	if len(others) == 0 {
		return ""
	}
	return s.suspectAmong(others)
}

// codeOfPairs believes the less suspect guest of each pair.
func (s castleScene) codeOfPairs() castle.Code {
	var clues []castle.Clue
	for _, pair := range s.Pairs {
		believed := ""
		for _, guest := range s.Record.StillIn {
			_, hasReported := pair.Reports[guest]
			if hasReported && (believed == "" || len(s.groundsAgainst(guest)) < len(s.groundsAgainst(believed))) {
				believed = guest
			}
		}
		clues = append(clues, castle.ClueOf(pair.Part, pair.Reports[believed]))
	}
	if code, fits := s.Mission.CodeFrom(clues); fits {
		return code
	}
	return castle.CodeOf(s.Mission.Signs[:s.Mission.Length])
}

// codeOfShares is the untried one that fits most of the clues that were shared.
func (s castleScene) codeOfShares() castle.Code {
	var best castle.Code
	most := -1
	for _, code := range s.Mission.Codes() {
		clues := s.Mission.CluesTo(code)
		fitting := 0
		for _, line := range s.Hearsay {
			if slices.Contains(clues, line.Clue) {
				fitting++
			}
		}
		if fitting > most && !slices.Contains(s.Mission.Tried, code) {
			best, most = code, fitting
		}
	}
	return best
}
