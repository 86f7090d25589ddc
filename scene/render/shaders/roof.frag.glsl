// The UV is metres along the eaves and up the slope. detail.x is 1 for tiles.
void main() {
    vec2 tile = uv / vec2(0.24, 0.34);
    float visible = detail.x * clamp(1.3 - 2.0 * fwidth(tile.y), 0.0, 1.0);
    float shade = 1.0 + visible * (0.3 * hash(floor(tile)) - 0.45 * fract(tile.y) * fract(tile.y));
    pixel = hazed(color.rgb * shade * daylight(normal, 1.0));
}
