package window

import (
	"cmp"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/game/ui"
)

// offerOrder lets the next click on the map send a teammate there.
func (p *planner) offerOrder(u *ui.UI, r ui.Rect, mate shadows.Figure) {
	b := ui.Button{
		ID: "order." + ui.ID(mate.ID), Label: "→", Tip: locale.Fill("help.order", locale.Args{Who: mate.Name}),
		Chosen: p.ordering == mate.ID || p.order.Who == mate.ID && p.match.journal.message == p.orderWords, Disabled: p.choice == nil || mate.Custody != nil,
	}
	if u.Button(r, b) {
		p.ordering, p.aiming = mate.ID, ""
	}
}

// giveOrder puts it on the radio, in words that models read and as a signal for
// bots. The signal goes out only with those very words.
func (p *planner) giveOrder(target engine.Target) {
	p.order = engine.Signal{Kind: shadows.Ordered, Who: p.ordering, Target: target}
	words := locale.Fill("plan.order", locale.Args{Who: p.view.Figure(p.ordering).Name, Place: story.PlaceName(p.match.District, target)})
	p.match.journal.message, p.orderWords, p.ordering = words, words, ""
}

// claim tells the team which seal a Shadow sets out for, so that no bot fetches the same.
func (p *planner) claim(d *engine.Decision) {
	stocked := slices.ContainsFunc(p.view.Seals, func(s shadows.Seal) bool {
		return s.State == shadows.AtSite && engine.Target(s.Site) == d.Action.Target
	})
	if stocked && d.Action.Type == shadows.Move && p.view.Team == shadows.Shadows && d.Signal == (engine.Signal{}) {
		d.Message = cmp.Or(strings.TrimSpace(d.Message), locale.Fill("plan.claim", locale.Args{Place: story.PlaceName(p.match.District, d.Action.Target)}))
		d.Signal = engine.Signal{Kind: shadows.Claimed, Target: d.Action.Target}
	}
}
