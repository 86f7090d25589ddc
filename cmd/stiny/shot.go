package main

import (
	"cmp"
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"stiny/ai/arena"
	"stiny/assets/humanoid"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/shadows"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/game/stage/atelier"
	"stiny/scene/render"
)

const atelierView = "atelier"

type shotCommand struct {
	View    shot.Angle        `enum:"overview,street,chase,atelier,castle,conclave,fire,courtyard,library,garden,mission" default:"overview" help:"What to show: ${enum}. Castle is the round table."`
	Out     string            `required:"" placeholder:"F.png" help:"The picture to write."`
	Size    size              `default:"1280x720" placeholder:"WxH" help:"The size of the picture. Default: 1280x720."`
	Quality render.Quality    `enum:"low,medium,high,auto" default:"auto" help:"The quality of the picture: ${enum}. Auto is high."`
	Who     string            `placeholder:"NAME|FILE.glb" help:"In the atelier, one character or model. Default: the whole cast."`
	Clip    humanoid.ClipName `enum:"${clips}" default:"idle" help:"In the atelier, what they are doing: ${enum}."`
	Face    bool              `help:"In the atelier, a portrait."`
	dealFlags
}

func (c *shotCommand) Run(w *world) error {
	if !strings.EqualFold(filepath.Ext(c.Out), ".png") {
		return fmt.Errorf("--out %s does not end in .png, and a shot is always a PNG", c.Out)
	}
	scenes, err := c.scenes(w)
	if err != nil {
		return err
	}
	s, err := stage.New(w.home)
	if err != nil {
		return err
	}
	defer s.Close()
	if c.Quality == render.Auto {
		c.Quality = render.High
	}
	var img *image.RGBA
	if scene, inStudio := scenes[0].(atelier.Scene); inStudio && c.Face {
		img, err = scene.Portrait(s, scene.Size)
	} else {
		img, err = shot.Take(s, scenes, c.Quality, c.View == shot.Overview || inStudio)
	}
	if err == nil {
		err = explainInterrupt(w.ctx.Err())
	}
	if err == nil {
		err = shot.Save(c.Out, img)
	}
	if err == nil {
		_, err = fmt.Fprintln(w.stdout, c.Out)
	}
	return err
}

func (c *shotCommand) scenes(w *world) ([]stage.Scene, error) {
	size := image.Point(c.Size)
	if c.View == atelierView {
		seat, guest, err := subjectOf(c.Who)
		camera := atelier.Whole(c.Who == "", image.Rectangle{Max: size}.Inset(size.Y/16), size)
		return []stage.Scene{atelier.Scene{Line: atelier.LineOf(seat), Chosen: seat, Guest: guest, Clip: c.Clip, Loops: 0.45, Camera: camera, Size: size, Scale: shot.ScaleOf(size)}}, err
	}
	// With no seed, a shot is the same every time.
	seed := engine.Seed(*cmp.Or(c.Seed, new(seed(0))))
	if c.Game == castle.ID && c.View == shot.Overview {
		c.View = shot.Keep
	}
	if beat := shot.Tableau(c.View, seed); beat != nil {
		return shot.Perform(beat, size), nil
	}
	game, err := c.deal(w, seed)
	if err != nil {
		return nil, err
	}
	return shot.Script(game, c.View, size, 40, int(seed%1000)), nil
}

// deal starts a game that nobody will play.
func (f *dealFlags) deal(w *world, seed engine.Seed) (*shadows.Game, error) {
	d, err := w.openMap(f.Map, arena.Fairness)
	if err != nil {
		return nil, err
	}
	return shadows.New(shadows.Setup{District: d, Rules: shadows.Named(f.Rules), Swap: f.Swap, Seed: seed})
}
