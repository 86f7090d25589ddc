package district_test

import (
	"bytes"
	"runtime"
	"testing"
	"weak"

	"stiny/engine/district"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

func TestTheSameDataIsOneDistrictForAsLongAsItIsHeld(t *testing.T) {
	data := testenv.Must(shadowstest.Grid().Encode())
	first := testenv.Must(district.DecodeShared(data))
	renamed := bytes.Replace(data, []byte(`"name":"`), []byte(`"name":"other-`), 1)
	if other := testenv.Must(district.DecodeShared(renamed)); other.Name != "other-"+first.Name {
		t.Errorf("other data is the district %q", other.Name)
	}
	if testenv.Must(district.DecodeShared(bytes.Clone(data))) != first {
		t.Error("the same data is decoded twice")
	}

	held := weak.Make(first)
	runtime.GC()
	if held.Value() != nil {
		t.Error("a district that nobody holds is kept")
	}
}
