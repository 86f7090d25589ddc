// The light of the set's lamps, and of the frame's own lights.

// It starts with an entry for each cell of the grid: where its lamps begin, and how many they are. Each lamp takes three entries.
uniform sampler2D lampTable;
// lampshadows.go says how it is laid out.
uniform sampler2DShadow lampShadowMap;

struct Lighting {
    vec3 diffuse;
    vec3 shine; // the highlights, before Fresnel
    vec3 onBack; // the diffuse light on the other side, which shows through a leaf
};

Lighting diffuseOnly(vec3 light) {
    return Lighting(light, vec3(0.0), vec3(0.0));
}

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

// addLamp wraps the light a little around what it falls on, in place of what would bounce.
void addLamp(inout Lighting lighting, Lamp lamp, float shininess, vec3 n, float roughness) {
    vec3 toLamp = lamp.position - position;
    float distanceSquared = dot(toLamp, toLamp);
    toLamp *= inversesqrt(distanceSquared + 0.01);
    float withinReach = max(1.0 - distanceSquared * lamp.reachFalloff, 0.0);
    float inBeam = smoothstep(0.0, 1.0, dot(lamp.cone, vec4(-toLamp, 1.0)));
    vec3 arriving = lamp.color * (withinReach * withinReach * inBeam / (1.0 + distanceSquared * lamp.coreFalloff));
    float facing = dot(n, toLamp);
    lighting.diffuse += arriving * max(facing * 0.85 + 0.15, 0.0);
    lighting.onBack += arriving * max(0.15 - facing * 0.85, 0.0);
#if FINE
    // A lamp is no point, so its highlight is never sharp.
    float shine = highlight(n, normalize(eye - position), toLamp, max(roughness, 0.25));
    lighting.shine += arriving * (max(facing, 0.0) * shine * shininess);
#endif
}

vec4 lampEntry(int index) {
    return texelFetch(lampTable, ivec2(index & (TABLE_WIDTH - 1), index / TABLE_WIDTH), 0);
}

// addSetLamps adds those of this position's cell. The outermost cells are empty.
void addSetLamps(inout Lighting lighting, vec3 n, float roughness, float brightness) {
    ivec2 cell = ivec2(clamp((position.xz - lampGrid.xy) * lampGrid.zw, vec2(0.0), lampCells - 1.0));
    ivec2 firstAndCount = ivec2(lampEntry(cell.y * int(lampCells.x) + cell.x).xy);
    int count = brightness > 0.0 ? firstAndCount.y : 0;
    for (int i = 0; i < count; i++) {
        int first = firstAndCount.x + 3 * i;
        vec4 place = lampEntry(first);
        vec4 light = lampEntry(first + 1);
        addLamp(lighting, Lamp(place.xyz, place.w, light.rgb * brightness, light.w, lampEntry(first + 2)), 1.0, n, roughness);
    }
}

// addFrameLights adds those that reach into both of this position's slabs. The lowest quality takes the first few, wherever they are.
void addFrameLights(inout Lighting lighting, vec3 n, float roughness) {
#if FINE
    ivec2 slab = ivec2(clamp((position.xz - lightGrid.xy) * lightGrid.zw, 0.0, float(SLABS - 1)));
    uint reaching = slabs[slab.x].x & slabs[slab.y].y;
    for (int i = 0; reaching != 0u; i++) {
        if ((reaching & 1u) != 0u) {
            // One with a wide core stands for a window or a whole room, and has little highlight.
            addLamp(lighting, lights[i], min(lights[i].coreFalloff * 4.0, 1.0), n, roughness);
        }
        reaching >>= 1u;
    }
#else
    for (int i = 0; i < PLAIN_LIGHTS; i++) {
        addLamp(lighting, lights[i], 0.0, n, roughness);
    }
#endif
}

