// The height map shows from above the land or water in red, and the highest of those and any deck in green.

uniform sampler2D heightMap;

// lightMapUV is where the light map and the height map show a point.
vec2 lightMapUV(vec2 xz) {
    return xz * lightMapScale + lightMapOffset;
}

float landHeight(vec2 xz) {
    return textureLod(heightMap, lightMapUV(xz), 0.0).r + lowestHeight;
}

// heightAboveGround is measured from the deck, for a point over one. Beyond the map, all counts as clear of the ground.
float heightAboveGround(vec3 at) {
    const float clear = 8.0;
    vec2 inMap = lightMapUV(at.xz);
    vec2 above = at.y - lowestHeight - textureLod(heightMap, inMap, 0.0).rg;
    float overNearest = above.g > -0.5 ? above.g : above.r;
    return max(abs(inMap.x - 0.5), abs(inMap.y - 0.5)) < 0.5 ? overNearest : clear;
}
