package gltf

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"io"
	"os"

	"stiny/assets/model"
	"stiny/engine/fault"
)

// A GLB file is a header and then chunks: one of JSON, and perhaps one of binary data.
const (
	glbMagic      = "glTF"
	glbVersion    = 2
	jsonChunkType = "JSON"
	binChunkType  = "BIN\x00"

	// The header holds the magic, the version and the file's length. That of a chunk holds its length and its type.
	glbHeaderSize   = 12
	glbLengthOffset = 8
	chunkHeaderSize = 8
	chunkTypeOffset = 4

	// alignment is what the lengths of chunks and the offsets of buffer views are multiples of.
	alignment = 4
)

var errCutShort = fault.New("the file is cut short; copy or export it again")

// splitGLB returns the two chunks of a GLB. Any other file is taken to be all JSON.
func splitGLB(data []byte) (text, bin []byte, err error) {
	if !bytes.HasPrefix(data, []byte(glbMagic)) {
		return data, nil, nil
	}
	if len(data) < glbHeaderSize || declaredLength(data) > int64(len(data)) {
		return nil, nil, errCutShort
	}
	rest := data[glbHeaderSize:]
	for len(rest) >= chunkHeaderSize && bin == nil {
		length := int64(binary.LittleEndian.Uint32(rest))
		chunkType := string(rest[chunkTypeOffset:chunkHeaderSize])
		rest = rest[chunkHeaderSize:]
		if length > int64(len(rest)) {
			return nil, nil, errCutShort
		}
		switch chunkType {
		case jsonChunkType:
			text = rest[:length]
		case binChunkType:
			bin = rest[:length]
		}
		rest = rest[length:]
	}
	return text, bin, nil
}

func declaredLength(header []byte) int64 {
	return int64(binary.LittleEndian.Uint32(header[glbLengthOffset:]))
}

// joinGLB is the inverse of splitGLB. The binary data must be aligned already.
func joinGLB(text, bin []byte) []byte {
	file := make([]byte, glbHeaderSize)
	file = appendChunk(file, jsonChunkType, align(text, ' '))
	if len(bin) > 0 {
		file = appendChunk(file, binChunkType, bin)
	}
	copy(file, glbMagic)
	binary.LittleEndian.PutUint32(file[len(glbMagic):], glbVersion)
	binary.LittleEndian.PutUint32(file[glbLengthOffset:], uint32(len(file)))
	return file
}

func appendChunk(file []byte, chunkType string, content []byte) []byte {
	file = binary.LittleEndian.AppendUint32(file, uint32(len(content)))
	file = append(file, chunkType...)
	return append(file, content...)
}

func align(data []byte, padding byte) []byte {
	for len(data)%alignment != 0 {
		data = append(data, padding)
	}
	return data
}

// ReadOrigin reads only what this program noted in a GLB that it wrote.
func ReadOrigin(path string) (model.Origin, error) {
	file, err := os.Open(path)
	if err != nil {
		return model.Origin{}, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return model.Origin{}, err
	}
	header := make([]byte, glbHeaderSize)
	if _, err := io.ReadFull(file, header); err != nil {
		return model.Origin{}, err
	}
	if info.Size() != declaredLength(header) {
		return model.Origin{}, fault.New("%s is not a whole .glb file", path)
	}
	var beginning struct{ Asset asset }
	text := io.NewSectionReader(file, glbHeaderSize+chunkHeaderSize, MaxFileSize)
	err = json.NewDecoder(text).Decode(&beginning)
	return decodeExtras(beginning.Asset.Extras).Origin, err
}
