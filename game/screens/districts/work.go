package districts

import (
	"context"
	"errors"
	"io/fs"
	"path"

	"stiny/assets/content"
	"stiny/assets/elevation"
	"stiny/assets/osm"
	"stiny/engine/district"
	"stiny/game/locale"
	"stiny/game/screens"
)

// work makes or changes a map, and stores it.
type work struct {
	title string
	// steps are those that are expected. Any other is listed when it comes.
	steps []content.MapStep
	// do runs in the background. Once ctx has ended it changes nothing.
	do func(ctx context.Context, progress *tracker) (result, error)
	// from is the dialog that is done with once the work has succeeded. It may be nil.
	from screens.Dialog
	// failed is not called for work that was cancelled.
	failed func(error)
}

// result is a map that has been stored, and what there is to say about it.
type result struct {
	content.StoredMap
	// name is that of its file.
	name           string
	warnings       []string
	heightsProblem error
}

// building is work that builds a district and adds it beside the others.
func (s Services) building(options content.MapOptions, build builder) func(context.Context, *tracker) (result, error) {
	home := s.Settings.Match.Home
	options.Referee = s.Hosts.Referee
	options.Language = locale.Current()
	return func(ctx context.Context, progress *tracker) (result, error) {
		options.OnProgress = progress.advance
		built, err := build(ctx, options, progress)
		if err != nil {
			return result{}, err
		}
		stored, err := home.AddMap(ctx, built.District)
		if err != nil {
			return result{}, err
		}
		return result{StoredMap: stored, name: stored.Name, warnings: built.Warnings, heightsProblem: built.HeightsProblem}, nil
	}
}

type builder func(context.Context, content.MapOptions, *tracker) (content.BuiltMap, error)

func (s Services) fetching(options content.MapOptions) work {
	steps := []content.MapStep{content.FetchingMap, content.PlacingPlaces}
	if s.Hosts.TerrainURL() != "" {
		steps = append(steps, content.ReadingHeights)
	}
	fetch := func(ctx context.Context, options content.MapOptions, progress *tracker) (content.BuiltMap, error) {
		return content.Fetch(ctx, s.Hosts, options, progress.waitUntil)
	}
	return work{title: options.Title, steps: steps, do: s.building(options, fetch)}
}

func (s Services) importing(file droppedMap, options content.MapOptions) work {
	read := func(ctx context.Context, options content.MapOptions, _ *tracker) (content.BuiltMap, error) {
		return content.SurveyFS(ctx, file.files, file.path, options)
	}
	steps := []content.MapStep{content.ReadingMap, content.PlacingPlaces}
	return work{title: path.Base(file.path), steps: steps, do: s.building(options, read)}
}

// Import makes a map of a file among some that were dropped. For one that is too large to read whole, it asks which part.
func (s Services) Import(files fs.FS, mapPath string) {
	file := droppedMap{files: files, path: mapPath}
	whole := s.importing(file, content.MapOptions{})
	whole.failed = func(err error) {
		if errors.Is(err, osm.ErrNeedsCentre) {
			s.openForm(&file)
		} else {
			s.showFailure(whole.title, explain(err, false))
		}
	}
	s.run(whole)
}

// OfferHeights asks whether the chosen map should have the heights of some dropped files.
func (s Services) OfferHeights(files elevation.Source) {
	d := s.Settings.Match.District
	args := locale.Args{Place: screens.MapTitle(d)}
	if d.Invented {
		s.Toasts.Tell(locale.Fill("drop.heights_for_invented", args))
		return
	}
	question := locale.Fill("drop.add_heights", args)
	if d.Heights != nil {
		question = locale.Fill("drop.replace_heights", args)
	}
	s.Dialogs.Confirm(question, func() { s.addHeights(d.Name, d, files) })
}

func (s Services) offerServersHeights(name string, d *district.District) {
	source, err := s.Hosts.HeightsSource()
	if err != nil {
		s.Toasts.Complain(err)
		return
	}
	question := locale.Fill("maps.fetch_heights", locale.Args{Place: screens.MapTitle(d), Who: hostOf(s.Hosts.TerrainURL())})
	s.Dialogs.Confirm(question, func() { s.addHeights(name, d, source) })
}

func (s Services) addHeights(name string, d *district.District, source elevation.Source) {
	home := s.Settings.Match.Home
	title := screens.MapTitle(d)
	s.run(work{
		title: title,
		steps: []content.MapStep{content.ReadingHeights},
		do: func(ctx context.Context, progress *tracker) (result, error) {
			stored, err := home.AddHeights(ctx, name, source, progress.advance)
			return result{StoredMap: stored, name: name}, err
		},
		failed: func(err error) { s.showFailure(title, explainHeights(err)+" "+locale.Text("failure.unchanged")) },
	})
}
