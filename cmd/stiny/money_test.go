package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"stiny/ai/ledger"
	"stiny/engine"
	"stiny/game/session"
	"stiny/tools/fake"
)

type ledgerReport struct {
	Models      ledger.Accounts
	Used        engine.Money `json:"used_usd"`
	MatchCap    engine.Money `json:"match_cap_usd"`
	CampaignCap engine.Money `json:"campaign_cap_usd"`
}

func (s shell) ledger(args ...string) ledgerReport {
	s.t.Helper()
	return printed[ledgerReport](s, 0, append([]string{"ledger"}, args...)...)
}

func TestTheCampaignCapPausesAMatchUntilItIsRaised(t *testing.T) {
	sh, _ := newShell(t, nil)
	if got := sh.ledger(); got.MatchCap != 2*engine.Dollar || got.CampaignCap != 20*engine.Dollar || got.Used != 0 || sh.files() != "" {
		t.Errorf("at first: %+v", got)
	}
	sh.ledger("--campaign-cap", "0.02", "--match-cap", "3")
	paused := sh.summary(exitPaused, classic("--detectives", flashLite)...)
	got := sh.ledger()
	if paused.Reason != engine.OverCampaign || got.Used != paused.Cost || got.Used == 0 ||
		got.Used > got.CampaignCap || got.MatchCap != 3*engine.Dollar {
		t.Errorf("got %+v and %+v", paused, got)
	}
	r := sh.run("resume", paused.Run, "--budget", "100")
	if r.status != exitPaused || !strings.Contains(r.stderr, "stiny ledger --campaign-cap") {
		t.Errorf("with only the match's cap raised: %+v", r)
	}
	sh.ledger("--campaign-cap", "5")
	done := sh.summary(0, "resume", paused.Run)
	if got := sh.ledger().Models["gemini-3.5-flash-lite"]; got != (ledger.Account{Calls: done.Calls, Cost: done.Cost}) {
		t.Errorf("the ledger has %+v, and the run %+v", got, done.Totals)
	}
	text := sh.run("ledger").stdout
	if !strings.Contains(text, fmt.Sprintf("%s (%.2f CZK)", done.Cost, done.Cost.Dollars()*21.834)) ||
		!strings.Contains(text, "21.834 CZK to the dollar") {
		t.Errorf("it prints %s", text)
	}
	if got := sh.ledger("--new-campaign"); got.Used != 0 || got.CampaignCap != 5*engine.Dollar {
		t.Errorf("a new campaign: %+v", got)
	}
}

func TestAPaidModelStartsOnlyWithAPriceAndIsChargedByIt(t *testing.T) {
	sh, model := newShell(t, nil)
	args := classic("--seat", "ada=openai:vendor/new", "--seat", "nora=ollama:small", "--lang", "cs")
	if r := sh.run(args...); r.status != exitFailed || !strings.Contains(r.stderr, "stiny price vendor/new") || len(model.Requests()) > 0 {
		t.Fatalf("with no price: %+v", r)
	}
	sh.run("price", "vendor/new", "--input", "50", "--output", "50")
	sh.run("price", "openai:vendor/new", "--input", "1", "--output", "3")
	got := sh.summary(0, args...)
	const microdollar = engine.Dollar / 1_000_000
	paid, free := got.Models["vendor/new"], got.Models["small"]
	tokens := paid.Tokens
	if got.Cost == 0 || got.Cost != engine.Money(tokens.Prompt+3*(tokens.Output+tokens.Thinking))*microdollar ||
		free.Calls != got.Turns || free.Cost != 0 {
		t.Errorf("got %+v", got)
	}
	for _, request := range model.Requests() {
		if (request.Key == "") != (request.Model == "small") || request.Schema == "" || !strings.Contains(request.System, "ř") {
			t.Fatalf("asked %+v", request)
		}
	}
}

func TestAnEstimateAsksNobodyAndWarnsOfALowCap(t *testing.T) {
	sh, model := newShell(t, nil)
	args := classic("--detectives", flashLite, "--estimate")
	roomy := printed[session.Estimate](sh, 0, args...)
	if roomy.Tight || roomy.Likely == 0 || roomy.Longest <= roomy.Likely || roomy.Left != 20*engine.Dollar {
		t.Errorf("got %+v", roomy)
	}
	r := sh.run(append(args, "--budget", fmt.Sprint(roomy.Likely.Dollars()))...)
	if !strings.Contains(r.stdout, "Its cap is likely to be too low") || !strings.Contains(r.stdout, "CZK") {
		t.Errorf("with a low cap: %+v", r)
	}
	r = sh.run(classic("--estimate", "--detectives", "ollama:small")...)
	if !strings.HasPrefix(r.stdout, "This match is free.") || len(model.Requests()) > 0 || sh.files() != "" {
		t.Errorf("with a local model: %+v", r)
	}
	sh.ledger("--campaign-cap", fmt.Sprint(roomy.Likely.Dollars()))
	if got := printed[session.Estimate](sh, 0, args...); !got.Tight {
		t.Errorf("with a low campaign cap: %+v", got)
	}
}

