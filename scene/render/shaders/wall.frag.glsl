// The UV counts window bays and storeys. detail.x is a window's width in
// 255ths of a bay, or 0 for a blind wall; detail.y tells walls apart.
float box(vec2 p, vec2 halfSize, vec2 blur) {
    vec2 inside = clamp((halfSize - abs(p)) / blur + 0.5, 0.0, 1.0);
    return inside.x * inside.y;
}

void main() {
    vec2 blur = fwidth(uv) + 1e-4, p = fract(uv) - vec2(0.5, 0.56), size = vec2(detail.x / 510.0, 0.23);
    float present = step(1.0, detail.x);
    float frame = present * box(p, size + vec2(0.025, 0.025), blur);
    float glass = present * box(vec2(abs(p.x) - size.x * 0.52, p.y), vec2(size.x * 0.47, size.y), blur);
    float luck = hash(floor(uv) + detail.y * vec2(7.0, 3.0));

    vec3 albedo = color.rgb * mix(0.45, 1.0, step(0.55, position.y));
    vec3 wall = mix(albedo, vec3(0.7), frame) * daylight(normal, mix(0.7, 1.1, min(position.y / 5.0, 1.0)));
    vec3 window = luck < 0.24 ? vec3(1.9, 0.95, 0.3) * (0.35 + 3.0 * luck) : vec3(0.035, 0.05, 0.085) * (1.2 + 2.5 * p.y);
    pixel = hazed(mix(wall, window, glass));
}
