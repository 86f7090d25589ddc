// Package outlook chooses what the map shows of a forecast. A view goes in. Out come the streets to light, each teammate's
// sight, and the signs of the trail. It is given nothing but the view and the rules in it, so it cannot tell a secret.
package outlook

import (
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
)

// Outlook is made once for a turn. Its fields never change, and its methods are for one goroutine.
type Outlook struct {
	View  *shadows.View
	Rules shadows.Rules
	// Thieves is where the seals that are out can be. It is nil if there are none, or if that is almost anywhere.
	Thieves Area
	// Reach is where the freshly placed opponents can get in the coming turn. It is nil if there are none.
	Reach  Area
	Alarms []Alarm
	// Suspicions say whose each part of Thieves is, where it has several.
	Suspicions []Suspicion
	Sights     []Sight
	// Hideouts are those that matter to a detective: at the end of a trail, or lately searched.
	Hideouts []Hideout

	district *district.District
	forecast forecast.Forecast
}

// Of returns nil for a view of everything, which leaves nothing to guess, and once the match is over.
func Of(view *shadows.View) *Outlook {
	if view.Situation == nil || view.Outcome != nil {
		return nil
	}
	o := &Outlook{
		View:     view,
		Rules:    view.Situation.Rules,
		district: view.Situation.District,
		forecast: forecast.Of(view.Situation, view.Memories),
	}
	o.addThefts()
	o.Reach = o.freshReach()
	o.Sights = o.sights()
	if view.Team == shadows.Detectives {
		o.Hideouts = o.suspectHideouts()
	}
	return o
}

// member returns one of the viewer's team, unless they are in custody.
func (o *Outlook) member(seat engine.SeatID) (shadows.Colleague, bool) {
	s := o.View.Situation
	if s.You.ID == seat {
		return s.You.Colleague, s.You.Where != nil
	}
	for _, mate := range s.Teammates {
		if mate.ID == seat {
			return mate, mate.Where != nil
		}
	}
	return shadows.Colleague{}, false
}
