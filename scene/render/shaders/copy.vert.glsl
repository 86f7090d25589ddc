// Puts a copy of a solid model in its place. It shrinks away at the end of its reach, and a tree's wood thins instead.

#if WOOD && FINE
// solid.frag.glsl describes these.
centroid out vec3 evenLight;
centroid out vec3 aimedLamplight;
centroid out vec3 toLamps;

// gatherLight takes the vertex's place without the wind, which would shake it in and out of shadows.
void gatherLight(vec3 atRest) {
    vec3 blown = position;
    position = atRest;
    LightMapTexel map = readLightMap(position.xz);
    Lighting lamps = lamplight(normal, 1.0, 0.0);
    evenLight = ambient(normal) * opennessOfFace(map) + lampColor * (lampsOnFace(map, normal) * (1.0 - realLampShare()));
    aimedLamplight = lamps.arriving;
    toLamps = lamps.toward;
    position = blown;
}
#endif

void main() {
    Copy copy = copyAt(gl_InstanceID);
#if WOOD
    float thinning = inColor.a * 0.5 * (1.0 - smoothstep(0.0, 0.6, copy.presence));
    vec3 fromOrigin = copy.turn * (inPosition - inNormal * thinning);
    placeVertex(copy.origin + fromOrigin + bending(copy.origin, fromOrigin));
    vec4 material = materials[int(detail.z)];
    materialUV = vec3(inUV * material.x, material.y);
#else
    placeVertex(copy.origin + copy.turn * inPosition * smoothstep(0.0, 0.5, copy.presence));
    materialUV = materialUVOf(inPosition, inNormal, int(detail.z));
    color.rgb = inColor.a == 0.0 ? copy.tint : color.rgb;
#endif
    normal = normalize(copy.turn * inNormal);
#if WOOD && FINE
    gatherLight(copy.origin + fromOrigin);
#endif
}
