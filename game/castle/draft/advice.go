package draft

import (
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/locale"
)

// LabelOf names an action's button. Talk has so many verbs that waiting gets a short name among them.
func (d *Draft) LabelOf(verb engine.ActionType) locale.ID {
	if verb == engine.Wait && d.Choice.Rules.Statements {
		return "deed.listen"
	}
	return locale.Of("deed", verb)
}

// Advice says what the chosen action does, under the rules in force.
func (d *Draft) Advice() locale.ID {
	rules := d.Choice.Rules
	verb := d.Action.Type
	switch {
	case d.Editing != d.Own:
		return "advice.answer"
	case verb == "":
		return "advice.pouch"
	case verb == castle.Move && len(d.Answers) > 0:
		return "advice.move_asked"
	case verb == engine.Wait && rules.Statements:
		return "advice.listen"
	case verb == castle.Submit && !d.NeedsWheels() && !d.HasDispute():
		return "advice.all_agree"
	case verb == castle.Submit && !d.NeedsWheels():
		return "advice.believe"
	case verb == castle.Work && rules.WorksInPairs():
		return "advice.work_in_pairs"
	case verb == castle.BanishAgain && rules.BlindFinale:
		return "advice.banish_blind"
	}
	return locale.Of("advice", verb)
}

// Hint teaches a newcomer what this kind of round is for. The classic rules have none.
func (d *Draft) Hint() locale.ID {
	situation := d.Choice
	isTraitor := situation.You.Role == castle.Traitors
	isLater := situation.Round > 1
	switch phase := situation.Phase; {
	case !situation.Rules.Statements:
		return ""
	case len(d.Answers) > 0:
		return "coach.question"
	case phase == castle.FreeTime && isLater:
		return "coach.notebook"
	case phase == castle.FreeTime && isTraitor:
		return "coach.lying"
	case phase == castle.Mission && isLater && !d.HasDispute():
		return ""
	case phase == castle.Mission && isLater:
		return "coach.keyholder"
	case phase == castle.Mission && isTraitor:
		return "coach.spoiling"
	case phase == castle.RoundTable && isLater:
		return "coach.promising"
	case slices.Contains(d.Verbs(), castle.Shield):
		return "coach.shield"
	case phase == castle.Confessional && isTraitor:
		return ""
	case phase == castle.Fire && isLater:
		return "coach.pouches"
	}
	return locale.Of("coach", situation.Phase)
}
