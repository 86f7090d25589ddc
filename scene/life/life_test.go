package life

import (
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/assets/builtin/motion"
	"stiny/assets/content"
	"stiny/assets/humanoid"
	"stiny/engine/district"
	"stiny/scene/actor"
	"stiny/scene/camera"
	"stiny/scene/city"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
	"stiny/tools/testenv"
)

var practiceCity = sync.OnceValue(func() *city.City { return city.Build(builtin.Practice(), nil) })

func TestPassersByKeepToThePavementsOfTheBuiltInBoards(t *testing.T) {
	t.Parallel()
	checkLife(t, New(builtin.Practice(), practiceCity()))
	checkLife(t, New(builtin.OldTown(), city.Build(builtin.OldTown(), nil)))
}

func TestPassersByKeepToThePavementsOfRealMaps(t *testing.T) {
	t.Parallel()
	byKarluvMost := &district.LatLon{Lat: 50.0868, Lon: 14.4125}
	for _, test := range []struct {
		file     string
		cut      content.MapOptions
		hasTrams bool
	}{
		{file: "lhotka.osm.pbf"},
		{file: "praha-centrum.osm.pbf", cut: content.MapOptions{Centre: byKarluvMost, Side: 700 * district.Metre}, hasTrams: true},
	} {
		t.Run(test.file, func(t *testing.T) {
			t.Parallel()
			test.cut.Elevation = testenv.Content(t, "elevation")
			d := testenv.Must(content.Survey(testenv.Content(t, "maps/"+test.file), test.cut)).District
			town := New(d, city.Build(d, nil))
			checkLife(t, town)
			if hasTrams := town.lanes[0].vehicle == &tram; hasTrams != test.hasTrams {
				t.Errorf("having trams is %v", hasTrams)
			}
		})
	}
}

// beatsOfMiddle are those of five blocks by five.
func beatsOfMiddle(town *Town) []*beat {
	middle := cellOf(mesh.Ground(town.district.Area.Centre()), blockSide)
	var beats []*beat
	for x := -2; x <= 2; x++ {
		for z := -2; z <= 2; z++ {
			beats = append(beats, town.beatsOn(plotOf(cell{x: middle.x + x, z: middle.z + z}))...)
		}
	}
	return beats
}

// body is a person or a dog at one time.
type body struct {
	at     vec
	radius float32
	isDog  bool
}

func bodiesAt(beats []*beat, seconds float64) []body {
	var bodies []body
	for _, b := range beats {
		bodies = append(bodies, body{at: b.at(b.strollAt(seconds).distance), radius: 0.25})
		if b.dog != nil {
			bodies = append(bodies, body{at: b.dogAt(seconds), radius: 0.13, isDog: true})
		}
	}
	return bodies
}

// checkLife measures against the map and the city themselves, with none of the indexes that laid the beats.
func checkLife(t *testing.T, town *Town) {
	const fewestPeople, times = 25, 8
	beats := beatsOfMiddle(town)
	dogs := len(bodiesAt(beats, 0)) - len(beats)
	t.Logf("%s: %d people, %d dogs, %d lanes, %d chimneys", town.district.Name, len(beats), dogs, len(town.lanes), len(town.chimneys))
	if len(beats) < fewestPeople || dogs == 0 || len(town.lanes) == 0 || len(town.chimneys) == 0 {
		t.Fatal("that is too little life")
	}
	dice := rand.New(rand.NewPCG(1, 2))
	for range times {
		seconds := dice.Float64() * 3600
		bodies := bodiesAt(beats, seconds)
		for i, someone := range bodies {
			if fault := faultOf(town, someone, bodies[:i]); fault != "" {
				t.Fatalf("at %.1f s, %+v is %s", seconds, someone, fault)
			}
		}
	}
	checkLanesAreClear(t, town)
}

