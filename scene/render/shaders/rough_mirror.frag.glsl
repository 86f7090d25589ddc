// Draws the wet ground's mirror out into upright streaks, as rough ground shows it.
void main() {
    const float taps = 16.0;
    // A smaller copy of the picture fills the gaps between the taps.
    const float level = 1.6;
    vec2 centre = uv * 0.5 + 0.5;
    vec3 sum = vec3(0.0);
    for (float tap = 0.5; tap < taps; tap++) {
        // The taps crowd toward the middle, so a streak has a bright core and long ends.
        float along = tap * 2.0 / taps - 1.0;
        along *= 0.4 + 0.6 * along * along;
        sum += mirroredAt(centre + vec2(0.0, along * 0.077), level);
    }
    // The canvas has few bits for so smooth a slope.
    pixel = vec4(sum / taps * (1.0 + 0.02 * dither()), 1.0);
}
