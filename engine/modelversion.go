package engine

import "strings"

// IsOtherThan reports whether a version that a server gave does not bear the model's name, as with a script or a router.
// A server that gave none has named no other.
func (m ModelID) IsOtherThan(version string) bool {
	model := strings.ToLower(string(m))
	version = strings.ToLower(version)
	return !strings.Contains(version, model) && !strings.Contains(model, version)
}
