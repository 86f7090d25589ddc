// An unlit mark. U runs to -1 and 1 at its edges, which fade over at least a pixel.
void main() {
    float fadeWidth = max(fwidth(uv.x), markSoftness());
    float coverage = clamp((1.0 - abs(uv.x)) / fadeWidth, 0.0, 1.0);
    pixel = ink(sqrt(color.rgb), color.a * coverage);
}
