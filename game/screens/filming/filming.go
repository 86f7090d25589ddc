// Package filming is the dialog that saves the film of a finished match. A replay goes in, and the film comes out in its run folder.
package filming

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"stiny/engine/record"
	"stiny/game/film"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/settings"
	"stiny/game/speech/chosen"
	"stiny/game/stage"
	"stiny/game/story"
	"stiny/game/ui"
	"stiny/scene/render"
)

// Services are what the dialog needs.
type Services struct {
	Jobs     *screens.Jobs
	Dialogs  *screens.Dialogs
	Settings *screens.Settings
	Viewport screens.Viewport
}

// dialog follows one film. The film is shot on the window's own stage, which has the set loaded, so the scene behind the dialog stands
// still, and closing the dialog stops the work.
type dialog struct {
	Services
	ctx    context.Context
	cancel context.CancelFunc

	// film is nil until it has been prepared, and shootingSince is when that was.
	film          *film.Film
	shootingSince time.Time
	framesDone    atomic.Int64
	// report is nil until the work has ended.
	report []paragraph
}

type paragraph struct {
	text  string
	style ui.Style
}

// Open begins a film. The order needs only its replay and the game's parts.
func Open(services Services, order film.Order) {
	d := &dialog{Services: services}
	d.ctx, d.cancel = context.WithCancel(d.Jobs.Context())
	d.Dialogs.Open(d)

	profile := d.Settings.Match.Profile
	order.Format = film.Usual
	order.Weather = d.Settings.Weather
	order.Currency = story.Currency{Name: profile.Currency, PerDollar: profile.Rate}
	voices := chosen.Open(d.Settings.Match.Home)
	voices.Choose(chosen.Choice{Voices: chosen.Free(d.Settings.Window.Voices)})
	order.Voices = voices
	d.Jobs.Start(func() func() {
		defer voices.Close()
		path := freePath(order.Replay.Dir)
		cut, err := prepare(d.ctx, order, path)
		if err != nil {
			return func() { d.fail(err) }
		}
		return func() { d.shoot(cut, path) }
	})
}

// freePath is one in a folder that no film and no subtitles have yet.
func freePath(folder string) string {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	exists := func(path string) bool {
		_, err := os.Lstat(path)
		return err == nil
	}
	path := filepath.Join(folder, "film.mp4")
	for number := 2; exists(path) || exists(film.SubtitlesOf(path)); number++ {
		path = filepath.Join(folder, fmt.Sprintf("film-%d.mp4", number))
	}
	return path
}

func prepare(ctx context.Context, order film.Order, path string) (*film.Film, error) {
	err := film.Check(path)
	if err != nil {
		return nil, err
	}
	order.Transcript, err = record.ReadTranscript(order.Replay.Dir)
	if err != nil {
		return nil, err
	}
	return film.Prepare(ctx, order)
}

func (d *dialog) shoot(cut *film.Film, path string) {
	if d.ctx.Err() != nil {
		return
	}
	d.film = cut
	d.shootingSince = time.Now()
	d.Jobs.StartOnStage(d.Viewport, func(s *stage.Stage) func() {
		camera := film.Camera{Stage: s, Quality: render.Auto, Progress: func(frames int) { d.framesDone.Store(int64(frames)) }}
		if err := cut.Shoot(d.ctx, camera, path); err != nil {
			return func() { d.fail(err) }
		}
		return func() { d.succeed(path) }
	})
}

func (d *dialog) fail(err error) {
	text := locale.Explain(err)
	if errors.Is(err, film.ErrNoFFmpeg) {
		text = locale.Text("film.no_ffmpeg")
	}
	d.report = []paragraph{{text: text, style: ui.Body.In(screens.Red)}}
}

func (d *dialog) succeed(path string) {
	d.report = []paragraph{{text: locale.Text("film.saved"), style: ui.Body}, {text: path, style: ui.Strong.In(ui.Accent)}}
	if _, unvoiced := d.film.Lines(); unvoiced > 0 {
		d.report = append(d.report, paragraph{text: locale.Text("film.unvoiced"), style: ui.Small})
	}
	if d.Settings.Window.Voices == settings.GeminiVoices {
		d.report = append(d.report, paragraph{text: locale.Text("film.unpaid"), style: ui.Small})
	}
}

// Closed stops the work, which leaves no file.
func (d *dialog) Closed() { d.cancel() }

func (d *dialog) Show(u *ui.UI) {
	const width, titleHeight, buttonHeight, meterHeight = 520, 44, 38, 8
	paragraphs := d.report
	leave := ui.Button{ID: "film.close", Label: locale.Text("film.close"), Primary: true}
	height := float32(ui.DialogPadding + titleHeight + ui.Margin + buttonHeight)
	if d.report == nil {
		paragraphs = []paragraph{{text: d.progressInWords(), style: ui.Body}}
		leave = ui.Button{ID: "film.cancel", Label: locale.Text("film.cancel")}
		height += meterHeight
	}
	for _, p := range paragraphs {
		height += u.Height(p.text, width-ui.DialogPadding, p.style) + ui.Gap
	}

	r := u.Dialog(width, height)
	u.Text(r.CutTop(titleHeight), locale.Text("film.title"), ui.Heading)
	for _, p := range paragraphs {
		u.Paragraph(&r, p.text, p.style)
		r.CutTop(ui.Gap)
	}
	if d.report == nil {
		u.Meter(r.CutTop(meterHeight), d.shareDone())
	}
	if u.Button(r.CutBottom(buttonHeight), leave) {
		d.Dialogs.Close()
	}
}

func (d *dialog) shareDone() float32 {
	if d.film == nil {
		return 0
	}
	return float32(d.framesDone.Load()) / float32(d.film.Frames())
}

func (d *dialog) progressInWords() string {
	// Before this share the pace says little.
	const enoughToGuess = 0.05
	if d.film == nil {
		return locale.Text("film.preparing")
	}
	share := float64(d.shareDone())
	words := locale.Fill("film.shooting", locale.Args{Count: int(100 * share)})
	if share < enoughToGuess {
		return words
	}
	minutes := int(math.Round(time.Since(d.shootingSince).Minutes() * (1 - share) / share))
	if minutes == 0 {
		return words
	}
	return words + " " + locale.Fill("film.minutes_left", locale.Args{Count: minutes})
}
