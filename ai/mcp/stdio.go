package mcp

import (
	"context"
	"io"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// Serve answers one client until it leaves. The schema is that of a reply in the seat's game, and may be empty.
func (s *Seat) Serve(ctx context.Context, replySchema string, in io.Reader, out io.Writer) error {
	return s.newServer(replySchema).Run(ctx, &sdk.IOTransport{Reader: io.NopCloser(in), Writer: unclosed{out}})
}

type unclosed struct{ io.Writer }

func (unclosed) Close() error { return nil }
