package content

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"stiny/assets/humanoid"
	"stiny/assets/material"
	"stiny/tools/testenv"
)

func ignoreProgress(Progress) {}

// progressLog fails its test if progress ever goes back, or past the total.
type progressLog struct {
	t           *testing.T
	groups      []Group
	items       []string
	last        Progress
	toldOfRetry bool
}

func (l *progressLog) add(progress Progress) {
	if progress.Done < l.last.Done || progress.Done > progress.Total {
		l.t.Errorf("progress went from %+v to %+v", l.last, progress)
	}
	l.groups = append(l.groups, progress.Group)
	l.items = append(l.items, progress.Item)
	l.last = progress
	l.toldOfRetry = l.toldOfRetry || !progress.RetryAt.IsZero()
}

func isScanned(home Home, id material.ID) bool { return home.Material(id).Color.Rect.Dx() == scanSide }

func stockOf(home Home, group Group) GroupStatus {
	stocks := home.Status()
	return stocks[slices.IndexFunc(stocks, func(stock GroupStatus) bool { return stock.Group == group })]
}

func TestABadFileCostsOnlyItsItemAndTheNextTryFinishes(t *testing.T) {
	home := Home(t.TempDir())
	server := newMirror(t, smallTextureSide, "asphalt_02", "leafy_grass", "red_brick", "Male_Adult_11")
	server.faults["asphalt_02_nor_gl_1k.jpg"] = dropHalfway
	server.faults["leafy_grass_diff_1k.jpg"] = notFound
	server.faults["m001_head_color.tga"] = sendInstead(plainTGA(smallTextureSide / 2))
	progress := progressLog{t: t}
	report, err := home.Install(t.Context(), server.hosts, progress.add)
	failures := fmt.Sprint(report.Failures)
	namesMissingFile := strings.Contains(failures, "leafy_grass_diff_1k.jpg: 127.0.0.1")
	namesWrongFile := strings.Contains(failures, "m001_head_color.tga: "+errWrongHash.Error())
	if err != nil || len(report.Failures) != 2 || !namesMissingFile || !namesWrongFile {
		t.Fatal(failures, err)
	}
	groups := slices.Compact(progress.groups)
	wantedGroups := []Group{MapGroup, HeightsGroup, MaterialGroup, CastGroup}
	if !slices.Equal(groups, wantedGroups) || !slices.Contains(server.ranges, "bytes=620061-") {
		t.Errorf("installed %v, with the ranges %q", groups, server.ranges)
	}
	if !isScanned(home, material.Asphalt) || home.Maps()[0] != LhotkaName {
		t.Error("the game does not use what was installed")
	}
	if isScanned(home, material.Grass) || home.Character("viktor").Tier != BuiltIn {
		t.Error("the game uses what failed")
	}

	server.asked = nil
	report, err = home.Install(t.Context(), server.hosts, ignoreProgress)
	if err != nil || report.Failures != nil {
		t.Fatal(report, err)
	}
	if !isScanned(home, material.Grass) || home.Character("viktor").Tier != Rocketbox || exists(home.downloadsFolder()) {
		t.Error("the second try did not finish, or left its downloads")
	}
	for _, name := range server.asked {
		if strings.Contains(name, "asphalt") || strings.Contains(name, "body") {
			t.Errorf("%s was fetched again", name)
		}
	}
}

func TestAFailedOverpassAnswerIsNeverKept(t *testing.T) {
	home := Home(t.TempDir())
	mirrored := newMirror(t, smallTextureSide, "asphalt_02").hosts
	answersByError := map[string]http.HandlerFunc{
		"runtime error: Query timed out": answerWith(timedOutAnswer),
		"a web page":                     answerWith(webPageAnswer),
		"wait a minute":                  refuseWith(http.StatusTooManyRequests, ""),
	}
	for words, answer := range answersByError {
		server := newOverpass(t, answer)
		report := testenv.Must(home.Install(t.Context(), server.addTo(mirrored), ignoreProgress))
		if !strings.Contains(fmt.Sprint(report.Failures), words) || home.hasLhotka() {
			t.Errorf("%s: %v", words, report.Failures)
		}
		if len(server.askedAt) != 3 {
			t.Errorf("%s: asked %d times", words, len(server.askedAt))
		}
	}
	report := testenv.Must(home.Install(t.Context(), mirrored, ignoreProgress))
	if report.Failures != nil || !home.hasLhotka() {
		t.Error(report.Failures)
	}
}

func TestAFullDiskAndACancellingStopCleanly(t *testing.T) {
	if !exists("/dev/full") {
		testenv.Lack(t, "/dev/full")
	}
	home := Home(t.TempDir())
	hosts := newMirror(t, smallTextureSide, "asphalt_02", "leafy_grass").hosts
	onFullDisk := home.downloadPath("asphalt_02_diff_1k.jpg")
	testenv.Must(0, os.MkdirAll(home.downloadsFolder(), folderPermissions))
	testenv.Must(0, os.Symlink("/dev/full", onFullDisk))
	_, err := home.Install(t.Context(), hosts, ignoreProgress)
	if !failsWith(err, "disk filled up at asphalt_02") {
		t.Fatal(err)
	}
	testenv.Must(0, os.Remove(onFullDisk))

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	report, err := home.Install(ctx, hosts, func(progress Progress) {
		_, secondErr := home.Install(t.Context(), hosts, ignoreProgress)
		if !failsWith(secondErr, "another stiny") {
			t.Errorf("a second installation: %v", secondErr)
		}
		if progress.Item == "leafy_grass" {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || report.Failures != nil || stockOf(home, MaterialGroup).Installed != 1 {
		t.Fatal(report, err)
	}

	report = testenv.Must(home.Install(t.Context(), hosts, ignoreProgress))
	if report.Failures != nil || stockOf(home, MaterialGroup).Installed != 2 {
		t.Error(report)
	}
}

func TestThePublishersAreAskedInTheirOwnWays(t *testing.T) {
	home := Home(t.TempDir())
	server := newMirror(t, smallTextureSide, "hdri", "m_walk", "Male_Adult_11.fbx")
	address := server.hosts.Mirror
	hosts := Hosts{pins: server.hosts.pins, Overpass: address + "/none", rocketbox: address + "/rocketbox/", polyHaven: address + "/files/"}
	server.faults[skyScan] = sendInstead(fmt.Appendf(nil, `{
		"tonemapped": {"url": "x"},
		"hdri": {"1k": {"exr": {"url": "x.exr"}, "hdr": {"url": "%s/polyhaven/hdri/venice_sunset_1k.hdr"}}}
	}`, address))
	testenv.Must(home.Install(t.Context(), hosts, ignoreProgress))
	_, err := home.readClip(recordedClip{sex: man, clip: humanoid.Walk})
	sky := home.Sky()
	if err != nil || sky == nil || sky.Width != 1024 {
		t.Error(err, server.asked)
	}
}

func BenchmarkConvertingTheCast(b *testing.B) {
	const publishedTextureSide = 2048
	hosts := newMirror(b, publishedTextureSide, "Avatars").hosts
	for b.Loop() {
		home := Home(b.TempDir())
		peak := testenv.PeakMegabytes(func() { testenv.Must(home.Install(b.Context(), hosts, ignoreProgress)) })
		b.ReportMetric(peak, "peak-MB")
		if stock := stockOf(home, CastGroup); stock.Installed != stock.Items {
			b.Fatal(stock)
		}
	}
}
