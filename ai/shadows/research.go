package shadows

import (
	"context"
	"strings"

	"stiny/ai/research"
	"stiny/engine"
	"stiny/engine/district"
	rules "stiny/engine/shadows"
)

// researcher is any player, whose research is done live. A decision to research goes in, and the
// same decision comes out with Wikipedia's articles.
type researcher struct {
	engine.Player
	wikipedia *research.Wikipedia
}

func withResearch(player engine.Player, wikipedia *research.Wikipedia) engine.Player {
	return researcher{Player: player, wikipedia: wikipedia}
}

// researchRules keeps research and the report two actions on a real map, since articles can only follow a query.
func researchRules(setup engine.Setup) engine.Rules {
	pursuit := setup.Rules.(rules.Rules)
	if !setup.District.Invented {
		pursuit.QuickResearch = false
	}
	return pursuit
}

// Decide never fails for Wikipedia's sake. An invented district is nowhere on Earth, and keeps its plaques.
func (r researcher) Decide(ctx context.Context, observation engine.Observation) (engine.Answer, error) {
	answer, err := r.Player.Decide(ctx, observation)
	situation := observation.Situation.(rules.Situation)
	if err != nil || situation.District.Invented || situation.Rules.QuickResearch {
		return answer, err
	}
	action := situation.Judge(answer.Decision).Action
	if action.Type != rules.Research {
		return answer, nil
	}
	details := rules.DecisionDetailsOf(answer.Decision)
	details.Search = r.search(ctx, observation.Language, situation.District, action)
	answer.Decision.Details = details.Encode()
	return answer, nil
}

func (r researcher) search(ctx context.Context, language engine.Language, d *district.District, action engine.Action) *rules.Search {
	const longestFailure = 200
	place, _ := d.Place(district.PlaceID(action.Target))
	query := rules.DetailsOf(action).Query
	// The places' names are mostly fiction, so a query for one asks what is really here.
	if strings.EqualFold(query, place.Name) {
		query = ""
	}
	articles, err := r.wikipedia.LookUp(ctx, language, query, d, place)
	search := &rules.Search{}
	if err != nil {
		search.Failure = engine.Clip(err.Error(), longestFailure)
	}
	for _, article := range articles {
		search.Articles = append(search.Articles, rules.Article(article))
	}
	return search
}
