// The light of the set's lamps, and of the frame's own lights. Each loop tests at its end, since a software renderer would run the body
// of any other kind once more than it is needed. Nor would it move any work out of one, so all that lamps share is found before.

// It starts with an entry for each cell of the grid: where its lamps begin, and how many they are. Each lamp takes three entries.
uniform sampler2D lampTable;
// lampshadows.go says how it is laid out.
uniform sampler2DShadow lampShadowMap;

struct Lighting {
    vec3 diffuse;
    vec3 shine; // the highlights, before Fresnel
    vec3 arriving; // from all sides, whatever the normal
    vec3 toward;   // the sum of the directions to the lamps, each as long as its light is green
};

Lighting diffuseOnly(vec3 light) {
    return Lighting(light, vec3(0.0), vec3(0.0), vec3(0.0));
}

// Spot is the surface at this position.
struct Spot {
    vec3 n;
    vec3 toEye;
    float roughness;
};

// highlight is that of GGX, before Fresnel and the cosine.
float highlight(vec3 n, vec3 toEye, vec3 toLight, float roughness) {
    vec3 halfway = normalize(toEye + toLight + 1e-6);
    float alpha = roughness * roughness;
    float normalToHalfway = max(dot(n, halfway), 0.0);
    float lightToHalfway = dot(toLight, halfway);
    float spread = normalToHalfway * normalToHalfway * (alpha * alpha - 1.0) + 1.0;
    float divisor = spread * spread * max(lightToHalfway * lightToHalfway, 0.1) * (4.0 * roughness + 2.0);
    return min(alpha * alpha / divisor, 40.0);
}

// wrappedShare wraps a lamp's light a little around what it falls on, in place of what would bounce.
float wrappedShare(float facing) {
    return max(facing * 0.85 + 0.15, 0.0);
}

// lampsToward is about the light of the lamps on any other normal. It is exact where there is one lamp.
vec3 lampsToward(vec3 n, vec3 arriving, vec3 toward) {
    return arriving * wrappedShare(dot(n, toward) * inversesqrt(dot(toward, toward) + 1e-12));
}

void addLamp(inout Lighting lighting, Lamp lamp, float shininess, Spot spot) {
    vec3 toLamp = lamp.position - position;
    float distanceSquared = dot(toLamp, toLamp);
    toLamp *= inversesqrt(distanceSquared + 0.01);
    float withinReach = max(1.0 - distanceSquared * lamp.reachFalloff, 0.0);
    float inBeam = smoothstep(0.0, 1.0, dot(lamp.cone, vec4(-toLamp, 1.0)));
    vec3 arriving = lamp.color * (withinReach * withinReach * inBeam / (1.0 + distanceSquared * lamp.coreFalloff));
    float facing = dot(spot.n, toLamp);
    lighting.diffuse += arriving * wrappedShare(facing);
    lighting.arriving += arriving;
    lighting.toward += toLamp * arriving.g;
#if FINE
    float shine = highlight(spot.n, spot.toEye, toLamp, spot.roughness);
    lighting.shine += arriving * (max(facing, 0.0) * shine * shininess);
#endif
}

vec4 lampEntry(int index) {
    return texelFetch(lampTable, ivec2(index & (TABLE_WIDTH - 1), index / TABLE_WIDTH), 0);
}

// addSetLamps adds those of this position's cell. The outermost cells are empty.
void addSetLamps(inout Lighting lighting, Spot spot, float brightness) {
    ivec2 cell = ivec2(clamp((position.xz - lampGrid.xy) * lampGrid.zw, vec2(0.0), lampCells - 1.0));
    ivec2 firstAndCount = ivec2(lampEntry(cell.y * int(lampCells.x) + cell.x).xy);
    int next = firstAndCount.x;
    int end = next + 3 * firstAndCount.y;
    if (brightness > 0.0 && next < end) {
        do {
            vec4 place = lampEntry(next);
            vec4 light = lampEntry(next + 1);
            addLamp(lighting, Lamp(place.xyz, place.w, light.rgb * brightness, light.w, lampEntry(next + 2)), 1.0, spot);
            next += 3;
        } while (next < end);
    }
}

// takeLowestBit clears that of some bits, which must not all be 0, and returns its place.
int takeLowestBit(inout uint bits) {
    uint lowest = bits & (~bits + 1u);
    bits ^= lowest;
    // The place is the exponent of the float.
    return max(int(floatBitsToUint(float(lowest)) >> 23u) - 127, 0);
}

// addFrameLights adds those that reach into both of this position's slabs. The lowest quality takes the first few, wherever they are.
void addFrameLights(inout Lighting lighting, Spot spot) {
#if FINE
    ivec2 slab = ivec2(clamp((position.xz - lightGrid.xy) * lightGrid.zw, 0.0, float(SLABS - 1)));
    uint reaching = slabs[slab.x].x & slabs[slab.y].y;
    if (reaching != 0u) {
        do {
            Lamp lamp = lights[takeLowestBit(reaching)];
            // One with a wide core stands for a window or a whole room, and has little highlight.
            addLamp(lighting, lamp, min(lamp.coreFalloff * 4.0, 1.0), spot);
        } while (reaching != 0u);
    }
#else
    for (int i = 0; i < PLAIN_LIGHTS; i++) {
        addLamp(lighting, lights[i], 0.0, spot);
    }
#endif
}

