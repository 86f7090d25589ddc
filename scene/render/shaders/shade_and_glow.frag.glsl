// The glow of the air, and in alpha the darkening of a corner. Each pixel stands for four of the canvas. Those of a square of four take
// different samples, and lay_shade_and_glow.frag.glsl averages them.

// stepAlongFace is the way to a neighbouring pixel, on the side where the face is more likely to go on.
vec3 stepAlongFace(ivec2 at, vec3 here, ivec2 aside) {
    vec3 after = seenAt(at + aside) - here;
    vec3 before = here - seenAt(at - aside);
    return abs(after.z) < abs(before.z) ? after : before;
}

// closedIn is the share of the points on a spiral around a pixel that rise above its face, and are near enough to shade it.
float closedIn(ivec2 at, vec3 here, float phase) {
    const float taps = 10.0;
    const float goldenAngle = 2.39996;
    const mat2 turn = mat2(cos(goldenAngle), sin(goldenAngle), -sin(goldenAngle), cos(goldenAngle));
    vec3 n = normalize(cross(stepAlongFace(at, here, ivec2(0, 1)), stepAlongFace(at, here, ivec2(1, 0))) + 1e-12);
    // The reach grows with the distance, from the foot of a post to the eaves of a house.
    float reach = min(0.7 + 0.02 * here.z, 0.16 * here.z);
    float pixels = reach / (here.z * 2.0 * viewHalfHeight * pixelStep.y);
    float sum = 0.0;
    vec2 direction = vec2(cos(phase * 6.2832), sin(phase * 6.2832));
    for (float tap = 0.0; tap < taps; tap++) {
        float outward = (tap + phase + 0.5) / taps;
        vec3 toTap = seenAt(at + ivec2(direction * (1.5 + pixels * outward))) - here;
        direction = turn * direction;
        float gap = length(toTap) + 1e-4;
        float rise = (dot(toTap, n) - 0.002 * here.z) / gap - 0.1;
        sum += max(rise, 0.0) * max(1.0 - gap * gap / (2.2 * reach * reach), 0.0);
    }
    return min(sum * 3.4 / taps, 0.8);
}

// glowOf adds up a lamp's light along a ray. The samples are spaced by the angle that they make at the lamp, so most are where most is.
vec3 glowOf(Lamp lamp, vec3 ray, float rayLength, float phase) {
    const float samples = 3.0;
    // The air right at a lamp is far brighter than its core would say.
    const float sharpening = 7.0;
    vec3 toLamp = lamp.position - eye;
    float nearest = dot(toLamp, ray);
    float missSquared = max(dot(toLamp, toLamp) - nearest * nearest, 0.0);
    float halfChord = sqrt(max(1.0 / lamp.reachFalloff - missSquared, 0.0));
    float miss = sqrt(missSquared + 1.0 / (lamp.coreFalloff * sharpening));
    vec2 ends = clamp(nearest + vec2(-halfChord, halfChord), 0.0, rayLength) - nearest;
    vec2 angles = atan(ends / miss);
    float sum = 0.0;
    for (float i = 0.0; i < samples; i++) {
        vec3 fromLamp = ray * (nearest + miss * tan(mix(angles.x, angles.y, (i + phase) / samples))) - toLamp;
        float withinReach = max(1.0 - dot(fromLamp, fromLamp) * lamp.reachFalloff, 0.0);
        float inBeam = clamp(dot(lamp.cone, vec4(normalize(fromLamp + 1e-5), 1.0)), 0.0, 1.0);
        sum += withinReach * withinReach * inBeam * inBeam;
    }
    return lamp.color * (sum / samples * (angles.y - angles.x) * 0.4 / (miss * lamp.coreFalloff));
}

void main() {
    ivec2 own = ivec2(gl_FragCoord.xy);
    float phase = (float((own.x & 1) * 2 + ((own.x ^ own.y) & 1)) + 0.5) / 4.0;
    vec3 here = seenAt(own * 2);
    vec3 ray = normalize(viewRight * here.x - viewUp * here.y + viewForward * here.z);
    vec3 glow = vec3(0.0);
    for (int i = 0; i < int(glowingCount); i++) {
        glow += glowOf(glowing[i], ray, length(here), phase);
    }
    // What is lost in the haze has no corners.
    float hazeLeft = exp2(-max(here.z - targetDistance, 0.0) * hazeDensity * (6.0 + 6.0 * fog));
    pixel = vec4(glow, closedIn(own * 2, here, phase) * hazeLeft * (1.0 - smoothstep(250.0, FARTHEST_SHADED, here.z)));
}
