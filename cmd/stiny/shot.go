package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"strings"

	"stiny/engine"
	"stiny/engine/atomicfile"
	"stiny/engine/shadows"
	"stiny/game/shot"
	"stiny/scene/render"
)

type shotCommand struct {
	View    shot.Angle     `enum:"overview,street" default:"overview" help:"What to show: ${enum}."`
	Out     string         `required:"" placeholder:"F.png" help:"The picture to write."`
	Size    size           `default:"1280x720" placeholder:"WxH" help:"The size of the picture. Default: 1280x720."`
	Quality render.Quality `enum:"low,medium,high,auto" default:"auto" help:"The quality of the picture: ${enum}. Auto is high."`
	dealFlags
}

func (c *shotCommand) Run(w *world) error {
	if !strings.EqualFold(filepath.Ext(c.Out), ".png") {
		return fmt.Errorf("--out %s does not end in .png, and a shot is always a PNG", c.Out)
	}
	d, err := w.home.Map(c.Map)
	if err != nil {
		return err
	}
	setup := shadows.Setup{District: d, Rules: shadows.Classic(), Swap: c.Swap}
	// With no seed, a shot is the same every time.
	if c.Seed != nil {
		setup.Seed = engine.Seed(*c.Seed)
	}
	game, err := shadows.New(setup)
	if err != nil {
		return err
	}
	if c.Quality == render.Auto {
		c.Quality = render.High
	}
	img, err := shot.Take(shot.Options{District: d, View: game.View(shadows.Spectator), Angle: c.View, Size: image.Point(c.Size), Quality: c.Quality})
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err = png.Encode(&file, img); err == nil {
		err = atomicfile.Write(c.Out, file.Bytes())
	}
	if err != nil {
		return fmt.Errorf("cannot write %s (%w); choose another --out", c.Out, err)
	}
	_, err = fmt.Fprintln(w.stdout, c.Out)
	return err
}
