package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"slices"

	"github.com/alecthomas/kong"

	"stiny/engine/record"
	"stiny/game"
	"stiny/game/brief"
	"stiny/game/games"
	"stiny/game/locale"
	"stiny/game/outfolder"
	"stiny/game/photos"
	"stiny/game/shot"
)

// recordedFlags make a shot a photograph of a run.
type recordedFlags struct {
	Folder  string `name:"run" placeholder:"RUN" help:"Photograph a recorded match, with --turn or --moments."`
	Match   int    `placeholder:"N" help:"With --run and a tournament's folder, the number of its match."`
	Turn    *int   `placeholder:"N" help:"With --run, the turn as 'stiny story' numbers it. --view overview shows the routes up to it."`
	Moments bool   `help:"With --run, photograph each moment of the brief, into the folder --out."`
}

// checkRecordedFlags refuses all that a run decides for itself, or that its photographs have no use for.
func (c *shotCommand) checkRecordedFlags(parsed *kong.Context) error {
	others := typed(parsed, "run", "match", "turn", "moments", "out", "size", "quality", "weather", "lang", "game", "view")
	hasView := slices.Contains(typed(parsed), "view")
	switch {
	case c.Folder == "":
		return errors.New("--match, --turn and --moments go with --run, which names a run folder")
	case (c.Turn != nil) == c.Moments:
		return errors.New("--run takes either --turn N or --moments")
	case len(others) > 0:
		return fmt.Errorf("--%s does not go with --run: a run has its own rules, map, people, time of night and cameras", others[0])
	case hasView && c.Moments:
		return errors.New("--view does not go with --moments, each of which has its own scene")
	case hasView && c.View != shot.Overview:
		return fmt.Errorf("--view %s is of no real match; with --run, leave it out or use --view %s", c.View, shot.Overview)
	case c.Moments && isPNG(c.Out):
		return fmt.Errorf("--out %s names a picture, and --moments needs a folder", c.Out)
	}
	return nil
}

func (c *shotCommand) shootRun(w *world, parsed *kong.Context) error {
	if err := c.checkRecordedFlags(parsed); err != nil {
		return usageError{err}
	}
	var err error
	if c.Folder, err = runFolderOf(w, c.Folder, c.Match); err != nil {
		return err
	}
	run, err := record.ReadTranscript(c.Folder)
	if err != nil {
		return err
	}
	if slices.Contains(typed(parsed), "game") && c.Game != run.Protocol.Game {
		return usageError{fmt.Errorf("the run %s is of the game %s, not %s", c.Folder, run.Protocol.Game, c.Game)}
	}
	descriptor, err := games.Find(run.Protocol.Game)
	if err != nil {
		return err
	}
	if descriptor.StagePhoto == nil {
		return fmt.Errorf("the game %s has no scenes to take a picture of; `stiny story` tells its runs in words", descriptor.Game)
	}
	match, err := photos.Open(c.Folder)
	if err != nil {
		return err
	}
	defer locale.Use(locale.Current())
	locale.Use(cmp.Or(c.Lang, run.Protocol.Language))
	if c.Moments {
		b := brief.Of(run, brief.Options{Account: descriptor.Account, Chances: brief.StoredChances(c.Folder)})
		return c.shootMoments(w, descriptor, match, photos.SubjectsOf(b))
	}
	subject := photos.Subject{Turn: *c.Turn}
	if slices.Contains(typed(parsed), "view") {
		subject.Framing = photos.Overview
	}
	if subject.Framing == photos.Overview && match.District == nil {
		return usageError{fmt.Errorf("the game %s has no routes to show from above; leave out --view", descriptor.Game)}
	}
	taken, err := c.camera(w).Take(w.ctx, match, descriptor.StagePhoto, []photos.Subject{subject})
	if err != nil {
		return explainInterrupt(err)
	}
	return c.save(w, taken[0].Image)
}

func (c *shotCommand) camera(w *world) photos.Camera {
	return photos.Camera{Home: w.home, Size: image.Point(c.Size), Quality: c.Quality, Weather: c.Weather}
}

func (c *shotCommand) shootMoments(w *world, descriptor game.Descriptor, match photos.Match, subjects []photos.Subject) error {
	if len(subjects) == 0 {
		return fmt.Errorf("the brief of the run %s has no moments; choose a turn with --turn", c.Folder)
	}
	var names []string
	for i, subject := range subjects {
		names = append(names, subject.FileName(i)+".png")
	}
	folder := outfolder.Folder{Dir: c.Out, Kind: "moments"}
	if err := folder.Check(names...); err != nil {
		return err
	}
	bar := newProgress(w)
	camera := c.camera(w)
	camera.Progress = bar.showPhotos
	taken, err := camera.Take(w.ctx, match, descriptor.StagePhoto, subjects)
	bar.end()
	if err != nil {
		return explainInterrupt(err)
	}
	var files []outfolder.File
	for i, photo := range taken {
		var file bytes.Buffer
		if err := png.Encode(&file, photo.Image); err != nil {
			return err
		}
		files = append(files, outfolder.File{Name: names[i], Data: file.Bytes()})
	}
	if err := folder.Write(files); err != nil {
		return err
	}
	return printPaths(w, c.Out, names...)
}

// printPaths lists files of a folder, one a line.
func printPaths(w *world, dir string, names ...string) error {
	for _, name := range names {
		if _, err := fmt.Fprintln(w.stdout, filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}
