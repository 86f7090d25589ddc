// Paints from above how much of the sky's light the ground returns, and in alpha how much of the lamps'. Both are stored as roots.
void main() {
    float wet = groundPaint().wet;
    LightMapTexel map = readLightMap(position.xz);
    float openness = 1.0 - map.shelter;
    vec3 underSky = color.rgb * (openness + moonOverSky * sunFacing(normal) * map.sunny) + gleam * wet * openness * (0.7 + 0.35 * map.sunny);
    float underLamps = map.lamplight * map.lamplight * lampAlbedo(color.rgb, 0.0).g;
    pixel = sqrt(vec4(underSky, underLamps));
}
