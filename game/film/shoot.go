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

// draw returns a scene's picture, with the map's notice and with labels if they are wanted.
func (c Camera) draw(scene stage.Scene, labelled bool) (*image.RGBA, error) {
	if c.IsHurried() {
		return c.drawQuickly(scene, labelled)
	}
	quality := c.Quality
	if quality == render.Auto {
		quality = render.High
	}
	return shot.Take(c.Stage, []stage.Scene{scene}, quality, labelled)
}

// drawQuickly draws as the window does in motion, which is with no multisampling.
func (c Camera) drawQuickly(scene stage.Scene, labelled bool) (*image.RGBA, error) {
	picture, err := scene.Compose(c.Stage)
	if err != nil {
		return nil, err
	}
	picture.Frame.Quality = render.Low
	img := image.NewRGBA(image.Rectangle{Max: picture.Frame.Size})
	if _, err := c.Stage.Renderer.Draw(&picture.Frame, img); err != nil {
		return nil, err
	}
	softenEdges(img)
	if !labelled {
		picture.Labels = nil
	}
	shot.WriteLabels(img, picture)
	return img, picture.Problem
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

// writeFrames draws each frame while the one before it goes down the pipe.
func (f *Film) writeFrames(ctx context.Context, camera Camera, pipe io.Writer) error {
	writer, ctx := errgroup.WithContext(ctx)
	writer.SetLimit(1)
	drawErr := f.drawFrames(ctx, camera, func(img *image.RGBA) {
		writer.Go(func() error {
			_, err := pipe.Write(img.Pix)
			return err
		})
	})
	writeErr := writer.Wait()
	return cmp.Or(writeErr, drawErr)
}

func (f *Film) drawFrames(ctx context.Context, camera Camera, deliver func(*image.RGBA)) error {
	words := overlay{size: f.Size}
	if f.district != nil {
		words.english = f.district.EnglishNames
	}
	for frame := range f.Frames() {
		if err := ctx.Err(); err != nil {
			return err
		}
		clock := (float64(frame) + 0.5) / float64(f.Rate)
		t := f.takeAt(clock)
		img, err := camera.draw(t.Picture(t.instantAt(clock)), t.Labelled)
		if err != nil {
			return err
		}
		var said subtitle
		if !camera.NoSubtitles {
			said = t.subtitleAt(clock)
		}
		words.write(img, t.heading, said)
		darken(img, f.lightAt(t, clock))
		deliver(img)
		camera.Progress(frame + 1)
	}
	return nil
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
