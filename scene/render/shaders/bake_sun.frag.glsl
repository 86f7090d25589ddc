// Paints the light map's alpha: how much of the sun reaches the ground, or the deck over it.
void main() {
    vec2 inMap = uv * 0.5 + 0.5;
    vec2 xz = (inMap - lightMapOffset) / lightMapScale;
    float top = textureLod(heightMap, inMap, 0.0).g + lowestHeight;
    float sunny = wideSunlit(vec3(xz.x, top, xz.y) + (UP * 1.2 + toSun) * wideShadowTexel);
    // The outermost texels reach to the horizon.
    float atBorder = step(0.99, max(abs(uv.x), abs(uv.y)));
    pixel = vec4(max(sunny, atBorder));
}
