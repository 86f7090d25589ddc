package main

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"

	"golang.org/x/image/draw"

	"stiny/game/shot"
)

// saveSideBySide returns the picture that it saves.
func saveSideBySide(name string, ours *image.RGBA, theirPNG []byte) image.Image {
	theirs := must(png.Decode(bytes.NewReader(theirPNG)))
	left := ours.Rect
	right := left.Add(image.Pt(left.Dx(), 0))
	both := image.NewRGBA(left.Union(right))
	draw.Draw(both, left, ours, image.Point{}, draw.Src)
	draw.Draw(both, right, theirs, image.Point{}, draw.Src)
	check(shot.Save(filepath.Join(*out, name), both))
	return both
}

// saveSheet writes the picture of the docs, with a row for each view. Each view has so many pairs, of which it shows the last.
func saveSheet(pairs []image.Image, ofEachView int) {
	const sheetWidth, jpegQuality = 1600, 88
	size := pairs[0].Bounds().Size()
	row := image.Rect(0, 0, sheetWidth, sheetWidth*size.Y/size.X)
	sheet := image.NewRGBA(image.Rect(0, 0, sheetWidth, row.Dy()*len(pairs)/ofEachView))
	for i := ofEachView - 1; i < len(pairs); i += ofEachView {
		draw.CatmullRom.Scale(sheet, row, pairs[i], pairs[i].Bounds(), draw.Src, nil)
		row = row.Add(image.Pt(0, row.Dy()))
	}
	var file bytes.Buffer
	check(jpeg.Encode(&file, sheet, &jpeg.Options{Quality: jpegQuality}))
	check(os.WriteFile(filepath.Join(*out, "peer.jpg"), file.Bytes(), 0o644))
}
