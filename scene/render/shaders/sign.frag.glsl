// A plate with a picture on it, enamelled so that it can be read at night.
void main() {
    vec3 paint = texture(picture, uv).rgb;
    pixel = hazed(paint * paint * (sun.rgb * max(dot(normal, toSun.xyz), 0.0) * sunlit(position, normal) + surroundings(normal) + 0.15));
}
