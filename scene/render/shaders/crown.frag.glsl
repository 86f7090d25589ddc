// A tree from afar. The picture has a normal in red and green, the brightness of a leaf in blue, and coverage in alpha.

in float sunny;
in float lamps;
in float kept;

void main() {
    vec4 leaf = texture(picture, uv);
    // The brightest leaves are the outermost, and are the first to go.
    float coverage = min(leaf.a, kept * 1.7 - leaf.b);
    if (coverage < 0.35) {
        discard;
    }
#if FINE
    vec2 slope = (leaf.rg * 2.0 - 1.0) * vec2(1.0 - 2.0 * crownPaint(detail).mirrored, 1.0);
    vec3 n = viewRight * slope.x + viewUp * slope.y - viewForward * (1.0 - 0.7 * dot(slope, slope));
    vec3 light = color.rgb * leaf.b * (sunOnLeaves(n, sunny) + ambient(n) * skyOnLeaves + lampColor * lamps);
    pixel = vec4(seenThrough(air, light).rgb, smoothstep(0.35, 0.6, coverage));
#else
    // The side of a bough that faces up is the brighter.
    float brightness = leaf.b * (0.6 / usualLeaf + 0.8 / usualLeaf * leaf.g);
    vec3 shaded = DIRECT == 1 ? color.rgb * mix(color.a, 1.0, brightness) : air.rgb + color.rgb * brightness;
    pixel = vec4(shaded, smoothstep(0.35, 0.6, coverage));
#endif
}
