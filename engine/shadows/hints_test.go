package shadows_test

import (
	"testing"

	"stiny/engine/shadows"
)

func TestAHintOnTheClosureIsTheDelayThatItCauses(t *testing.T) {
	delivery := func(closing bool) (turn int, hints []shadows.Hint) {
		m := newTable().put("ela", 300, 500)
		m.play(actions{"ela": do(shadows.Take, "")})
		m.play(actions{"ela": move("west")})
		m.idle(1)
		hints = m.knows("ada").Hints(m.Observe("ada"))
		if closing {
			m.play(actions{"ada": do(shadows.CloseExit, "west")})
		}
		for len(told[shadows.SealDelivered](m, "ada")) == 0 {
			m.play(actions{"ela": do(shadows.Deliver, "west")})
		}
		return m.State.Played, hints
	}
	open, hints := delivery(false)
	closed, _ := delivery(true)
	hint := shadows.Hint{Action: do(shadows.CloseExit, "west"), Whom: "veverka", At: "west", Turns: closed - open}
	want(t, "hint", hints[len(hints)-1], hint)
	want(t, "delay", closed-open, 2)
}
