package engine_test

import (
	"testing"

	"stiny/engine"
)

func TestOnlyAVersionWithoutTheModelsNameIsAnother(t *testing.T) {
	for version, want := range map[string]bool{"": false, "Maker/Big-2-0611": false, "big-2": false, "small-1": true} {
		if got := engine.ModelID("maker/big-2").IsOtherThan(version); got != want {
			t.Errorf("%q: got %t", version, got)
		}
	}
}
