package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"stiny/ai/provider"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/game/settings"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

// everyProviderPaid adds a provider of each kind to the built-in ones, on the shell's server. It returns
// a player on each, whose model is named for it and costs as much as Flash-Lite.
func (s shell) everyProviderPaid() []string {
	server := os.Getenv("OLLAMA_HOST")
	for _, kind := range provider.Protocols {
		address, variable := fake.Address(provider.Provider{Protocol: kind}, server), "OWN_"+strings.ToUpper(string(kind))
		s.t.Setenv(variable, plantedKey)
		s.addSettings(fmt.Sprintf("[[provider]]\nname = 'own-%s'\nkind = '%[1]s'\nurl = '%s'\nkey_env = '%s'\n", kind, address, variable))
	}
	var players []string
	for _, p := range testenv.Must(settings.Load(content.Home(s.home))).ProviderTable() {
		player := fmt.Sprintf("%s:at-%[1]s", p.Name)
		s.addSettings(fmt.Sprintf("[[price]]\nmodel = '%s'\ninput = 0.3\noutput = 2.5\n", player))
		players = append(players, player)
	}
	return players
}

func (s shell) providerOf(player string) provider.Provider {
	name, _, _ := strings.Cut(player, ":")
	return testenv.Must(testenv.Must(settings.Load(content.Home(s.home))).ProviderTable().Find(provider.Name(name)))
}

// seatEach returns the flags that seat six of the players. Two rounds seat twelve.
func seatEach(players []string, round int) []string {
	var flags []string
	for i, seat := range []string{"ada", "viktor", "nora", "ela", "hugo", "oskar"} {
		flags = append(flags, "--seat", seat+"="+players[(6*round+i)%len(players)])
	}
	return flags
}

func requestsByModel(server *fake.Server) map[engine.ModelID]int {
	counts := map[engine.ModelID]int{}
	for _, request := range server.Requests() {
		counts[engine.ModelID(request.Model)]++
	}
	return counts
}

func TestOneMatchSeatsSixProvidersAndNoServerSeesAnothersKey(t *testing.T) {
	sh, elsewhere := newShell(t, nil)
	for _, variable := range []string{"GOOGLE_API_KEY", "ANTHROPIC_AUTH_TOKEN", "OPENAI_ADMIN_KEY"} {
		t.Setenv(variable, "key-of-nobody")
	}
	players := []string{
		flashLite, "openai:gpt-6-luna", "anthropic:claude-haiku-5-5", "openrouter:openai/gpt-oss-120b", "ollama:small", "keyless:small",
	}
	servers := map[string]*fake.Server{}
	for _, player := range players {
		name, _, _ := strings.Cut(player, ":")
		servers[name] = &fake.Server{}
		server := httptest.NewServer(servers[name])
		t.Cleanup(server.Close)
		p, err := provider.BuiltIn().Find(provider.Name(name))
		if err != nil {
			sh.addSettings(fmt.Sprintf("[[provider]]\nname = 'keyless'\nkind = 'gemini'\nurl = '%s'\n", server.URL))
			continue
		}
		t.Setenv(p.URLVariable, fake.Address(p, server.URL))
		if p.Key != "" {
			t.Setenv(string(p.Key), "key-of-"+name+"-0123456789")
		}
	}
	got := sh.summary(0, classic(seatEach(players, 0)...)...)
	if verified := sh.summary(0, "verify", got.Run); got.Winner == nil || got.Unusable > 0 || verified.Cost != sh.ledger().Used {
		t.Errorf("got %+v", got)
	}
	if len(elsewhere.Traffic()) > 0 || strings.Contains(sh.files(), "key-of-") {
		t.Error("a server with no seat was asked, or a key was written down")
	}
	sh.run("doctor")
	for name, server := range servers {
		keyed := name != "ollama" && name != "keyless"
		for _, sent := range server.Traffic() {
			keys := strings.Join(regexp.MustCompile(`key-of-[a-z]+`).FindAllString(sent, -1), " ")
			if keyed && keys != "key-of-"+name || !keyed && keys != "" {
				t.Fatalf("%s was sent %q", name, keys)
			}
		}
		if requests := server.Requests(); len(requests) == 0 || requests[0].Schema == "" || requests[0].System == "" {
			t.Errorf("%s was asked %+v", name, requests)
		}
	}
}

func TestEveryProviderKeepsToAMatchsCap(t *testing.T) {
	sh, _ := newShell(t, nil)
	for _, player := range sh.everyProviderPaid() {
		before := sh.ledger().Used
		got := sh.summary(exitPaused, classic("--detectives", player, "--budget", "0.02")...)
		if got.Reason != engine.OverBudget || got.Cost == 0 || got.Cost > 20_000_000 || sh.ledger().Used != before+got.Cost {
			t.Errorf("%s: got %+v", player, got)
		}
	}
}

