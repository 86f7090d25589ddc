package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/settings"
	"stiny/game/speech/chosen"
	"stiny/game/speech/voices"
)

type voicesCommand struct {
	List    voicesListCommand    `cmd:"" default:"withargs" help:"Say which voices are present, and who has which (the default)."`
	Install voicesInstallCommand `cmd:"" help:"Install Piper and three English voices, which needs Python."`
}

type voicesFlag struct {
	Voices settings.Voices `enum:"auto,system,gemini," default:"" placeholder:"auto|system|gemini" help:"Default: as in the settings."`
}

// openVoices needs closing.
func (f voicesFlag) openVoices(w *world, profile *session.Profile) *chosen.Voices {
	choice := chosen.Choice{
		Voices:  cmp.Or(f.Voices, profile.Window.Voices),
		Model:   profile.Window.SpeechModel,
		Profile: profile,
		Cap:     profile.MatchCap.Money(),
	}
	set := chosen.Open(w.home)
	set.Choose(choice)
	return set
}

type voicesListCommand struct{ voicesFlag }

func (c *voicesListCommand) Run(w *world) error {
	profile, err := session.OpenProfile(w.home)
	if err != nil {
		return err
	}
	set := c.openVoices(w, profile)
	defer set.Close()
	rows := []string{"character\tEnglish\tCzech"}
	for _, seat := range voices.Seats() {
		row := string(seat)
		for _, language := range locale.Languages {
			if casting, found := set.Cast(w.ctx, seat, language); found {
				row += "\t" + oneLine(casting.Source.Name()+" "+casting.Voice.Name)
			} else {
				row += "\tnone"
			}
		}
		rows = append(rows, row)
	}
	if problem := set.Problem(); problem != nil {
		w.tell("%v", problem)
	}
	var found checkup
	checkVoices(w, &found)
	if err := w.table(append(rows, "")); err != nil {
		return err
	}
	return w.table(found.rows)
}

// checkVoices notes what each free source has. Neither is needed.
func checkVoices(w *world, found *checkup) {
	add := func(source voices.Source, remedy string) {
		listed, err := source.Voices(w.ctx)
		if err == nil && len(listed) == 0 {
			err = errors.New(remedy)
		}
		counts := map[engine.Language]int{}
		for _, voice := range listed {
			counts[voice.Language]++
		}
		finding := fmt.Sprintf("%s has %d in English and %d in Czech", source.Name(), counts[engine.English], counts[engine.Czech])
		found.add("voices", finding, err, false)
	}
	add(chosen.Piper(w.home), "Piper is not installed; `stiny voices install` gets it")
	for _, path := range chosen.Piper(w.home).MissingHalves() {
		missing := fmt.Errorf("a voice is two files, and %s is missing; a browser may have given it another name", path)
		found.add("voices", "", missing, false)
	}
	add(voices.System(), voices.System().Name()+" is not installed, or has no voice")
}

type voicesInstallCommand struct {
	Mirror string `env:"STINY_MIRROR" placeholder:"URL" help:"Download the voices from a mirror's folder piper-voices."`
	DryRun bool   `help:"Only say what would be downloaded."`
}

func (c *voicesInstallCommand) Run(w *world) error {
	piper := chosen.Piper(w.home)
	lacksProgram, lacking := piper.Lacks()
	if lacksProgram {
		w.tell("%s, by pip: about %d MB on disk (%s)", voices.PiperPackage, megabytes(voices.PiperPackageBytes), voices.PiperLicence)
	}
	for _, voice := range lacking {
		w.tell("%s: %d MB (%s)", voice.Name, megabytes(voice.Model.Bytes), voice.Licence)
	}
	if c.DryRun && (lacksProgram || len(lacking) > 0) {
		return nil
	}
	server := voices.PiperPublisher
	if c.Mirror != "" {
		server = strings.TrimSuffix(c.Mirror, "/") + "/piper-voices"
	}
	if err := piper.Install(w.ctx, server, func(name string) { w.tell("installing %s", name) }); err != nil {
		if w.ctx.Err() != nil {
			return errInstallInterrupted
		}
		return err
	}
	_, err := fmt.Fprintf(w.stdout, "Piper and its voices are in %s. The game uses them from its next start.\n", piper.Dir)
	return err
}
