// The depth of leaves.
void main() {
    if (texture(picture, uv).a < 0.5) {
        discard;
    }
}
