package recap

import (
	"testing"

	"stiny/engine"
	"stiny/engine/shadows"
)

func TestAShadowWhomASharperClueNamedWasNotUnnoticed(t *testing.T) {
	memories := []engine.Memory{{Turn: 3, Fact: shadows.Pinpointed{Who: "ela"}}}
	view := &shadows.View{Standpoint: engine.Standpoint{Played: 3, Memories: memories}}
	if !wasPlaced(view, "ela") || wasPlaced(view, "hugo") {
		t.Error("the clue does not place just whom it names")
	}
}
