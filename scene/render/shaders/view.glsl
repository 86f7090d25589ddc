// What every shader knows of the view. Its twin is viewBlock. DETAIL is 0 for
// the fastest shading, and 1 for the finest.
layout(std140) uniform View {
    mat4 matrix;
    mat4 wideShadow;
    mat4 nearShadow;
    mat4 skyLight;  // times a normal, gives the light of the whole sky
    vec4 eye;       // w: distance to the camera's target
    vec4 right;     // w: half the width of the view, one metre ahead
    vec4 up;        // w: half its height
    vec4 forward;   // w: 1 while the world is drawn in the wet ground's mirror
    vec4 toSun;     // w: metres in a texel of the wide shadow map
    vec4 sun;       // w: metres in a texel of the near one, or 0 without it
    vec4 zenith;    // w: how bright the lamps are
    vec4 horizon;   // w: one over the depth of the haze
    vec4 afterglow; // w: the share of windows that are lit
    vec4 rim;       // w: 1 if there is a mirror to look in
    vec4 poolArea;  // maps X and Z to the pool map
    vec4 mist;      // x: 1 if the world is lost in mist beyond the pool map
    vec4 screen;    // one over the size of the picture, then of the near shadow map
    vec4 flames[6]; // where each is, with one over its reach squared, and then its colour
    vec4 materials[MATERIALS]; // repeats in a metre, and the layer
};

const vec3 lampColor = vec3(1.0, 0.62, 0.28);

vec3 hazeColor(vec3 ray) {
    float sunward = max(dot(ray, toSun.xyz) * 0.6 + 0.4, 0.0);
    sunward *= sunward;
    return mix(horizon.rgb, afterglow.rgb, sunward * sunward);
}

// Nothing is ever under the ground, so what lies on it is ordered by layer just
// inside the far plane. It cannot flicker at any distance.
vec4 onGround(vec4 clip, float layer) {
    return vec4(clip.xy, clip.w * (1.0 - (1.0 + layer) * 4e-6), clip.w);
}

const float overGround = 22.0;
