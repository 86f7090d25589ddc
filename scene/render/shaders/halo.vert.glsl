// A halo is a card that faces the view, as made by mesh.Card. As a STREAK it is the same light seen in a wet road.

#if STREAK
// The UV times clip space's W, and then W. Their ratio is even across the screen, whatever the streak's depth.
out vec3 screenUV;

// placeStreak lays the card on the ground, about where the eye would see the light's mirror image.
void placeStreak(vec3 toEye, float radius) {
    float lampHeight = max(heightAboveGround(inPosition), 0.0);
    vec3 foot = inPosition - UP * lampHeight;
    // The ground is taken to run straight from there to under the eye.
    float eyeAbove = max(heightAboveGround(eye), 0.5);
    vec3 way = eye - UP * eyeAbove - foot;
    vec3 along = normalize(vec3(toEye.x, 0.0, toEye.z) + 1e-4);
    vec3 across = vec3(along.z, 0.0, -along.x);
    // A true image would lie at a stretch of 1. The streak reaches well to either side of that.
    float stretch = inUV.y > 0.0 ? 3.2 : 0.12;
    float heightRatio = lampHeight / eyeAbove * stretch;
    float shareOfWay = heightRatio / (1.0 + heightRatio);
    float halfWidth = radius * 0.7 * (1.0 - shareOfWay) + 0.1;
    // The quickest frames cut off its sides, where next to nothing is left of it.
    vec2 corner = inUV * vec2(DIRECT == 1 ? 0.87 : 1.0, 1.0);
    placeVertex(foot + way * shareOfWay + across * corner.x * halfWidth);
    gl_Position = projectOver(position, 0.25, eyeAbove);
    normal = UP;
    screenUV = vec3(corner * gl_Position.w, gl_Position.w);
    color.a *= 1.0 - smoothstep(10.0, 60.0, eyeAbove);
    // From a tunnel, those of the street above would show on its roof.
    color.a *= step(0.0, heightAboveGround(eye));
}
#endif

void main() {
    vec3 toEye = eye - inPosition;
    float eyeDistance = length(toEye);
    float ownRadius = inNormal.x;
    // From afar it keeps a few pixels.
    float radius = max(ownRadius, eyeDistance * 0.004);
#if STREAK
    placeStreak(toEye, radius);
#else
    // Fog spreads it. It comes toward the eye, so that its own lamp does not cut it.
    radius *= 1.0 + 0.9 * fog;
    vec3 centre = inPosition + toEye / eyeDistance * min(ownRadius, eyeDistance * 0.5);
    placeVertex(centre + (viewRight * inUV.x + viewUp * inUV.y) * radius);
#endif
    float dusk = min(lampBrightness * 0.3, 1.0);
    float throughAir = mix(air.a, sqrt(air.a), fog);
    color.rgb = sqrt(color.rgb) * (color.a * (1.0 - inFaded) * dusk * throughAir);
}
