package shadows

import (
	"fmt"

	"stiny/engine"
)

// goalWords are format strings, which take the seals to win, the turns and the catches to win.
type goalWords struct {
	shadows               string
	detectives            string
	detectivesWithCatches string
}

var goalsByLanguage = map[engine.Language]goalWords{
	engine.English: {
		shadows: "Take seals and deliver %[1]d of them at exits by turn %[2]d, without being arrested.",
		detectives: "Stop the Shadows from delivering %[1]d seals until turn %[2]d ends, or hold all of them in custody at once. " +
			"You cannot take or deliver seals.",
		detectivesWithCatches: "Arrest a Shadow who carries a seal %[3]d times, " +
			"or stop the Shadows from delivering %[1]d seals until turn %[2]d ends. You cannot take or deliver seals.",
	},
	engine.Czech: {
		shadows: "Seber pečetě a do konce %[2]d. tahu jich u východů odevzdej %[1]d. Nenech se zatknout.",
		detectives: "Nedovol Stínům odevzdat %[1]d pečetě do konce %[2]d. tahu, nebo je měj všechny najednou ve vazbě. " +
			"Pečetě brát ani odevzdávat nemůžeš.",
		detectivesWithCatches: "Zatkni %[3]dkrát Stín, který nese pečeť, " +
			"nebo nedovol Stínům odevzdat %[1]d pečetě do konce %[2]d. tahu. Pečetě brát ani odevzdávat nemůžeš.",
	},
}

// Goals says in plain words what each team wants.
func (r Rules) Goals(language engine.Language) map[engine.Team]string {
	words := goalsByLanguage[language.OrEnglish()]
	detectives := words.detectives
	if r.CatchesToWin != 0 {
		detectives = words.detectivesWithCatches
	}
	fill := func(format string) string { return fmt.Sprintf(format, r.SealsToWin, r.Turns, r.CatchesToWin) }
	return map[engine.Team]string{Shadows: fill(words.shadows), Detectives: fill(detectives)}
}
