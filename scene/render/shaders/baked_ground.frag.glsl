// The distant ground, much as ground.frag.glsl would draw it. The picture is from bake_ground.frag.glsl.

in vec3 usualLight;

void main() {
    // Beyond the picture it is the bare earth: dry, in the open and without lamps.
    vec4 beyond = vec4(color.rgb, 0.0);
    float toEdge = 0.5 - max(abs(inLightMap.x - 0.5), abs(inLightMap.y - 0.5));
    vec4 root = texture(picture, inLightMap);
    vec4 returned = mix(beyond, root * root, clamp(toEdge * 30.0, 0.0, 1.0));
    vec3 light = usualLight;
#if FINE
    // The picture has only some of the shelter.
    LightMapTexel map = readLightMapAt(inLightMap);
    vec3 unsheltered = 1.0 + bakedSunOverSky * sunFacing(normal) * map.sunny;
    light *= (unsheltered - map.shelter) / (unsheltered - map.shelter * shelterFromAbove);
#endif
    pixel = finish(returned.rgb * light * contours() + lampColor * (BRIGHTEST_MAPPED * lampBrightness * returned.a));
}
