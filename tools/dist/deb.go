package main

import (
	"encoding/binary"
	"fmt"
	"slices"
	"time"
)

const desktopEntry = `[Desktop Entry]
Type=Application
Name=Stíny Prahy
Comment=Three detectives hunt three Shadows through Prague
Comment[cs]=Tři detektivové honí po Praze tři Stíny
Exec=stiny
Icon=stiny
Terminal=false
Categories=Game;StrategyGame;
`

const control = `Package: stiny
Version: %s
Architecture: %s
Maintainer: The Stíny Prahy project
Installed-Size: %d
Depends: libc6, libx11-6, libgl1, libegl1
Recommends: libgl1-mesa-dri, xclip
Suggests: ffmpeg
Section: games
Priority: optional
Description: 3D pursuit through Prague, played by people, bots and language models
 Three detectives hunt three Shadows through a real neighbourhood. It comes with
 a second game, of traitors in a castle, and an arena for comparing models.
`

// deb is an ar archive of three members, in this order.
func deb(program []byte, papers files, version, arch string) []byte {
	data := papers.with(files{"copyright": papers["LICENSE"]}).under("usr/share/doc/stiny").with(files{
		"usr/bin/stiny": program, "usr/share/applications/stiny.desktop": []byte(desktopEntry),
	})
	for _, side := range []int{48, 256} {
		data[fmt.Sprintf("usr/share/icons/hicolor/%dx%[1]d/apps/stiny.png", side)] = iconFile(side)
	}
	size := 0
	for _, file := range data {
		size += len(file)/1024 + 1
	}
	member := func(name string, content []byte) []byte {
		head := fmt.Appendf(nil, "%-16s%-12d0     0     100644  %-10d`\n", name, time.Now().Unix(), len(content))
		return slices.Concat(head, content, []byte("\n")[:len(content)%2])
	}
	return slices.Concat([]byte("!<arch>\n"), member("debian-binary", []byte("2.0\n")),
		member("control.tar.gz", files{"control": fmt.Appendf(nil, control, version, arch, size)}.tarGz()), member("data.tar.gz", data.tarGz()))
}

const plist = `<?xml version="1.0" encoding="UTF-8"?>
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

// bundle is an application for macOS.
func bundle(program []byte, version string) files {
	chunk := func(kind string, content []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(content))), content...)
	}
	return files{
		"MacOS/stiny": program, "Info.plist": fmt.Appendf(nil, plist, version), "Resources/stiny.icns": chunk("icns", chunk("ic09", iconFile(512))),
	}.under("Stiny.app/Contents")
}
