// Paints from above how much of the light on open, level ground each place returns, and in alpha how much of the lamps'. Both are stored
// as roots.
void main() {
    float wet = groundPaint().wet;
    LightMapTexel map = readLightMap(position.xz);
    float openness = 1.0 - map.shelter * shelterFromAbove;
    vec3 lit = color.rgb * (openness + bakedSunOverSky * sunFacing(normal) * map.sunny) + gleam * wet * (0.7 + 0.35 * map.sunny);
    float underLamps = map.lamplight * map.lamplight * poolAlbedo(wet);
    pixel = sqrt(vec4(lit / (1.0 + bakedSunOverSky * usualSunShare), underLamps));
}
