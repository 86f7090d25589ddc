// The texture is a row of four crowns, chosen by detail.x: a normal in red and
// green, how open to the sky a leaf is in blue, and coverage in alpha.
void main() {
    vec4 leaf = texture(crowns, vec2((uv.x * 0.5 + 0.5 + detail.x) / 4.0, 0.5 - uv.y * 0.5));
    if (leaf.a < 0.3) {
        discard;
    }
    vec2 slope = leaf.xy * 2.0 - 1.0;
    vec3 n = right.xyz * slope.x + up.xyz * slope.y - forward.xyz * sqrt(max(1.0 - dot(slope, slope), 0.0));
    // The card is flat, so its shadow is looked up on the sunny side of the crown.
    float sun = sunlit(position + toSun.xyz * normal.x * 1.5, vec3(0.0)) * max(dot(n, toSun.xyz) * 0.6 + 0.3, 0.0);
    pixel = vec4(hazed(color.rgb * leaf.z * (sunColor * sun + ambient(n) * 1.25)).rgb, smoothstep(0.3, 0.6, leaf.a));
}
