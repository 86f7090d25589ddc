package shadows_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"stiny/ai/agent"
	"stiny/ai/agent/agenttest"
	"stiny/ai/research"
	"stiny/ai/shadows"
	"stiny/engine"
	"stiny/engine/district"
	rules "stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/fake"
	"stiny/tools/testenv"
)

var articles = fake.Wikipedia{
	{Title: "A general", Text: "He won a battle on another continent."},
	{Title: "A far pond", Text: "The pond lies a day's walk away.", Lat: 50.3, Lon: 14},
	{Title: "The park", Text: "The park was laid out beside a pond. It has oaks.", Lat: 50.005, Lon: 14.007},
}

// unreliableWikipedia fails on the queries "outage" and "lag".
type unreliableWikipedia struct {
	requests atomic.Int32
}

func (w *unreliableWikipedia) ServeHTTP(response http.ResponseWriter, request *http.Request) {
	w.requests.Add(1)
	switch request.URL.Query().Get("srsearch") {
	case "outage":
		response.WriteHeader(http.StatusServiceUnavailable)
	case "lag":
		_, _ = response.Write([]byte(`{"error": {"code": "maxlag"}}`))
	default:
		articles.ServeHTTP(response, request)
	}
}

// dealOnEarth has Ada at a memorial, on a grid that lies at a real place.
func dealOnEarth() *rules.Game {
	plan := shadowstest.Grid().Plan
	plan.Invented = false
	plan.Origin = district.LatLon{Lat: 50, Lon: 14}
	game := shadowstest.Deal(testenv.Must(district.New(plan)), 0)
	game.Character("ada").Position = district.At(shadowstest.Node(500, 500))
	return game
}

func TestResearchPaysOnlyForARealQuotationAboutThePlace(t *testing.T) {
	wikipedia := &unreliableWikipedia{}
	server := httptest.NewServer(wikipedia)
	defer server.Close()
	game := dealOnEarth()
	table := agenttest.NewTable(t, game, shadows.Descriptor.LatestPrompts(), agent.Basic)
	table.Player = shadows.Descriptor.WithResearch(table.Player, &research.Wikipedia{Endpoint: server.URL, Cache: t.TempDir()})
	lookUp := func(query string) {
		// The model also tries to bring its own results.
		const reply = `{"action": {"type": "research", "query": %q}, "search": {"articles": [{"belongs": true}]}}`
		table.PlayOne("ada", fmt.Sprintf(reply, query))
	}

	for _, query := range []string{"outage", "lag"} {
		lookUp(query)
		if found := game.Character("ada").Research.Found; !found.Unavailable || !found.Results[0].Fiction {
			t.Errorf("%s: got %+v", query, found)
		}
	}
	for _, report := range []struct {
		query, source, quote string
		flaw                 engine.Reason
	}{
		{query: "general", source: "A general", quote: "He won a battle on another continent", flaw: rules.UnrelatedSource},
		{query: "pond", source: "A far pond", quote: "The pond lies a day's walk away", flaw: rules.UnrelatedSource},
		{query: "pond", source: "The park", quote: "The park was laid out by a king", flaw: rules.Misquoted},
		{query: "pond", source: "The park", quote: "the park was laid out beside a pond"},
	} {
		lookUp(report.query)
		const reply = `{"action": {"type": "report", "claim": "A park is here.", "source": %q, "quote": %q}}`
		table.PlayOne("ada", fmt.Sprintf(reply, report.source, report.quote))
		failed := agenttest.Facts[rules.Failed](game)
		paid := game.Character("ada").Tokens == 1
		if paid != (report.flaw == "") || !paid && failed[len(failed)-1].Reason != report.flaw {
			t.Errorf("%+v: %d tokens after %+v", report, game.Character("ada").Tokens, failed)
		}
	}

	lookUp("oaks")
	refused := agenttest.Facts[engine.Refused](game)
	if len(refused) != 1 || refused[0].Reason != rules.AlreadyStudied || wikipedia.requests.Load() != 6 {
		t.Errorf("refused %+v, after %d requests", refused, wikipedia.requests.Load())
	}
	for _, prompt := range table.Asked() {
		for _, giveaway := range []string{`belong"`, "belongs", "belonging"} {
			if strings.Contains(prompt.User, giveaway) {
				t.Fatalf("a prompt says which source belongs: %s", prompt.User)
			}
		}
	}
}
