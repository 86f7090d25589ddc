package report

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/base64"
	"html/template"
	"image/png"
	"io"
	"os"
	"slices"

	"stiny/ai/arena"
	"stiny/engine/parallel"
	"stiny/game"
	"stiny/game/chart"
	"stiny/game/locale"
	"stiny/game/stage"
)

//go:embed report.html
var pageSource string

var pageTemplate = template.Must(template.New("").Funcs(template.FuncMap{"text": locale.Text, "match": matchName}).Parse(pageSource))

// pageData is all of the page but its stories.
type pageData struct {
	Language, Title, Summary string
	Verdict                  string
	Findings                 []string
	Highlights               []surprise

	Ratings, Pairings, Starts, Players Table
	Measures                           []Table
	RatingBars, PairingBars, StartBars bars
	Costs                              scatter
	Maps                               []figure

	Rules string
	// Told says how many of the matches the maps and the stories are of.
	Told   string
	Credit string
}

// figure is a picture inside the page.
type figure struct {
	Title  string
	Source template.URL
}

func (r report) writeHTML(ctx context.Context, w io.Writer, teller *storyteller) error {
	// The stories go to a file first, since the maps and the surprises above them are made on the way.
	stories, err := os.CreateTemp(r.book.Dir, ".stories-*")
	if err != nil {
		return err
	}
	defer os.Remove(stories.Name())
	defer stories.Close()

	if err := teller.writeStories(ctx, stories); err != nil {
		return err
	}
	data := r.pageData(teller.told)
	data.Highlights = teller.highlights
	data.Maps, err = figuresOf(teller.heatMaps)
	if err != nil {
		return err
	}

	if err := pageTemplate.ExecuteTemplate(w, "top", data); err != nil {
		return err
	}
	if _, err := stories.Seek(0, io.SeekStart); err != nil {
		return err
	}
	if _, err := io.Copy(w, stories); err != nil {
		return err
	}
	return pageTemplate.ExecuteTemplate(w, "bottom", data)
}

func (r report) pageData(storiesTold int) pageData {
	playedStarts := slices.DeleteFunc(slices.Clone(r.standings.Starts), func(rate arena.Rate) bool { return rate.Matches == 0 })
	data := pageData{
		Language: string(locale.Current()),
		Title:    r.title(),
		Summary:  Summary(&r.book.Plan, r.standings, r.currency),
		Verdict:  Verdict(r.standings),
		Findings: Findings(r.standings),

		Ratings:     Ratings(r.standings, r.currency),
		Pairings:    Pairings(r.standings),
		Starts:      r.starts(),
		Players:     r.players(),
		Measures:    r.measures(),
		RatingBars:  ratingBars(r.standings),
		PairingBars: pairingBars(r.standings),
		StartBars:   rateBars(playedStarts),
		Costs:       costsOf(r.standings, r.currency),

		Rules: string(r.book.Plan.Rules),
		Told:  locale.Fill("arena.told", locale.Args{Count: storiesTold, Last: r.standings.Played}),
	}
	if r.book.District != nil {
		data.Credit = stage.MapNotice(r.book.District)
	}
	return data
}

// figuresOf takes nil for a game that has no heat maps.
func figuresOf(heatMaps game.HeatMaps) ([]figure, error) {
	if heatMaps == nil {
		return nil, nil
	}
	var figures []figure
	for encoded := range parallel.Map(slices.Values(heatMaps.Draw()), encodeFigure) {
		if encoded.err != nil {
			return nil, encoded.err
		}
		figures = append(figures, encoded.figure)
	}
	return figures, nil
}

type encodedFigure struct {
	figure figure
	err    error
}

func encodeFigure(heatMap chart.Titled) encodedFigure {
	var file bytes.Buffer
	err := png.Encode(&file, heatMap.Image)
	source := "data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes())
	return encodedFigure{figure: figure{Title: heatMap.Title, Source: template.URL(source)}, err: err}
}
