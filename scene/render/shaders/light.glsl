// The shadows, lights and materials that fragment shaders share.

uniform sampler2DShadow nearShadowMap;
// Tiling noise: broad in red, medium in green, and fine in blue.
uniform sampler2D clouds;
// Whatever images the present pass needs.
uniform sampler2D picture;
uniform sampler2D secondPicture;
uniform sampler2DArray colorMaps;
uniform sampler2DArray normalMaps;

// hash looks random, from 0 to 1.
float hash(vec2 p) {
    p = fract(p * vec2(0.3183, 0.3679) + 0.17) * 23.0;
    return fract(p.x * p.y * (p.x + p.y));
}

// dither is noise about 0, from -0.5 to 0.5, in which neighbouring pixels differ as much as they can.
float dither() {
    return fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
}

// nearSunlitAround averages four taps, at the corners of a square. The first is so many texels from its middle.
float nearSunlitAround(vec3 inMap, vec2 corner) {
    vec2 across = corner * nearShadowStep;
    vec2 down = vec2(-corner.y, corner.x) * nearShadowStep;
    float sum = textureLod(nearShadowMap, vec3(inMap.xy + across, inMap.z), 0.0);
    sum += textureLod(nearShadowMap, vec3(inMap.xy - across, inMap.z), 0.0);
    sum += textureLod(nearShadowMap, vec3(inMap.xy + down, inMap.z), 0.0);
    sum += textureLod(nearShadowMap, vec3(inMap.xy - down, inMap.z), 0.0);
    return sum * 0.25;
}

// sunlitAt is given this position in both maps. It names the level of each read, so it may be called after a discard.
float sunlitAt(vec3 inWide, vec3 inNear) {
    float wide = readWideShadow(inWide);
#if FINE && !OUTLYING
    float nearShare = nearShadowShare(inNear);
    if (nearShare > 0.0) {
        return mix(wide, nearSunlitAround(inNear, vec2(1.2, 0.45)), nearShare);
    }
#endif
    return wide;
}

// sunlit is 0 where this position is in shadow, and 1 in the sun. The quickest frames have shadows with no edge.
float sunlit(vec3 n) {
#if DIRECT
    return sunAtVertices;
#else
    return sunlitAt(inWideShadow(n), inNearShadow(n));
#endif
}

// sunlitOnFace is that for the normal of the vertices, which have already found their places in the maps.
float sunlitOnFace() {
#if DIRECT
    return sunAtVertices;
#else
    return sunlitAt(inWideMap, inNearMap);
#endif
}

// From high above, wet streets gleam with so much of the sky's light, which makes them read as a map.
const vec3 gleam = vec3(0.17, 0.17, 0.15);

// The baked ground's shadows are those of a sun that is so many times as strong as the sky's light.
const vec3 bakedSunOverSky = vec3(4.2, 2.8, 1.5);

// From high above, so much of the light map's shelter shows on the lowest quality, which no longer draws all that gives it.
const float shelterFromAbove = 0.25;

// gleamShare goes by the eye's height alone, so that the ground's tone is the same however it is drawn.
float gleamShare() {
    return smoothstep(20.0, 170.0, eyeHeight);
}

// skyOn is the ambient light for a normal that is close to the face's own.
vec3 skyOn(vec3 n) {
    return FINE == 1 && DISTANT == 0 ? ambient(n) : skyOnFace;
}

// lampAlbedo is how ground returns lamplight. Wet ground, seen from low down, shows a lamp mostly as a streak. Grass is kept from turning lime.
vec3 lampAlbedo(vec3 albedo, float wet) {
    return mix(albedo, albedo.ggg, 0.4) * (0.82 - 0.32 * wet) + 0.004;
}

// poolAlbedo is that from high above, where a lamp's pool is amber on any ground, and brightest on the street.
float poolAlbedo(float wet) {
    return 0.055 + 0.085 * wet;
}

// indirectLight is all but the sun's, on something that stands.
Lighting indirectLight(vec3 n, float roughness) {
    LightMapTexel map = readLightMapAt(inLightMap);
    Lighting lighting = lamplight(n, roughness, lampsOnFace(map, n));
    lighting.diffuse += skyOn(n) * opennessOfFace(map);
    return lighting;
}

