package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"stiny/ai/arena"
	"stiny/assets/content"
	"stiny/assets/elevation"
	"stiny/assets/model"
	"stiny/engine"
	"stiny/game/locale"
)

type contentCommand struct {
	Install contentInstallCommand `cmd:"" help:"Download the real maps, their heights, materials, leaves, the cast, its clips, and props."`
	Import  contentImportCommand  `cmd:"" help:"Install content from a folder, or cast a model of your own."`
	Status  contentStatusCommand  `cmd:"" help:"Say what is installed, and who plays each character."`
}

type overpassFlag struct {
	Overpass string `env:"STINY_OVERPASS_URL" placeholder:"URL" help:"The Overpass server to ask for a map. Default: overpass-api.de."`
}

// noTerrain is the terrain server of a user who wants none asked.
const noTerrain = "none"

type terrainFlag struct {
	Terrain string `env:"STINY_TERRAIN_URL" placeholder:"URL" help:"The server of terrarium tiles, or none. Default: Mapterhorn."`
}

// terrainOr returns the address that the flag means. It is empty for none.
func (f terrainFlag) terrainOr(usual string) string {
	if strings.EqualFold(f.Terrain, noTerrain) {
		return ""
	}
	return cmp.Or(f.Terrain, usual)
}

type hostFlags struct {
	Mirror string `env:"STINY_MIRROR" placeholder:"URL" help:"Download content from a mirror, not from its publishers."`
	overpassFlag
	terrainFlag
}

// hosts lets a flag outrank a variable: a mirror that is typed takes the place of the servers that only the environment names.
func (f hostFlags) hosts(typedFlags []string) content.Hosts {
	mirrorIsTyped := f.Mirror != "" && slices.Contains(typedFlags, "mirror")
	if mirrorIsTyped && !slices.Contains(typedFlags, "overpass") {
		f.Overpass = ""
	}
	if mirrorIsTyped && !slices.Contains(typedFlags, "terrain") {
		f.Terrain = ""
	}
	usualTerrain := elevation.Mapterhorn
	if f.Mirror != "" {
		// With a mirror, no publisher is asked.
		usualTerrain = ""
	}
	return content.Hosts{Mirror: f.Mirror, Overpass: f.Overpass, Terrain: f.terrainOr(usualTerrain), Referee: arena.Fairness}
}

type contentInstallCommand struct {
	Only []content.Group `enum:"map,heights,materials,leaves,cast,clips,props" placeholder:"GROUP" help:"Download just some of: ${enum}."`
	hostFlags
}

func (c *contentInstallCommand) Run(w *world) error {
	hosts := c.hosts(w.typedFlags)
	hosts.Only = c.Only
	for _, stock := range w.home.Status() {
		if stock.Installed < stock.Items && hosts.Wants(stock.Group) {
			adds := locale.Name("content_adds", stock.Group)
			w.tell("%s: about %d MB, for %s (%s)", stock.Group, megabytes(stock.Bytes), adds, stock.Group.Licence())
		}
	}
	var last content.Progress
	report, err := w.home.Install(w.ctx, hosts, func(p content.Progress) {
		if p.Item != last.Item || p.Group != last.Group {
			w.tell("%3d%% %s (%s)", 100*p.Done/p.Total, p.Item, p.Group)
		}
		if p.RetryAt.After(last.RetryAt) {
			w.tellOverpassIsBusy(p.RetryAt)
		}
		last = p
	})
	return reportInstalled(w, report, err)
}

func megabytes(bytes int64) int64 { return (bytes + 5e5) / 1e6 }

