// What every shader knows of the view. Colours are linear.

struct Flame {
    vec3 position;
    float falloff; // one over its reach squared
    vec3 color;
};

// Its twin is viewBlock, in viewpoint.go. Each vec3 is followed by a float, which fills it out to 16 bytes.
layout(std140) uniform View {
    mat4 toClip;
    mat4 toWideShadow;
    mat4 toNearShadow;
    mat4 skyLight;         // times a normal, gives the light of the whole sky

    vec3 eye;
    float targetDistance;  // from the eye to what the camera orbits
    vec3 viewRight;
    float viewHalfWidth;   // one metre ahead
    vec3 viewUp;
    float viewHalfHeight;
    vec3 viewForward;
    float keepAllLeaves;   // 1 in the mirror and the shadow maps, where leaves do not make way for the camera

    vec3 toSun;
    float wideShadowTexel; // in metres
    vec3 sunlight;
    float nearShadowTexel; // in metres, or 0 without that map

    vec3 zenith;
    float lampBrightness;
    vec3 horizon;
    float hazeDensity;     // one over the distance that the eye sees
    vec3 afterglow;        // the horizon under the sun
    float litWindowShare;
    vec3 rimLight;
    float hasMirror;       // 1 if the picture holds the set as the wet ground reflects it

    vec2 lightMapScale;    // with the offset, maps X and Z to the light map
    vec2 lightMapOffset;
    vec2 pixelStep;        // one over the size of the target
    vec2 nearShadowStep;   // one over the size of the near shadow map
    float isMisty;         // 1 if the world is lost in mist beyond the light map

    Flame flames[MOST_FLAMES];
    vec4 materials[MATERIAL_COUNT]; // x: how often it repeats in a metre; y: its layer in the texture arrays
};

const vec3 UP = vec3(0.0, 1.0, 0.0);
const vec3 lampColor = vec3(1.0, 0.62, 0.28);

// These lie over every layer that the ground's paints use.
const float streakLayer = 22.0;
const float figureShadowLayer = 23.0;

// Nothing is ever under the ground, so what lies on it is ordered by layer just inside the far plane. It cannot flicker at any distance.
vec4 onGroundLayer(vec4 clip, float layer) {
    float depth = 1.0 - (1.0 + layer) * 4e-6;
    return vec4(clip.xy, clip.w * depth, clip.w);
}

// acrossFace is the level direction in a face, along which its material runs.
vec3 acrossFace(vec3 n) {
    bool isLevel = abs(n.y) > 0.99;
    return isLevel ? vec3(1.0, 0.0, 0.0) : normalize(vec3(n.z, 0.0, -n.x));
}
