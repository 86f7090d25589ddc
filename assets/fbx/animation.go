package fbx

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

const ticksPerSecond = 46_186_158_000

// animatedSettings are those that are read into channels.
var animatedSettings = []struct {
	name string
	path model.Path
}{
	{name: translationSetting, path: model.Translation},
	{name: rotationSetting, path: model.Rotation},
}

var axisSettings = [3]string{model.X: "d|X", model.Y: "d|Y", model.Z: "d|Z"}

// addAnimation keys each node at the times of its own curves, and is linear
// between them. That is exact for baked motion capture.
func (s *scene) addAnimation() error {
	animation := model.Animation{Name: "Take"}
	for _, animated := range s.nodeObjects {
		for _, setting := range animatedSettings {
			driver := animated.driverOf(setting.name)
			if driver == nil {
				continue
			}
			curves, err := s.readCurves(driver, animated.vectorSetting(setting.name, 0))
			if err != nil {
				return err
			}
			animation.Channels = append(animation.Channels, s.channelOf(animated, setting.path, curves))
		}
	}
	if len(animation.Channels) > 0 {
		s.model.Animations = []model.Animation{animation}
	}
	return nil
}

// readCurves returns a curve for each axis. An axis with no keys holds the driver's own value, or else the one at rest.
func (s *scene) readCurves(driver *object, rest mgl32.Vec3) (curves [3]curve, err error) {
	for axis, setting := range axisSettings {
		held := driver.numberSetting(setting, rest[axis])
		read := curve{ticks: []float64{0}, values: []float64{float64(held)}}
		if keys := driver.driverOf(setting); keys != nil {
			read = curve{ticks: keys.childArray("KeyTime"), values: keys.childArray("KeyValueFloat")}
		}
		if err := s.allowance.Spend(len(read.ticks) / 2); err != nil {
			return curves, err
		}
		if len(read.ticks) == 0 || len(read.ticks) != len(read.values) {
			return curves, errors.New("an animation curve has no keys, or not one value for each")
		}
		curves[axis] = read
	}
	return curves, nil
}

// channelOf has a key wherever any of the curves has one.
func (s *scene) channelOf(animated *object, path model.Path, curves [3]curve) model.Channel {
	x, y, z := curves[model.X], curves[model.Y], curves[model.Z]
	ticks := slices.Concat(x.ticks, y.ticks, z.ticks)
	slices.Sort(ticks)
	channel := model.Channel{Node: animated.node, Path: path, Interpolation: model.Linear}
	for _, tick := range slices.Compact(ticks) {
		vector := mgl32.Vec3{x.valueAt(tick), y.valueAt(tick), z.valueAt(tick)}
		value := vector.Mul(s.metresPerUnit).Vec4(0)
		if path == model.Rotation {
			value = model.XYZW(animated.rotation(vector))
		}
		channel.Times = append(channel.Times, float32(tick/ticksPerSecond))
		channel.Values = append(channel.Values, value)
	}
	return channel
}

// curve is one number over time.
type curve struct {
	ticks, values []float64
}

func (c curve) valueAt(tick float64) float32 {
	next, onKey := slices.BinarySearch(c.ticks, tick)
	if onKey || next == 0 {
		return float32(c.values[next])
	}
	previous := next - 1
	if next == len(c.ticks) {
		return float32(c.values[previous])
	}
	part := (tick - c.ticks[previous]) / (c.ticks[next] - c.ticks[previous])
	return float32(c.values[previous] + (c.values[next]-c.values[previous])*part)
}
