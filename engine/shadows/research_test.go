package shadows_test

import (
	"testing"

	"stiny/engine"
	"stiny/engine/shadows"
)

// report is what a player says of the result with a title.
type report struct{ claim, title, quote string }

// researchAndReport takes two of Ada's turns at Alšovy sady.
func researchAndReport(t *testing.T, m table, r report) {
	t.Helper()
	m.play(actions{"ada": do(shadows.Research, "ales")})
	searches := told[shadows.Found](m, "ada")
	results := searches[len(searches)-1].Results
	want(t, "results", len(results), 3)
	details := shadows.ActionDetails{Claim: r.claim, Source: "elsewhere", Quote: r.quote}
	for _, result := range results {
		if result.Title == r.title {
			details.Source = result.Source
		}
	}
	m.play(actions{"ada": {Type: shadows.Report, Details: details.Encode()}})
}

func TestResearchPaysOnceForASupportedClaimAboutThePlace(t *testing.T) {
	const quote = "“the Lamplighters met at Alšovy  sady”"
	m := newTable().put("ada", 500, 500)
	want(t, "away from a memorial", m.refusal("nora", do(shadows.Research, "ales")), shadows.NotAtMemorial)
	want(t, "a report before research", m.refusal("ada", do(shadows.Report, "ales")), shadows.NothingToReport)
	for _, c := range []struct {
		report report
		reason engine.Reason
	}{
		{report{title: "The bench", quote: quote}, shadows.NoClaim},
		{report{claim: "They met here.", title: "Nothing", quote: quote}, shadows.UnknownSource},
		{report{claim: "A bell rang.", title: "The bell", quote: "A bell once called a ferry"}, shadows.UnrelatedSource},
		{report{claim: "A king slept here.", title: "The bench", quote: "A king slept at Alšovy sady"}, shadows.Misquoted},
		{report{claim: "They met here.", title: "The bench", quote: "met"}, shadows.Misquoted},
	} {
		researchAndReport(t, m, c.report)
		failures := told[shadows.Failed](m, "ada")
		want(t, "reason", failures[len(failures)-1].Reason, c.reason)
	}
	want(t, "tokens before", m.Character("ada").Tokens, 0)
	researchAndReport(t, m, report{claim: "They met here.", title: "The bench", quote: quote})
	want(t, "tokens", m.Character("ada").Tokens, 1)
	want(t, "a second time", m.refusal("ada", do(shadows.Research, "ales")), shadows.AlreadyStudied)
	m.put("nora", 500, 500)
	want(t, "for a teammate", m.refusal("nora", do(shadows.Research, "ales")), "")
}
