// The vertex shader has made the pixel's colour already.
void main() {
    pixel = vec4(color.rgb, 1.0);
}
