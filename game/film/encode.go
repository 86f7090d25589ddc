package film

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"

	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/scene/render"
)

// Camera is how a film is shot.
type Camera struct {
	Size    image.Point
	Rate    int
	Quality render.Quality
	// Progress is told how many frames are done.
	Progress func(int)
}

// Shoot renders frames into an MP4 file, whole or not at all.
func (c Camera) Shoot(ctx context.Context, s *stage.Stage, frames []Frame, path string) error {
	ffmpeg, err := exec.LookPath("ffmpeg")
	if err != nil {
		return errors.New("a film needs the program ffmpeg; install it, and put it on the PATH")
	}
	folder, err := os.MkdirTemp(filepath.Dir(path), ".film-")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	defer os.RemoveAll(folder)
	const draft = "draft.mp4"
	encoder := exec.CommandContext(ctx, ffmpeg, "-loglevel", "error",
		"-f", "rawvideo", "-pixel_format", "rgb0", "-video_size", fmt.Sprintf("%dx%d", c.Size.X, c.Size.Y), "-framerate", fmt.Sprint(c.Rate), "-i", "-",
		"-vf", "crop=trunc(iw/2)*2:trunc(ih/2)*2", "-pix_fmt", "yuv420p", "-movflags", "+faststart", draft)
	var complaints bytes.Buffer
	encoder.Dir, encoder.Stderr = folder, &complaints
	pipe, err := encoder.StdinPipe()
	if err == nil {
		err = encoder.Start()
	}
	if err != nil {
		return err
	}
	if err = cmp.Or(c.feed(s, frames, pipe), pipe.Close(), encoder.Wait()); err != nil {
		return fmt.Errorf("the film was not made: %w %s", cmp.Or(ctx.Err(), err), &complaints)
	}
	return os.Rename(filepath.Join(folder, draft), path)
}

func (c Camera) feed(s *stage.Stage, frames []Frame, pipe io.Writer) error {
	for i, frame := range frames {
		img, err := shot.Take(s, []stage.Scene{frame.Scene}, c.Quality, true)
		if err == nil {
			err = shot.Subtitle(img, frame.Caption)
		}
		if err == nil {
			_, err = pipe.Write(img.Pix)
		}
		if err != nil {
			return err
		}
		c.Progress(i + 1)
	}
	return nil
}
