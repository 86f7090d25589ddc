package shadows_test

import "testing"

func TestACopyPlaysAlikeAndSharesNothingThatChanges(t *testing.T) { suite.CheckCopies(t, 12) }
