// Paints the pool map. The UV's length runs to 1 at the edge; detail.x is 1 to
// stay even up to there.
void main() {
    float fade = max(1.0 - length(uv), 0.0);
    pixel = vec4(sqrt(color.rgb) * max(fade * fade * (3.0 - 2.0 * fade), detail.x), 1.0);
}
