package fake

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// Tactics plays the pursuit simply: a Shadow fetches a seal and runs, and a detective walks
// between two places, chases whom it sees, and searches while it hears footsteps. It says and writes
// something in every reply, and adds a plan when the instructions offer one.
func Tactics(request Request) Reply { return tactics(request, 0) }

// TalkativeTactics is [Tactics] with messages of 170 characters, as long as real models make them.
func TalkativeTactics(request Request) Reply { return tactics(request, 170) }

// tactics pads its message to a length.
func tactics(request Request, messageLength int) Reply {
	var seen observation
	if err := json.Unmarshal([]byte(request.User), &seen); err != nil || len(seen.Legal) == 0 {
		return Play(request)
	}
	var chosen action
	var routine *plan
	if seen.You.Team == "shadows" {
		chosen, routine = seen.steal()
	} else {
		chosen, routine = seen.hunt()
	}
	if chosen.Type == "move" && !slices.Contains(seen.Legal, chosen) {
		chosen = action{Type: "wait"}
	}
	if !strings.Contains(request.System, `"plan"`) {
		routine = nil
	}
	words := chosen.Type + " " + chosen.Target
	message := fmt.Sprintf("Scripted reply: I will %s, so take the others.", words)
	message += strings.Repeat(".", max(messageLength-len(message), 0))
	decided := decision{
		Action:  chosen,
		Message: message,
		Diary:   fmt.Sprintf("A script, not a model, chose %s for %s, and will look again when anything changes.", words, seen.You.ID),
		Plan:    routine,
	}
	return decided.reply()
}

type plan struct {
	Type    string   `json:"type"`
	Targets []string `json:"targets"`
}

// observation is as much of the pursuit's as the tactics read.
type observation struct {
	You struct {
		ID, Team string
		Heading  string `json:"heading_to"`
		Carrying *string
		Where    struct{ At string }
	}
	Teammates []struct{ ID string }
	Seals     []struct{ Site, State string }
	Opponents []struct {
		ID      string
		InSight bool `json:"in_sight"`
	}
	Footsteps []struct {
		Hearer string `json:"heard_by"`
	}
	Legal legalActions `json:"legal_actions"`
}

func (o observation) hearsFootsteps() bool {
	for _, footsteps := range o.Footsteps {
		if footsteps.Hearer == o.You.ID {
			return true
		}
	}
	return false
}

// rank is the seat's place in its team, from 0.
func (o observation) rank() (rank int) {
	for _, mate := range o.Teammates {
		if mate.ID < o.You.ID {
			rank++
		}
	}
	return rank
}

var exits = []string{"north", "east", "south", "west"}

func (o observation) steal() (action, *plan) {
	var sites []string
	for _, seal := range o.Seals {
		if seal.State == "at_site" {
			sites = append(sites, seal.Site)
		}
	}
	exit := exits[o.rank()]
	var routine *plan
	switch {
	case o.You.Carrying != nil:
		routine = &plan{Type: "fetch", Targets: []string{exit}}
	case len(sites) > 0:
		site := sites[o.rank()%len(sites)]
		routine = &plan{Type: "fetch", Targets: []string{site, exit}}
	default:
		routine = &plan{Type: "patrol", Targets: []string{exit}}
	}
	if withSeal, can := o.Legal.takeOrDeliver(); can {
		return withSeal, routine
	}
	return action{Type: "move", Target: routine.Targets[0]}, routine
}

func (o observation) hunt() (action, *plan) {
	for _, suspect := range o.Opponents {
		chase := action{Type: "move", Target: suspect.ID}
		if suspect.InSight && slices.Contains(o.Legal, chase) {
			return chase, &plan{Type: "follow", Targets: []string{suspect.ID}}
		}
	}
	// The beat leads from the detective's own exit to one of the others, always the same.
	otherExits := uint32(len(exits) - 1)
	stride := 1 + int(hashOf(o.You.ID)%otherExits)
	own := exits[o.rank()]
	other := exits[(o.rank()+stride)%len(exits)]
	next := own
	if o.You.Where.At == own || o.You.Heading == other {
		next = other
	}
	beat := &plan{Type: "patrol", Targets: []string{own, other}}
	if o.hearsFootsteps() && slices.Contains(o.Legal, action{Type: "search"}) {
		return action{Type: "search", Toward: next}, beat
	}
	return action{Type: "move", Target: next}, beat
}
