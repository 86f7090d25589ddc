// Leaves. The picture has a normal in red and green, how open to the sky a leaf is in blue, and coverage in alpha.

in float sunny;
in float lamps;

void main() {
    vec4 leaf = texture(picture, uv);
    float openness = leaf.b;
    float coverage = leaf.a;
    if (coverage < 0.35) {
        discard;
    }
    vec2 slope = (leaf.rg * 2.0 - 1.0) * vec2(1.0 - 2.0 * crownPaint().mirrored, 1.0);
    float nearRim = dot(slope, slope);
    vec3 n = viewRight * slope.x + viewUp * slope.y - viewForward * (1.0 - 0.7 * nearRim);
    // Sunlight wraps around a crown, and shines through its rim from behind.
    float wrapped = max(dot(n, toSun) * 0.6 + 0.28, 0.0);
    float fromBehind = sunFacing(viewForward) * nearRim * 0.4;
    float sunShare = (0.1 + 0.9 * sunny) * (wrapped + fromBehind);
    vec3 light = color.rgb * openness * (sunlight * sunShare + ambient(n) * 1.3 + lampColor * lamps * 0.7);
    pixel = vec4(seenThrough(air, light).rgb, smoothstep(0.35, 0.6, coverage));
}
