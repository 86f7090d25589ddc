package districts

import (
	"errors"
	"net/url"
	"slices"
	"strings"

	"stiny/assets/elevation"
	"stiny/assets/osm"
	"stiny/assets/survey"
	"stiny/assets/web"
	"stiny/game/locale"
	"stiny/game/screens"
)

// explain says why a map could not be fetched or read from a file, and what a player can do about it.
func explain(err error, fetched bool) string {
	fewStreets := errors.Is(err, survey.ErrNoStreets) || errors.Is(err, survey.ErrTooSmall)
	switch {
	case errors.Is(err, web.ErrBusy):
		return locale.Text("failure.busy")
	// An answer from the open sea holds nothing, and one from the edge of a desert has all its streets to one side.
	case fetched && (fewStreets || errors.Is(err, osm.ErrNothingUsable) || errors.Is(err, survey.ErrOutside)):
		return locale.Text("failure.few_streets")
	case fewStreets:
		return locale.Text("failure.few_streets_in_file")
	case errors.Is(err, survey.ErrSwapped):
		return locale.Text("failure.swapped")
	case errors.Is(err, survey.ErrOutside):
		return locale.Text("failure.outside") + "\n" + screens.Explain(err)
	}
	if advice, isOfServer := explainServer(err); isOfServer {
		return advice
	}
	// The reader of maps takes an answer for a file, and would advise to export it again.
	if fetched && (errors.Is(err, osm.ErrEmpty) || errors.Is(err, osm.ErrDamaged)) {
		return locale.Text("failure.cut_short")
	}
	if fetched {
		return locale.Text("failure.answer") + "\n" + screens.Explain(err)
	}
	return locale.Text("failure.file") + "\n" + screens.Explain(err)
}

// explainDownload is for a map of the real content, whose place and size the player cannot change.
func explainDownload(err error) string {
	advice, isOfServer := explainServer(err)
	switch {
	case errors.Is(err, web.ErrBusy):
		advice = locale.Text("failure.busy")
	case !isOfServer:
		advice = screens.Explain(err)
	}
	return locale.Text("failure.download") + "\n" + advice
}

func explainHeights(err error) string {
	switch {
	case errors.Is(err, elevation.ErrElsewhere):
		return locale.Fill("failure.heights_elsewhere", locale.Args{Text: screens.Explain(err)})
	case errors.Is(err, elevation.ErrNotServed):
		return locale.Text("failure.heights_not_served")
	}
	if advice, isOfServer := explainServer(err); isOfServer {
		return advice
	}
	return locale.Fill("failure.heights", locale.Args{Text: screens.Explain(err)})
}

func explainServer(err error) (advice string, isOfServer bool) {
	if refusal, refused := errors.AsType[*web.StatusError](err); refused {
		return locale.Fill("failure.refused", locale.Args{Who: refusal.Host, Count: refusal.Code}), true
	}
	if request, unanswered := errors.AsType[*url.Error](err); unanswered {
		return locale.Fill("failure.unreachable", locale.Args{Who: hostOf(request.URL)}), true
	}
	return "", false
}

// knownWarnings are those that call for something from the player, by the words that they begin with.
var knownWarnings = []struct {
	beginning string
	advice    locale.ID
}{
	{beginning: "the sides are uneven", advice: "warning.uneven"},
	{beginning: "the play area has no buildings", advice: "warning.no_buildings"},
}

// explainWarnings puts the rest, which only count flaws of the data, in one note at the end.
func explainWarnings(warnings []string) []string {
	var notes []string
	flaws := slices.Clone(warnings)
	for _, known := range knownWarnings {
		isKnown := func(warning string) bool { return strings.HasPrefix(warning, known.beginning) }
		if slices.ContainsFunc(flaws, isKnown) {
			notes = append(notes, locale.Text(known.advice))
			flaws = slices.DeleteFunc(flaws, isKnown)
		}
	}
	for i, flaw := range flaws {
		flaws[i] = locale.Warning(flaw)
	}
	if len(flaws) > 0 {
		notes = append(notes, locale.Fill("warning.flaws", locale.Args{Text: screens.WithoutCommands(strings.Join(flaws, "; "))}))
	}
	return notes
}