// lampShadowUV is where a row of the map shows a point, with the point's depth. Its twin is Lamp.faceView.
vec3 lampShadowUV(vec3 fromLamp, int row, vec2 depth) {
    vec3 size = abs(fromLamp);
    float axis = size.x >= max(size.y, size.z) ? 0.0 : size.y >= size.z ? 1.0 : 2.0;
    vec3 inFace = axis == 0.0 ? fromLamp.zyx : axis == 1.0 ? fromLamp.xzy : fromLamp;
    float face = 2.0 * axis + step(inFace.z, 0.0);
    float ahead = max(abs(inFace.z), 1e-3);
    vec2 inFaces = vec2(face, row) + 0.5 + inFace.xy * (0.5 * FACE_FILL / ahead);
    return vec3(inFaces * vec2(1.0, lampShadowStep.y / lampShadowStep.x) / 6.0, (depth.x + depth.y / ahead) * 0.5 + 0.5);
}

// inLampShadow averages four taps, for a point that is lifted clear of its own face.
float inLampShadow(int row, vec3 lampPosition, vec2 depth) {
    vec3 fromLamp = position - lampPosition;
    float lampDistance = length(fromLamp);
    float texel = lampDistance * 12.0 * lampShadowStep.x;
    vec3 n = normalize(normal);
    n *= dot(n, fromLamp) < 0.0 ? 1.0 : -1.0;
    vec3 inMap = lampShadowUV(fromLamp * (1.0 - 0.04 / lampDistance) + n * (0.01 + 2.2 * texel), row, depth);
    vec2 across = vec2(1.15, 0.45) * lampShadowStep;
    vec2 down = vec2(-0.45, 1.15) * lampShadowStep;
    float lit = textureLod(lampShadowMap, vec3(inMap.xy + across, inMap.z), 0.0);
    lit += textureLod(lampShadowMap, vec3(inMap.xy - across, inMap.z), 0.0);
    lit += textureLod(lampShadowMap, vec3(inMap.xy + down, inMap.z), 0.0);
    lit += textureLod(lampShadowMap, vec3(inMap.xy - down, inMap.z), 0.0);
    return 1.0 - lit * 0.25;
}

// subtractShadows takes back the light of the few lamps that cast them, so that the loops over all the others stay short.
void subtractShadows(inout Lighting lighting, vec3 n, float roughness, float realShare) {
    // The rest stands for what would bounce into a shadow.
    const float darkest = 0.86;
    uint reaching = 0u;
    for (int row = 0; row < MOST_SHADOWED_LAMPS; row++) {
        vec3 toLamp = shadowedLamps[row].position - position;
        bool reaches = lampShadows[row].z > 0.0 && dot(toLamp, toLamp) * shadowedLamps[row].reachFalloff < 1.0;
        reaching |= reaches ? 1u << uint(row) : 0u;
    }
    Lighting hidden = diffuseOnly(vec3(0.0));
    while (reaching != 0u) {
        uint lowest = reaching & (~reaching + 1u);
        reaching ^= lowest;
        int row = clamp(int(log2(float(lowest)) + 0.5), 0, MOST_SHADOWED_LAMPS - 1);
        Lamp lamp = shadowedLamps[row];
        vec4 shadow = lampShadows[row];
        lamp.color *= shadow.z * realShare * inLampShadow(row, lamp.position, shadow.xy);
        addLamp(hidden, lamp, shadow.w, n, roughness);
    }
    lighting.diffuse = max(lighting.diffuse - hidden.diffuse * darkest, 0.0);
    lighting.onBack = max(lighting.onBack - hidden.onBack * darkest, 0.0);
    lighting.shine = max(lighting.shine - hidden.shine, 0.0);
}

// lamplight is given the lamps' strength by the light map, which stands in for them far away and on the lowest quality.
Lighting lamplight(vec3 n, float roughness, float mapped) {
    Lighting lighting = diffuseOnly(lampColor * mapped);
#if FINE && !DISTANT
    float realShare = 1.0 - smoothstep(130.0, 190.0, distance(position, eye));
    lighting.diffuse *= 1.0 - realShare;
    addSetLamps(lighting, n, roughness, lampBrightness * realShare);
#endif
#if LIGHTS
    addFrameLights(lighting, n, roughness);
#endif
#if FINE && !DISTANT
    subtractShadows(lighting, n, roughness, realShare);
#endif
    return lighting;
}
