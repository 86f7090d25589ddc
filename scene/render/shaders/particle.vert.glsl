// Places a card of a swarm, by the time alone. Its inPosition and inNormal are random, from 0 to 1, and its inUV says which corner this is.

// Its twin is swarmBlock, in particles.go.
layout(std140) uniform Swarm {
    vec3 swarmAt;
    float swarmRadius;
    int swarmKind;
    float seconds;
    float swarmHeight;
    float swarmOpacity;
    vec2 roofCentre;  // with the scale, maps X and Z to the roof map
    float roofScale;
    float thickening; // of raindrops, where there are few
};

const int SMOKE = 0;
const int LEAVES = 1;
const int BIRDS = 2;
const int RAINDROPS = 3;
const int SPLASHES = 4;

// It is the roof map.
uniform sampler2D picture;

// The card is an oval. Its softness is the share of it that fades, its wisps how much noise breaks it up, and its glint how much more
// than a matte thing it shines in a strong light.
flat out vec3 softnessWispsAndGlint;
out vec2 noiseUV;

const float TURN = 6.2831853;
// In metres a second.
const vec3 wind = vec3(0.8, 0.0, -0.35);

// Card is this vertex of one.
struct Card {
    vec3 at;
    vec3 color;
    float opacity;
    float softness;
    float wisps;
    float glint;
};

// scatter gives three numbers from 0 to 1 that look random.
vec3 scatter(int first, int second) {
    uvec3 bits = uint(first) * uvec3(0x9E3779B1u, 0x85EBCA77u, 0xC2B2AE3Du) + uint(second) * uvec3(0x27D4EB2Fu, 0x165667B1u, 0x61C88647u);
    bits = (bits ^ (bits >> 15u)) * 0x2C1B3C6Du;
    bits = (bits ^ (bits >> 13u)) * 0x297A2D39u;
    return vec3(bits >> 8u) / 16777216.0;
}

// swarmSeed keeps one chimney, tree or flock out of step with the next.
int swarmSeed() {
    return int(swarmAt.x * 7.0) + int(swarmAt.z * 7.0) * 4099;
}

float pixelSizeAt(vec3 at) {
    return distance(at, eye) * viewHalfHeight * 2.0 * pixelStep.y;
}

float roofHeight(vec2 xz) {
    return textureLod(picture, (xz - roofCentre) * roofScale + 0.5, 0.0).r + lowestHeight;
}

// streak runs between two points, and faces the eye. It is at least two pixels wide, and as much fainter as it has been widened.
Card streak(vec3 from, vec3 to, float halfWidth, vec3 paint) {
    vec3 at = mix(from, to, inUV.y * 0.5 + 0.5);
    vec3 across = normalize(cross(to - from, at - eye) + 1e-9);
    float drawnHalfWidth = max(halfWidth, pixelSizeAt(at));
    return Card(at + across * inUV.x * drawnHalfWidth, paint, halfWidth / drawnHalfWidth, 1.0, 0.0, 0.0);
}

// inShower is where a point lies within the swarm's cube, from -1 to 1. The scene is tiled with such cubes, so what leaves by one side
// comes in by the other, and nothing moves with the camera.
vec3 inShower(vec3 cubes) {
    return fract(cubes - swarmAt / (2.0 * swarmRadius) + 0.5) * 2.0 - 1.0;
}

float fadeAtSides(vec3 inCube) {
    vec3 outward = abs(inCube);
    return 1.0 - smoothstep(0.75, 1.0, max(outward.x, max(outward.y, outward.z)));
}

const vec3 water = vec3(0.8, 0.86, 1.0);

Card raindrop() {
    const float shutterSeconds = 0.04;
    vec3 velocity = wind * (1.0 + 0.5 * inNormal.x) - UP * (7.0 + 2.5 * inNormal.y);
    vec3 inCube = inShower(inPosition + velocity * (seconds / (2.0 * swarmRadius)));
    vec3 head = swarmAt + inCube * swarmRadius;
    // One far drop stands for several.
    float halfWidth = (0.0011 + 0.00022 * swarmRadius) * thickening;
    Card card = streak(head, head - velocity * shutterSeconds * (0.6 + 0.03 * swarmRadius), halfWidth, water);
    float isInTheOpen = step(roofHeight(head.xz) - 0.1, head.y);
    card.opacity *= (0.2 + 0.4 * inNormal.z) * isInTheOpen * fadeAtSides(inCube) * smoothstep(0.8, 2.2, distance(head, eye));
    card.glint = 1.0;
    return card;
}

// A splash is three droplets that leap from where a drop has landed.
Card splash() {
    const float perSecond = 3.5;
    int group = gl_VertexID / 12;
    float cycles = seconds * perSecond + scatter(group, 0).x;
    float age = fract(cycles);
    vec3 inCube = inShower(scatter(group, int(cycles) + 1)) * vec3(1.0, 0.0, 1.0);
    vec3 landing = swarmAt + inCube * swarmRadius;
    landing.y = roofHeight(landing.xz) + 0.015;
    vec3 outward = vec3(inPosition.x - 0.5, 0.0, inPosition.z - 0.5) * 0.26;
    vec3 leap = UP * (0.14 + 0.2 * inPosition.y);
    float earlier = max(age - 0.3, 0.0);
    vec3 head = landing + outward * age + leap * age * (1.0 - age);
    vec3 tail = landing + outward * earlier + leap * earlier * (1.0 - earlier);
    Card card = streak(head, tail, 0.004 * thickening, water);
    card.opacity *= 0.55 * (1.0 - age) * fadeAtSides(inCube);
    card.glint = 1.0;
    return card;
}

