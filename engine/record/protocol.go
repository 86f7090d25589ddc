package record

import (
	"encoding/json"
	"time"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/fault"
	"stiny/engine/games"
)

// Protocol is the set-up of a match. It never changes once written.
type Protocol struct {
	Format   int             `json:"format"`
	Game     engine.GameID   `json:"game"`
	Rules    engine.Rules    `json:"rules"`
	Seed     engine.Seed     `json:"seed"`
	Swap     bool            `json:"swap"`
	Language engine.Language `json:"language"`
	// Case names the set piece that the match is, if any, and Opening is its first position.
	Case    engine.CaseID   `json:"case,omitempty"`
	Opening json.RawMessage `json:"opening,omitempty"`
	// RulesRevision and PromptsRevision are those that the match began under. They are 0 in a run that names none.
	RulesRevision   engine.Revision `json:"rules_revision,omitzero"`
	PromptsRevision engine.Revision `json:"prompts_revision,omitzero"`
	// LiveResearch is true if research was to go to Wikipedia.
	LiveResearch bool      `json:"live_research"`
	Players      []Entrant `json:"players"`
	Origin       *Origin   `json:"origin,omitempty"`
	// EarlierPlayers had a seat in the turns that are repeated from the origin, each seat's in their order.
	EarlierPlayers []Stint `json:"earlier_players,omitempty"`
	Terms
	Started        time.Time   `json:"started"`
	Build          Build       `json:"build"`
	Map            string      `json:"map,omitempty"`
	DistrictHash   engine.Hash `json:"district_hash,omitempty"`
	FirstStateHash engine.Hash `json:"first_state_hash"`
}

// Origin is the run whose first turns another run repeats.
type Origin struct {
	Run   string `json:"run"`
	Turns int    `json:"turns"`
	// Versions are what the servers answered as in those turns, whose calls are not copied. An older run has none.
	Versions []Version `json:"model_versions,omitempty"`
}

// Version is what a player's server said that it was.
type Version struct {
	// Player has no options.
	Player    string         `json:"player"`
	Model     engine.ModelID `json:"model"`
	Version   string         `json:"version"`
	FirstTurn int            `json:"first_turn"`
}

// plainProtocol lacks the method below, so that it does not call itself.
type plainProtocol Protocol

// storedProtocol keeps its rules as they are written, since their type depends on the game.
type storedProtocol struct {
	plainProtocol
	Rules json.RawMessage `json:"rules"`
}

// UnmarshalJSON reads the rules as those of the protocol's game.
func (p *Protocol) UnmarshalJSON(data []byte) error {
	var stored storedProtocol
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	rules, err := stored.decodeRules()
	*p = stored.with(rules)
	return err
}

func (s storedProtocol) decodeRules() (engine.Rules, error) {
	game, err := games.Find(s.Game)
	if err != nil {
		return nil, fault.New("this version does not have the game %q", s.Game)
	}
	return games.DecodeRules(game, s.Rules)
}

func (s storedProtocol) with(rules engine.Rules) Protocol {
	protocol := Protocol(s.plainProtocol)
	protocol.Rules = rules
	return protocol
}

// Setup is what the protocol's game is dealt from.
func (p *Protocol) Setup(d *district.District) engine.Setup {
	return engine.Setup{District: d, Rules: p.Rules, Seed: p.Seed, Swap: p.Swap, Language: p.Language, Opening: p.Opening}
}

// readProtocol checks the format, then the revision, and only then the rest. A newer program may
// have written what this one would take for damage.
func readProtocol(dir string) (Protocol, error) {
	data, err := readFile(dir, protocolFile)
	if err != nil {
		return Protocol{}, err
	}
	if err := checkFormat(data); err != nil {
		return Protocol{}, err
	}
	if err := checkRulesRevision(data); err != nil {
		return Protocol{}, err
	}
	var protocol Protocol
	if err := json.Unmarshal(data, &protocol); err != nil {
		return protocol, damagedProtocol(err)
	}
	if err := protocol.checkStints(); err != nil {
		return protocol, damagedProtocol(err)
	}
	return protocol, nil
}

func checkFormat(protocol []byte) error {
	var head struct {
		Format int `json:"format"`
	}
	if err := json.Unmarshal(protocol, &head); err != nil {
		return damagedProtocol(err)
	}
	if head.Format != Format {
		return fault.New("it has run format %d and this version reads format %d, so use the version that made it", head.Format, Format)
	}
	return nil
}

// checkRulesRevision leaves a game that this version lacks to [Protocol.UnmarshalJSON].
func checkRulesRevision(protocol []byte) error {
	var head struct {
		Game          engine.GameID   `json:"game"`
		RulesRevision engine.Revision `json:"rules_revision"`
	}
	if err := json.Unmarshal(protocol, &head); err != nil {
		return damagedProtocol(err)
	}
	if game, err := games.Find(head.Game); err == nil && head.RulesRevision > game.Revision() {
		const newer = "it has revision %d of the rules, and this version has only revision %d; update stiny"
		return fault.New(newer, head.RulesRevision, game.Revision())
	}
	return nil
}

// isReadable is [readProtocol]'s verdict on one that was decoded from elsewhere.
func (p *Protocol) isReadable() bool {
	game, err := games.Find(p.Game)
	return err == nil && p.Format == Format && p.RulesRevision <= game.Revision() && p.checkStints() == nil
}

func damagedProtocol(cause error) error { return fault.New("%s is damaged (%w)", protocolFile, cause) }
