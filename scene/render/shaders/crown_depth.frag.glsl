// The depth of leaves, for a shadow map.
void main() {
    float coverage = texture(picture, uv).a;
    if (coverage < 0.5) {
        discard;
    }
}
