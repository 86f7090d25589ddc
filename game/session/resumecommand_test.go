package session

import "testing"

func TestAPathIsOneWordInEachSystemsShell(t *testing.T) {
	for _, c := range []struct{ path, system, want string }{
		{"runs/2027-01-01", "linux", "runs/2027-01-01"},
		{"Application Support/it's", "darwin", `'Application Support/it'\''s'`},
		{`C:\Users\Jan Novák\run\`, "windows", `"C:\Users\Jan Novák\run"`},
		{`C:\runs\$2 it's`, "windows", `'C:\runs\$2 it''s'`},
	} {
		if got := quoted(c.path, c.system); got != c.want {
			t.Errorf("on %s: got %s, want %s", c.system, got, c.want)
		}
	}
}