func faultOf(town *Town, someone body, others []body) string {
	const otherFloor = 2.5
	at := someone.at
	touches := func(point vec, radius float32) bool {
		return level(point.Sub(at)).Len() < radius+someone.radius && mgl32.Abs(point.Y()-at.Y()) < otherFloor
	}
	switch {
	case mgl32.Abs(town.land.Floor(at).Y()-at.Y()) > 0.15:
		return "off the ground"
	case town.skyline.Contains(mesh.Raised(at, 1)):
		return "in a house"
	case slices.ContainsFunc(others, func(other body) bool { return touches(other.at, other.radius) }):
		return "in someone else"
	case slices.ContainsFunc(town.props, func(prop city.Prop) bool { return touches(prop.At, obstacleOf(prop).radius) }):
		return "in a prop"
	case slices.ContainsFunc(town.lanes, func(l *lane) bool { return l.gapTo(at, 0, l.length()) < l.vehicle.halfWidth+someone.radius }):
		return "in the traffic"
	case !someone.isDog && !isOnWalkway(town.district, at):
		return "on no pavement"
	}
	point := mesh.PointOf(at)
	for _, edge := range town.district.Edges {
		nearest := district.Segment{A: town.district.Nodes[edge.A], B: town.district.Nodes[edge.B]}.Nearest(point)
		if nearest.Within(district.Metre, point) && touches(town.floorAt(mesh.Ground(nearest), edge.Level), 0.35) {
			return "on a player's route"
		}
	}
	return ""
}

func isOnWalkway(d *district.District, at vec) bool {
	for _, road := range d.Roads {
		section := terrain.SectionOf(road)
		var gap float32 = 99
		for i := 1; i < len(road.Line); i++ {
			gap = min(gap, gapToSegment(level(at), mesh.Ground(road.Line[i-1]), mesh.Ground(road.Line[i])))
		}
		isForWalking := road.Class == district.Footway || road.Class == district.Mall
		if gap < section.Reach() && (isForWalking || gap > section.HalfWidth) {
			return true
		}
	}
	return false
}

func checkLanesAreClear(t *testing.T, town *Town) {
	for i, l := range town.lanes {
		for _, other := range town.lanes[:i] {
			width := l.vehicle.halfWidth + other.vehicle.halfWidth
			for _, at := range l.points {
				if slices.ContainsFunc(other.points, func(near vec) bool { return near.Sub(at).Len() < width }) {
					t.Fatalf("two lanes meet at %v", at)
				}
			}
		}
	}
}

func TestTheOrderOfBlocksChangesNothing(t *testing.T) {
	t.Parallel()
	backward := New(builtin.Practice(), practiceCity())
	middle := cellOf(mesh.Ground(builtin.Practice().Area.Centre()), blockSide)
	for x := 3; x >= -3; x-- {
		backward.beatsOn(plotOf(cell{x: middle.x + x, z: middle.z}))
	}
	forward := New(builtin.Practice(), practiceCity())
	if !reflect.DeepEqual(bodiesAt(beatsOfMiddle(forward), 50), bodiesAt(beatsOfMiddle(backward), 50)) {
		t.Error("people are elsewhere")
	}
}

func TestNobodyJumps(t *testing.T) {
	t.Parallel()
	const step, fastest = 0.1, 1.6
	beats := beatsOfMiddle(New(builtin.Practice(), practiceCity()))
	for seconds := -10.0; seconds < 200; seconds += step {
		later := bodiesAt(beats, seconds+step)
		for i, someone := range bodiesAt(beats, seconds) {
			if moved := later[i].at.Sub(someone.at).Len(); moved > fastest*step {
				t.Fatalf("at %.1f s, %+v moves %.2f m", seconds, someone, moved)
			}
		}
	}
}

// frameBeside looks down at a point of a lane.
func frameBeside(at vec) *render.Frame {
	return &render.Frame{Size: image.Pt(640, 360), Camera: camera.Camera{Target: at, Pitch: 0.9, Distance: 55}}
}

