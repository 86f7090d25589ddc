package castle_test

import (
	"testing"

	"stiny/engine/castle"
)

func TestACopyPlaysAlikeAndSharesNothingThatChanges(t *testing.T) {
	suiteOf(castle.Classic()).CheckCopies(t, 2)
	suiteOf(castle.Standard()).CheckCopies(t, 5)
}