// lampShadowUV is where a row of the map shows a point, with the point's depth. Its twin is Lamp.faceView.
vec3 lampShadowUV(vec3 fromLamp, int row, vec2 depth, vec2 faceSize) {
    vec3 size = abs(fromLamp);
    float axis = size.x >= max(size.y, size.z) ? 0.0 : size.y >= size.z ? 1.0 : 2.0;
    vec3 inFace = axis == 0.0 ? fromLamp.zyx : axis == 1.0 ? fromLamp.xzy : fromLamp;
    float face = 2.0 * axis + step(inFace.z, 0.0);
    float ahead = max(abs(inFace.z), 1e-3);
    vec2 inFaces = vec2(face, row) + 0.5 + inFace.xy * (0.5 * FACE_FILL / ahead);
    return vec3(inFaces * faceSize, (depth.x + depth.y / ahead) * 0.5 + 0.5);
}

// ShadowReading is what is the same for the shadows of every lamp.
struct ShadowReading {
    vec3 faceNormal;
    vec2 texel;    // these two are shares of the map
    vec2 faceSize;
};

// inLampShadow averages four taps, for a point that is lifted clear of its own face.
float inLampShadow(ShadowReading reading, int row, vec3 lampPosition, vec2 depth) {
    vec3 fromLamp = position - lampPosition;
    float lampDistance = length(fromLamp);
    float texel = lampDistance * 12.0 * reading.texel.x;
    vec3 n = faceforward(reading.faceNormal, fromLamp, reading.faceNormal);
    vec3 inMap = lampShadowUV(fromLamp * (1.0 - 0.04 / lampDistance) + n * (0.01 + 2.2 * texel), row, depth, reading.faceSize);
    vec2 across = vec2(1.15, 0.45) * reading.texel;
    vec2 down = vec2(-0.45, 1.15) * reading.texel;
    float lit = textureLod(lampShadowMap, vec3(inMap.xy + across, inMap.z), 0.0);
    lit += textureLod(lampShadowMap, vec3(inMap.xy - across, inMap.z), 0.0);
    lit += textureLod(lampShadowMap, vec3(inMap.xy + down, inMap.z), 0.0);
    lit += textureLod(lampShadowMap, vec3(inMap.xy - down, inMap.z), 0.0);
    return 1.0 - lit * 0.25;
}

// subtractShadows takes back the light of the few lamps that cast them, so that the loops over all the others stay short.
void subtractShadows(inout Lighting lighting, Spot spot, float realShare) {
    // The rest stands for what would bounce into a shadow.
    const float darkest = 0.86;
    uint reaching = 0u;
    for (int row = 0; row < MOST_SHADOWED_LAMPS; row++) {
        vec3 toLamp = shadowedLamps[row].position - position;
        bool reaches = lampShadows[row].z > 0.0 && dot(toLamp, toLamp) * shadowedLamps[row].reachFalloff < 1.0;
        reaching |= reaches ? 1u << uint(row) : 0u;
    }
    Lighting hidden = diffuseOnly(vec3(0.0));
    if (reaching != 0u) {
        ShadowReading reading = ShadowReading(normalize(normal), lampShadowStep, vec2(1.0, lampShadowStep.y / lampShadowStep.x) / 6.0);
        do {
            int row = takeLowestBit(reaching);
            Lamp lamp = shadowedLamps[row];
            vec4 shadow = lampShadows[row];
            lamp.color *= shadow.z * realShare * inLampShadow(reading, row, lamp.position, shadow.xy);
            addLamp(hidden, lamp, shadow.w, spot);
        } while (reaching != 0u);
    }
    lighting.diffuse = max(lighting.diffuse - hidden.diffuse * darkest, 0.0);
    lighting.arriving = max(lighting.arriving - hidden.arriving * darkest, 0.0);
    lighting.toward -= hidden.toward * darkest;
    lighting.shine = max(lighting.shine - hidden.shine, 0.0);
}

// realLampShare is how much of the set's lamplight comes from the lamps themselves. The light map stands in for the rest.
float realLampShare() {
    return FINE == 1 && DISTANT == 0 ? 1.0 - smoothstep(130.0, 190.0, distance(position, eye)) : 0.0;
}

// lamplight is given the lamps' strength by the light map.
Lighting lamplight(vec3 n, float roughness, float mapped) {
    // A lamp is no point, so its highlight is never sharp.
    Spot spot = Spot(n, normalize(eye - position), max(roughness, 0.25));
    float realShare = realLampShare();
    Lighting lighting = diffuseOnly(lampColor * (mapped * (1.0 - realShare)));
#if FINE && !DISTANT
    addSetLamps(lighting, spot, lampBrightness * realShare);
#endif
#if LIGHTS
    addFrameLights(lighting, spot);
#endif
#if FINE && !DISTANT && !OUTLYING
    subtractShadows(lighting, spot, realShare);
#endif
    return lighting;
}