// gapToVehicles is how far a point is from the side or the end of any of a lane's that can be seen.
func gapToVehicles(frame *render.Frame, v *vehicle, point vec) float32 {
	var least float32 = 99
	for _, thing := range frame.Life.Things {
		if within := mgl32.TransformCoordinate(point, thing.Place.Inv()); thing.Mesh == v.body() {
			least = min(least, max(mgl32.Abs(within.X())-v.halfWidth, mgl32.Abs(within.Z())-v.bodyLength/2))
		}
	}
	return least
}

func TestTrafficWaitsForAPlayerAndThenGoesOn(t *testing.T) {
	t.Parallel()
	const step = 0.2
	town := New(builtin.Practice(), practiceCity())
	l := town.lanes[0]
	spot := l.at(l.length() / 2)
	var seconds float64
	leastGap := func(players ...vec) float32 {
		var least float32 = 99
		for range int(1.5 * l.vehicle.interval / step) {
			seconds += step
			frame := frameBeside(spot)
			town.Add(frame, View{Seconds: seconds, Players: players}, People{})
			least = min(least, gapToVehicles(frame, l.vehicle, spot))
		}
		return least
	}
	if gap := leastGap(spot); gap < 2 || gap > 12 {
		t.Errorf("it stops %.1f m from the player", gap)
	}
	if gap := leastGap(); gap > 0 {
		t.Errorf("with the player gone, it stays %.1f m away", gap)
	}
}

func TestNoVehicleAppearsOrVanishesInViewAtTheEndsOfItsLane(t *testing.T) {
	t.Parallel()
	const step, inPlainView = 0.25, 12
	town := New(builtin.Practice(), practiceCity())
	l := town.lanes[0]
	town.lanes = town.lanes[:1]
	var seconds float64
	gapAt := func(spot vec) float32 {
		seconds += step
		frame := frameBeside(spot)
		town.Add(frame, View{Seconds: seconds}, People{})
		for _, thing := range frame.Life.Things {
			if thing.Opacity < 1 && thing.Place.Col(3).Vec3().Sub(spot).Len() < inPlainView {
				t.Fatalf("at %v s, a vehicle has an opacity of %.2f", seconds, thing.Opacity)
			}
		}
		return gapToVehicles(frame, l.vehicle, spot)
	}
	watch := func(spot vec) (last float32) {
		last = gapAt(spot)
		for range int((l.length()/l.vehicle.speed + 2*l.vehicle.interval) / step) {
			gap := gapAt(spot)
			if min(gap, last) < inPlainView && mgl32.Abs(gap-last) > 1.1*l.vehicle.speed*step {
				t.Fatalf("at %v s, the nearest vehicle goes from %.0f m to %.0f m", seconds, last, gap)
			}
			last = gap
		}
		return last
	}
	watch(l.at(0))
	end := l.at(l.length())
	if gap := watch(end); gap > 1 {
		t.Errorf("the last to come waits %.0f m from the end", gap)
	}
	gapAt(l.at(0))
	if gap := gapAt(end); gap < inPlainView {
		t.Error("it is still there when the camera comes back")
	}
}

func TestNoVehicleIsDrawnThroughAPlayer(t *testing.T) {
	t.Parallel()
	town := New(builtin.Practice(), practiceCity())
	l := town.lanes[0]
	dice := rand.New(rand.NewPCG(3, 4))
	seen := 0
	for seconds := range 1500 {
		spot := l.at(l.length() / 2)
		player := town.land.Floor(spot.Add(vec{between(dice, -4, 4), 0, between(dice, -4, 4)}))
		l.driving = driving{seconds: float64(seconds)}
		frame := frameBeside(spot)
		town.Add(frame, View{Seconds: float64(seconds), Players: []vec{player}}, People{})
		gap := gapToVehicles(frame, l.vehicle, player)
		if gap < 0.25 {
			t.Fatalf("at %d s, a vehicle is %.2f m from the player", seconds, gap)
		}
		if gap < 2 {
			seen++
		}
	}
	if seen == 0 {
		t.Error("no vehicle came near")
	}
}

