package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestWithNoOpenGLADossierOfAnUnfinishedRunHasAllButItsPhotographs(t *testing.T) {
	sh, _ := newShell(t, nil)
	dir := filepath.Join(sh.home, "out")
	command := exec.CommandContext(t.Context(), binary(), "dossier", firstReleaseRuns+"/paused-shadows", "--out", dir)
	command.Env = append(os.Environ(), "STINY_HOME="+sh.home, "__EGL_VENDOR_LIBRARY_FILENAMES="+filepath.Join(sh.home, "no driver"))
	if output, err := command.CombinedOutput(); err != nil || !strings.Contains(string(output), "has no photographs: cannot start OpenGL") {
		t.Fatalf("%v: %s", err, output)
	}
	for _, text := range textsOfDossier(t, dir) {
		for _, want := range []string{"This dossier has no photographs", "unfinished after six turns", "How the chances moved"} {
			if !strings.Contains(text, want) {
				t.Errorf("no %q in %s", want, text)
			}
		}
	}
}
