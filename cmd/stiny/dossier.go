package main

import (
	"cmp"
	"image"

	"stiny/engine"
	"stiny/game/dossier"
	"stiny/game/locale"
	"stiny/game/photos"
	"stiny/scene/render"
)

type dossierCommand struct {
	matchArgument
	Out       string          `required:"" placeholder:"DIR" help:"The folder for dossier.html, dossier.md and the pictures."`
	Lang      engine.Language `enum:"en,cs," default:"" placeholder:"en|cs" help:"Another language than the run's."`
	Size      size            `default:"1280x720" placeholder:"WxH" help:"The size of the photographs. Default: 1280x720."`
	Quality   render.Quality  `enum:"low,medium,high,auto" default:"auto" help:"One of ${enum}. Auto is high, or medium with no GPU."`
	NoPhotos  bool            `help:"Take no photographs."`
	NoChances bool            `help:"Leave out the chances."`
	weatherFlag
}

func (c *dossierCommand) Run(w *world) error {
	if err := c.findRun(w); err != nil {
		return err
	}
	run, err := w.readTranscript(c.Folder)
	if err != nil {
		return err
	}
	defer locale.Use(locale.Current())
	locale.Use(cmp.Or(c.Lang, run.Protocol.Language))

	bar := newProgress(w)
	job := dossier.Job{
		Run:         run,
		RunDir:      c.Folder,
		Currency:    secondCurrency(w),
		WithChances: !c.NoChances,
		Tell: func(news string) {
			bar.erase()
			w.tell("%s", news)
		},
	}
	if !c.NoPhotos {
		job.Camera = &photos.Camera{Home: w.home, Size: image.Point(c.Size), Quality: c.Quality, Weather: c.Weather}
		job.Camera.Progress = bar.showPhotos
	}
	err = job.Write(w.ctx, c.Out)
	bar.end()
	if err != nil {
		return explainInterrupt(err)
	}
	return printPaths(w, c.Out, dossier.PageFile, dossier.MarkdownFile)
}
