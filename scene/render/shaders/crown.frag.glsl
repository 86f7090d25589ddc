// The picture has a normal in red and green, how open to the sky a leaf is in
// blue, and coverage in alpha. The grain is the share of sun, the lamplight and the
// clearness, and the normal is the colour of the haze.
void main() {
    vec4 leaf = texture(picture, uv);
    if (leaf.a < 0.35) {
        discard;
    }
    vec2 slope = (leaf.xy * 2.0 - 1.0) * vec2(1.0 - 2.0 * detail.y, 1.0);
    vec3 n = right.xyz * slope.x + up.xyz * slope.y - forward.xyz * (1.0 - 0.7 * dot(slope, slope));
    float through = max(dot(forward.xyz, toSun.xyz), 0.0) * dot(slope, slope) * 0.4;
    float direct = (0.1 + 0.9 * grain.x) * (max(dot(n, toSun.xyz) * 0.6 + 0.28, 0.0) + through);
    vec3 light = color.rgb * leaf.z * (sun.rgb * direct + ambient(n) * 1.3 + lampColor * grain.y * 0.7);
    pixel = vec4(display(mix(normal, light, grain.z)), smoothstep(0.35, 0.6, leaf.a));
}
