package gltf

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"strings"
)

// maxStride is glTF's own limit, in bytes.
const maxStride = 252

func (r *reader) readBuffers() error {
	for i, buffer := range r.Buffers {
		data, err := r.readBuffer(buffer)
		if err != nil {
			return err
		}
		if len(data) < buffer.ByteLength {
			return fmt.Errorf("buffer %d is cut short; copy or export it again", i)
		}
		r.buffers = append(r.buffers, data)
	}
	return nil
}

func (r *reader) readBuffer(source buffer) ([]byte, error) {
	if source.URI == "" {
		return r.binChunk, nil
	}
	return r.readURI(source.URI)
}

// readURI reads a data URI, or a file in the model's own folder.
func (r *reader) readURI(uri string) ([]byte, error) {
	if !strings.HasPrefix(uri, "data:") {
		return r.readNamedFile(uri)
	}
	_, encoded, _ := strings.Cut(uri, ",")
	data, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return nil, fmt.Errorf("its embedded data is damaged (%w)", err)
	}
	return data, nil
}

func (r *reader) readNamedFile(uri string) ([]byte, error) {
	name, err := url.PathUnescape(uri)
	if err != nil {
		name = uri
	}
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	hasSchemeOrDrive := strings.Contains(name, ":")
	if !fs.ValidPath(name) || hasSchemeOrDrive || r.folder == nil {
		return nil, fmt.Errorf("it refers to %.80q, outside its own folder; export it as one GLB", uri)
	}
	data, err := readLimited(r.folder, name, r.bytesLeft)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("it needs the file %.80q beside it; add that, or export it as one GLB", name)
	}
	r.bytesLeft -= len(data)
	return data, err
}

// readBufferView returns a view's bytes, and its stride, which is zero if its elements lie end to end.
func (r *reader) readBufferView(index int) (data []byte, stride int, err error) {
	view, err := lookUp(r.BufferViews, index, "buffer view")
	if err != nil {
		return nil, 0, err
	}
	data, err = lookUp(r.buffers, view.Buffer, "buffer")
	if err != nil {
		return nil, 0, err
	}
	negative := min(view.ByteOffset, view.ByteLength, view.ByteStride) < 0
	if negative || view.ByteOffset > len(data)-view.ByteLength || view.ByteStride > maxStride {
		return nil, 0, fmt.Errorf("buffer view %d does not fit its buffer", index)
	}
	return data[view.ByteOffset : view.ByteOffset+view.ByteLength], view.ByteStride, nil
}
