package districts

import (
	"cmp"
	"errors"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"

	"stiny/assets/content"
	"stiny/assets/survey"
	"stiny/engine/district"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

// sides are the sizes of a play area that the form offers.
var sides = []district.Length{600 * district.Metre, content.DefaultSide, 1400 * district.Metre, 2000 * district.Metre, district.LargestArea}

// example is a place for someone who has none in mind. Its name is a text of the group "example".
type example struct {
	id          ui.ID
	coordinates string
}

var examples = []example{
	{id: "krumlov", coordinates: "48.8109, 14.3152"},
	{id: "edinburgh", coordinates: "55.9490, -3.1930"},
	{id: "lisbon", coordinates: "38.7120, -9.1340"},
	{id: "venice", coordinates: "45.4371, 12.3358"},
}

const (
	placeField ui.ID = "place"
	// longestLink is in characters. Those of some maps run to several hundred.
	longestLink  = 2000
	longestTitle = 40
)

// droppedMap is a map file among others that were dropped with it.
type droppedMap struct {
	files fs.FS
	path  string
}

// form asks for a place, to fetch it or to cut it out of a file.
type form struct {
	Services
	// file is nil if the place is to be fetched.
	file *droppedMap

	place, title string
	side         district.Length
	// failure says why the last try came to nothing.
	failure string
	shown   bool
}

// OpenPlaceForm asks for a place, and fetches it.
func (s Services) OpenPlaceForm() { s.openForm(nil) }

func (s Services) openForm(file *droppedMap) {
	s.Dialogs.Open(&form{Services: s, file: file, side: content.DefaultSide})
}

func (f *form) Show(u *ui.UI) {
	title := locale.Text("place.title")
	advice := locale.Text("place.how")
	start := locale.Text("place.fetch")
	if f.file != nil {
		title = locale.Text("place.cut_title")
		advice = locale.Fill("place.too_large", locale.Args{Text: path.Base(f.file.path)}) + " " + advice
		start = locale.Text("place.cut")
	}
	r := f.Dialogs.Sheet(u, title, 760, 560)
	u.Paragraph(&r, advice, ui.Body)
	r.CutTop(ui.Margin)
	centre, understood := f.showPlace(u, &r)
	if f.file == nil {
		f.showExamples(u, u.FormRow(&r, locale.Text("place.examples")))
	}
	r.CutTop(ui.Gap)
	u.Field(u.FormRow(&r, locale.Text("place.name")), ui.Field{ID: "name", Hint: f.defaultTitle(), Limit: longestTitle}, &f.title)
	ui.Choose(u, u.FormRow(&r, locale.Text("place.size")), "side", &f.side, describeLength, sides...)
	u.Text(noteRow(&r), locale.Text("place.size_note"), ui.Small)

	foot := r.CutBottom(44)
	if u.Button(foot.CutRight(230), ui.Button{ID: "make", Label: start, Primary: true, Disabled: !understood}) {
		f.start(centre)
	}
	u.Text(foot, locale.Text("place.kept"), ui.Small)
	r.CutBottom(ui.Margin)
	f.showSources(u, &r)
	r.CutTop(ui.Gap)
	showScrolling(u, "failure", r, f.failure, ui.Body.In(screens.Red))
}

// noteRow is a low row under a field.
func noteRow(r *ui.Rect) ui.Rect {
	row := r.CutTop(22)
	row.CutLeft(ui.LabelWidth)
	return row
}

// showPlace shows the field, and what was understood of it.
func (f *form) showPlace(u *ui.UI, r *ui.Rect) (centre district.LatLon, understood bool) {
	if !f.shown {
		f.shown = true
		u.Focus(placeField)
	}
	before := f.place
	row := u.FormRow(r, locale.Text("place.where"))
	if u.Button(row.CutRight(90), ui.Button{ID: "paste", Label: locale.Text("place.paste")}) {
		f.place = cmp.Or(u.Paste(), f.place)
	}
	row.CutRight(ui.Gap)
	u.Field(row, ui.Field{ID: placeField, Hint: locale.Text("place.hint"), Limit: longestLink, PasteReplaces: true}, &f.place)
	if f.place != before {
		f.failure = ""
	}

	centre, err := survey.ParsePlace(f.place)
	note := noteRow(r)
	switch {
	case strings.TrimSpace(f.place) == "":
		u.Text(note, locale.Text("place.such_as"), ui.Small)
	case err != nil:
		u.Text(note, explainPlace(err), ui.Small.In(screens.Red))
	case isZoomedOut(f.place):
		u.Text(note, locale.Fill("place.zoomed_out", locale.Args{Text: describePosition(centre)}), ui.Small.In(ui.Accent))
	default:
		u.Text(note, locale.Fill("place.understood", locale.Args{Text: describePosition(centre)}), ui.Small.In(screens.Green))
	}
	return centre, err == nil
}

// zoomInLink captures the zoom as OpenStreetMap, Google Maps and Mapy.com write it.
var zoomInLink = regexp.MustCompile(`(?:#map=|[?&]z=|/@[-\d.]+,[-\d.]+,)([\d.]+)`)

// isZoomedOut is true of a link that shows so much that its middle may well be kilometres from the place that was meant.
func isZoomedOut(link string) bool {
	const wholeCity = 12
	parts := zoomInLink.FindStringSubmatch(link)
	if parts == nil {
		return false
	}
	zoom, err := strconv.ParseFloat(parts[1], 64)
	return err == nil && zoom < wholeCity
}

func explainPlace(err error) string {
	switch {
	case errors.Is(err, survey.ErrLinkWithoutPlace):
		return locale.Text("place.link_without_place")
	case errors.Is(err, survey.ErrOffTheMap):
		return locale.Text("place.off_the_map")
	}
	return locale.Text("place.not_a_place")
}

func (f *form) showExamples(u *ui.UI, r ui.Rect) {
	var buttons []ui.Button
	for _, each := range examples {
		name := locale.Name("example", each.id)
		buttons = append(buttons, ui.Button{ID: ui.Sub("example", each.id), Label: name, Chosen: f.place == each.coordinates})
	}
	if clicked := u.Buttons(r, buttons...); clicked >= 0 {
		f.place = examples[clicked].coordinates
		f.failure = ""
	}
}

// defaultTitle is what the map is called if no name is typed.
func (f *form) defaultTitle() string {
	if f.file != nil {
		stem, _, _ := strings.Cut(path.Base(f.file.path), ".")
		return stem
	}
	for _, each := range examples {
		if f.place == each.coordinates {
			return locale.Name("example", each.id)
		}
	}
	return locale.Text("place.default_name")
}

// showSources says who will be asked for what, at the foot of r.
func (f *form) showSources(u *ui.UI, r *ui.Rect) {
	text := locale.Text("place.from_file")
	if f.file == nil {
		text = describeFetch(f.Hosts, f.side)
	}
	box := r.CutBottom(u.Height(text, r.W-2*ui.Margin, ui.Body) + 2*ui.Gap)
	u.Fill(box, 7, ui.Accent.Fade(0.1))
	inside := box.Inset(ui.Margin, ui.Gap)
	u.Paragraph(&inside, text, ui.Body)
}

func describeFetch(hosts content.Hosts, side district.Length) string {
	withScenery := side + 2*survey.SceneryMargin
	text := locale.Fill("place.from_overpass", locale.Args{Text: describeLength(withScenery), Who: hostOf(hosts.OverpassURL())})
	if hosts.TerrainURL() != "" {
		text += " " + locale.Fill("place.from_terrain", locale.Args{Who: hostOf(hosts.TerrainURL())})
	}
	return text + " " + locale.Text("place.nothing_yet")
}

func hostOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" {
		return address
	}
	return parsed.Host
}

func (f *form) start(centre district.LatLon) {
	f.failure = ""
	options := content.MapOptions{Title: f.title, Centre: &centre, Side: f.side}
	if strings.TrimSpace(f.title) == "" {
		options.Title = f.defaultTitle()
	}
	work := f.fetching(options)
	if f.file != nil {
		work = f.importing(*f.file, options)
	}
	work.from = f
	work.failed = func(err error) { f.failure = explain(err, f.file == nil) }
	f.run(work)
}
