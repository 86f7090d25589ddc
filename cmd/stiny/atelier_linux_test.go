package main

import (
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"stiny/assets/content"
	"stiny/game/ui"
	"stiny/tools/testenv"
)

func TestAModelIsLookedAtCastAndPhotographedInTheAtelier(t *testing.T) {
	d := newDesktop(t)
	d.open("atelier", testenv.Content(t, "avatars/Black_F_2_Casual.glb"))
	d.sees("Black_F_2_Casual.glb")
	d.click("recast.nora")
	d.sees("Your own model")
	for _, id := range []ui.ID{"clip.run", "wireframe", "skeleton", "face", "scrub"} {
		d.click(id)
	}
	d.sees("Play")
	d.click("portrait")
	d.sees("Saved")
	file := testenv.Must(os.Open(testenv.Must(filepath.Glob(filepath.Join(d.home, "portraits", "nora-*.png")))[0]))
	defer file.Close()
	if config := testenv.Must(png.DecodeConfig(file)); config.Width != 1024 || content.Home(d.home).Character("nora").Tier != content.Chosen {
		t.Errorf("a portrait of %+v", config)
	}
	d.click("uncast")
	d.await("the default model", func() bool { return !d.says("Your own model") })
}

func TestOneClickInstallsWhatAKilledInstallationLeft(t *testing.T) {
	d, files, reached := newDesktop(t), http.FileServer(http.Dir(testenv.Content(t, "."))), make(chan struct{})
	var stalled atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "leafy_grass_diff") && !stalled.Swap(true) {
			_, _ = w.Write([]byte("a wrong beginning"))
			w.(http.Flusher).Flush()
			close(reached)
			<-r.Context().Done()
			return
		}
		files.ServeHTTP(w, r)
	}))
	defer server.Close()
	install := exec.Command(binary(), "content", "install", "--mirror", server.URL)
	install.Env = d.env
	testenv.Must(0, install.Start())
	<-reached
	testenv.Must(0, install.Process.Kill())
	_ = install.Wait()

	d.open("--mirror", server.URL)
	d.sees("Poly Haven, CC0")
	d.sees("Download about")
	d.click("download")
	// This mirror has no Rocketbox textures.
	d.sees("11 items failed")
	for _, stock := range content.Home(d.home).Stocks() {
		if stock.Installed != stock.Items && stock.Group != content.CastGroup {
			t.Errorf("%+v", stock)
		}
	}
}
