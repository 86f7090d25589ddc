package dossier

import (
	"bytes"
	"image"
	"image/jpeg"
	"path/filepath"
	"slices"
	"strings"

	"stiny/ai/chances"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game"
	"stiny/game/brief"
	"stiny/game/chart"
	"stiny/game/commentary"
	"stiny/game/exhibit"
	"stiny/game/locale"
	"stiny/game/outfolder"
	"stiny/game/photos"
	"stiny/game/stage"
	"stiny/game/story"
)

const (
	coverFile   = "00-cover.jpg"
	chancesFile = "chances.svg"
)

// article is all that the page and the Markdown say. Its texts are plain.
type article struct {
	brief.Brief
	// Verdict says who won, and How by what.
	Verdict, How string
	// Lacks has a sentence for each part that could not be made.
	Lacks []string
	// Cover is nil with no photographs, and Chances with no analysis.
	Cover    *photo
	Chapters []chapter
	Exhibits []exhibit.Exhibit
	Chances  *chancesSection
	// Account is who played, and the bill.
	Account  exhibit.Exhibit
	Colophon []string

	seats []engine.Seat
}

// chapter is a moment with its photograph, which may be nil.
type chapter struct {
	brief.Moment
	Photo *photo
}

type photo struct {
	outfolder.File
	Size    image.Point
	Caption string
}

type chancesSection struct {
	SVG string
	// TurningPoints are numbered in the graph.
	TurningPoints []commentary.Remark
}

// articleOf takes a nil analysis for no chances.
func articleOf(j Job, descriptor game.Descriptor, match photos.Match, analysis *chances.Analysis) *article {
	a := &article{seats: j.Run.Seats}
	options := brief.Options{Account: descriptor.Account, Currency: j.Currency}
	if analysis != nil {
		options.Chances = brief.ChancesOf(*analysis)
		a.Chances = chancesOf(j.Run, descriptor, *analysis)
	}
	a.Brief = brief.Of(j.Run, options)
	a.Verdict, a.How = story.Ending(engine.Standpoint{Played: j.Run.Played, Outcome: j.Run.Outcome()})
	for _, m := range a.Moments {
		a.Chapters = append(a.Chapters, chapter{Moment: m})
	}
	if descriptor.Exhibits != nil {
		a.Exhibits = descriptor.Exhibits(exhibit.Source{History: j.Run.History, Views: match.Views, Moments: a.Moments})
	}
	a.Account = accountOf(j.Run, a.Brief, j.Currency)
	a.Colophon = colophonOf(j, a.Brief)
	return a
}

// chancesOf numbers the turning points in the order of time, as a reader meets them.
func chancesOf(run record.Transcript, descriptor game.Descriptor, analysis chances.Analysis) *chancesSection {
	analysis = analysis.InOrderOfTime()
	graph := chart.Chances{Points: analysis.Points, Turns: run.Played}
	labels := chart.ChancesLabels{Title: locale.Text("chances.title"), Turn: locale.Text("chances.turn")}
	for i, team := range analysis.Teams {
		graph.Inks[i] = stage.TeamColor(team)
		labels.Teams[i] = story.TeamName(team)
	}
	commentator := commentary.New(run.History, descriptor.Narration, descriptor.Details, descriptor.Account)
	return &chancesSection{SVG: graph.SVG(analysis.TurningPoints, labels), TurningPoints: commentator.TurningPoints(analysis)}
}

// colophonOf names the run's folder but not its path, which would tell a reader of the writer's machine.
func colophonOf(j Job, b brief.Brief) []string {
	dir, err := filepath.Abs(j.RunDir)
	if err != nil {
		dir = j.RunDir
	}
	source := story.Blanks{"run": filepath.Base(dir)}.Say("dossier.source")
	colophon := []string{b.Key() + " " + source}
	if j.Run.District != nil && stage.MapNotice(j.Run.District) != "" {
		colophon = append(colophon, stage.MapNotice(j.Run.District))
	}
	return colophon
}

// subjects has the cover, and then each chapter's.
func (a *article) subjects() []photos.Subject {
	return append([]photos.Subject{{Turn: a.Turns, Framing: photos.Cover}}, photos.SubjectsOf(a.Brief)...)
}

// photoNames are in the order of the subjects.
func (a *article) photoNames() []string {
	names := []string{coverFile}
	for i, subject := range photos.SubjectsOf(a.Brief) {
		names = append(names, subject.FileName(i)+".jpg")
	}
	return names
}

func (a *article) pictureNames() []string {
	names := a.photoNames()
	for _, file := range a.drawings() {
		names = append(names, file.Name)
	}
	return names
}

// addPhotos takes one for each subject.
func (a *article) addPhotos(taken []photos.Photo) error {
	const quality = 88
	for i, name := range a.photoNames() {
		var file bytes.Buffer
		if err := jpeg.Encode(&file, taken[i].Image, &jpeg.Options{Quality: quality}); err != nil {
			return err
		}
		p := &photo{File: outfolder.File{Name: name, Data: file.Bytes()}, Size: taken[i].Image.Rect.Size(), Caption: taken[i].Caption}
		if i == 0 {
			a.Cover = p
		} else {
			a.Chapters[i-1].Photo = p
		}
	}
	a.Colophon = slices.Insert(a.Colophon, 1, locale.Text("dossier.staged"))
	return nil
}

func fileNameOf(drawing exhibit.Drawing) string { return drawing.Name + ".svg" }

func (a *article) drawings() []outfolder.File {
	var files []outfolder.File
	for _, e := range a.Exhibits {
		for _, drawing := range e.Drawings {
			files = append(files, outfolder.File{Name: fileNameOf(drawing), Data: []byte(drawing.SVG)})
		}
	}
	if a.Chances != nil {
		files = append(files, outfolder.File{Name: chancesFile, Data: []byte(a.Chances.SVG)})
	}
	return files
}

// files has the pictures first, so that no text names one that is not there.
func (a *article) files() ([]outfolder.File, error) {
	files := a.drawings()
	if a.Cover != nil {
		files = append(files, a.Cover.File)
		for _, c := range a.Chapters {
			files = append(files, c.Photo.File)
		}
	}
	page, err := a.page()
	if err != nil {
		return nil, err
	}
	markdown := outfolder.File{Name: MarkdownFile, Data: []byte(a.markdown())}
	return append(files, markdown, outfolder.File{Name: PageFile, Data: []byte(page)}), nil
}

// TeamOf is empty for a stranger.
func (a *article) TeamOf(seat engine.SeatID) engine.Team {
	return engine.History{Seats: a.seats}.TeamOf(seat)
}

// Flags say why it is worth a second look.
func (c chapter) Flags() []string {
	var flags []string
	if c.Turned {
		flags = append(flags, locale.Text("dossier.turning_point"))
	} else if c.Key {
		flags = append(flags, locale.Text("dossier.key_moment"))
	}
	if c.Words != "" {
		flags = append(flags, strings.TrimSuffix(locale.Name("words", c.Words), "."))
	}
	return flags
}

// Cited is empty for a moment with no record.
func (c chapter) Cited() string { return story.Records(c.Records...) }
