package film

import (
	"cmp"
	"context"
	"image"
	"io"

	"golang.org/x/sync/errgroup"

	"stiny/game/shot"
	"stiny/game/sound"
	"stiny/game/stage"
	"stiny/scene/render"
)

// Camera is how a film is shot.
type Camera struct {
	Stage *stage.Stage
	// Quality may be Auto, which is the best on a GPU and the quickest without.
	Quality render.Quality
	// NoSubtitles leaves them out of the picture. The SRT file has them all the same.
	NoSubtitles bool
	// Progress is told how many frames are done.
	Progress func(int)
}

// IsHurried reports whether the picture gives way to speed, so that a computer with no GPU needs minutes and not hours.
func (c Camera) IsHurried() bool { return c.Quality == render.Auto && c.Stage.Renderer.Software() }

func (c Camera) quality() render.Quality {
	switch {
	case c.IsHurried():
		return render.Low
	case c.Quality == render.Auto:
		return render.High
	}
	return c.Quality
}

// Shoot writes an MP4 file and an SRT file beside it. Unless both are whole, it leaves any older ones as they were.
func (f *Film) Shoot(ctx context.Context, camera Camera, path string) error {
	return encode(ctx, path, reel{
		Format:      f.Format,
		wav:         sound.WAV(f.soundtrack()),
		srt:         f.SRT(),
		hurried:     camera.IsHurried(),
		writeFrames: func(pipe io.Writer) error { return f.writeFrames(ctx, camera, pipe) },
	})
}

// writeFrames has three under way: one is drawn while the last is brought back, and the one before that goes down the pipe.
func (f *Film) writeFrames(ctx context.Context, camera Camera, pipe io.Writer) error {
	feed := frameFeed{camera: camera}
	defer feed.release()
	printer := f.newPrinter(camera, pipe)
	printing, ctx := errgroup.WithContext(ctx)
	printing.SetLimit(1)
	drawErr := f.drawFrames(ctx, &feed, func(drawn drawnFrame) {
		printing.Go(func() error { return printer.print(drawn) })
	})
	printErr := printing.Wait()
	return cmp.Or(printErr, drawErr)
}

// drawFrames delivers each once the next has been begun.
func (f *Film) drawFrames(ctx context.Context, feed *frameFeed, deliver func(drawnFrame)) error {
	for number := range f.Frames() + 1 {
		if err := ctx.Err(); err != nil {
			return err
		}
		if number < f.Frames() {
			clock := f.clockOf(number)
			t := f.takeAt(clock)
			if err := feed.begin(number, t.Picture(t.instantAt(clock))); err != nil {
				return err
			}
		}
		if number == 0 {
			continue
		}
		drawn, err := feed.finish(number - 1)
		if err != nil {
			return err
		}
		deliver(drawn)
		feed.camera.Progress(number)
	}
	return nil
}

// clockOf is the second in the middle of a frame.
func (f *Film) clockOf(frame int) float64 { return (float64(frame) + 0.5) / float64(f.Rate) }

// printer puts the words on each frame, and writes it.
type printer struct {
	film        *Film
	noSubtitles bool
	pipe        io.Writer
	words       overlay
	// sheet is used again for each frame.
	sheet *image.RGBA
}

func (f *Film) newPrinter(camera Camera, pipe io.Writer) *printer {
	p := &printer{film: f, noSubtitles: camera.NoSubtitles, pipe: pipe, sheet: image.NewRGBA(image.Rectangle{Max: f.Size})}
	p.words.size = f.Size
	if f.district != nil {
		p.words.english = f.district.EnglishNames
	}
	return p
}

func (p *printer) print(drawn drawnFrame) error {
	clock := p.film.clockOf(drawn.number)
	t := p.film.takeAt(clock)
	copy(p.sheet.Pix, drawn.pixels.Pix)
	if !t.Labelled {
		drawn.picture.Labels = nil
	}
	shot.WriteLabels(p.sheet, drawn.picture)
	var said subtitle
	if !p.noSubtitles {
		said = t.subtitleAt(clock)
	}
	p.words.write(p.sheet, t.heading, said)
	darken(p.sheet, p.film.lightAt(t, clock))
	_, err := p.pipe.Write(p.sheet.Pix)
	return err
}

// lightAt dips to black between two scenes, and fades the film out. The first frame is fully lit, since a web page shows it before the
// film is played.
func (f *Film) lightAt(t take, clock float64) float64 {
	const dip, fadeOut = 0.16, 0.7
	light := min((float64(f.Seconds)-clock)/fadeOut, 1)
	if t.opens && t.start > 0 {
		light = min(light, (clock-t.start)/dip)
	}
	if t.closes {
		light = min(light, (t.start+t.length-clock)/dip)
	}
	return max(light, 0)
}
