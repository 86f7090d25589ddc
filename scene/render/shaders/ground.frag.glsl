// Roads and grass. DISTANT leaves out the material and the reflections. WITH_WINDOWS reads the lowest quality's mirror.
// DRY is for tiles with no wet paint.

in vec3 sunOnFace;
in float eyeOverFace;
in float overMirror;

// onMirror falls to 0 for ground that lies far from the mirror, which is one plane and says little of it.
float onMirror() {
    return 1.0 - smoothstep(1.5, 5.0, abs(overMirror));
}

// readMirror reads the reflected set. A puddle has the picture, and rough ground has the second, which is that drawn out into streaks.
vec3 readMirror(vec2 ripple, float puddle) {
    const vec2 softening = vec2(0.0, 0.0025);
    vec2 centre = gl_FragCoord.xy * pixelStep + ripple;
    vec3 sharp = 0.5 * (mirroredAt(centre - softening, 0.0) + mirroredAt(centre + softening, 0.0));
    return mix(textureLod(secondPicture, centre, 0.0).rgb, sharp, puddle * puddle);
}

vec3 reflection(vec3 ray, vec2 ripple, float puddle) {
    // Without a mirror, houses are taken to hide the lowest sky.
    vec3 mirrorRay = reflect(ray, normal);
    vec3 sky = skyColor(mirrorRay) * (0.45 + 0.55 * smoothstep(0.03, 0.3, mirrorRay.y));
    if (hasMirror > 0.0) {
        return mix(sky, mix(sky * 0.6, readMirror(ripple, puddle), onMirror()), hasMirror);
    }
    return sky;
}

// mirroredWindows reads the lowest quality's mirror, from mirrored_windows.frag.glsl. The grain of the road breaks it up.
vec3 mirroredWindows(MaterialTexel material, float roughness) {
    vec2 ripple = vec2(0.004, 0.1) * ((material.tint.g - 1.0) * roughness);
    vec3 root = textureLod(picture, gl_FragCoord.xy * pixelStep + ripple, 0.0).rgb;
    return root * root * (3.2 * onMirror());
}

// plainReflection takes the air between to have the colour of the low sky, and what stands near a lamp to be lit by it.
vec3 plainReflection(LightMapTexel map) {
    return air.rgb * 0.62 + lampColor * (0.13 * map.lamplight);
}

// swell runs smoothly from -1 to 1 and back, once in each unit.
vec2 swell(vec2 at) {
    vec2 zigzag = abs(fract(at) * 4.0 - 2.0) - 1.0;
    return zigzag * (1.5 - 0.5 * zigzag * zigzag);
}

// stainsAt returns broad blotches in x and finer ones in y, about 0. They are waves that bend each other, which cost less than a texture.
vec2 stainsAt(vec2 at) {
    const mat2 turn = mat2(0.8, 0.6, -0.6, 0.8);
    vec2 broad = swell(turn * at * 0.37 + 0.22 * swell(at.yx * 0.29));
    vec2 middling = swell(at + 0.27 * broad.yx);
    vec2 small = swell(turn * at * 2.9 + 0.3 * middling.yx);
    return vec2(0.055 * (broad.x + broad.y) + 0.11 * middling.x * middling.y, DIRECT == 1 ? 0.0 : 0.06 * (small.x + small.y));
}

// readStains makes them smaller on wet ground.
vec2 readStains(float wet) {
    float scale = wet > 0.0 ? 0.13 : 0.025;
    vec2 stains = stainsAt(position.xz * scale);
#if FINE
    stains.y += (texture(clouds, position.xz * scale * 0.3).b - 0.5) * 0.8;
#endif
    return stains;
}

// puddleShare is 1 under standing water, which gathers in stains and in the material's dark joints.
float puddleShare(float wet, vec2 stains, MaterialTexel material) {
    float depth = stains.x + stains.y * 0.4 + (wet - 1.0) * 0.3 + (1.0 - material.tint.g) * 0.08 + wetness * 0.09;
    float isWet = step(0.01, wet);
    float isOpenWater = step(0.999, wet);
    return max(smoothstep(0.07, 0.15, depth) * isWet, isOpenWater);
}

