void main() {
    if (texture(crowns, vec2((uv.x * 0.5 + 0.5 + detail.x) / 4.0, 0.5 - uv.y * 0.5)).a < 0.5) {
        discard;
    }
}
