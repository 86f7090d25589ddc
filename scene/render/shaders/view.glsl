// What every shader knows of the view. Its twin is viewBlock.
layout(std140) uniform View {
    mat4 matrix;
    mat4 shadowMatrix;
    vec4 eye;     // w: distance to the camera's target
    vec4 right;   // w: half the width of the view, one metre ahead
    vec4 up;      // w: half its height
    vec4 forward;
    vec4 toSun;   // w: the size of a texel of the shadow map, in metres
};

vec3 hazeColor(vec3 ray) {
    float sunward = max(dot(ray, toSun.xyz), 0.0);
    return mix(vec3(0.36, 0.36, 0.47), vec3(1.5, 0.85, 0.45), sunward * sunward);
}
