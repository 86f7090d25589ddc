// Package dossier makes an illustrated article of one match. A run goes in. Out come a page that needs no other file, and the same
// as Markdown with its pictures, in the language of the process. Package brief chooses what is told, and the game adds its exhibits.
package dossier

import (
	"context"
	"errors"
	"fmt"

	"stiny/ai/chances"
	"stiny/engine/record"
	"stiny/game"
	"stiny/game/games"
	"stiny/game/locale"
	"stiny/game/outfolder"
	"stiny/game/photos"
	"stiny/game/story"
)

// The files of every dossier.
const (
	PageFile     = "dossier.html"
	MarkdownFile = "dossier.md"
)

// Job is a dossier that is to be written.
type Job struct {
	// Run was read from RunDir.
	Run      record.Transcript
	RunDir   string
	Currency story.Currency
	// WithChances works them out if the run does not have them.
	WithChances bool
	// Camera is nil for no photographs.
	Camera *photos.Camera
	// Tell is given news of a slow step, or of a part that had to be left out.
	Tell func(news string)
}

// Write fails with [photos.ErrSecret] for a match that someone has yet to finish. If the chances or the photographs cannot be had,
// it writes the rest and says so.
func (j Job) Write(ctx context.Context, dir string) error {
	descriptor, err := games.Find(j.Run.Protocol.Game)
	if err != nil {
		return err
	}
	match, err := photos.Open(j.RunDir)
	if err != nil {
		return err
	}
	if match.Played() < j.Run.Played {
		return fmt.Errorf("the run %s has fewer turns than its record says; check it with `stiny verify`", j.RunDir)
	}
	// A match that is still being played may have gone on since it was read.
	match.Views = match.Views[:j.Run.Played+1]
	folder := outfolder.Folder{Dir: dir, Kind: "dossier"}
	if err := folder.Check(PageFile, MarkdownFile); err != nil {
		return err
	}

	analysis, chancesErr := j.analyse(ctx)
	if err := ctx.Err(); err != nil {
		return err
	}
	a := articleOf(j, descriptor, match, analysis)
	if chancesErr != nil {
		j.Tell(fmt.Sprintf("the dossier has no chances: %v", chancesErr))
		a.Lacks = append(a.Lacks, locale.Text("dossier.no_chances"))
	}
	if err := folder.Check(a.pictureNames()...); err != nil {
		return err
	}
	if err := j.illustrate(ctx, a, descriptor, match); err != nil {
		return err
	}
	files, err := a.files()
	if err != nil {
		return err
	}
	return folder.Write(files)
}

// analyse returns nil if no chances are wanted, or no turn has been played.
func (j Job) analyse(ctx context.Context) (*chances.Analysis, error) {
	if !j.WithChances || j.Run.Played == 0 {
		return nil, nil
	}
	run, err := chances.Open(j.RunDir)
	if err != nil {
		return nil, err
	}
	if _, cached := run.Cached(); !cached {
		j.Tell("bots are playing on from each turn for the chances, which takes some seconds")
	}
	analysis, err := run.Analyse(ctx)
	if err != nil {
		return nil, err
	}
	return &analysis, nil
}

func (j Job) illustrate(ctx context.Context, a *article, descriptor game.Descriptor, match photos.Match) error {
	if j.Camera == nil || descriptor.StagePhoto == nil {
		return nil
	}
	taken, err := j.Camera.Take(ctx, match, descriptor.StagePhoto, a.subjects())
	if errors.Is(err, context.Canceled) {
		return err
	}
	if err != nil {
		j.Tell(fmt.Sprintf("the dossier has no photographs: %v", err))
		a.Lacks = append(a.Lacks, locale.Text("dossier.no_photos"))
		return nil
	}
	return a.addPhotos(taken)
}