func TestEveryProviderIsSentATemperatureAndAThinkingLevelOnlyIfTheyAreGiven(t *testing.T) {
	sh, model := newShell(t, nil)
	for _, player := range sh.everyProviderPaid() {
		for options, want := range map[string]string{"": " ", "?temperature=0&thinking=low": "0 low"} {
			before := len(model.Requests())
			sh.run(classic("--seat", "ada="+player+options, "--budget", "0.016")...)
			if asked := model.Requests()[before]; asked.Temperature+" "+asked.ThinkingLevel != want {
				t.Errorf("%s%s: %q and %q", player, options, asked.Temperature, asked.ThinkingLevel)
			}
		}
	}
}

func TestOneModelMayPlayFreeOnOneProviderAndPaidOnAnother(t *testing.T) {
	sh, _ := newShell(t, nil)
	got := sh.summary(0, classic("--seat", "ada=lmstudio:openai/gpt-oss-120b", "--seat", "ela=openrouter:openai/gpt-oss-120b")...)
	free, paid := got.Measures["detectives"][engine.CostPerGoal], got.Measures["shadows"][engine.CostPerGoal]
	if verified := sh.summary(0, "verify", got.Run); free.Count != 0 || paid.Count == 0 || verified.Cost != sh.ledger().Used {
		t.Errorf("got %+v", got)
	}
}

func TestAPlayersContextIsTheCeilingOfItsPrompts(t *testing.T) {
	sh, model := newShell(t, nil)
	sh.summary(0, "run", "--game", "castle", "--seed", "1", "--faithful", "ollama:small?context=2500")
	longest := 0
	for _, request := range model.Requests() {
		longest = max(longest, len(request.System)+len(request.User))
	}
	if longest > 8750 || longest < 8500 {
		t.Errorf("the longest prompt has %d bytes", longest)
	}
	r := sh.run(classic("--seat", "ada=ollama:small?context=1000")...)
	if r.status != exitFailed || !strings.Contains(r.stderr, "context=1000 is too low") {
		t.Errorf("got %+v", r)
	}
}

func TestRefreshedPricesAreKeptUsedAndOutrankedByTheUsersOwn(t *testing.T) {
	sh, _ := newShell(t, nil)
	list := `{"openai": {"models": {"gpt-7": {"cost": {"input": 1, "output": 2}}, "gpt-6-luna": {"cost": {"input": 0.2, "output": 1}}}}}`
	source := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, list) }))
	defer source.Close()
	t.Setenv("STINY_PRICES_URL", source.URL)
	args := classic("--seat", "ada=openai:gpt-7")
	if r := sh.run(args...); r.status != exitFailed || !strings.Contains(r.stderr, "stiny price --refresh") {
		t.Errorf("before: %+v", r)
	}
	r := sh.run("price", "--refresh")
	if !strings.Contains(r.stdout, "1 changed and 1 new") || !strings.Contains(r.stdout, "where it was 0.1 and 0.5") {
		t.Errorf("got %+v", r)
	}
	tokens := sh.summary(0, args...).Models["gpt-7"].Tokens
	if sh.ledger().Used != engine.Money(tokens.Prompt+2*(tokens.Output+tokens.Thinking))*1000 {
		t.Errorf("%+v cost %s", tokens, sh.ledger().Used)
	}
	sh.run("price", "gpt-7", "--input", "5", "--output", "6")
	path := filepath.Join(sh.home, "prices.json")
	kept := read(path)
	for _, list = range []string{"<html>", "{}", ""} {
		if r := sh.run("price", "--refresh"); r.status != exitFailed || read(path) != kept {
			t.Errorf("from %q: %+v", list, r)
		}
	}
	if r := sh.run("price", "gpt-7"); !regexp.MustCompile(`openai:gpt-7 +5 +5 +6 +settings.toml\n\n`).MatchString(r.stdout) {
		t.Errorf("got %+v", r)
	}
	testenv.Write(t, path, kept[:len(kept)/2])
	r = sh.run(classic("--seat", "ada=openai:gpt-6-luna")...)
	if !strings.Contains(r.stderr, "prices.json is damaged") || sh.run(classic()...).status != 0 {
		t.Errorf("with damaged prices: %+v", r)
	}
}

func TestATournamentBegunBeforeItsModelWasInTheCatalogueGoesOnAsItWas(t *testing.T) {
	sh, model := newShell(t, nil)
	// This is how such a tournament is stored, but for its player's name.
	begun := printed[standings](sh, 0, short(sh, "--detectives", "openai:gpt-6-luna?thinking=default", "--matches", "1")...)
	asked := len(model.Requests())
	got := printed[standings](sh, 0, short(sh, "--detectives", "openai:gpt-6-luna", "--matches", "2")...)
	if got.Out != begun.Out || got.Played != 2 || model.Requests()[asked].ThinkingLevel != "" {
		t.Errorf("got %+v after %+v", got, begun)
	}
}
