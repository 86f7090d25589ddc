// What every shader knows of the view. Colours are linear.

struct Lamp {
    vec3 position;
    float reachFalloff; // one over its reach squared
    vec3 color;
    float coreFalloff;  // one over its core squared
    vec4 cone;          // its product with a direction from the lamp is 0 at the edge of the beam, and 1 in the middle
};

// Its twin is viewBlock, in viewpoint.go. Each vec3 is followed by a float, which fills it out to 16 bytes.
layout(std140) uniform View {
    mat4 toClip;           // of a point less the eye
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
    float hasMirror;       // above 0 if the picture holds the set as the wet ground reflects it, and less than 1 as that fades
    vec3 townGlow;
    float night;           // this and the weather run from 0 to 1
    float wetness;
    float rain;
    float fog;
    float overcast;

    vec2 lightMapScale;    // with the offset, maps X and Z to the light map
    vec2 lightMapOffset;
    vec2 pixelStep;        // one over the size of the target
    vec2 nearShadowStep;   // one over the size of the near shadow map
    float isMisty;         // 1 if the world is lost in mist beyond the light map
    float eyeHeight;       // above the floor at the camera's target
    float lowestHeight;    // nothing in the set is below it
    float clock;           // in seconds, which run up to CLOCK_PERIOD
    vec4 mirrorPlane;      // its product with a point is the height above the wet ground's mirror
    vec4 nearShadowDisc;   // where the near shadow map is used: the X and Z of a centre, one over a radius, and its share there
    float waterLevel;      // the height of the water's mirror
    float hasWaterMirror;
    float bloomStrength;
    float glowingCount;

    vec4 lampGrid;         // maps X and Z to the set's cells of lamps: the X and Z of its corner, and its cells in a metre
    vec4 lightGrid;        // the same for the slabs
    vec2 lampCells;        // how many there are along X and Z
    vec2 lampShadowStep;   // one over the size of the lamps' shadow map
    uvec4 slabs[SLABS];    // a bit for each of the lights that reach into a slab across X, and into one across Z
    Lamp lights[MOST_LIGHTS]; // the frame's own
    vec4 materials[MATERIAL_COUNT]; // x: how often it repeats in a metre; y: its layer in the texture arrays

    Lamp shadowedLamps[MOST_SHADOWED_LAMPS]; // one for each row of their shadow map
    vec4 lampShadows[MOST_SHADOWED_LAMPS];   // xy: as Lamp.shadowDepth; z: how much of the light they take, 0 if none; w: its shininess
    Lamp glowing[MOST_GLOWING];              // those that light the air
};

const vec3 UP = vec3(0.0, 1.0, 0.0);
const vec3 lampColor = vec3(1.0, 0.58, 0.24);

// project maps a point of the scene to clip space. Taking the eye away first keeps it exact far from the origin.
vec4 project(vec3 at) {
    return toClip * vec4(at - eye, 1.0);
}

// projectOver keeps a point's place on the screen, but gives it the depth of one that is some metres higher. What is laid on a floor
// then shows over its bumps. The floor is so far below the eye.
vec4 projectOver(vec3 at, float metres, float belowEye) {
    return project(mix(at, eye, metres / max(belowEye, 3.0 * metres)));
}

// acrossFace is the level direction in a face, along which its material runs.
vec3 acrossFace(vec3 n) {
    bool isLevel = abs(n.y) > 0.99;
    return isLevel ? vec3(1.0, 0.0, 0.0) : normalize(vec3(n.z, 0.0, -n.x));
}
