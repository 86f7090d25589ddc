package phrase

import "stiny/engine"

// Form is one way to mention a guest, such as a case.
type Form string

// The forms that both languages have.
const (
	// Calling is the name by which a guest is spoken to.
	Calling Form = "voc"
	// Source follows "from".
	Source Form = "gen"
	// Listed is one of several that follow "it is".
	Listed Form = "listed"
)

// mention says how one form is made. In each of its texts, @ stands for the guest's name in nameCase.
type mention struct {
	// he and she are for a guest who has just been named, and named is for any other.
	me, you, he, she, named string
	nameCase                Case
}

func alwaysByName(nameCase Case) mention {
	return mention{me: "@", you: "@", he: "@", she: "@", named: "@", nameCase: nameCase}
}

var forms = map[engine.Language]map[Form]mention{
	engine.English: {
		"":      {me: "I", you: "you", he: "he", she: "she", named: "@"},
		"him":   {me: "me", you: "you", he: "him", she: "her", named: "@"},
		"his":   {me: "my", you: "your", he: "his", she: "her", named: "@'s"},
		"hers":  {me: "mine", you: "yours", he: "his", she: "hers", named: "@'s"},
		"name":  alwaysByName(Nominative),
		Calling: alwaysByName(Nominative),
		Listed:  {me: "me", you: "you", he: "him", she: "her", named: "@"},
		Source:  {me: "me", you: "you", he: "him", she: "her", named: "@"},
	},
	engine.Czech: {
		"": {me: "já", you: "ty", he: "on", she: "ona", named: "@"},
		// These pronouns are the ones that follow a preposition.
		"gen": {me: "mě", you: "tebe", he: "něj", she: "ní", named: "@", nameCase: Genitive},
		"dat": {me: "mně", you: "tobě", he: "němu", she: "ní", named: "@", nameCase: Dative},
		"acc": {me: "mě", you: "tebe", he: "něj", she: "ni", named: "@", nameCase: Accusative},
		"loc": {me: "mně", you: "tobě", he: "něm", she: "ní", named: "@", nameCase: Locative},
		"ins": {me: "mnou", you: "tebou", he: "ním", she: "ní", named: "@", nameCase: Instrumental},
		// A subject that is known goes unsaid.
		"kdo": {named: "@"},
		// A short pronoun stands second in its clause and a name stands later, so a template has both, and one comes out.
		"ho":   {me: "mě", you: "tě", he: "ho", she: "ji"},
		"koho": {named: "@", nameCase: Accusative},
		"mu":   {me: "mi", you: "ti", he: "mu", she: "jí"},
		"komu": {named: "@", nameCase: Dative},
		// The past tense, alone and with each reflexive.
		"jsem": {me: "jsem", you: "jsi"},
		"se":   {me: "jsem se", you: "ses", he: "se", she: "se", named: "se"},
		"si":   {me: "jsem si", you: "sis", he: "si", she: "si", named: "si"},

		"name":  alwaysByName(Nominative),
		Listed:  {me: "já", you: "ty", he: "on", she: "ona", named: "@"},
		Calling: alwaysByName(Vocative),
	},
}
