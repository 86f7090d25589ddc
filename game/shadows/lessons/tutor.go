package lessons

import (
	"slices"
	"time"
	"unicode/utf8"

	"stiny/game/locale"
)

const (
	// noticeTime is how long a lesson must be up to count as given. One that left sooner may come again.
	noticeTime = 2 * time.Second
	// A lesson stays for a glance, and then for each of its characters.
	glanceTime       = 4 * time.Second
	timePerCharacter = 80 * time.Millisecond
)

// Tutor gives one lesson at a time, and each only once.
type Tutor struct {
	// Current has no ID while there is none.
	Current  Lesson
	shownFor time.Duration
	given    map[locale.ID]bool
	remember func(locale.ID)
}

// NewTutor takes over the lessons that have been given, and calls remember once for each further one.
func NewTutor(given map[locale.ID]bool, remember func(locale.ID)) *Tutor {
	return &Tutor{given: given, remember: remember}
}

// Advance lets time pass, and puts up the first of the lessons that apply and have not been given, once there is room for it.
func (t *Tutor) Advance(elapsed time.Duration, applying []Lesson) {
	if t.Current.ID != "" {
		t.shownFor += elapsed
	}
	if t.shownFor >= noticeTime {
		t.noteGiven()
	}
	var next Lesson
	isNew := func(lesson Lesson) bool { return !t.given[lesson.ID] && lesson.ID != t.Current.ID }
	if i := slices.IndexFunc(applying, isNew); i >= 0 {
		next = applying[i]
	}
	givesWay := t.Current.Kind == Hint && next.Kind != Hint
	if givesWay || t.shownFor >= t.stay(applying) {
		t.Current = next
		t.shownFor = 0
	}
}

// stay is how long the current lesson may be up in all.
func (t *Tutor) stay(applying []Lesson) time.Duration {
	applies := slices.ContainsFunc(applying, func(lesson Lesson) bool { return lesson.ID == t.Current.ID })
	switch {
	case applies || t.Current.Kind == Bite:
		return glanceTime + time.Duration(utf8.RuneCountInString(t.Current.Text()))*timePerCharacter
	case t.Current.ID == watchHint:
		return glanceTime
	}
	return 0
}

// Dismiss ends the current lesson for good.
func (t *Tutor) Dismiss() {
	t.noteGiven()
	t.Current = Lesson{}
	t.shownFor = 0
}

func (t *Tutor) noteGiven() {
	if id := t.Current.ID; id != "" && !t.given[id] {
		t.given[id] = true
		t.remember(id)
	}
}
