package districts

import (
	"image"
	"math"
	"strconv"
	"strings"

	"stiny/assets/survey"
	"stiny/engine/district"
	"stiny/game/chart"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

// planPixels is the side of a small plan, which is sharp up to 4K.
const planPixels = 384

// Preview shows what a district is like. The zero value is ready, and works out what it needs in the background.
type Preview struct {
	of *district.District
	// facts is nil until it has been worked out.
	facts *facts
}

// facts is what takes longer than a tick to find out.
type facts struct {
	plan      *image.RGBA
	buildings int
	relief    district.Length
}

func factsOf(d *district.District) *facts {
	return &facts{plan: chart.New(d, planPixels).Image, buildings: survey.BuildingsInPlay(&d.Plan), relief: survey.Relief(&d.Plan)}
}

// ShowPlan cuts a district's plan from the left of r, as a square.
func (p *Preview) ShowPlan(u *ui.UI, r *ui.Rect, jobs *screens.Jobs, d *district.District) {
	if p.of != d {
		*p = Preview{of: d}
		jobs.Start(func() func() {
			found := factsOf(d)
			return func() {
				if p.of == d {
					p.facts = found
				}
			}
		})
	}
	square := cutPlan(u, r)
	if p.facts != nil {
		u.Picture(square, p.facts.plan)
	}
}

// cutPlan draws the empty frame of a plan.
func cutPlan(u *ui.UI, r *ui.Rect) ui.Rect {
	square := r.CutLeft(r.H)
	r.CutLeft(ui.Margin)
	u.Outline(square.Inset(-1, -1), 2, ui.Line)
	return square
}

// show fills r with the plan and all that is said of a district.
func (p *Preview) show(u *ui.UI, r ui.Rect, jobs *screens.Jobs, d *district.District) {
	p.ShowPlan(u, &r, jobs, d)
	showHeading(u, &r, screens.MapTitle(d), Kind(d))
	if p.facts != nil {
		u.Text(r.CutBottom(16), p.describeFacts(), ui.Small)
	}
	u.Paragraph(&r, about(d), ui.Small.In(ui.Ink))
}

func showHeading(u *ui.UI, r *ui.Rect, title, kind string) {
	row := r.CutTop(26)
	row.CutRight(removeSide)
	u.Text(row, title, ui.Heading.Sized(21))
	u.Text(r.CutTop(18), kind, ui.Small.In(ui.Accent))
	r.CutTop(4)
}

// Kind says whether a district is a real place, and whose it is.
func Kind(d *district.District) string {
	_, isGamesOwn := screens.OwnMapName(d)
	switch {
	case d.Invented:
		return locale.Text("maps.invented")
	case isGamesOwn:
		return locale.Text("maps.real")
	}
	return locale.Text("maps.own")
}

func about(d *district.District) string {
	if name, isGamesOwn := screens.OwnMapName(d); isGamesOwn {
		return locale.Name("map_about", name)
	}
	return describePosition(d.Origin)
}

func (p *Preview) describeFacts() string {
	// A side of 999 m is a kilometre that was rounded on its way.
	const roundTo = 50 * district.Metre
	side := (max(p.of.Area.Width(), p.of.Area.Height()) + roundTo/2) / roundTo * roundTo
	land := locale.Text("maps.flat")
	if p.of.Heights != nil {
		land = locale.Fill("maps.relief", locale.Args{Count: p.facts.relief.Metres()})
	}
	buildings := locale.Fill("maps.buildings", locale.Args{Count: p.facts.buildings})
	return strings.Join([]string{describeLength(side), buildings, land}, " · ")
}

func describeLength(length district.Length) string {
	return locale.Fill("maps.metres", locale.Args{Count: length.Metres()})
}

// describePosition names the hemispheres, so that swapped or negated numbers are noticed.
func describePosition(at district.LatLon) string {
	northOrSouth := locale.Switch("place.south", "place.north")
	eastOrWest := locale.Switch("place.west", "place.east")
	return degrees(at.Lat) + " " + northOrSouth(at.Lat >= 0) + ", " + degrees(at.Lon) + " " + eastOrWest(at.Lon >= 0)
}

func degrees(angle float64) string {
	number := strconv.FormatFloat(math.Abs(angle), 'f', 4, 64)
	return locale.Decimal(number) + "°"
}
