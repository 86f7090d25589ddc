// The depth of leaves, for a shadow map.

in float kept;

void main() {
    float coverage = texture(picture, uv).a;
    if (coverage * kept < 0.45) {
        discard;
    }
}
