// A piece behind something.
void main() {
    pixel = vec4(sqrt(color.rgb), 0.6);
}
