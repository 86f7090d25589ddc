// Paints the height map, where the greatest value counts. A DECK leaves the land under it as it is.
void main() {
    float aboveLowest = position.y - lowestHeight;
    pixel = vec4(DECK == 1 ? 0.0 : aboveLowest, aboveLowest, 0.0, 1.0);
}