func TestReducedMotionAndHighCamerasHaveNoTraffic(t *testing.T) {
	t.Parallel()
	town := New(builtin.Practice(), practiceCity())
	l := town.lanes[0]
	spot := l.at(l.length() / 2)
	thingsSeen := func(distance float32, still bool) (count int) {
		for seconds := range int(l.vehicle.interval) {
			frame := frameBeside(spot)
			frame.Camera.Distance = distance
			town.Add(frame, View{Seconds: float64(seconds), Still: still}, People{})
			count += len(frame.Life.Things)
			if still && frame.Life.Seconds != 0 {
				t.Fatal("the time runs")
			}
		}
		return count
	}
	if near, still, high := thingsSeen(40, false), thingsSeen(40, true), thingsSeen(120, false); near == 0 || still > 0 || high > 0 {
		t.Errorf("%d things are seen from near, %d with reduced motion, and %d from above", near, still, high)
	}
}

// bodiless can be posed, and not drawn.
var bodiless = sync.OnceValue(func() (people People) {
	person := &actor.Person{Rig: testenv.Must(humanoid.NewRig(looks[0].Model())), Clips: motion.Clips()}
	for i := range people {
		people[i] = person
	}
	return people
})

// frameBehind looks along a beat at its middle.
func frameBehind(b *beat, distance float32) *render.Frame {
	middle := b.length() / 2
	along := camera.Camera{Target: mesh.Raised(b.at(middle), 1.4), Yaw: mesh.BearingOf(b.ahead(middle)), Distance: distance}
	return &render.Frame{Size: image.Pt(640, 360), Camera: along}
}

func TestPassersByKeepAwayFromAStagedSceneAndAreAbsentFromAbove(t *testing.T) {
	t.Parallel()
	town := New(builtin.Practice(), practiceCity())
	nearUnstaged := 0
	for i, b := range beatsOfMiddle(town) {
		spot := b.at(b.length() / 2)
		countNear := func(staged *vec, distance, reach float32) (count int) {
			frame := frameBehind(b, distance)
			town.Add(frame, View{Seconds: float64(7 * i), Staged: staged}, bodiless())
			for _, figure := range frame.Figures {
				if figure.Floor.At.Sub(spot).Len() < reach {
					count++
				}
			}
			return count
		}
		nearUnstaged += countNear(nil, 10, 12)
		if inScene, fromAbove := countNear(&spot, 10, 12), countNear(nil, 70, 999); inScene > 0 || fromAbove > 0 {
			t.Fatalf("at %v, %d are in the scene and %d are seen from above", spot, inScene, fromAbove)
		}
	}
	if nearUnstaged < 10 {
		t.Errorf("with no scene, only %d come near", nearUnstaged)
	}
}

func TestAPictureRepeatsAndStandsStillWithReducedMotion(t *testing.T) {
	t.Parallel()
	posesAt := func(view View) (poses []mgl32.Mat4) {
		town := New(builtin.Practice(), practiceCity())
		frame := frameBehind(beatsOfMiddle(town)[0], 40)
		town.Add(frame, view, bodiless())
		for _, figure := range frame.Figures {
			poses = append(poses, figure.Worlds...)
		}
		return poses
	}
	first := posesAt(View{Seconds: 9})
	if !slices.Equal(first, posesAt(View{Seconds: 9})) || slices.Equal(first, posesAt(View{Seconds: 10})) {
		t.Error("the poses do not go by the clock")
	}
	if !slices.Equal(posesAt(View{Seconds: 9, Still: true}), posesAt(View{Seconds: 10, Still: true})) {
		t.Error("they move with reduced motion")
	}
}
