package ask

import (
	"fmt"
	"slices"
	"sync/atomic"

	"stiny/ai/llm"
	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/fault"
	"stiny/game/session"
)

// The limits of a question, and how often each player is asked unless the user says.
const (
	MostPlayers    = 16
	MostSamples    = 1000
	DefaultSamples = 5
)

// Player is one who is asked.
type Player struct {
	roster.Spec
	// AsRecorded gives it the run's own system message, so that a prompt file that the run names is never opened.
	AsRecorded bool
}

// RecordedPlayer returns the seat's own bot or model, for the user to choose.
func (s *Situation) RecordedPlayer() (Player, bool) {
	return Player{Spec: s.recorded, AsRecorded: true}, s.recorded.Kind == roster.Bot || s.recorded.Kind == roster.Model
}

// Options say who is asked, and at whose cost.
type Options struct {
	Home    content.Home
	Profile *session.Profile
	Players []Player
	// Samples is how often each is asked.
	Samples int
	// Budget caps what this question buys.
	Budget engine.Money
	// Resume, if set, is the file of an earlier question about the same decision. Its replies are not bought again.
	Resume string
}

// Question is a situation that is ready to be put to some players, once.
type Question struct {
	situation *Situation
	options   Options
	budget    *llm.Budget
	panel     []*panellist
	// replies is nil until the question is put, and if only bots are asked.
	replies *replyFile

	// stopped keeps further samples from being begun, and done counts those that have ended.
	stopped atomic.Bool
	done    atomic.Int32
}

// panellist is a player, and what has come of asking them.
type panellist struct {
	spec         roster.Spec
	instructions string
	// repeats has the recorded requests, if this is the player who made them.
	repeats []recordedRequest

	// samples has a place for each. Only the goroutine that takes a sample writes there.
	samples []sample
	// taken counts those that have been begun, and failure is the first error.
	taken   atomic.Int32
	failure atomic.Pointer[error]
}

// sample is one asking of one player. It has no decision until that is made.
type sample struct {
	calls    []engine.Call
	decision *engine.Decision
}

// Prepare checks all that could keep a player from being asked. It makes no request, and writes nothing.
func (s *Situation) Prepare(o Options) (*Question, error) {
	if o.Samples < 1 || o.Samples > MostSamples {
		return nil, fault.New("the samples must be from 1 to %d, not %d", MostSamples, o.Samples)
	}
	if len(o.Players) < 1 || len(o.Players) > MostPlayers {
		return nil, fault.New("from 1 to %d players can be asked at once, not %d", MostPlayers, len(o.Players))
	}
	q := &Question{situation: s, options: o, budget: o.Profile.Pool(o.Budget, 0)}
	for _, player := range o.Players {
		if slices.ContainsFunc(q.panel, func(p *panellist) bool { return p.spec == player.Spec }) {
			return nil, fault.New("%s is named twice; ask for more samples instead", player.Short())
		}
		p, err := q.seat(player)
		if err != nil {
			return nil, err
		}
		q.panel = append(q.panel, p)
	}
	if o.Resume == "" {
		return q, nil
	}
	if err := q.readReplies(o.Resume); err != nil {
		return nil, fmt.Errorf("cannot resume from %s: %w", o.Resume, err)
	}
	return q, nil
}

func (q *Question) seat(player Player) (*panellist, error) {
	s := q.situation
	p := &panellist{spec: player.Spec, instructions: s.Entrant.SystemPrompt, samples: make([]sample, q.options.Samples)}
	switch player.Kind {
	case roster.Bot:
		_, err := q.bot(p, 0)
		return p, err
	case roster.Model:
		if _, err := q.model(p); err != nil {
			return nil, err
		}
	default:
		return nil, fault.New("only bots and models can be asked")
	}
	var err error
	if !player.AsRecorded {
		if p.instructions, err = session.InstructionsIn(s.protocol, s.Entrant.ID, p.spec); err != nil {
			return nil, err
		}
	}
	// A prompt file counts by its text, wherever it lies.
	recorded := s.recorded
	recorded.Prompt = p.spec.Prompt
	if p.spec == recorded && p.instructions == s.Entrant.SystemPrompt {
		p.repeats, err = s.recordedRequests()
	}
	return p, err
}

// bot gives the first sample the seat's own seed, so that the recorded bot decides as it did.
func (q *Question) bot(p *panellist, index int) (engine.Player, error) {
	protocol := q.situation.protocol
	seed := protocol.Seed.For(q.situation.Entrant.ID)
	if index > 0 {
		seed = seed.Derive(fmt.Sprint("sample ", index))
	}
	return p.spec.Player(roster.SeatSetup{Game: protocol.Game, Seed: seed})
}

func (q *Question) model(p *panellist) (*llm.Model, error) {
	return q.options.Profile.Models.Model(p.spec, q.budget)
}

// Estimate has in Likely one call for each sample that is still to be bought, and in Longest a second thought too.
func (q *Question) Estimate() (session.Estimate, error) {
	e := session.Estimate{Cap: q.options.Budget}
	for _, p := range q.panel {
		if p.spec.Kind != roster.Model {
			continue
		}
		model, err := q.model(p)
		if err != nil {
			return e, err
		}
		prompt, err := q.situation.firstPrompt(p.spec, p.instructions)
		if err != nil {
			return e, err
		}
		if len(p.repeats) > 0 {
			prompt = p.repeats[0].prompt
		}
		missing := p.missing()
		calls := missing
		if p.spec.Mind.SecondThought {
			calls *= 2
		}
		perCall := e.Add(model, bytesOf(prompt), calls)
		e.Likely += perCall * engine.Money(missing)
	}
	return e.Under(q.options.Profile)
}

// PromptBytes is about the size of a request, for a guess at the price of a player who is yet to be chosen.
func (s *Situation) PromptBytes() (int, error) {
	prompt, err := s.promptOfAModel()
	return bytesOf(prompt), err
}

func bytesOf(prompt llm.Prompt) int { return prompt.Bytes() + len(prompt.Schema.Encode()) }

// missing counts the samples that have no decision.
func (p *panellist) missing() int {
	count := 0
	for _, each := range p.samples {
		if each.decision == nil {
			count++
		}
	}
	return count
}