void main() {
    GroundPaint paint = groundPaint();
#if DRY
    paint.wet = 0.0;
#endif
    LightMapTexel map = readLightMapAt(inLightMap);
    vec2 stains = readStains(paint.wet);
    // No rain reaches the floor of a passage or a tunnel.
    float rainedOn = (1.0 - smoothstep(0.72, 0.85, map.shelter)) * smoothstep(-3.0, -1.5, height);
    float wet = paint.wet + wetness * 0.7 * (1.0 - paint.wet) * step(0.01, paint.wet);
#if DISTANT
    MaterialTexel material = MaterialTexel(vec3(1.0), 1.0);
    float puddle = puddleShare(wet, stains, material);
    vec3 n = normal;
#else
    MaterialTexel material = readMaterial();
    float puddle = puddleShare(wet, stains, material) * rainedOn;
    wet *= rainedOn;
    vec3 n = mix(bumped(normal, vec3(1.0, 0.0, 0.0)), normal, puddle);
#endif
    float blur = 1.0 - 0.95 * puddle;
    vec2 ripple = (n.xz - normal.xz) * blur * vec2(0.016, 0.09);
#if FINE && !DISTANT
    vec2 rings = rainSlope() * wet * (0.2 + 0.8 * puddle);
    ripple += rings * vec2(0.012, 0.04);
    n = normalize(n + vec3(rings.x, 0.0, rings.y) * 0.22);
#endif

    // The windows are mirrored only for an eye that is too low for any gleam.
    float aloft = WITH_WINDOWS == 1 ? 0.0 : gleamShare();
    vec3 mottling = 1.0 + (stains.x * vec3(2.2, 1.1, 0.6) + stains.y) * paint.mottle / 255.0;
    vec3 albedo = color.rgb * material.tint * mottling * (1.0 - 0.45 * puddle);
#if !FINE && !DISTANT
    // With little to mirror, ground shows that it is soaked by being dark between its puddles.
    albedo *= 1.0 - wet * (0.45 * wetness * (1.0 - aloft));
#endif
#if DISTANT || FINE
    albedo *= contours();
#endif
    float sunny = DIRECT == 1 ? map.sunny : sunlitOnFace();
    vec3 sun = (DIRECT + DISTANT > 0 ? sunOnFace : sunlight * sunFacing(n)) * sunny;
    float openness = 1.0 - map.shelter * (FINE == 1 ? 1.0 : mix(1.0, shelterFromAbove, aloft));
    float roughness = mix(material.roughness * 0.55, 0.14, puddle);
    Lighting lamps = lamplight(n, roughness, lampStrength(map, 1.0));
    vec3 light = albedo * (sun + skyOn(n) * openness) + lamps.diffuse * mix(lampAlbedo(albedo, wet), vec3(poolAlbedo(wet)), aloft);

#if !FINE
    // The mirror does not show what shelters the ground, so it simply reflects less there.
    float unsheltered = min(openness * 2.2, 1.0);
    wet *= unsheltered;
    puddle *= unsheltered;
#endif
#if !DISTANT
    vec3 ray = normalize(position - eye);
    float sheen = mix(wet * wet * (0.5 + (FINE == 1 ? 0.25 : -0.15) * wetness + stains.x * 0.9) * material.tint.g, 1.0, puddle);
    // The distance ahead is near enough to that from the eye.
    float facing = FINE == 1 ? -dot(ray, n) : eyeOverFace * gl_FragCoord.w;
    vec3 reflected = FINE == 1 ? reflection(ray, ripple, puddle) : plainReflection(map);
#if WITH_WINDOWS
    reflected += mirroredWindows(material, blur);
#endif
    light = mix(light, reflected, min(sheen, 1.0) * (0.05 + 0.9 * fresnel(facing)));
#endif
#if FINE && !DISTANT
    light += wet * 0.035 * (sun * highlight(n, -ray, toSun, roughness) + lamps.shine);
#endif
    pixel = finish(light + skyOnFace * gleam * (aloft * wet * (0.7 + 0.35 * sunny)));
}
