package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/locale"
)

// when names the time of a memory, given that of the one before.
func (n Narrator) when(m engine.Memory, last string) string {
	if n.District != nil {
		return locale.Fill("journal.turn", locale.Args{Turn: m.Turn})
	}
	switch f := m.Fact.(type) {
	case castle.Began:
		return Hour(f.Day, f.Phase)
	case castle.Left:
		if f.How == castle.ByMurder {
			return locale.Text("phase.breakfast")
		}
	case castle.Spared:
		return locale.Text("phase.breakfast")
	}
	return last
}

// Hour names a day and a phase.
func Hour(day int, phase castle.Phase) string {
	return locale.Fill("castle.hour", locale.Args{Count: day, Text: locale.Text(locale.Of("phase", phase))})
}

// speech gives words to a statement that came with none, and to a clue, whatever it came with.
func (n Narrator) speech(said engine.Said) (heading, text string) {
	args, id := locale.Args{Who: n.name(said.Speaker), Other: n.name(cmp.Or(said.To, said.Signal.Who))}, locale.ID("journal.says")
	if n.District != nil {
		return locale.Fill(id, args), said.Text
	}
	switch s := said.Signal; {
	case s.Kind == castle.Shares:
		said.Text = strings.TrimSpace(said.Text + " " + Clue(castle.Clue(s.Target)))
	case s.Kind == castle.Accuses || s.Kind == castle.Defends || s.Kind == castle.Suggests:
		id, said.Text = locale.Of("speech", s.Kind), cmp.Or(said.Text, locale.Fill(locale.Of("statement", s.Kind), locale.Args{Who: n.name(s.Who)}))
	case s.Kind != "":
		said.Text = cmp.Or(said.Text, n.Belief(engine.Belief(s))+".")
	}
	if said.To != "" {
		id = "speech.whisper"
	}
	if heading = locale.Fill(id, args); n.Spectating() && slices.Contains(castle.Rooms, castle.Room(said.Where)) {
		heading += " · " + locale.Text(locale.Of("room", said.Where))
	}
	return heading, said.Text
}

// Sign words one sign of a code.
func Sign(sign castle.Sign) string {
	if id := locale.Of("sign", sign); locale.Text(id) != string(id) {
		return locale.Text(id)
	}
	return string(sign)
}

// Signs words a code, or an answer at a station.
func Signs(text string) string {
	var words []string
	for _, sign := range castle.ReadCode(text).Signs() {
		words = append(words, Sign(sign))
	}
	return strings.Join(words, " · ")
}

// Clue words a clue.
func Clue(clue castle.Clue) string {
	args := locale.Args{Text: Sign(clue.Value())}
	if page, ordered := strings.CutPrefix(string(clue.Part()), "after_"); ordered {
		args.Other = Sign(castle.Sign(page))
		return locale.Fill("clue.after", args)
	}
	return locale.Fill(locale.Of("clue", strings.ReplaceAll(string(clue.Part()), "+", "_")), args)
}

func (n Narrator) names(seats []engine.SeatID) string {
	var names []string
	for _, seat := range seats {
		names = append(names, n.name(seat))
	}
	return cmp.Or(strings.Join(names, ", "), locale.Text("castle.nobody"))
}

func (n Narrator) tellOfCastle(fact engine.Fact) (text string, headline bool) {
	type args = locale.Args
	id := locale.Of("castle", fact.Kind())
	switch f := fact.(type) {
	case castle.Began:
		if f.Phase == castle.FreeTime && f.Day == 1 {
			return locale.Text("ceremony.welcome"), false
		}
		return locale.Text(locale.Of("ceremony", cmp.Or(string(f.Mission), string(f.Phase)))), false
	case castle.Walked:
		return locale.Fill(id, args{Who: n.name(f.Who), Place: locale.Text(locale.Of("room", f.To))}), false
	case castle.Whispered:
		// A spectator who hears the whisper need not be told of it.
		if n.Team != "" {
			return locale.Fill(id, args{Who: n.name(f.Who), Other: n.name(f.To)}), false
		}
	case castle.Worked:
		if !f.Done {
			return locale.Fill("castle.botched", args{Who: n.name(f.Who)}), false
		}
		return locale.Fill(id, args{Who: n.name(f.Who), Text: Clue(f.Clue)}), false
	case castle.CodeTried:
		return locale.Fill(locale.Of("castle", "code_"+f.Verdict), args{Text: Signs(string(f.Code))}), false
	case castle.MissionEnded:
		return locale.Fill(map[bool]locale.ID{true: "castle.solved", false: "castle.unsolved"}[f.Solved], args{Count: f.Pot}), f.Solved
	case castle.Voted:
		if text = locale.Fill(id, args{Text: n.tally(f.Ballot)}); f.Tied != nil {
			text += " " + locale.Fill("castle.tied", args{Text: n.names(f.Tied)})
		}
		return text, false
	case castle.Left:
		if text = locale.Fill(locale.Of("castle", string(f.How)+"_"+string(f.Role)), args{Who: n.name(f.Who)}); f.ByLot {
			text = locale.Text("castle.by_lot") + " " + text
		}
		return text, true
	case castle.Doomed:
		return locale.Fill(id+map[bool]locale.ID{true: "_by_lot"}[f.ByLot], args{Who: cmp.Or(n.name(f.Victim), locale.Text("castle.nobody"))}), false
	case castle.Spared:
		return locale.Text(id), true
	case castle.FireVoted:
		return locale.Fill(id, args{Text: n.names(f.End), Other: n.names(f.Again)}), true
	case castle.Unveiled:
		return locale.Fill(id, args{Text: n.names(f.Traitors), Other: n.names(f.Winners), Count: f.Pot}), true
	}
	return "", false
}

// tally lists those who were named, by whom, the most named first.
func (n Narrator) tally(ballot castle.Ballot) string {
	voters := map[engine.SeatID][]engine.SeatID{}
	var named []engine.SeatID
	for _, g := range castle.Guests {
		if choice, voted := ballot.Votes[g.ID]; voted {
			if voters[choice] = append(voters[choice], g.ID); len(voters[choice]) == 1 {
				named = append(named, choice)
			}
		}
	}
	slices.SortStableFunc(named, func(a, b engine.SeatID) int { return len(voters[b]) - len(voters[a]) })
	var parts []string
	for _, seat := range named {
		parts = append(parts, fmt.Sprintf("%s %d (%s)", n.name(seat), len(voters[seat]), n.names(voters[seat])))
	}
	return cmp.Or(strings.Join(parts, "; "), locale.Text("castle.nobody"))
}