// indirectLightOnSmallFace is for one that the light changes little across.
Lighting indirectLightOnSmallFace(vec3 n, float roughness) {
#if LIT_AT_VERTICES
    return diffuseOnly(indirectAtVertices);
#else
    return indirectLight(n, roughness);
#endif
}

// turnedTo is about what the diffuse light for one normal would be for another. It spares a second loop over the lamps.
vec3 turnedTo(vec3 other, vec3 n, Lighting lighting) {
    vec3 ofLamps = lampsToward(other, lighting.arriving, lighting.toward) - lampsToward(n, lighting.arriving, lighting.toward);
    return lighting.diffuse + ofLamps;
}

// fresnel is Schlick's weight, which rises to 1 at a grazing angle.
float fresnel(float facing) {
    float grazing = 1.0 - clamp(facing, 0.0, 1.0);
    return grazing * grazing * grazing * grazing * grazing;
}

// shade lights a metallic-roughness surface, given the share of the sun that falls on it and its indirect light.
vec3 shade(vec3 albedo, vec3 n, float roughness, float metal, float sunShare, Lighting lighting) {
    vec3 indirect = lighting.diffuse;
    float gloss = 1.0 - roughness;
    vec3 diffuseLight = sunlight * sunShare + indirect;
#if FINE
    vec3 toEye = normalize(eye - position);
    vec3 reflectance = mix(vec3(0.04), albedo, metal);
    vec3 mirrorRay = reflect(-toEye, n);
    vec3 mirroredSky = skyColor(mirrorRay) * smoothstep(-0.15, 0.05, mirrorRay.y) + indirect * 0.2;
    // A rough face traps most of what a smooth one would mirror, so what is black stays black under a lamp.
    vec3 reflection = mix(indirect * mix(0.3, 1.0, metal), mirroredSky, gloss * gloss);
    reflection *= reflectance + gloss * gloss * (1.0 - reflectance) * fresnel(dot(n, toEye));
    // Lamps are brighter than life, to light the streets. At that strength their highlights would blot out a car.
    vec3 shine = sunlight * sunShare * highlight(n, toEye, toSun, max(roughness, 0.12)) + lighting.shine * 0.4;
    return albedo * (1.0 - metal) * diffuseLight + reflectance * shine + reflection;
#else
    return albedo * diffuseLight + plainShine(diffuseLight, skyOnFace, n, roughness);
#endif
}

struct MaterialTexel {
    vec3 tint; // multiplies the surface's own colour, and is 1 on average
    float roughness;
};

MaterialTexel readMaterial() {
    vec4 texel = texture(colorMaps, materialUV);
    return MaterialTexel(texel.rgb * texel.rgb * 3.9, texel.a);
}

// bumped applies the material's normal map, which runs across the face in a direction.
vec3 bumped(vec3 n, vec3 across) {
#if FINE
    vec2 slope = texture(normalMaps, materialUV).xy * 2.0 - 1.0;
    return normalize(n + across * slope.x + cross(n, across) * slope.y);
#else
    return n;
#endif
}

// mappedNormal finds its tangents from how the UV changes across the screen.
vec3 mappedNormal(vec3 n, vec3 bump) {
    vec3 squareToX = cross(n, dFdx(position));
    vec3 squareToY = cross(dFdy(position), n);
    vec3 tangent = squareToY * dFdx(uv.x) + squareToX * dFdy(uv.x);
    vec3 bitangent = squareToY * dFdx(uv.y) + squareToX * dFdy(uv.y);
    float longestSquared = max(dot(tangent, tangent), dot(bitangent, bitangent));
    float handedness = sign(dot(cross(dFdx(position), dFdy(position)), n));
    float scale = inversesqrt(max(longestSquared, 1e-30)) * handedness;
    vec3 sideways = (tangent * bump.x - bitangent * bump.y) * scale;
    return normalize(sideways + n * bump.z);
}

// contours darkens a thin line at every ten metres of height, so that hills can be read from high above, where shading hardly shows them.
float contours() {
    float lines = position.y * 0.1;
    float pixelsAway = abs(fract(lines) - 0.5) / max(fwidth(lines), 1e-5);
    return 1.0 - contourStrength * clamp(1.45 - 1.1 * pixelsAway, 0.0, 1.0);
}
