package main

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"stiny/ai/arena"
	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/engine"
	enginegames "stiny/engine/games"
	"stiny/game"
	"stiny/game/games"
	"stiny/game/guests"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/game/stage/atelier"
	"stiny/scene/render"
)

// atelierView is the one view that belongs to no game.
const atelierView shot.ViewName = "atelier"

type shotCommand struct {
	View       shot.ViewName     `enum:"${views}" default:"overview" help:"What to show: ${enum}. Castle is the round table."`
	Out        string            `required:"" placeholder:"F.png" help:"The picture to write, or with --moments the folder."`
	Size       size              `default:"1280x720" placeholder:"WxH" help:"The size of the picture. Default: 1280x720."`
	Quality    render.Quality    `enum:"low,medium,high,auto" default:"auto" help:"The quality of the picture: ${enum}. Auto is high."`
	Who        string            `placeholder:"NAME|FILE.glb" help:"In the atelier, one character or model. Default: the whole cast."`
	Clip       humanoid.ClipName `enum:"${clips}" default:"idle" help:"In the atelier, what they are doing: ${enum}."`
	Face       bool              `help:"In the atelier, a portrait."`
	Expression face.Expression   `enum:"${expressions}" default:"calm" help:"In the atelier, what their faces show: ${enum}."`
	recordedFlags
	weatherFlag
	aimFlags
	dealFlags `set:"default_seed=0"`
}

// viewNames lists what --view takes: the default game's views, the atelier, and then the other games' views.
func viewNames() []string {
	var names []string
	add := func(name shot.ViewName) {
		if !slices.Contains(names, string(name)) {
			names = append(names, string(name))
		}
	}
	for _, descriptor := range games.All {
		for _, view := range descriptor.Shots {
			add(view.Name)
		}
		add(atelierView)
	}
	return names
}

// expressionNames lists what --expression takes.
func expressionNames() []string {
	var names []string
	for _, expression := range face.Expressions() {
		names = append(names, string(expression))
	}
	return names
}

func (c *shotCommand) Run(w *world, parsed *kong.Context) error {
	if !c.Moments && !isPNG(c.Out) {
		return fmt.Errorf("--out %s does not end in .png, and a shot is always a PNG", c.Out)
	}
	if c.Quality == render.Auto {
		c.Quality = render.High
	}
	if c.recordedFlags != (recordedFlags{}) {
		return c.shootRun(w, parsed)
	}
	shoot := c.shootGame
	if c.View == atelierView {
		shoot = c.shootAtelier
		if c.aimFlags != (aimFlags{}) {
			return errCannotAim
		}
	}
	img, err := shoot(w)
	if err != nil {
		return err
	}
	return c.save(w, img)
}

func isPNG(path string) bool { return strings.EqualFold(filepath.Ext(path), ".png") }

func (c *shotCommand) save(w *world, img image.Image) error {
	if err := w.ctx.Err(); err != nil {
		return explainInterrupt(err)
	}
	if err := shot.Save(c.Out, img); err != nil {
		return err
	}
	_, err := fmt.Fprintln(w.stdout, c.Out)
	return err
}

func (c *shotCommand) shootAtelier(w *world) (*image.RGBA, error) {
	seat, guest, err := w.subjectOf(c.Who)
	if err != nil {
		return nil, err
	}
	size := image.Point(c.Size)
	open := image.Rectangle{Max: size}.Inset(size.Y / 16)
	scene := atelier.Scene{
		Line:   atelier.LineOf(seat),
		Chosen: seat,
		Guest:  guest,
		Clip:   c.Clip,
		Loops:  0.45,
		Face:   c.Expression.Controls(),
		Camera: atelier.WideCamera(c.Who == "", open, size),
		Size:   size,
		Scale:  shot.ScaleOf(size),
	}
	s, err := stage.New(w.home)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	if c.Face {
		return scene.Portrait(s, size, c.Quality)
	}
	return shot.Take(s, []stage.Scene{scene}, c.Quality, true)
}

func (c *shotCommand) shootGame(w *world) (*image.RGBA, error) {
	owner, view, err := findView(c.Game, c.View)
	if err != nil {
		return nil, err
	}
	setup, err := c.stagedSetup(w, owner)
	if err != nil {
		return nil, err
	}
	script, err := c.scriptOf(view, setup.District)
	if err != nil {
		return nil, err
	}
	scenes, err := script(setup, image.Point(c.Size), view.LeadIn)
	if err != nil {
		return nil, err
	}
	s, err := stage.New(w.home)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	s.Weather = c.Weather
	return shot.Take(s, scenes, c.Quality, view.Labelled)
}

// findView looks first in the chosen game and then in the others, so that a view which only one game has needs no --game.
func findView(chosen engine.GameID, name shot.ViewName) (owner engine.GameID, view shot.View, err error) {
	first, err := games.Find(chosen)
	if err != nil {
		return "", shot.View{}, err
	}
	if len(first.Shots) == 0 {
		return "", shot.View{}, fmt.Errorf("the game %s has no scenes to take a picture of; choose another with --game", chosen)
	}
	for _, descriptor := range append([]game.Descriptor{first}, games.All...) {
		for _, view := range descriptor.Shots {
			if view.Name == name {
				return descriptor.Game, view, nil
			}
		}
	}
	return "", shot.View{}, fmt.Errorf("there is no view %q; use %s", name, strings.Join(viewNames(), ", "))
}

// stagedSetup is that of a match which is only looked at. It passes over flags that the game has no use for.
func (f *dealFlags) stagedSetup(w *world, id engine.GameID) (engine.Setup, error) {
	descriptor, err := enginegames.Find(id)
	if err != nil {
		return engine.Setup{}, err
	}
	rulesName := f.Rules
	if len(descriptor.RuleSets()) == 1 {
		rulesName = ""
	}
	rules, err := descriptor.Rules(rulesName)
	if err != nil {
		return engine.Setup{}, err
	}
	rules, err = guests.Invite(rules, f.Guests)
	if err != nil {
		return engine.Setup{}, err
	}
	setup := engine.Setup{Rules: rules, Swap: f.Swap}
	// With no seed, it is the same every time.
	if f.Seed != nil {
		setup.Seed = engine.Seed(*f.Seed)
	}
	if descriptor.OnMap {
		setup.District, err = w.openMap(f.Map, arena.Fairness)
	}
	return setup, err
}
