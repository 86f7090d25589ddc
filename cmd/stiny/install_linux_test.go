package main

import (
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"stiny/assets/content"
	"stiny/tools/testenv"
)

// stallingMirror serves the real content. The first request for one texture gets a wrong beginning and no end.
func stallingMirror(t *testing.T) (url string, stalled <-chan struct{}) {
	files := http.FileServer(http.Dir(testenv.Content(t, ".")))
	reached := make(chan struct{})
	var hasStalled atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.Contains(r.URL.Path, "leafy_grass_diff") || hasStalled.Swap(true) {
			files.ServeHTTP(w, r)
			return
		}
		_, _ = w.Write([]byte("a wrong beginning"))
		w.(http.Flusher).Flush()
		close(reached)
		<-r.Context().Done()
	}))
	t.Cleanup(server.Close)
	return server.URL, reached
}

func TestOneClickInstallsWhatAKilledInstallationLeft(t *testing.T) {
	t.Parallel()
	mirror, stalled := stallingMirror(t)
	d := newDesktop(t)
	install := exec.Command(binary(), "content", "install", "--mirror", mirror, "--terrain", noTerrain)
	install.Env = d.env
	if err := install.Start(); err != nil {
		t.Fatal(err)
	}
	<-stalled
	if err := install.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = install.Wait()

	d.open("--mirror", mirror, "--terrain", noTerrain)
	d.ClickAndSee("download.details", "Poly Haven, CC0")
	d.See("Download about")
	// Converting all the content can take over a minute beside other tests. This mirror has no Rocketbox textures.
	d.Patience = 3 * time.Minute
	d.ClickAndSee("download", "11 items failed")
	for _, stock := range content.Home(d.home).Status() {
		if stock.Installed != stock.Items && stock.Group != content.CastGroup {
			t.Errorf("%+v", stock)
		}
	}
}
