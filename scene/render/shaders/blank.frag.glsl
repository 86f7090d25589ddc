// Paints the black that the canvas is cleared to. blanks.go says why.
void main() {
    pixel = vec4(0.0, 0.0, 0.0, 1.0);
}