// reportInstalled says what was installed and what was not, and returns how the command ends.
func reportInstalled(w *world, report *content.Report, err error) error {
	if report == nil {
		return explainInterrupt(err)
	}
	var counts []string
	for _, group := range content.ImportGroups {
		if report.Installed[group] > 0 {
			counts = append(counts, fmt.Sprintf("%s %d", group, report.Installed[group]))
		}
	}
	if len(counts) > 0 {
		fmt.Fprintln(w.stdout, "Installed:", strings.Join(counts, ", ")+".")
	}
	if err == nil && len(counts)+len(report.Notes)+len(report.Failures) == 0 {
		fmt.Fprintln(w.stdout, "All of it is installed already.")
	}
	for _, name := range report.Maps {
		fmt.Fprintln(w.stdout, howToPlay(name))
	}
	for _, note := range report.Notes {
		w.tell("%s", note)
	}
	for _, failure := range report.Failures {
		w.tell("%v", failure)
	}
	switch {
	case errors.Is(err, context.Canceled):
		return errInstallInterrupted
	case err == nil && len(report.Failures) > 0:
		const incomplete = "%d of the items could not be installed, and the game does without them; run the command again to retry those"
		return fmt.Errorf(incomplete, len(report.Failures))
	}
	return err
}

type contentImportCommand struct {
	Path string `arg:"" placeholder:"DIR|FILE.glb" help:"A folder of content, or one humanoid model: .glb, .gltf or .vrm."`
	As   string `placeholder:"NAME" help:"The character that the model is to play."`
	Keep bool   `help:"Leave what is installed already as it is."`
}

func (c *contentImportCommand) Run(w *world) error {
	if c.As == "" && !content.IsModelFile(c.Path) {
		bar := newProgress(w)
		report, err := w.home.Import(w.ctx, c.Path, c.Keep, arena.Fairness, bar.showImport)
		bar.erase()
		return reportInstalled(w, report, err)
	}
	if c.As == "" {
		return errors.New("say whom the model is to play, as in --as ada")
	}
	if strings.EqualFold(filepath.Ext(c.Path), ".zip") {
		return fmt.Errorf("%s is an archive; unpack it, and name the .glb, .gltf or .vrm file in it", c.Path)
	}
	m, err := content.ReadCastableModel(c.Path)
	if err != nil {
		return err
	}
	if w.ctx.Err() != nil {
		return explainInterrupt(w.ctx.Err())
	}
	earlier, err := w.home.Recast(seatID(c.As), m)
	if err != nil {
		return err
	}
	w.tellWarnings(c.Path, m)
	if earlier != "" {
		w.tell("this replaces your earlier choice, which is kept as %s", earlier)
	}
	_, err = fmt.Fprintln(w.stdout, "Cast as", seatID(c.As)+".")
	return err
}

// tellWarnings says what of a model does not look as its file has it.
func (w *world) tellWarnings(path string, m *model.Model) {
	for _, warning := range content.Warnings(path, m) {
		w.tell("%s", warning)
	}
}

type contentStatusCommand struct {
	JSON bool `help:"Print the result as one JSON object."`
}

// contentStatus is what --json prints.
type contentStatus struct {
	Stocks     []content.GroupStatus          `json:"content"`
	Characters map[engine.SeatID]content.Tier `json:"characters"`
}

func (c *contentStatusCommand) Run(w *world) error {
	status := contentStatus{Stocks: w.home.Status(), Characters: map[engine.SeatID]content.Tier{}}
	_, problem := w.home.DefaultMap()
	if problem != nil {
		w.tell("%v", problem)
	}
	var rows, outdated []string
	for _, s := range status.Stocks {
		const row = "%s\t%d of %d\t%d MB to download\t%s"
		rows = append(rows, fmt.Sprintf(row, s.Group, s.Installed, s.Items, megabytes(s.Bytes), s.Group.Licence()))
	}
	for _, seat := range content.Seats() {
		character := w.home.Character(seat)
		status.Characters[seat] = character.Tier
		if character.Problem != nil {
			w.tell("%v", character.Problem)
		}
		w.tellWarnings(string(seat), character.Model)
		if content.MayHaveLostFace(character.Model.Origin) {
			outdated = append(outdated, string(seat))
		}
		rows = append(rows, fmt.Sprintf("%s\t%s\t%s", seat, character.Tier, oneLine(character.Model.Origin.Source)))
	}
	if len(outdated) > 0 {
		w.tell("an earlier version installed %s without morph targets; for faces that move, run `stiny content import DIR --keep` "+
			"on the folder with their models", strings.Join(outdated, ", "))
	}
	if c.JSON {
		return json.NewEncoder(w.stdout).Encode(status)
	}
	return w.table(rows)
}
