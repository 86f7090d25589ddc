package engine

// Language is what players are addressed in.
type Language string

// The languages.
const (
	English Language = "en"
	Czech   Language = "cs"
)

// OrEnglish returns English for any language but the two above.
func (l Language) OrEnglish() Language {
	if l != Czech {
		return English
	}
	return l
}
