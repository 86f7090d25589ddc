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
	ledgerPath := filepath.Join(t.TempDir(), "ledger.jsonl")
	return &roster.Models{Providers: provider.BuiltIn(), Ledger: ledger.At(ledgerPath)}
}

// served moves a built-in provider to a server with some models.
func served(t *testing.T, name provider.Name, models ...string) (provider.Provider, *httptest.Server) {
	server := httptest.NewServer(&fake.Server{Models: models})
	t.Cleanup(server.Close)
	moved := testenv.Must(provider.BuiltIn().Find(name))
	t.Setenv(moved.URLVariable, fake.Address(moved, server.URL))
	return moved, server
}

func names(offered offer.Offer) []string {
	var names []string
	for _, model := range offered.Models {
		names = append(names, model.Spec.Name())
	}
	slices.Sort(names)
	return names
}

func TestALocalServerOffersItsOwnModelsAndWhatIsLeftToDownload(t *testing.T) {
	suggested := testenv.Must(provider.BuiltIn().Find("ollama")).Suggestions
	moved, _ := served(t, "ollama", string(suggested[0].Model), "big:120b-cloud")
	got := offer.AskLocal(t.Context(), newModels(t), moved)
	if got.State != offer.Ready || !slices.Equal(names(got), []string{"ollama:" + string(suggested[0].Model)}) {
		t.Errorf("it is %s with %v", got.State, names(got))
	}
	if got.Unpriced != 1 || !slices.Equal(got.Downloads, suggested[1:]) {
		t.Errorf("%d are left out, and %v can be downloaded", got.Unpriced, got.Downloads)
	}
}

func TestAServerThatIsOffIsNotRunning(t *testing.T) {
	moved, server := served(t, "lmstudio")
	server.Close()
	if got := offer.AskLocal(t.Context(), newModels(t), moved); got.State != offer.NotRunning || len(got.Models) > 0 {
		t.Errorf("it is %s with %v", got.State, names(got))
	}
}

func TestAServiceOffersOnlyModelsWhoseCostCanBeCapped(t *testing.T) {
	moved, _ := served(t, "anthropic", "claude-haiku-4-5", "claude-of-no-price")
	t.Setenv(string(moved.Key), "a-key-for-the-test")
	got := offer.Ask(t.Context(), newModels(t), moved)
	if !slices.Equal(names(got), []string{"anthropic:claude-haiku-4-5"}) || got.Unpriced != 1 || len(got.Models[0].Tariff) == 0 {
		t.Errorf("it offers %v, and leaves out %d", names(got), got.Unpriced)
	}
}

func TestWithNoKeyTheCatalogueIsShownAndNothingCanBeChosen(t *testing.T) {
	moved, _ := served(t, "gemini")
	moved.Key = "STINY_TEST_KEY_THAT_IS_NOT_SET"
	got := offer.Ask(t.Context(), newModels(t), moved)
	if got.State != offer.NeedsKey || got.State.Usable() || !slices.Contains(names(got), "gemini:gemini-3.8-flash") {
		t.Errorf("it is %s with %v", got.State, names(got))
	}
}
