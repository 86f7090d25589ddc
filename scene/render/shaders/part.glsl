// Shade is one way in which a figure is laid on its floor.
struct Shade {
    vec4 source;     // a point and 1, or a direction and 0. The eye's mirror image is negated, since it lies under the floor.
    float lamp;      // the light of that lamp at the feet
    float sun;       // this and the next are 1 or 0
    float reflected;
    float share;     // of its full darkness
};

// One part of a figure: a glTF material, and the joints that move it. Its twin is partBlock, in parts.go.
// A landmark is a part with one joint. Only the joints that a part has are sent.
layout(std140) uniform Part {
    vec4 baseColor;
    vec3 emissive;
    float fillLight;      // light from the camera

    float metalFactor;
    float roughnessFactor;
    float alphaCutoff;    // the alpha below which nothing is drawn, or 0
    float alphaBlends;    // this and the next three are 1 or 0

    float hasNormalMap;
    float hasMetalRoughMap;
    float hasEmissiveMap;
    float addedGlow;      // of a landmark

    float isMorphed;      // 1 if the morph table is this part's
    float weaving;        // how much of the threads of cloth shows, from 0 to 1
    float isStrands;      // 1 for cards of hair

    vec4 outlineColor;
    vec4 wash;
    vec4 floorPlane;      // its product with a point is the height above what the figure stands on
    Shade shades[MOST_SHADES];
    mat4 joints[MOST_JOINTS];
};
