// A figure's shadow takes away one light's share of the whole. The height is that of the part of the body that casts it.

flat in vec4 darkening;

void main() {
    LightMapTexel map = readLightMap(position.xz);
    float sun = sunlight.g * sunFacing(normal) * (DIRECT == 1 ? map.sunny : sunlitOnFace());
    float lamps = max(lampColor.g * lampStrength(map, 1.0), darkening.x);
    float shadow = (darkening.x + darkening.y * sun) / (sun + lamps + skyOnFace.g + 1e-4);
    // A lamp is no point, so its shadow is weaker the further it is thrown.
    shadow *= 0.9 - 0.2 * height * (1.0 - darkening.y);
    // A reflection is the figure standing in the way of what the road would mirror.
    float reflection = darkening.z * map.wetRoad * (0.42 + 0.2 * wetness) * max(1.0 - height * 0.55, 0.0);
    pixel = vec4(0.0, 0.001, 0.004, (shadow + reflection) * darkening.w * (DIRECT == 1 ? 0.72 : 1.0));
}
