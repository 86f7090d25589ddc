// Package briefing words what a player is told before playing: the cards of the opening, and the card of the rules.
// Rules and one seat's view go in, and texts come out, with the spots that they are about.
package briefing

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/cases"
	"stiny/game/locale"
	"stiny/game/shadows/narration"
)

// Card is one page of an opening.
type Card struct {
	Title string
	// Story is fiction, and Facts are what it means in the game. Either may be empty.
	Story string
	Facts []string
	// Spots are what the camera shows. With none it shows the whole district.
	Spots []district.Location
}

// Duration is how long the card takes to read.
func (c Card) Duration() time.Duration {
	const glance, perCharacter = 1500 * time.Millisecond, 36 * time.Millisecond
	characters := utf8.RuneCountInString(c.Story + strings.Join(c.Facts, ""))
	return glance + time.Duration(characters)*perCharacter
}

// Opening is all that one is made from. It holds only what the player knows.
type Opening struct {
	Rules    shadows.Rules
	District *district.District
	View     *shadows.View
	// Seats are those that the player holds.
	Seats []engine.SeatID
	// Case is nil unless the match is one.
	Case *cases.Case
}

// Cards tells what is at stake, where, who the player is and how they win.
func (o Opening) Cards() []Card {
	if o.Case != nil {
		return o.caseCards()
	}
	return []Card{o.stakes(), o.caches(), o.exits(), o.team(), o.goal()}
}

// Line is the whole opening in brief.
func (o Opening) Line() string {
	if o.Case != nil {
		return o.Case.Title.String() + ": " + o.Case.Goals[0].Text.String()
	}
	return o.whoYouAre() + ". " + o.goalInBrief()
}

// inOwnVoice returns a text as the player's side would put it.
func (o Opening) inOwnVoice(id locale.ID, args locale.Args) string {
	return locale.Fill(id+"_"+locale.ID(o.View.Team), args)
}

func (o Opening) stakes() Card {
	args := locale.Args{Text: sealsInWords(o.Rules.Seals), Other: sealsInWords(o.Rules.SealsToWin)}
	return Card{Title: locale.Text("opening.stakes_title"), Story: o.inOwnVoice("opening.stakes", args)}
}

// sealsInWords spells out the usual numbers, as a story would.
func sealsInWords(count int) string {
	switch count {
	case 2:
		return locale.Text("opening.two_seals")
	case 3:
		return locale.Text("opening.three_seals")
	}
	return strconv.Itoa(count)
}

func (o Opening) caches() Card {
	card := Card{Title: locale.Text("opening.caches_title")}
	var places []district.PlaceID
	for _, seal := range o.View.Seals {
		if seal.Site != "" {
			places = append(places, seal.Site)
		}
	}
	args := locale.Args{Count: len(o.View.Caches)}
	switch {
	case !o.Rules.HiddenSeals:
		card.Story = locale.Text("opening.caches_open")
	case o.View.Team == shadows.Detectives:
		card.Story = o.inOwnVoice("opening.caches", args)
		places = o.View.Caches
	default:
		card.Story = o.inOwnVoice("opening.caches", args)
	}
	if o.Rules.MarkTurns > 0 {
		card.Facts = []string{o.inOwnVoice("opening.marks", locale.Args{})}
	}
	for _, id := range places {
		place, _ := o.District.Place(id)
		card.Spots = append(card.Spots, o.District.LocationOf(district.At(place.Node)))
	}
	return card
}

func (o Opening) exits() Card {
	card := Card{Title: locale.Text("opening.exits_title"), Story: o.inOwnVoice("opening.exits", locale.Args{})}
	for _, exit := range o.District.PlacesThatAre(district.Exit) {
		card.Spots = append(card.Spots, o.District.LocationOf(district.At(exit.Node)))
	}
	return card
}

func (o Opening) team() Card {
	card := Card{Title: o.whoYouAre(), Story: o.company(), Spots: o.teamSpots()}
	for _, seat := range o.Seats {
		figure := o.View.Figure(seat)
		if figure.Talent != "" {
			card.Facts = append(card.Facts, talentLine(o.Rules, figure))
		}
	}
	if prisoners := Prisoners(o.View, o.Rules); prisoners != "" {
		card.Facts = append(card.Facts, prisoners)
	}
	return card
}

