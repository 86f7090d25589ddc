// What every vertex shader reads and passes on. The inputs are the fields of mesh.Vertex.
layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec2 inUV;
layout(location = 3) in vec4 inColor;
layout(location = 4) in vec4 inDetail;
#if SURVEYED
// This is from survey.vert.glsl.
layout(location = 5) in vec2 inSurvey;
#endif
// This is no field. It rises from 0 to 1 for the whole of a translucent tile that is fading away.
layout(location = 7) in float inFaded;

// fragment.glsl describes these.
out vec3 position;
out float height;
out vec3 normal;
out vec2 uv;
out vec3 materialUV;
out vec4 color;
out vec4 air;
flat out vec4 detail;

// One pass may be blended over another, so each must find the very same depth.
invariant gl_Position;

// surroundings.glsl has the real main, which calls that of the pass.
#define main ownMain

// It is in air.glsl.
vec4 airHere();
// It is in daylight.glsl.
float sunOnVertex(vec3 n);

// A survey holds heights between these, in metres.
const float lowestSurveyed = -64.0;
const float highestSurveyed = 192.0;

// sunOnFarForm is 0 where a vertex of one is in shadow, and 1 in the sun.
float sunOnFarForm() {
#if SURVEYED
    return inSurvey.x;
#else
    return sunOnVertex(normal);
#endif
}

// A material lies on a face by the face's own slope, so a mesh needs no UV for it.
vec3 materialUVOf(vec3 at, vec3 n, int id) {
    float repeatsPerMetre = materials[id].x;
    float layer = materials[id].y;
    vec3 across = acrossFace(n);
    vec2 metres = vec2(dot(at, across), -dot(at, cross(n, across)));
    return vec3(metres * repeatsPerMetre, layer);
}

// placeVertex sets every output, for a vertex at a point of the scene.
void placeVertex(vec3 at) {
    position = at;
#if SURVEYED
    height = mix(lowestSurveyed, highestSurveyed, inSurvey.y);
#else
    height = heightAboveGround(at);
#endif
    air = airHere();
    normal = inNormal;
    uv = inUV;
    // Squaring is close to decoding sRGB, and cheaper. Unlit shaders take the root to undo it.
    color = vec4(inColor.rgb * inColor.rgb, inColor.a);
    detail = floor(inDetail * 255.0 + 0.5);
    int materialID = int(detail.z);
    materialUV = materialUVOf(at, inNormal, materialID);
    gl_Position = project(at);
}
