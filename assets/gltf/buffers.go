package gltf

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"stiny/assets/meshopt"
	"stiny/engine/fault"
)

// maxStride is glTF's own limit, in bytes.
const maxStride = 252

func (r *reader) readBuffers() error {
	isFallback := r.findFallbackBuffers()
	for i, buffer := range r.Buffers {
		if isFallback[i] {
			r.buffers = append(r.buffers, nil)
			continue
		}
		data, err := r.readBuffer(buffer)
		if err != nil {
			return err
		}
		if len(data) < buffer.ByteLength {
			return fault.New("buffer %d is cut short; copy or export it again", i)
		}
		r.buffers = append(r.buffers, data)
	}
	return nil
}

// findFallbackBuffers marks the buffers that only stand in for compressed data. Most files leave their contents out.
func (r *reader) findFallbackBuffers() map[int]bool {
	isFallback := map[int]bool{}
	for _, view := range r.BufferViews {
		if view.Extensions.Packed != nil {
			isFallback[view.Buffer] = true
		}
	}
	for _, view := range r.BufferViews {
		if packed := view.Extensions.Packed; packed != nil {
			delete(isFallback, packed.Buffer)
		} else {
			delete(isFallback, view.Buffer)
		}
	}
	return isFallback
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
		return nil, fault.New("its embedded data is damaged (%w)", err)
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
		return nil, fault.New("it refers to %.80q, outside its own folder; export it as one GLB", uri)
	}
	data, err := readLimited(r.folder, name, r.bytesLeft)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fault.New("it needs the file %.80q beside it; add that, or export it as one GLB", name)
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
	if view.ByteStride < 0 || view.ByteStride > maxStride {
		return nil, 0, fmt.Errorf("buffer view %d has an impossible stride", index)
	}
	if packed := view.Extensions.Packed; packed != nil {
		data, err = r.unpackView(index, packed)
	} else {
		data, err = r.cutBuffer(view.Buffer, view.ByteOffset, view.ByteLength)
	}
	if err != nil {
		return nil, 0, fmt.Errorf("buffer view %d: %w", index, err)
	}
	return data, view.ByteStride, nil
}

func (r *reader) cutBuffer(index, offset, length int) ([]byte, error) {
	data, err := lookUp(r.buffers, index, "buffer")
	if err != nil {
		return nil, err
	}
	if min(offset, length) < 0 || offset > len(data)-length {
		return nil, errors.New("it does not fit its buffer")
	}
	return data[offset : offset+length], nil
}

// unpackView decompresses a view only the first time. What it unpacks to counts toward the size of the file.
func (r *reader) unpackView(index int, packed *packedView) ([]byte, error) {
	if data, done := r.unpackedViews[index]; done {
		return data, nil
	}
	compressed, err := r.cutBuffer(packed.Buffer, packed.ByteOffset, packed.ByteLength)
	if err != nil {
		return nil, err
	}
	if packed.Count > r.bytesLeft/max(packed.Stride, 1) {
		return nil, errFileTooLarge
	}
	data, err := meshopt.Decode(compressed, packed.Layout)
	if err != nil {
		return nil, err
	}
	r.bytesLeft -= len(data)
	r.unpackedViews[index] = data
	return data, nil
}