// Prisoners names those who are in custody to the end, as a case may have them from its start. It is empty if there are none.
func Prisoners(view *shadows.View, rules shadows.Rules) string {
	var names []string
	for _, figure := range view.Figures {
		if figure.IsHeldBeyond(rules.Turns) {
			names = append(names, figure.Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return locale.Fill("opening.prisoners", locale.Args{Text: strings.Join(names, ", ")})
}

// teamSpots lists where the player's teammates are, and the player.
func (o Opening) teamSpots() []district.Location {
	var spots []district.Location
	for _, figure := range o.View.Figures {
		if figure.Team == o.View.Team && figure.Location != nil {
			spots = append(spots, *figure.Location)
		}
	}
	return spots
}

// company says who else is out tonight.
func (o Opening) company() string {
	var names []string
	for _, figure := range o.View.Figures {
		if figure.Team == o.View.Team && !slices.Contains(o.Seats, figure.ID) && !figure.IsHeldBeyond(o.Rules.Turns) {
			names = append(names, figure.Name)
		}
	}
	switch {
	case len(o.Seats) > 1:
		return locale.Text("opening.leader")
	case len(names) == 0:
		return locale.Text("opening.alone")
	case len(names) == 1:
		return locale.Fill("opening.teammate", locale.Args{Who: names[0]})
	}
	return o.inOwnVoice("opening.teammates", locale.Args{Who: names[0], Other: names[1]})
}

func (o Opening) whoYouAre() string {
	if len(o.Seats) > 1 {
		return o.inOwnVoice("opening.you_lead", locale.Args{})
	}
	me := o.View.Figure(o.Seats[0])
	if me.Talent == "" {
		return o.inOwnVoice("opening.you", locale.Args{Who: me.Name})
	}
	return locale.Fill("opening.you_talented", locale.Args{Who: me.Name, Text: strings.ToLower(narration.TalentName(me.Talent))})
}

func (o Opening) goal() Card {
	return Card{
		Title: locale.Text("opening.goal_title"),
		Story: o.inOwnVoice("opening.goal", locale.Args{}),
		Facts: o.goalFacts(),
	}
}

// goalFacts adds the wins of the detectives that the brief goal leaves out.
func (o Opening) goalFacts() []string {
	if o.View.Team == shadows.Detectives && o.Rules.CatchesToWin == 0 {
		return []string{o.goalInBrief()}
	}
	facts := []string{o.goalInBrief()}
	if o.View.Team == shadows.Shadows && o.Rules.CatchesToWin > 0 {
		facts = append(facts, locale.Fill("opening.caught", locale.Args{Count: o.Rules.CatchesToWin}))
	}
	return append(facts, o.inOwnVoice("opening.all_held", locale.Args{}))
}

func (o Opening) goalInBrief() string {
	r := o.Rules
	switch {
	case o.View.Team == shadows.Shadows:
		return locale.Fill("opening.deliver", locale.Args{Count: r.SealsToWin, Turn: r.Turns})
	case r.CatchesToWin > 0:
		return locale.Fill("opening.catch", locale.Args{Count: r.CatchesToWin, Turn: r.Turns})
	}
	return locale.Fill("opening.hold", locale.Args{Turn: r.Turns})
}

func (o Opening) caseCards() []Card {
	goals := Card{Title: locale.Text("opening.goals_title"), Story: o.Case.Lesson.String()}
	for _, goal := range o.Case.Goals {
		goals.Facts = append(goals.Facts, goal.Text.String())
	}
	return []Card{{Title: o.Case.Title.String(), Story: o.Case.Story.String()}, o.team(), goals}
}

// talentLine names a character and their talent, and says what it does. They must have one.
func talentLine(rules shadows.Rules, figure *shadows.Figure) string {
	talent := strings.ToLower(narration.TalentName(figure.Talent))
	return locale.Fill("opening.talent", locale.Args{Who: figure.Name, Other: talent, Text: narration.TalentHelp(rules, figure.Talent)})
}
