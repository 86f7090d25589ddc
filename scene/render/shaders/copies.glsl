// The copies of one model that a draw takes, and what leaves near and far have in common.

// Its twin is copiesBlock, in copies.go. The first two fields are sent only for crowns.
layout(std140) uniform Copies {
    vec3 detailEye;  // the point that reaches are measured from
    float treeReach; // within this, a tree is its model
    mat4 copies[MOST_COPIES];
};

struct Copy {
    mat3 turn;
    vec3 origin;
    vec3 tint;      // linear
    float presence; // from 0 at the end of its reach to 1 well within it
};

Copy copyAt(int index) {
    mat4 entry = copies[index];
    vec3 tint = vec3(entry[0].w, entry[1].w, entry[2].w);
    return Copy(mat3(entry), entry[3].xyz, tint * tint, entry[3].w);
}

// windSwing goes from -1 to 1 and back about so many times a second, and is the same after CLOCK_PERIOD.
float windSwing(float perSecond, float phase) {
    return sin(6.2831853 * fract(clock * floor(perSecond * CLOCK_PERIOD) / CLOCK_PERIOD) + phase);
}

// windGust runs from 0.2 to 1, and travels through the town.
float windGust(vec3 at) {
    return 0.6 + 0.25 * windSwing(0.11, at.x * -0.05) + 0.15 * windSwing(0.19, at.z * 0.09);
}

// bending is how far the wind moves a point that is some way from the foot of its tree. The lowest quality has no wind.
vec3 bending(vec3 foot, vec3 fromFoot) {
#if FINE
    const vec3 downwind = vec3(0.9, 0.0, -0.43);
    float ofTrunk = max(fromFoot.y - 2.5, 0.0) * 0.013 * windSwing(0.27, foot.x + foot.z);
    float ofBough = length(fromFoot.xz) * smoothstep(1.0, 3.0, fromFoot.y) * 0.03;
    float phase = dot(foot + fromFoot, vec3(0.7, 0.5, 0.9));
    return (downwind * (ofTrunk + ofBough * windSwing(0.43, phase)) + UP * (ofBough * 0.6 * windSwing(0.58, phase * 1.3))) * windGust(foot);
#else
    return vec3(0.0);
#endif
}

// outOfTheWay falls to 0 for leaves that stand between a close camera and its target, if they are within a radius of that line.
// From farther off a whole crown would go at once, and people are outlined through it instead.
float outOfTheWay(vec3 at, float radius) {
    float ahead = dot(at - eye, viewForward);
    float aside = length(at - eye - viewForward * ahead);
    float mayHide = smoothstep(0.0, 1.5, targetDistance - ahead) * (1.0 - smoothstep(30.0, 36.0, targetDistance));
    return keepAllLeaves == 0.0 ? mix(1.0, smoothstep(0.6, 1.1, aside / radius), mayHide) : 1.0;
}

// sunThroughLeaves lets a little into their shadows.
float sunThroughLeaves(float sunny) {
    return 0.15 + 0.85 * sunny;
}

// sunOnLeaves wraps around a crown, and shines through its rim from behind.
vec3 sunOnLeaves(vec3 n, float sunny) {
    float wrapped = max(dot(n, toSun) * 0.6 + 0.32, 0.0);
    float towardView = dot(n, viewForward);
    float fromBehind = max(dot(viewForward, toSun), 0.0) * (1.0 - towardView * towardView) * 0.35;
    return sunlight * (sunThroughLeaves(sunny) * (wrapped + fromBehind));
}

// Leaves are thin, and take the sky's light from both sides.
const float skyOnLeaves = 1.05;

// usualLeaf is the brightness of most of a crown's picture. A card takes its hue there, since the tone curve turns bright orange yellow.
const float usualLeaf = 0.6;

// lampsOnLeaves is the share of the light map's lamplight that reaches leaves at a height.
float lampsOnLeaves(float aboveGround) {
    return 0.6 * clamp(1.15 - aboveGround * 0.11, 0.0, 1.0);
}

// ripened turns a tree's colour toward green at a ripeness of 0, and toward red at 1.
vec3 ripened(float ripeness) {
    return mix(vec3(0.72, 1.08, 0.9), vec3(1.28, 0.92, 1.1), ripeness);
}
