// Paints the ground from above: its colour, and in alpha how wet it is.
void main() {
    pixel = vec4(sqrt(color.rgb), groundPaint().wet);
}
