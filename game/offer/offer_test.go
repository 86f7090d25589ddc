package offer_test

import (
	"net/http/httptest"
	"path/filepath"
	"slices"
	"testing"

	"stiny/ai/ledger"
	"stiny/ai/provider"
	"stiny/ai/roster"
	"stiny/game/offer"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

func newModels(t *testing.T) *roster.Models {
	return &roster.Models{Providers: provider.BuiltIn(), Ledger: ledger.At(filepath.Join(t.TempDir(), "ledger.jsonl"))}
}

// served moves a built-in provider to a server with some models.
func served(t *testing.T, name provider.Name, models ...string) (provider.Provider, *httptest.Server) {
	server := httptest.NewServer(&fake.Server{Models: models})
	t.Cleanup(server.Close)
	p := testenv.Must(provider.BuiltIn().Find(name))
	t.Setenv(p.URLVariable, fake.Address(p, server.URL))
	return p, server
}

func names(o offer.Offer) []string {
	var names []string
	for _, m := range o.Models {
		names = append(names, m.Spec.Name())
	}
	slices.Sort(names)
	return names
}

func TestALocalServerOffersItsOwnModelsAndWhatIsLeftToDownload(t *testing.T) {
	suggested := testenv.Must(provider.BuiltIn().Find("ollama")).Suggestions
	p, _ := served(t, "ollama", string(suggested[0].Model), "big:120b-cloud")
	o := offer.Glance(t.Context(), newModels(t), p)
	if o.State != offer.Ready || !slices.Equal(names(o), []string{"ollama:" + string(suggested[0].Model)}) {
		t.Errorf("it is %s with %v", o.State, names(o))
	}
	if o.Unpriced != 1 || !slices.Equal(o.Downloads, suggested[1:]) {
		t.Errorf("%d are left out, and %v can be downloaded", o.Unpriced, o.Downloads)
	}
}

func TestAServerThatIsOffIsNotRunning(t *testing.T) {
	p, server := served(t, "lmstudio")
	server.Close()
	if o := offer.Glance(t.Context(), newModels(t), p); o.State != offer.NotRunning || len(o.Models) > 0 {
		t.Errorf("it is %s with %v", o.State, names(o))
	}
}

func TestAServiceOffersOnlyModelsWhoseCostCanBeCapped(t *testing.T) {
	p, _ := served(t, "anthropic", "claude-haiku-4-5", "claude-of-no-price")
	t.Setenv(string(p.Key), "a-key-for-the-test")
	o := offer.Ask(t.Context(), newModels(t), p)
	if !slices.Equal(names(o), []string{"anthropic:claude-haiku-4-5"}) || o.Unpriced != 1 || len(o.Models[0].Tariff) == 0 {
		t.Errorf("it offers %v, and leaves out %d", names(o), o.Unpriced)
	}
}

func TestWithNoKeyTheCatalogueIsShownAndNothingCanBeChosen(t *testing.T) {
	p, _ := served(t, "gemini")
	p.Key = "STINY_TEST_KEY_THAT_IS_NOT_SET"
	o := offer.Ask(t.Context(), newModels(t), p)
	if o.State != offer.NeedsKey || o.State.Usable() || !slices.Contains(names(o), "gemini:gemini-3.8-flash") {
		t.Errorf("it is %s with %v", o.State, names(o))
	}
}
