// Places the card of a flame, or of one of its sparks. Its inPosition is the flame's foot, and its inNormal the width, the height and the
// time in seconds. Its detail is the kind of card, the flame's seed, nothing, and the spark's number.

// Its twin is in flames.go.
const float SPARK = 2.0;

flat out float seconds;

// chance gives three numbers from 0 to 1 that look random.
vec3 chance(float first, float second) {
    vec3 p = fract(vec3(first, second, first + second) * vec3(0.1031, 0.1173, 0.0973) + 0.31);
    p += dot(p, p.yxz + 33.33);
    return fract((p.xxy + p.yxx) * p.zyx);
}

// sparkAt is where one has been carried at an age from 0 to 1. It spreads and eddies as it slows.
vec3 sparkAt(float age, vec3 own) {
    float angle = own.x * 40.0 + age * (own.y - 0.5) * 9.0;
    vec3 eddy = vec3(sin(age * 13.0 + own.z * 30.0), 0.0, cos(age * 11.0 + own.y * 30.0)) * 0.07 * age;
    vec3 aside = (vec3(cos(angle), 0.0, sin(angle)) * (0.12 + 0.6 * own.z * age) + eddy) * inNormal.x;
    return inPosition + aside + UP * inNormal.y * (0.2 + (0.6 + 1.1 * own.y) * age * (1.3 - 0.3 * age));
}

// placeSpark draws it out along its way. It is at least a pixel wide, and as much fainter as it has been widened.
void placeSpark(float number, float pixelSize) {
    const float radius = 0.006;
    vec3 steady = chance(number, 7.0);
    float lives = seconds * (0.4 + 0.35 * steady.x) + steady.y;
    float age = fract(lives);
    vec3 own = chance(number, floor(lives));
    vec3 head = sparkAt(age, own);
    vec3 way = head - sparkAt(age - 0.012, own);
    float drawn = max(radius, pixelSize);
    vec3 across = normalize(cross(way, head - eye)) * drawn;
    placeVertex(head + across * inUV.x + (way + normalize(way) * drawn) * inUV.y);
    float twinkle = 0.75 + 0.25 * sin(age * 40.0 + own.x * 20.0);
    color.a = radius / drawn * smoothstep(0.0, 0.08, age) * (1.0 - age * age) * twinkle;
}

// placeFlame leans back from an eye that is above it, so that it is never seen edge on.
void placeFlame() {
    // In a mirror the view is upside down.
    vec3 up = normalize(UP + viewUp * sign(viewUp.y));
    placeVertex(inPosition + viewRight * (inUV.x * inNormal.x * 0.5) + up * ((inUV.y * 0.5 + 0.5) * inNormal.y));
}

void main() {
    vec4 bytes = floor(inDetail * 255.0 + 0.5);
    seconds = inNormal.z + bytes.y * 1.618;
    if (bytes.x == SPARK) {
        placeSpark(bytes.w, distance(inPosition, eye) * viewHalfHeight * 2.0 * pixelStep.y);
    } else {
        placeFlame();
    }
    normal = UP;
}
