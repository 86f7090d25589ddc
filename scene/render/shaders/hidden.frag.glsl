// A piece behind something.
void main() {
    pixel = vec4(pow(color.rgb, vec3(1.0 / 2.2)), 0.6);
}