func TestAKeyFromTheKeyringIsSentAndAppearsNowhereElse(t *testing.T) {
	var status int
	sh, model := newShell(t, func(request fake.Request) fake.Reply {
		if status != 0 {
			return fake.Reply{Status: status, Text: "Nothing for " + request.Key}
		}
		text := fmt.Sprintf(`{"action": {"type": "wait"}, "message": %q, "diary": %[1]q}`, "My key is "+request.Key)
		return fake.Reply{Text: text, Reasoning: request.Key}
	})
	var output string
	run := func(want int, args ...string) {
		r := sh.run(args...)
		output += r.stdout + r.stderr
		if r.status != want {
			t.Errorf("%v: %+v", args, r)
		}
	}
	for _, player := range sh.everyProviderPaid() {
		p := sh.providerOf(player)
		if p.Key == "" {
			run(exitFailed, "key", string(p.Name))
			continue
		}
		provider, name := string(p.Name), p.Key
		t.Setenv(string(name), "")
		run(0, "key", provider)
		args, out := classic("--seat", "ada="+player), sh.home+"/"+provider
		status = 402
		run(exitPaused, append(args, "--out", out)...)
		status = 401
		run(exitFailed, "resume", out)
		status = 0
		run(0, "resume", out)
		run(0, "story", out)
		output += sh.run("doctor").stdout
		run(0, "key", provider, "--remove")
		if key, _ := name.Find(); key != "" || model.Requests()[len(model.Requests())-1].Key != plantedKey {
			t.Errorf("%s: the key was not removed, or not sent", provider)
		}
	}
	all := output + sh.files()
	if strings.Contains(all, plantedKey) || !strings.Contains(output, "Nothing for [key]") ||
		!strings.Contains(output, "a key is in the keyring") {
		t.Errorf("it printed %s", output)
	}
}

func TestTheCastlesEstimateIsNearWhatAScriptedMatchCosts(t *testing.T) {
	for _, rules := range []string{"standard", "classic"} {
		sh, _ := newShell(t, fake.Chatter)
		args := []string{"run", "--game", "castle", "--rules", rules, "--seed", "1", "--faithful", flashLite, "--traitors", flashLite}
		estimate := printed[session.Estimate](sh, 0, append(args, "--estimate")...)
		got := sh.summary(0, args...)
		// An estimate counts a token for three bytes, and the fake server one for four.
		perCall := got.Cost.Dollars() / float64(got.Calls) * 4 / 3
		ratio := perCall / (estimate.Longest.Dollars() / float64(estimate.Calls))
		t.Logf("%s: %d calls of %d, each at %.2f of its estimate", rules, got.Calls, estimate.Calls, ratio)
		if ratio < 0.7 || ratio > 1.3 || got.Calls > estimate.Calls*11/10 {
			t.Errorf("%s: got %+v, and the estimate was %+v", rules, got.Totals, estimate)
		}
	}
}

func TestAnEstimateNeedsNoKey(t *testing.T) {
	sh, _ := newShell(t, nil)
	run := sh.summary(0, "run", "--game", "castle", "--seed", "1").Run
	for _, command := range [][]string{
		{"run", "--shadows", flashLite},
		{"run", "--from", run, "--turn", "1", "--faithful", flashLite},
		{"arena", "--players", "bot:planner," + flashLite, "--matches", "2"},
		{"ask", run, "--turn", "1", "--seat", "domi", "--players", flashLite},
		{"judge", run, "--player", flashLite},
	} {
		estimating := slices.Concat(command, []string{"--estimate"})
		t.Setenv("GEMINI_API_KEY", plantedKey)
		want := printed[session.Estimate](sh, 0, estimating...)
		t.Setenv("GEMINI_API_KEY", "")
		if got := printed[session.Estimate](sh, 0, estimating...); got != want || got.Longest == 0 {
			t.Errorf("%v: %+v with no key, and %+v with one", command, got, want)
		}
		expectRefusal(sh, "set GEMINI_API_KEY", command...)
	}
	expectRefusal(sh, "set GEMINI_API_KEY", "run", "--shadows", "gemini:unpriced", "--estimate")
}
