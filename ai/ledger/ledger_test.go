package ledger_test

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"stiny/ai/ledger"
	"stiny/engine"
	"stiny/tools/testenv"
)

const dollar = engine.Dollar

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func used(l *ledger.Ledger) engine.Money { return testenv.Must(l.Accounts()).Used() }

// ledgerWithTwoCalls writes a call reserved at $3 that cost $1, and one left open at $4.
func ledgerWithTwoCalls(t *testing.T) (l *ledger.Ledger, path, text string) {
	path = filepath.Join(t.TempDir(), "new folder", "ledger.jsonl")
	l = ledger.At(path)
	check(t, l.Settle(testenv.Must(l.Reserve("a", 3*dollar, 10*dollar)), dollar, 0))
	testenv.Must(l.Reserve("b", 4*dollar, 10*dollar))
	return l, path, string(testenv.Must(os.ReadFile(path)))
}

func TestAnOpenReservationCountsForEveryReaderUpToTheCapExactly(t *testing.T) {
	first, path, _ := ledgerWithTwoCalls(t)
	second := ledger.At(path)
	want := ledger.Accounts{"a": {Calls: 1, Cost: dollar}, "b": {Calls: 1, Unsettled: 4 * dollar}}
	if got := testenv.Must(second.Accounts()); !maps.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	_, err := second.Reserve("a", 5*dollar+1, 10*dollar)
	if full, _ := errors.AsType[*ledger.OverCap](err); full == nil || full.Used != 5*dollar {
		t.Errorf("over the cap: %v", err)
	}
	if _, err = second.Reserve("a", 5*dollar, 10*dollar); err != nil || used(first) != 10*dollar {
		t.Errorf("at the cap: %v, %s", err, used(first))
	}
}

func TestANewCampaignKeepsTheOldLinesAndCountsACallThatEndsInIt(t *testing.T) {
	l, path, text := ledgerWithTwoCalls(t)
	late := testenv.Must(l.Reserve("a", 2*dollar, 10*dollar))
	check(t, ledger.At(path).NewCampaign())
	check(t, l.Settle(late, dollar/2, 0))
	if used(l) != dollar/2 || !strings.HasPrefix(string(testenv.Must(os.ReadFile(path))), text) {
		t.Errorf("%s is used", used(l))
	}
}

func TestALedgerCutAnywhereCountsItsWholeLinesAndGoesOn(t *testing.T) {
	_, path, text := ledgerWithTwoCalls(t)
	usedAfterLines := []engine.Money{0, 3 * dollar, dollar, 5 * dollar}
	for cut := range len(text) {
		testenv.Write(t, path, text[:cut])
		testenv.Must(ledger.At(path).Reserve("c", 1, 10*dollar))
		wholeLines := strings.Count(text[:cut], "}")
		want := usedAfterLines[wholeLines] + 1
		if got := used(ledger.At(path)); got != want {
			t.Fatalf("cut after %q: got %d, want %d", text[:cut], got, want)
		}
	}
}

func TestALedgerSavedByAnEditorCountsTheSame(t *testing.T) {
	_, path, text := ledgerWithTwoCalls(t)
	for _, saved := range []string{
		"\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"),
		strings.ReplaceAll(text, "\n", "\n\n") + " ",
		text + "\x00\x00\x00",
	} {
		if got := used(ledger.At(testenv.Write(t, path, saved))); got != 5*dollar {
			t.Errorf("%q: got %s", saved, got)
		}
	}
}

func TestDamageThatCouldHideSpendingStopsPaidCalls(t *testing.T) {
	_, path, text := ledgerWithTwoCalls(t)
	for _, c := range []struct{ damaged, want string }{
		{strings.Replace(text, `"cost_usd":1}`, `"cost_`, 1), "line 2 is damaged"},
		{strings.Replace(text, `"cost_usd":1`, `"cost_usd":-1`, 1), "line 2 is damaged"},
		{strings.Replace(text, `"settle"`, `"setle"`, 1), "line 2 is damaged"},
		{strings.TrimSpace(strings.Replace(text, `"reserved_usd":4`, `"reserved_usd":"4"`, 1)), "line 3 is damaged"},
		{strings.ReplaceAll(text, "\n", "\r"), "line 1 is damaged"},
		{strings.Replace(text, `"format":1`, `"format":2`, 1), "ledger format 2"},
	} {
		_, err := ledger.At(testenv.Write(t, path, c.damaged)).Reserve("a", 1, 10*dollar)
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), path) {
			t.Errorf("%q: got %v", c.damaged, err)
		}
		if after := string(testenv.Must(os.ReadFile(path))); after != c.damaged {
			t.Errorf("%q was changed to %q", c.damaged, after)
		}
	}
}

func TestTheCapHoldsAfterTheFileIsRemovedUnderARunningProcess(t *testing.T) {
	l, path, _ := ledgerWithTwoCalls(t)
	check(t, os.Remove(path))
	testenv.Must(l.Reserve("a", 4*dollar, 6*dollar))
	if _, err := l.Reserve("a", 4*dollar, 6*dollar); err == nil || used(l) != 4*dollar {
		t.Errorf("got %v, with %s used", err, used(l))
	}
}

func TestAReleaseFreesWhatIsUnsettledAndALateReplyIsStillCharged(t *testing.T) {
	l, path, _ := ledgerWithTwoCalls(t)
	underWay := testenv.Must(l.Reserve("a", 2*dollar, 10*dollar))
	check(t, l.Release())
	if got := used(ledger.At(path)); got != dollar {
		t.Errorf("after the release %s is used, not the settled $1", got)
	}
	check(t, l.Settle(underWay, dollar/2, 0))
	testenv.Must(l.Reserve("b", 4*dollar, 10*dollar))
	want := ledger.Accounts{"a": {Calls: 2, Cost: dollar + dollar/2}, "b": {Calls: 2, Unsettled: 4 * dollar}}
	if got := testenv.Must(ledger.At(path).Accounts()); !maps.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	if testenv.Must(l.Released()).IsZero() {
		t.Error("the moment of the release is lost")
	}
}

func TestACostAboveItsWorstCaseIsCountedAndRememberedPastANewCampaign(t *testing.T) {
	l, path, _ := ledgerWithTwoCalls(t)
	check(t, l.Charge("proxy", 7*dollar))
	if got := used(l); got != 12*dollar {
		t.Errorf("%s is used", got)
	}
	check(t, l.NewCampaign())
	other := ledger.At(path)
	proxy := testenv.Must(other.Overrun("proxy"))
	honest := testenv.Must(other.Overrun("a"))
	if proxy != 7*dollar || honest != 0 {
		t.Errorf("the overruns are %s and %s", proxy, honest)
	}
}
