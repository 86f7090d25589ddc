package content

import (
	"crypto/md5"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/flora"
	"stiny/assets/prop"
	"stiny/tools/testenv"
)

func checkPropsAreLightAndOfTheirSize(t *testing.T, home Home) {
	for _, kind := range prop.Kinds {
		m := home.Prop(kind.Name)
		if m == nil {
			t.Fatalf("the %s is not installed", kind.Name)
		}
		low, high := m.Bounds(m.Worlds(m.Rest()))
		if high.Sub(low).Sub(kind.Size).Len() > 0.05*kind.Size.Len() || mgl32.Abs(low.Y()) > 0.02 {
			t.Errorf("the %s reaches from %v to %v", kind.Name, low, high)
		}
		if m.Triangles() > kind.Triangles*3/2 {
			t.Errorf("the two forms of the %s have %d triangles", kind.Name, m.Triangles())
		}
	}
}

func TestAHomeWithMaterialsAddsOnlyTheLeavesAndProps(t *testing.T) {
	home := Home(t.TempDir())
	earlier := newMirror(t, smallTextureSide, "asphalt_02").hosts
	earlier.Only = []Group{MaterialGroup}
	testenv.Must(home.Install(t.Context(), earlier, ignoreProgress))
	if home.Prop(prop.Table) != nil || home.Twig(flora.OakTwig) != nil {
		t.Fatal("something is installed that was never asked for")
	}

	later := newMirror(t, smallTextureSide, "asphalt_02", "WoodenTable_01", "oak_color")
	later.hosts.Only = []Group{MaterialGroup, LeafGroup, PropGroup}
	var order []Group
	report := testenv.Must(home.Install(t.Context(), later.hosts, func(p Progress) { order = append(order, p.Group) }))
	order = slices.Compact(order)
	if !slices.Equal(order, []Group{LeafGroup, PropGroup}) || home.Prop(prop.Table) == nil || home.Twig(flora.OakTwig) == nil {
		t.Fatal(report, order)
	}

	for _, path := range []string{home.propPath(prop.Table), home.twigPath(flora.OakTwig)} {
		testenv.Write(t, path, testenv.Must(os.ReadFile(path))[:2000])
	}
	if home.Prop(prop.Table) != nil || home.Twig(flora.OakTwig) != nil {
		t.Error("a file that was cut short is used")
	}
	mended := testenv.Must(home.Install(t.Context(), later.hosts, ignoreProgress))
	if mended.Installed[LeafGroup] != 1 || mended.Installed[PropGroup] != 1 {
		t.Error(mended)
	}
}

func TestAModelAndATwigComeFromTheirPublishers(t *testing.T) {
	const scan = "WoodenTable_02"
	routes := http.NewServeMux()
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	routes.Handle("/dl/", http.StripPrefix("/dl/", http.FileServer(http.Dir(testenv.Content(t, ".")))))

	pins := pinsMatching(publishedPins(), scan, "ash_color")
	listed := source{Include: map[string]source{}}
	for i, file := range pins {
		inModel, isOfModel := strings.CutPrefix(file.path, propsFolder+scan+"/")
		if !isOfModel {
			continue
		}
		// The catalogue alone vouches for these.
		pins[i].hash = strings.Repeat("0", len(file.hash))
		url := server.URL + "/dl/" + file.path
		hash := fmt.Sprintf("%x", md5.Sum(testenv.Must(os.ReadFile(testenv.Content(t, file.path)))))
		if strings.HasSuffix(inModel, ".gltf") {
			listed.URL, listed.MD5 = url, hash
		} else {
			listed.Include[inModel] = source{URL: url, MD5: hash}
		}
	}
	routes.HandleFunc("/files/"+scan, func(w http.ResponseWriter, _ *http.Request) {
		_ = json.NewEncoder(w).Encode(map[string]map[string]map[string]source{"gltf": {"1k": {"gltf": listed}}})
	})

	home := Home(t.TempDir())
	hosts := Hosts{pins: pins, polyHaven: server.URL + "/files/", leaves: server.URL + "/dl/leaves/", Overpass: server.URL + "/none"}
	hosts.Only = []Group{LeafGroup, PropGroup}
	report := testenv.Must(home.Install(t.Context(), hosts, ignoreProgress))
	if home.Prop(prop.SideTable) == nil || home.Twig(flora.AshTwig) == nil {
		t.Error(report)
	}
}
