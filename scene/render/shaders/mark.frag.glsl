// U runs to -1 and 1 at a mark's edges. detail.x is how much of the way fades, in 255ths.
void main() {
    float fade = max(fwidth(uv.x), detail.x / 255.0);
    pixel = vec4(sqrt(color.rgb), color.a * clamp((1.0 - abs(uv.x)) / fade, 0.0, 1.0));
}
