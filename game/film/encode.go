package film

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/scene/render"
)

// Camera is how a film is shot.
type Camera struct {
	Format
	Quality render.Quality
	// Progress is told how many frames are done.
	Progress func(int)
}

// Shoot renders frames into an MP4 file, whole or not at all.
func (c Camera) Shoot(ctx context.Context, s *stage.Stage, frames []Frame, path string) error {
	return c.encode(ctx, path, func(pipe io.Writer) error {
		return c.render(s, frames, pipe)
	})
}

// encode makes an MP4 file of the RGBA pictures that writeFrames writes.
func (c Camera) encode(ctx context.Context, path string, writeFrames func(io.Writer) error) error {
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
	var complaints bytes.Buffer
	encoder := exec.CommandContext(ctx, ffmpeg, c.ffmpegArguments(draft)...)
	encoder.Dir = folder
	encoder.Stderr = &complaints
	pipe, err := encoder.StdinPipe()
	if err != nil {
		return err
	}
	err = encoder.Start()
	if err != nil {
		return err
	}
	// All three run even after a failure, so that ffmpeg has ended before its folder is removed.
	writeErr := writeFrames(pipe)
	closeErr := pipe.Close()
	waitErr := encoder.Wait()
	err = cmp.Or(writeErr, closeErr, waitErr)
	if err != nil {
		return fmt.Errorf("the film was not made: %w %s", cmp.Or(ctx.Err(), err), &complaints)
	}
	return os.Rename(filepath.Join(folder, draft), path)
}

func (c Camera) ffmpegArguments(output string) []string {
	filters := []string{
		// Colour is stored for blocks of two by two pixels, so both sides must be even.
		"crop=trunc(iw/2)*2:trunc(ih/2)*2",
		// Left alone, ffmpeg converts as BT.601, while many players assume BT.709.
		"scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd",
		"format=yuv420p",
		// The tags are set both on the frames and on the encoder, so that it does not matter which of them a version of ffmpeg reads.
		"setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709",
	}
	return []string{
		"-loglevel", "error",
		"-f", "rawvideo",
		"-pixel_format", "rgb0",
		"-video_size", fmt.Sprintf("%dx%d", c.Size.X, c.Size.Y),
		"-framerate", fmt.Sprint(c.Rate),
		"-i", "-",
		"-vf", strings.Join(filters, ","),
		"-color_range", "tv",
		"-colorspace", "bt709",
		"-color_primaries", "bt709",
		"-color_trc", "bt709",
		"-movflags", "+faststart",
		output,
	}
}

// render writes each frame with its caption, as raw pixels.
func (c Camera) render(s *stage.Stage, frames []Frame, pipe io.Writer) error {
	for i, frame := range frames {
		img, err := shot.Take(s, []stage.Scene{frame.Scene}, c.Quality, true)
		if err != nil {
			return err
		}
		shot.Subtitle(img, frame.Caption, frame.EnglishNames)
		if _, err := pipe.Write(img.Pix); err != nil {
			return err
		}
		c.Progress(i + 1)
	}
	return nil
}
