// Ground lies in layers in one plane, and the highest must win at any distance and angle. So each layer is raised over the one below by
// more than each of the errors in a pixel's depth. The sum is far too small to be seen.

// A vertex is rounded to about this many metres.
const float metresPerLayer = 0.0003;
// The rasteriser moves it by a small share of a pixel, which is much depth at a grazing angle.
const float pixelsPerLayer = 0.02;
// The depth buffer has 24 bits, and this is 8 of its steps.
const float depthPerLayer = 1.0 / 1048576.0;
// The roads are about here. They keep their true depth, and what lies under them is pushed back.
const float trueLayer = 14.0;

// These spare the quickest frames some work.
out vec3 sunOnFace;
out float eyeOverFace;
out float overMirror;
out vec3 usualLight;

void main() {
    placeVertex(inPosition);
    // In a tunnel the light map shows the land overhead.
    sunOnFace = sunlight * (sunFacing(inNormal) * step(-1.0, height));
    usualLight = ambient(inNormal) + sunlight * usualSunShare;
    eyeOverFace = dot(eye - inPosition, inNormal);
    overMirror = dot(mirrorPlane, vec4(inPosition, 1.0));
    // The earth's normals are smooth, so a material that followed them would swirl.
    materialUV = materialUVOf(inPosition, inNormal.y > 0.5 ? UP : inNormal, int(detail.z));

    // The earth has the largest triangles, and so the largest errors.
    float layer = groundPaint().layer;
    layer += 3.0 * min(layer, 1.0);
    // This is linear in the position, even behind the eye, so a plane stays a plane.
    float pixelSize = gl_Position.w * 2.0 * viewHalfHeight * pixelStep.y;
    gl_Position += toClip[1] * layer * (metresPerLayer + pixelsPerLayer * pixelSize);
    gl_Position.z -= gl_Position.w * (layer - trueLayer) * depthPerLayer;
}
