// The lowest quality's mirror: lit windows on black walls, each drawn out over its whole storey. It holds the root of their light.
void main() {
    blur = (fwidth(uv) + 1e-4) * baySize;
    WallPaint paint = wallPaint();
    Opening opening = findOpening(paint);
    bool shines = opening.isLit && !opening.isDoor && paint.facade != towerFacade && opening.shape.halfSize.x > 0.0;

    float across = inBand(opening.offset.x, opening.shape.halfSize.x, 1.0 / (blur.x + 0.3));
    float fromMiddle = opening.inBay.y / baySize.y * 2.0 - 1.0;
    // Windows that are smaller than a pixel would twinkle.
    float isLarge = 1.0 - smoothstep(0.8, 2.2, max(blur.x, blur.y));
    float isNear = 1.0 - smoothstep(0.6, 0.9, distance(position, eye) / FARTHEST_MIRRORED_WINDOW);
    float glow = across * (1.0 - fromMiddle * fromMiddle) * isLarge * isNear * hasMirror;
    pixel = vec4(shines ? sqrt(lampOf(opening) * air.a * 0.7) * glow : vec3(0.0), 1.0);
}
