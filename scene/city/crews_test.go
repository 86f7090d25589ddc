package city

import (
	"reflect"
	"runtime"
	"testing"

	"stiny/assets/builtin"
)

func TestACityIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := Build(builtin.OldTown(), nil)
	runtime.GOMAXPROCS(5)
	shared := Build(builtin.OldTown(), nil)
	if !reflect.DeepEqual(alone.World, shared.World) || !reflect.DeepEqual(alone.Props, shared.Props) {
		t.Error("it differs")
	}
}
