// Package testboards gives the built-in boards to the tests of players, whose own layer reads no assets.
package testboards

import (
	"stiny/assets/builtin"
	"stiny/engine/district"
)

// Practice is the board that has the places of Lhotka.
func Practice() *district.District { return builtin.Practice() }

// OldTown is the board with bridges and a tunnel.
func OldTown() *district.District { return builtin.OldTown() }
