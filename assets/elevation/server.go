package elevation

import (
	"context"
	"net/url"
	"strconv"
	"strings"

	"stiny/assets/web"
	"stiny/engine/fault"
)

// Mapterhorn is the address of the public tiles.
const Mapterhorn = "https://tiles.mapterhorn.com/{z}/{x}/{y}.webp"

// ErrNotServed says that a server answers, but has no heights of a place.
var ErrNotServed = fault.New("the server has no heights of this place")

// Server has tiles on the web. It is asked for one at a time, and nothing that it sends is kept.
type Server struct {
	// template has {z}, {x} and {y}, or else {name}.
	template string
	offered  []tiling
}

// TerrariumServer takes an address with {z}, {x} and {y} in it, or one that only Z/X/Y.webp is to be added to.
// Where the server lacks a tile, the next lower zoom is asked for.
func TerrariumServer(address string) (*Server, error) {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" || (parsed.Scheme != "http" && parsed.Scheme != "https") {
		return nil, fault.New("the terrain server %q is not an address like %s; for files, use --elevation", address, Mapterhorn)
	}
	if !strings.Contains(address, "{z}") {
		address = strings.TrimSuffix(address, "/") + "/{z}/{x}/{y}.webp"
	}
	server := &Server{template: address}
	for zoom := bestZoom; zoom >= lowestZoom; zoom-- {
		server.offered = append(server.offered, zoom)
	}
	return server, nil
}

// HGTServer takes the address of a folder of plain .hgt files.
func HGTServer(address string) *Server {
	return &Server{template: address + "/{name}.hgt", offered: []tiling{byDegrees}}
}

func (s *Server) tilings() []tiling { return s.offered }

func (s *Server) read(ctx context.Context, id tileID) (*tile, error) {
	address := strings.NewReplacer(
		"{z}", strconv.Itoa(int(id.tiling)), "{x}", strconv.Itoa(id.x), "{y}", strconv.Itoa(id.y), "{name}", id.String(),
	).Replace(s.template)
	read, err := download(ctx, address, id)
	if web.IsMissing(err) {
		return nil, errNoTile
	}
	if err != nil {
		return nil, fault.New("tile %s: %w", id, err)
	}
	return read, nil
}

func download(ctx context.Context, address string, id tileID) (*tile, error) {
	if id.tiling == byDegrees {
		data, err := web.Get(ctx, address, maxHGTSize)
		if err != nil {
			return nil, err
		}
		return decodeHGT(address, id, data)
	}
	data, err := web.Get(ctx, address, maxPictureSize)
	if err != nil {
		return nil, err
	}
	return decodeTerrarium(address, data)
}

func (s *Server) explainGap(place) error { return ErrNotServed }
