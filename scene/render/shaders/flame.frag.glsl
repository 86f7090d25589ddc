// Fire. Each kind of card works out a heat, from 0 where there is no flame to about 1, which gives both the colour and the opacity.

// Their twins are in flames.go.
const float DROP = 1.0;
const float SPARK = 2.0;

flat in float seconds;

// billow is smooth noise from 0 to 1, with a bump in each unit.
float billow(vec2 p) {
    vec2 cell = mod(floor(p), 61.0);
    vec2 next = mod(cell + 1.0, 61.0);
    vec2 within = smoothstep(0.0, 1.0, fract(p));
    float below = mix(hash(cell), hash(vec2(next.x, cell.y)), within.x);
    float above = mix(hash(vec2(cell.x, next.y)), hash(next), within.x);
    return mix(below, above, within.y);
}

// heatOfTongues is a cone that rising noise bends, and eats into more and more toward its top.
float heatOfTongues(float across, float up) {
    // The gas speeds up as it rises, which draws the tongues out.
    float along = sqrt(up + 0.06);
    across += (billow(vec2(across * 1.4 + 9.0, along * 4.5 - seconds * 2.6)) - 0.5) * 0.75 * up;
    across += (billow(vec2(across * 3.0 + 23.0, along * 11.0 - seconds * 6.5)) - 0.5) * 0.26 * along;
    float broad = billow(vec2(across * 6.0 + 40.0, along * 5.5 - seconds * 3.9));
    float fine = billow(vec2(across * 14.0 + 17.0, along * 11.0 - seconds * 7.5));
    float cone = 1.06 - up * 0.78 - across * across * (1.1 + 2.2 * up);
    float heat = cone - (broad * 0.58 + fine * 0.42) * (0.74 + 0.5 * up);
    float inCard = smoothstep(0.0, 0.1, up) * smoothstep(0.0, 0.15, 1.0 - up) * smoothstep(0.0, 0.15, 1.0 - abs(uv.x));
    return heat * 1.6 * inCard;
}

// heatOfDrop sways and stretches a little, and is cool about the wick.
float heatOfDrop(float across, float up) {
    up *= 1.0 + 0.22 * billow(vec2(3.0, seconds * 4.0));
    across += (billow(vec2(11.0, seconds * 2.5 - up)) - 0.5) * 1.1 * up * up;
    float halfWidth = 2.2 * sqrt(up) * max(1.0 - up, 0.0) + 1e-3;
    float inside = 1.0 - across * across / (halfWidth * halfWidth);
    return inside * (0.12 + 1.15 * smoothstep(0.05, 0.35, up)) * (1.0 - smoothstep(0.55, 1.0, up));
}

void main() {
    float up = clamp(uv.y * 0.5 + 0.5, 0.0, 1.0);
    float heat;
    if (detail.x == SPARK) {
        heat = (1.0 - length(uv)) * 1.1;
    } else if (detail.x == DROP) {
        heat = heatOfDrop(uv.x, up);
    } else {
        heat = heatOfTongues(uv.x, up);
    }
    heat = max(heat, 0.0);
    vec3 light = pow(color.rgb + 0.002, vec3(1.25 - 0.68 * min(heat, 1.2))) * (0.32 + 5.8 * heat * heat);
    // Its core is pale, whatever colours its edges.
    light += vec3(0.6, 0.45, 0.42) * (heat * heat * heat);
    float opacity = smoothstep(0.0, 0.45, heat) * color.a * sqrt(air.a);
    // It hides some of what is behind it, or several together would add up to white.
    pixel = vec4(stored(light), 0.6) * opacity;
}
