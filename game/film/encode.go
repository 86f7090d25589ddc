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

	"stiny/engine/fault"
)

// ErrNoFFmpeg is the lack of the program that writes the MP4 file.
var ErrNoFFmpeg = fault.New("a film needs the program ffmpeg; install it, and put it on the PATH")

// The files of a film are made under these names in a hidden folder, beside where they belong.
const draftFilm, draftSound, draftSubtitles = "draft.mp4", "draft.wav", "draft.srt"

// reel is all that goes into a film's files.
type reel struct {
	Format
	wav, srt []byte
	// hurried gives the encoder less time, for a slightly larger file.
	hurried bool
	// writeFrames writes RGBA pictures.
	writeFrames func(io.Writer) error
}

// SubtitlesOf is the path of the SRT file that goes with a film.
func SubtitlesOf(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) + ".srt" }

// Check finds at once what would keep a film from being written to a path.
func Check(path string) error {
	folder, err := makeDraftFolder(path)
	if err != nil {
		return err
	}
	return os.Remove(folder)
}

func makeDraftFolder(path string) (string, error) {
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		return "", ErrNoFFmpeg
	}
	for _, file := range []string{path, SubtitlesOf(path)} {
		if info, err := os.Lstat(file); err == nil && info.IsDir() {
			return "", fault.New("cannot write %s: it is a folder", file)
		}
	}
	folder, err := os.MkdirTemp(filepath.Dir(path), ".film-")
	if err != nil {
		return "", fmt.Errorf("cannot write %s: %w", path, err)
	}
	return folder, nil
}

// encode moves the two files into place only once both are whole.
func encode(ctx context.Context, path string, r reel) error {
	folder, err := makeDraftFolder(path)
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	if err := r.writeDrafts(ctx, folder); err != nil {
		return fault.New("the film was not made: %w", cmp.Or(ctx.Err(), err))
	}
	if err := os.Rename(filepath.Join(folder, draftFilm), path); err != nil {
		return err
	}
	return os.Rename(filepath.Join(folder, draftSubtitles), SubtitlesOf(path))
}

func (r reel) writeDrafts(ctx context.Context, folder string) error {
	if err := os.WriteFile(filepath.Join(folder, draftSound), r.wav, 0o644); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(folder, draftSubtitles), r.srt, 0o644); err != nil {
		return err
	}
	var complaints bytes.Buffer
	encoder := exec.CommandContext(ctx, "ffmpeg", r.ffmpegArguments()...)
	encoder.Dir = folder
	encoder.Stderr = &complaints
	pipe, err := encoder.StdinPipe()
	if err != nil {
		return err
	}
	if err := encoder.Start(); err != nil {
		return err
	}
	// All three run even after a failure, so that ffmpeg has ended before its folder is removed.
	writeErr := r.writeFrames(pipe)
	closeErr := pipe.Close()
	waitErr := encoder.Wait()
	if waitErr != nil {
		waitErr = fault.New("ffmpeg failed (%w): %s", waitErr, bytes.TrimSpace(complaints.Bytes()))
	}
	return errors.Join(writeErr, cmp.Or(waitErr, closeErr))
}

// ffmpegArguments has no text from a run or from the user.
func (r reel) ffmpegArguments() []string {
	filters := []string{
		// Colour is stored for blocks of two by two pixels, so both sides must be even.
		"crop=trunc(iw/2)*2:trunc(ih/2)*2",
		// Left alone, ffmpeg converts as BT.601, while many players assume BT.709.
		"scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd",
		"format=yuv420p",
		// The tags are set both on the frames and on the encoder, so that it does not matter which of them a version of ffmpeg reads.
		"setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709",
	}
	arguments := []string{
		"-loglevel", "error",
		"-f", "rawvideo",
		"-pixel_format", "rgb0",
		"-video_size", fmt.Sprintf("%dx%d", r.Size.X, r.Size.Y),
		"-framerate", fmt.Sprint(r.Rate),
		"-i", "-",
		"-i", draftSound,
		"-c:a", "aac",
		"-ar", "48000",
		"-b:a", "160k",
		"-vf", strings.Join(filters, ","),
		"-color_range", "tv",
		"-colorspace", "bt709",
		"-color_primaries", "bt709",
		"-color_trc", "bt709",
		"-movflags", "+faststart",
	}
	if r.hurried {
		// The quick preset loses a little, which the lower rate factor makes up for.
		arguments = append(arguments, "-preset", "veryfast", "-crf", "21")
	}
	return append(arguments, draftFilm)
}
