package tag_test

import (
	"testing"

	"stiny/engine/shadows/shadowstest"
	"stiny/engine/tag/tagtest"
)

func TestRandomMatchesKeepTheContractAndReachEveryRule(t *testing.T) {
	coverage := tagtest.Suite(shadowstest.Grid()).PlayRandomMatches(t, 100)
	if len(coverage.Outcomes) != 2 || len(coverage.Kinds) != 4 {
		t.Errorf("the matches came only to %+v", coverage)
	}
}

func TestNoSecretReachesASeat(t *testing.T) {
	tagtest.Suite(shadowstest.Grid()).CheckSecrecy(t, 20)
}

func TestACopyPlaysAlikeAndSharesNothingThatChanges(t *testing.T) {
	tagtest.Suite(shadowstest.Grid()).CheckCopies(t, 10)
}
