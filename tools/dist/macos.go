package main

import (
	"encoding/binary"
	"fmt"
)

const plistTemplate = `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
<key>CFBundleName</key><string>Stíny Prahy</string>
<key>CFBundleIdentifier</key><string>stiny.prahy</string>
<key>CFBundleExecutable</key><string>stiny</string>
<key>CFBundleIconFile</key><string>stiny.icns</string>
<key>CFBundlePackageType</key><string>APPL</string>
<key>CFBundleVersion</key><string>%s</string>
<key>NSHighResolutionCapable</key><true/>
</dict></plist>
`

// macOSBundle is an application for macOS.
func macOSBundle(program []byte, version string) files {
	// In an icon file, a chunk of this type is a PNG of 512 pixels.
	picture := icnsChunk("ic09", iconPNG(512))
	contents := files{
		"MacOS/" + programName: program,
		"Info.plist":           fmt.Appendf(nil, plistTemplate, version),
		"Resources/stiny.icns": icnsChunk("icns", picture),
	}
	return contents.under("Stiny.app/Contents")
}

func icnsChunk(chunkType string, content []byte) []byte {
	const headerSize = 8
	header := binary.BigEndian.AppendUint32([]byte(chunkType), uint32(headerSize+len(content)))
	return append(header, content...)
}
