package match

import (
	"cmp"
	"image"
	"image/draw"
	"image/png"
	"io"
	"os"
	"slices"

	"stiny/assets/model"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/ui"
)

const (
	// photosInRow is how many the end screen shows at once.
	photosInRow = 4
	arrowWidth  = 22
)

// photo has half the sides of its file, since a long match has many.
type photo struct {
	turn      int
	thumbnail *image.RGBA
}

// album is the photos of a run, on its end screen.
type album struct {
	// The row has photos, which catch up with those that have been read whenever the pointer is not on it.
	photos, read []photo
	row          image.Rectangle
	// fresh is false until the folder is read, and again once another photo has been saved.
	fresh, reading bool
	// fromEnd is how many of the latest photos the row has been scrolled past.
	fromEnd int
}

// readPhotos reads the new ones in the background, whenever there may be some.
func (m *Match) readPhotos() {
	a := &m.ending.album
	if a.fresh || a.reading {
		return
	}
	a.fresh = true
	a.reading = true
	turns := m.Playback.Settled().Played
	known := a.read
	m.Jobs.Start(func() func() {
		var photos []photo
		for turn := 1; turn <= turns; turn++ {
			if i := slices.IndexFunc(known, func(p photo) bool { return p.turn == turn }); i >= 0 {
				photos = append(photos, known[i])
			} else if img := readPhoto(record.PhotoPath(m.Dir, turn)); img != nil {
				photos = append(photos, photo{turn: turn, thumbnail: model.Halve(img)})
			}
		}
		return func() {
			a.read = photos
			a.reading = false
		}
	})
}

// readPhoto returns nil for a file that is missing or is not one of the game's photos. A run may come from a stranger.
func readPhoto(path string) *image.RGBA {
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	config, err := png.DecodeConfig(file)
	if err != nil || image.Pt(config.Width, config.Height) != PhotoSize {
		return nil
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return nil
	}
	decoded, err := png.Decode(file)
	if err != nil {
		return nil
	}
	if img, isRGBA := decoded.(*image.RGBA); isRGBA {
		return img
	}
	img := image.NewRGBA(decoded.Bounds())
	draw.Draw(img, img.Rect, decoded, image.Point{}, draw.Src)
	return img
}

func photoHeight(width float32) float32 { return width * float32(PhotoSize.Y) / float32(PhotoSize.X) }

// showPhotos has a row of them in the lower right corner of r, if there are any. A click enlarges one.
func (m *Match) showPhotos(u *ui.UI, r ui.Rect) {
	m.readPhotos()
	a := &m.ending.album
	if !u.Input.Pointer.In(a.row) {
		a.photos = a.read
	}
	if len(a.photos) == 0 {
		return
	}
	beyondRow := max(len(a.photos)-photosInRow, 0)
	room := r.W
	if beyondRow > 0 {
		room -= 2*arrowWidth + 2*ui.Gap
	}
	width := (room+ui.Gap)/photosInRow - ui.Gap
	row := r.CutBottom(photoHeight(width))
	row.CutLeft((width + ui.Gap) * float32(max(photosInRow-len(a.photos), 0)))
	a.row = u.Pixels(row)
	if beyondRow > 0 {
		a.showArrows(u, &row, beyondRow)
	}
	first := max(beyondRow-a.fromEnd, 0)
	for _, p := range a.photos[first:min(first+photosInRow, len(a.photos))] {
		if m.showThumbnail(u, row.CutLeft(width), p) {
			m.enlarge(p)
		}
		row.CutLeft(ui.Gap)
	}
}

// showArrows cuts them from the ends of the row.
func (a *album) showArrows(u *ui.UI, row *ui.Rect, beyondRow int) {
	if u.Button(row.CutLeft(arrowWidth), ui.Button{ID: "photos.earlier", Label: "‹", Disabled: a.fromEnd >= beyondRow}) {
		a.fromEnd++
	}
	if u.Button(row.CutRight(arrowWidth), ui.Button{ID: "photos.later", Label: "›", Disabled: a.fromEnd == 0}) {
		a.fromEnd--
	}
	row.CutLeft(ui.Gap)
}

// TurnNamer is a [Game] whose players do not count in turns.
type TurnNamer interface {
	// NameTurn says when a turn of a finished match was.
	NameTurn(turn int) string
}

func (m *Match) captionOf(p photo) string {
	if namer, names := m.game.(TurnNamer); names {
		return namer.NameTurn(p.turn)
	}
	return locale.Fill("journal.turn", locale.Args{Turn: p.turn})
}

func (m *Match) showThumbnail(u *ui.UI, r ui.Rect, p photo) (clicked bool) {
	touch := u.Zone(ui.Sub("photo", p.turn), r, true)
	u.Picture(r, p.thumbnail)
	edge := ui.Line
	if touch.Hovered {
		edge = ui.Accent
	}
	u.Outline(r, 1, edge)
	caption := m.captionOf(p)
	foot := r.CutBottom(17)
	label := foot.CutLeft(u.Width(caption, ui.Small) + 10)
	u.Fill(label, 0, ui.Night.Fade(0.7))
	u.Text(label, caption, ui.Small.In(ui.Ink).At(ui.Middle))
	return touch.Clicked
}

// enlargement is the dialog of one photo.
type enlargement struct {
	match *Match
	photo photo
	// image is the thumbnail until the file has been read.
	image *image.RGBA
}

func (m *Match) enlarge(p photo) {
	e := &enlargement{match: m, photo: p, image: p.thumbnail}
	m.Dialogs.Open(e)
	m.Jobs.Start(func() func() {
		whole := readPhoto(record.PhotoPath(m.Dir, p.turn))
		return func() { e.image = cmp.Or(whole, e.image) }
	})
}

func (e *enlargement) Show(u *ui.UI) {
	const width, frameHeight = 880, 104
	r := e.match.Dialogs.Sheet(u, e.match.captionOf(e.photo), width+ui.DialogPadding, photoHeight(width)+frameHeight)
	u.Picture(r.CutTop(photoHeight(width)), e.image)
}
