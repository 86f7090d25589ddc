// The light of the set's lamps, and of the frame's own lights. None casts a shadow.

// It starts with an entry for each cell of the grid: where its lamps begin, and how many they are. Each lamp takes three entries.
uniform sampler2D lampTable;

struct Lighting {
    vec3 diffuse;
    vec3 shine; // the highlights, before Fresnel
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

// lamplight is given the lamps' strength by the light map, which stands in for them far away and on the lowest quality.
Lighting lamplight(vec3 n, float roughness, float mapped) {
    Lighting lighting = Lighting(lampColor * mapped, vec3(0.0));
#if FINE && !DISTANT
    float realShare = 1.0 - smoothstep(130.0, 190.0, distance(position, eye));
    lighting.diffuse *= 1.0 - realShare;
    addSetLamps(lighting, n, roughness, lampBrightness * realShare);
#endif
#if LIGHTS
    addFrameLights(lighting, n, roughness);
#endif
    return lighting;
}
