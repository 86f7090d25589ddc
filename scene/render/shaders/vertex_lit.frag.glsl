// The vertex shader has made the pixel's colour already.
void main() {
    pixel = color;
}
