package bots

import (
	"embed"
	"slices"
	"strings"

	"stiny/ai/bot"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// motive is why a bot acts. Each that is ever spoken of has a table in the files of lines.
type motive string

const (
	fetching     motive = "fetching"
	taking       motive = "taking"
	escaping     motive = "escaping"
	dodging      motive = "dodging"
	delivering   motive = "delivering"
	standingBy   motive = "standing_by"
	diverting    motive = "diverting"
	misleading   motive = "misleading"
	hiding       motive = "hiding"
	lyingLow     motive = "lying_low"
	passing      motive = "passing"
	meeting      motive = "meeting"
	climbing     motive = "climbing"
	searching    motive = "searching"
	marking      motive = "marking"
	guarding     motive = "guarding"
	camping      motive = "camping"
	headingOff   motive = "heading_off"
	cuttingOff   motive = "cutting_off"
	chasing      motive = "chasing"
	closingExit  motive = "closing_exit"
	asking       motive = "asking"
	holding      motive = "holding"
	hesitating   motive = "hesitating"
	studying     motive = "studying"
	spotting     motive = "spotting"
	spottingSeal motive = "spotting_seal"
	awaitingPass motive = "awaiting_pass"
)

// The motives that only a teammate's words bring about.
const (
	obeying           motive = "obeying"
	combing           motive = "combing"
	bringing          motive = "bringing"
	following         motive = "following"
	joining           motive = "joining"
	joined            motive = "joined"
	resuming          motive = "resuming"
	refusingBusy      motive = "refusing_busy"
	refusingGuarded   motive = "refusing_guarded"
	refusingUnable    motive = "refusing_unable"
	refusingNoSeal    motive = "refusing_no_seal"
	refusingHandsFull motive = "refusing_hands_full"
	refusingLost      motive = "refusing_lost"
	refusingNoClosure motive = "refusing_no_closure"
	refusingNoExit    motive = "refusing_no_exit"
	refusingLaden     motive = "refusing_laden"
	refusingEmpty     motive = "refusing_empty"
	puzzled           motive = "puzzled"
)

// These are no motives of their own, only other words for one.
const (
	takingHere  motive = "taking_here"
	alreadyDone motive = "already_done"
)

//go:embed lines.*.toml
var lineFiles embed.FS

// wording is what is said for one motive.
type wording struct {
	// Radio has a message for each of the speakers.
	Radio []string
	Diary string
	// Reasons fill in {reason}, by the work that comes first.
	Reasons map[motive]string
}

// speakers is the order of the radio's messages.
var speakers = []engine.SeatID{"ada", "viktor", "nora", "ela", "hugo", "oskar"}

var wordings = bot.LinesIn[map[motive]wording](lineFiles)

// withWords tells of an intent that is news, and answers what a teammate has just said. Where sight is not
// shared, it also reports whom the bot has just seen.
func (k *knowledge) withWords(chosen intent) engine.Decision {
	decision := engine.Decision{Action: chosen.action}
	isOrdered, puzzling := k.justHeard()
	spoken := k.spokenMotive(chosen)
	if words := k.wording(spoken); len(words.Radio) > 0 && (isOrdered || k.isNews(chosen)) {
		decision.Diary = k.withPlace(words.Diary, chosen.place)
		decision.Message = strings.ReplaceAll(k.radioMessage(spoken, chosen.place), "{reason}", words.Reasons[chosen.excuse])
	}
	if puzzling != "" && !isOrdered {
		decision.Message = strings.TrimSpace(k.askForPlainWords(puzzling) + " " + decision.Message)
	}
	if opponent, ok := k.opponentToReport(); ok && !k.Rules.SharedSight {
		report, signal := k.reportOf(opponent)
		decision.Message = strings.TrimSpace(report + " " + decision.Message)
		decision.Signal = signal
	}
	return decision
}

// spokenMotive picks other lines where the motive's own would mislead whoever has just given an order.
func (k *knowledge) spokenMotive(chosen intent) motive {
	if chosen.motive == fetching && chosen.action.Type == shadows.Take {
		return takingHere
	}
	if chosen.motive == resuming {
		if given := k.latestOrder(); given.command != "" && given.command != carryOn && given.turn == k.Turn-1 {
			return alreadyDone
		}
	}
	return chosen.motive
}

// patientTurns is how long a bot lets puzzling words pass, once it has said that it does not understand.
const patientTurns = 3

// askForPlainWords quotes a sentence, and gives an example of an order. It is empty if the bot has just done so,
// so that a chatty model is not answered each turn.
func (k *knowledge) askForPlainWords(puzzling string) string {
	name := k.You.Name
	if k.observation.Language == engine.Czech {
		name = vocativeOf(name)
	}
	request := strings.ReplaceAll(k.radioMessage(puzzled, engine.Target(k.Places[0].ID)), "{who}", name)
	_, advice, _ := strings.Cut(request, "{words}")
	hasAsked := func(said engine.Said) bool { return said.Speaker == k.You.ID && strings.Contains(said.Text, advice) }
	if happenedAfter(k, k.Turn-1-patientTurns, hasAsked) {
		return ""
	}
	return strings.Replace(request, "{words}", startOf(puzzling), 1)
}

// opponentToReport prefers a carrier. One who was only noticed lingering is no news.
func (k *knowledge) opponentToReport() (news shadows.Opponent, found bool) {
	for _, opponent := range k.Opponents {
		if !justSeen(opponent) || opponent.LastSeen.Lingering {
			continue
		}
		if !found || opponent.LastSeen.Carrying {
			news = opponent
			found = true
		}
	}
	return news, found
}

// reportOf tells of a sighting in words, and in a signal that other bots understand.
func (k *knowledge) reportOf(opponent shadows.Opponent) (string, engine.Signal) {
	seen := opponent.LastSeen
	why := spotting
	signal := engine.Signal{Kind: shadows.Spotted, Who: opponent.ID, Target: engine.Target(district.JunctionID(seen.Node))}
	if seen.Carrying {
		why = spottingSeal
		signal.Kind = shadows.SpottedCarrier
	}
	message := k.radioMessage(why, engine.Target(seen.Area))
	return strings.ReplaceAll(message, "{who}", opponent.Name), signal
}

func (k *knowledge) wording(why motive) wording {
	return wordings(k.observation.Language)[why]
}

func (k *knowledge) radioMessage(why motive, place engine.Target) string {
	messages := k.wording(why).Radio
	speaker := max(slices.Index(speakers, k.You.ID), 0)
	return k.withPlace(messages[speaker%len(messages)], place)
}

func (k *knowledge) withPlace(line string, place engine.Target) string {
	// An intent whose lines name no place need not have one.
	if !strings.Contains(line, "{place}") {
		return line
	}
	return strings.ReplaceAll(line, "{place}", k.nameOf(place))
}

// nameOf takes a person, a place or a junction, which it calls by the nearest place.
func (k *knowledge) nameOf(target engine.Target) string {
	if opponent, isPerson := k.opponent(target); isPerson {
		return opponent.Name
	}
	for _, teammate := range k.Teammates {
		if engine.Target(teammate.ID) == target {
			return teammate.Name
		}
	}
	area := k.areaOf(k.nodeOf(target))
	return k.place(area).Name
}
