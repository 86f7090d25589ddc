// One colour. detail.x is how much it glows.
void main() {
    pixel = hazed(color.rgb * (daylight(normalize(normal), 1.15) + detail.x / 64.0));
}