Card puffOfSmoke() {
    const float lifeSeconds = 9.0;
    const float puffs = 16.0;
    float age = fract(seconds / lifeSeconds + float(gl_VertexID / 4) / puffs);
    float gust = sin(seconds * 0.5 - age * 5.0 + float(swarmSeed() % 97));
    vec3 centre = swarmAt + UP * 3.6 * age * (1.4 - 0.4 * age) + wind * age * age * (4.0 + gust) + (inPosition - 0.5) * age * 0.9;
    float radius = 0.25 + 1.35 * age;
    float opacity = 0.6 * smoothstep(0.0, 0.05, age) * (1.0 - age) * (1.0 - age);
    // The oldest puffs are the largest, and hardly show. The quickest frames drop them.
    opacity -= DIRECT == 1 ? 0.012 : 0.0;
    return Card(centre + (viewRight * inUV.x + viewUp * inUV.y) * radius, vec3(1.25, 1.0, 0.8), opacity, 1.0, 1.0, 0.0);
}

// A leaf swings and tumbles down, and lies for a moment before it fades.
Card fallingLeaf() {
    const float metresPerSecond = 0.85;
    const float restSeconds = 2.0;
    int leaf = gl_VertexID / 4 + swarmSeed();
    float fallSeconds = swarmHeight / metresPerSecond;
    float cycles = seconds / (fallSeconds + restSeconds) + scatter(leaf, 0).x;
    float age = fract(cycles) * (fallSeconds + restSeconds);
    float flown = min(age, fallSeconds);
    vec3 chance = scatter(leaf, int(cycles) + 1);

    float swing = flown * (2.0 + chance.y) + chance.z * TURN;
    vec3 centre = swarmAt + (chance - 0.5) * 1.6 * swarmRadius + wind * flown * 0.6 + vec3(sin(swing), 0.0, cos(swing * 0.7)) * 0.3;
    float share = flown / fallSeconds;
    centre.y = mix(swarmAt.y + swarmHeight, landHeight(centre.xz) + 0.04, share);

    float roll = sin(swing) * 1.3 * min(fallSeconds - flown, 1.0);
    vec3 along = vec3(cos(swing * 0.6), 0.5 * sin(roll), sin(swing * 0.6));
    vec3 across = vec3(-along.z * cos(roll), sin(roll), along.x * cos(roll));
    // Light comes through it as well as off it.
    vec3 paint = mix(vec3(1.1, 0.3, 0.04), vec3(1.5, 0.85, 0.1), inNormal.x);
    float opacity = smoothstep(0.0, 0.4, age) * (1.0 - (age - flown) / restSeconds);
    return Card(centre + along * inUV.y * 0.085 + across * inUV.x * 0.055, paint, opacity, 0.2, 0.0, 0.0);
}

// A bird is a body and two wings. It flaps for a while, and then glides.
Card partOfBird() {
    const float metresPerSecond = 7.0;
    // They are pale, and catch the glow of the town, since a black one would be lost at night.
    const vec3 feathers = vec3(2.0, 1.4, 0.8);
    int bird = gl_VertexID / 12;
    float side = float(gl_VertexID / 4 % 3 - 1);
    vec3 own = scatter(bird, swarmSeed());
    float radius = swarmRadius * (0.65 + 0.35 * own.x);
    float angle = seconds * metresPerSecond / swarmRadius * (0.9 + 0.2 * own.z) + own.y * 2.5;
    vec3 outward = vec3(cos(angle), 0.0, sin(angle));
    vec3 ahead = vec3(-outward.z, 0.0, outward.x);
    vec3 body = swarmAt + outward * radius + UP * (5.0 * own.z + 2.0 * sin(angle * 1.5 + own.x * TURN));

    float effort = smoothstep(-0.4, 0.2, sin(seconds * 0.9 + own.x * TURN));
    float lift = 0.3 + 0.75 * effort * sin(seconds * 19.0 + own.y * 40.0) + side * 0.25;
    vec3 wing = (outward * side * cos(lift) + UP * sin(lift)) * 0.75;
    bool isBody = side == 0.0;
    Card card = streak(isBody ? body - ahead * 0.3 : body, isBody ? body + ahead * 0.26 : body + wing, 0.1, feathers);
    card.softness = 0.5;
    return card;
}

// A wire has its two ends in place of the random numbers.
Card wire() {
    Card card = streak(inPosition, inNormal, 0.009, inColor.rgb * inColor.rgb);
    card.opacity *= inColor.a;
    return card;
}

Card thisCard() {
    switch (swarmKind) {
    case SMOKE:
        return puffOfSmoke();
    case LEAVES:
        return fallingLeaf();
    case BIRDS:
        return partOfBird();
    case RAINDROPS:
        return raindrop();
    case SPLASHES:
        return splash();
    }
    return wire();
}

void main() {
    Card card = thisCard();
    placeVertex(card.at);
    // Small things are brightest with a light above or behind them.
    normal = normalize(normalize(card.at - eye) * 0.6 + UP);
    color = vec4(card.color, card.opacity * swarmOpacity);
#if LIT_AT_VERTICES
    color.rgb = finish(lightOfParticle(indirectOnVertex(normal), card.glint)).rgb;
#endif
    softnessWispsAndGlint = vec3(card.softness, card.wisps, card.glint);
    noiseUV = inUV * 0.12 + inNormal.xy;
    if (swarmKind > SPLASHES) {
        // A wire does not taper.
        uv.y = 0.0;
    } else if (color.a <= 0.0) {
        // All four corners agree on this, so the card is dropped before it costs a pixel.
        gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
    }
}
