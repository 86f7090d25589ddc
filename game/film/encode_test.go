package film

import (
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"stiny/game/sound"
	"stiny/tools/testenv"
)

// encodeColor makes a film of one frame in one colour, and returns its path.
func encodeColor(t *testing.T, paint color.RGBA) string {
	t.Helper()
	testenv.Program(t, "ffmpeg")
	picture := image.NewRGBA(image.Rect(0, 0, 65, 49))
	draw.Draw(picture, picture.Rect, image.NewUniform(paint), image.Point{}, draw.Src)
	path := filepath.Join(t.TempDir(), "film.mp4")
	if err := encode(t.Context(), path, reelOf(picture)); err != nil {
		t.Fatal(err)
	}
	return path
}

func reelOf(picture *image.RGBA) reel {
	return reel{
		Format: Format{Size: picture.Rect.Size(), Rate: 24},
		wav:    sound.WAV(make([]sound.Frame, sound.Rate/24)),
		srt:    []byte("new"),
		writeFrames: func(pipe io.Writer) error {
			_, err := pipe.Write(picture.Pix)
			return err
		},
	}
}

func TestAFilmIsTaggedAsBT709(t *testing.T) {
	path := encodeColor(t, color.RGBA{A: 255})
	report := string(testenv.Run(t, "ffprobe", "-v", "error", "-show_streams", "file:"+path))
	tags := []string{"pix_fmt=yuv420p", "color_range=tv", "color_space=bt709", "color_transfer=bt709", "color_primaries=bt709"}
	for _, tag := range tags {
		if !strings.Contains(report, tag) {
			t.Errorf("ffprobe does not report %s", tag)
		}
	}
}

func TestAPlayerThatAssumesBT709ShowsTheColorsThatWereDrawn(t *testing.T) {
	// One step of chroma is about two of red or blue, and the encoder loses a little too.
	const tolerance = 4
	paints := []color.RGBA{
		{255, 0, 0, 255},
		{0, 255, 0, 255},
		{0, 0, 255, 255},
		{242, 184, 75, 255},
		{20, 20, 20, 255},
		{235, 235, 235, 255},
	}
	for _, paint := range paints {
		path := encodeColor(t, paint)
		// The planes are taken as they are stored, so that ffmpeg cannot undo a wrong matrix by using it again.
		planes := testenv.Run(t, "ffmpeg", "-v", "error", "-i", "file:"+path, "-f", "rawvideo", "-")
		// Four sixths are luma, and then comes a sixth for each chroma.
		sixth := len(planes) / 6
		shown := decodeBT709(planes[0], planes[4*sixth], planes[5*sixth])
		for channel, drawn := range []uint8{paint.R, paint.G, paint.B} {
			if math.Abs(shown[channel]-float64(drawn)) > tolerance {
				t.Errorf("%v is shown as %.0f", paint, shown)
				break
			}
		}
	}
}

// decodeBT709 turns a sample of limited range into red, green and blue from 0 to 255.
func decodeBT709(y, cb, cr uint8) [3]float64 {
	const redShare, greenShare, blueShare = 0.2126, 0.7152, 0.0722
	luma := (float64(y) - 16) / 219
	red := luma + 2*(1-redShare)*(float64(cr)-128)/224
	blue := luma + 2*(1-blueShare)*(float64(cb)-128)/224
	green := (luma - redShare*red - blueShare*blue) / greenShare
	return [3]float64{red * 255, green * 255, blue * 255}
}

func TestAFilmThatFailsOrIsStoppedLeavesTheOlderOneAndNothingElse(t *testing.T) {
	testenv.Program(t, "ffmpeg")
	folder := t.TempDir()
	path := testenv.Write(t, filepath.Join(folder, "film.mp4"), "old")
	testenv.Write(t, SubtitlesOf(path), "old")
	whole := reelOf(image.NewRGBA(image.Rect(0, 0, 64, 48)))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	stopped, broken, refused := whole, whole, whole
	stopped.writeFrames = func(pipe io.Writer) error {
		defer stop()
		return whole.writeFrames(pipe)
	}
	broken.writeFrames = func(pipe io.Writer) error { return errors.Join(whole.writeFrames(pipe), errors.New("no picture")) }
	refused.wav = []byte("not a sound")
	for cause, err := range map[string]error{
		"context canceled": encode(ctx, path, stopped),
		"no picture":       encode(t.Context(), path, broken),
		"ffmpeg failed":    encode(t.Context(), path, refused),
	} {
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %s", err, cause)
		}
	}
	files := testenv.Must(os.ReadDir(folder))
	kept := string(testenv.Must(os.ReadFile(path))) + string(testenv.Must(os.ReadFile(SubtitlesOf(path))))
	if len(files) != 2 || kept != "oldold" {
		t.Errorf("the folder has %v, with %q", files, kept)
	}
}
