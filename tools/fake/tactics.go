package fake

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"
)

// Tactics plays the pursuit simply: a Shadow fetches a seal and runs, and a detective walks
// between two places and chases whom it sees. It says and writes something in every reply, and
// adds a plan when the instructions offer one.
func Tactics(request Request) Reply {
	var o observation
	if json.Unmarshal([]byte(request.User), &o) != nil || len(o.Legal) == 0 {
		return Play(request)
	}
	chosen, routine := o.hunt()
	if o.You.Team == "shadows" {
		chosen, routine = o.steal()
	}
	if chosen.Type == "move" && !slices.Contains(o.Legal, chosen) {
		chosen = action{Type: "wait"}
	}
	if !strings.Contains(request.System, `"plan"`) {
		routine = nil
	}
	text, _ := json.Marshal(struct {
		Action  action `json:"action"`
		Message string `json:"message"`
		Diary   string `json:"diary"`
		Plan    *plan  `json:"plan,omitempty"`
	}{
		chosen, fmt.Sprintf("Scripted reply: I will %s %s, so take the others.", chosen.Type, chosen.Target),
		fmt.Sprintf("A script, not a model, chose %s %s for %s, and will look again when anything changes.", chosen.Type, chosen.Target, o.You.ID), routine,
	})
	return Reply{Text: string(text)}
}

type plan struct {
	Type    string   `json:"type"`
	Targets []string `json:"targets"`
}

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
	Legal legal `json:"legal_actions"`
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
	goal := exits[o.rank()]
	routine := &plan{"patrol", []string{goal}}
	if o.You.Carrying != nil {
		routine.Type = "fetch"
	} else if len(sites) > 0 {
		routine = &plan{"fetch", []string{sites[o.rank()%len(sites)], goal}}
	}
	if i := slices.IndexFunc(o.Legal, func(a action) bool { return a.Type == "take" || a.Type == "deliver" }); i >= 0 {
		return o.Legal[i], routine
	}
	return action{"move", routine.Targets[0]}, routine
}

func (o observation) hunt() (action, *plan) {
	for _, suspect := range o.Opponents {
		if chase := (action{"move", suspect.ID}); suspect.InSight && slices.Contains(o.Legal, chase) {
			return chase, &plan{"follow", []string{suspect.ID}}
		}
	}
	hash := fnv.New32a()
	hash.Write([]byte(o.You.ID))
	beat := []string{exits[o.rank()], exits[(o.rank()+1+int(hash.Sum32()%3))%len(exits)]}
	next := beat[0]
	if o.You.Where.At == beat[0] || o.You.Heading == beat[1] {
		next = beat[1]
	}
	return action{"move", next}, &plan{"patrol", beat}
}
