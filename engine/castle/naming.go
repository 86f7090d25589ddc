package castle

import (
	"slices"

	"stiny/engine"
	"stiny/engine/czech"
)

// nameFinder has, by chair, the plain words that a guest is called by.
type nameFinder [len(Company{})][]string

func (c *Company) nameFinder() *nameFinder {
	var finder nameFinder
	for chair, guest := range c.List() {
		finder[chair] = czech.PlainWords(guest.Name)
		if id := string(guest.ID); !slices.Contains(finder[chair], id) {
			finder[chair] = append(finder[chair], id)
		}
	}
	return &finder
}

// NamedIn lists the guests whom one text names.
func (c *Company) NamedIn(text string) []engine.SeatID { return c.nameFinder().namedIn(text) }

// namedIn lists the guests whose id or name a text has, in any Czech case. It does not read what is said of them.
func (f *nameFinder) namedIn(text string) []engine.SeatID {
	words := czech.PlainWords(text)
	var named []engine.SeatID
	for chair, names := range f {
		if slices.ContainsFunc(names, func(name string) bool { return hasFormOf(words, name) }) {
			named = append(named, Guests[chair].ID)
		}
	}
	return named
}

func hasFormOf(words []string, name string) bool {
	// No case changes the first letter, and comparing that is far quicker.
	return slices.ContainsFunc(words, func(word string) bool { return word[0] == name[0] && czech.IsFormOf(word, name) })
}
