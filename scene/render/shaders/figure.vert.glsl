// Morphs and skins a figure. GROUND_SHADOW lays it on the ground, once for each shade, and HIDDEN and WIREFRAME give it one colour.

// In place of a paint's detail, a figure's vertex has four joints.
layout(location = 5) in vec4 inWeights;
layout(location = 6) in vec4 inTissue;

// figure.frag.glsl describes these.
out vec4 tissue;
out vec3 lightByAlbedo;
out vec3 lightOfAnyDye;
// The four numbers of a Shade.
flat out vec4 darkening;

// morphs.go says how it is laid out.
uniform sampler2D morphTable;

vec4 morphEntry(int index) {
    return texelFetch(morphTable, ivec2(index & (TABLE_WIDTH - 1), index / TABLE_WIDTH), 0);
}

// morph adds what the face does to this vertex.
void morph(inout vec3 at, inout vec3 n) {
    ivec2 firstAndCount = ivec2(morphEntry(gl_VertexID).xy);
    for (int i = 0; i < firstAndCount.y; i++) {
        vec4 move = morphEntry(firstAndCount.x + 2 * i);
        int index = int(move.w);
        float weight = morphs[index >> 2][index & 3];
        at += move.xyz * weight;
        n += morphEntry(firstAndCount.x + 2 * i + 1).xyz * weight;
    }
}

mat4 skinMatrix() {
    ivec4 joint = ivec4(inDetail * 255.0 + 0.5);
    return joints[joint.x] * inWeights.x + joints[joint.y] * inWeights.y + joints[joint.z] * inWeights.z + joints[joint.w] * inWeights.w;
}

// lightVertex is the twin of lightFigure. In the quickest frames a triangle has a few pixels, each of which would cost more than this.
void lightVertex() {
    vec3 n = normal * inversesqrt(dot(normal, normal) + 1e-9);
    vec3 toEye = normalize(eye - position);
    vec3 diffuse = sunlight * (sunOnFigure(n) * sunOnVertex(n)) + indirectOnVertex(n) + fillOn(n, toEye);
    vec3 rim = rimOn(n, toEye);
    lightByAlbedo = diffuse + rim * rimByAlbedo;
    lightOfAnyDye = plainShine(diffuse, ambient(n), n, roughnessFactor) + rim * rimOfAnyDye + emissive * (1.0 - hasEmissiveMap);
}

void main() {
    vec3 ownPosition = inPosition;
    vec3 ownNormal = inNormal;
    // The other passes draw only the coarsest level, which has no morphs.
#if WITH_FACE || MORPHED || DEPTH_ONLY || NORMALS || WIREFRAME
    if (isMorphed > 0.0) {
        morph(ownPosition, ownNormal);
    }
#endif
    mat4 skin = skinMatrix();
    position = (skin * vec4(ownPosition, 1.0)).xyz;
    height = dot(floorPlane, vec4(position, 1.0));
    air = airHere();
    normal = mat3(skin) * ownNormal;
    tissue = inTissue;
    uv = inUV;
    color = inColor * baseColor;
    materialUV = vec3(0.0);
    detail = vec4(0.0);
    lightVertex();
#if GROUND_SHADOW
    Shade laid = shades[gl_InstanceID];
    darkening = vec4(laid.lamp, laid.sun, laid.reflected, laid.share);
    vec3 toSource = normalize(laid.source.xyz - position * laid.source.w);
    // On a slope that falls away from the light, a true shadow would have no end.
    position -= toSource * height / max(dot(floorPlane.xyz, toSource), 0.14);
    position.y -= dot(floorPlane, vec4(position, 1.0));
    normal = normalize(floorPlane.xyz);
    gl_Position = projectOver(position, 0.1 + 0.002 * targetDistance, dot(floorPlane, vec4(eye, 1.0)));
#elif HIDDEN || WIREFRAME
    // It comes toward the eye, so that the figure itself does not hide it.
    const float lift = HIDDEN == 1 ? 0.4 : 0.002;
    const vec4 wireColor = vec4(0.95, 0.72, 0.29, 0.0);
    color = HIDDEN == 1 ? outlineColor * outlineColor : wireColor * wireColor;
    gl_Position = project(position + normalize(eye - position) * lift);
#else
    gl_Position = project(position);
#endif
}
