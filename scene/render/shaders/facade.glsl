// The design of a wall, which its vertex shader chooses and its fragment shader draws. U counts bays and V counts storeys. Sizes are in
// metres, as if each bay had the usual size of its facade, so a house with wider bays or higher storeys has larger windows.

// Shape is that of a window or a door.
struct Shape {
    vec2 halfSize; // 0 if there is none
    float middle;  // above the storey's floor
    float arch;    // how far its top curves down at the sides
};

Shape shapeOf(vec4 packedShape) {
    return Shape(packedShape.xy, packedShape.z, packedShape.w);
}

vec4 traitsOf(WallPaint paint) {
    return fract((paint.seed + 1.0) * vec4(0.618034, 0.414214, 0.732051, 0.236068));
}

// poolsOn gathers the lamplight on a monument, which would otherwise be one flat slab of it.
float poolsOn(WallPaint paint) {
    vec2 waves = abs(fract(dot(position.xz, vec2(1.0, 0.45)) * vec2(0.021, 0.0077)) * 2.0 - 1.0);
    return mix(1.0, 0.3 + 0.8 * waves.x * waves.x + 0.7 * waves.y, paint.floodlit);
}

// windowsThroughHaze makes distant ones fade sooner than their wall, or they would hang in the haze without it. In fog they are meant to.
float windowsThroughHaze() {
    return mix(0.1 + 0.9 * air.a * air.a, 1.0, fog);
}

// opennessFromAfar is the share of the sky's light that reaches a distant wall.
float opennessFromAfar() {
    return min(0.7 + height * 0.06, 1.0);
}

// A PACKED_DESIGN has a byte for each number, which counts these steps in a metre.
const float shapeSteps = 32.0;
const float baySteps = 10.0;

// MODEST is for tiles with none of the walls that follow. Their twin is isOfOrnateWall, in tiles.go.

bool isTownHouse(WallPaint paint) {
    return MODEST == 0 && (paint.facade == townFacade || paint.facade == rivieraFacade);
}

bool isMonument(WallPaint paint) {
    return MODEST == 0 && (paint.facade == naveFacade || paint.facade == towerFacade);
}

bool hasArcade(WallPaint paint) {
    return MODEST == 0 && paint.groundFloor == arcadeFloor;
}

bool hasShopWindows(WallPaint paint) {
    return MODEST == 0 && (paint.groundFloor == shopFloor || paint.groundFloor == innFloor);
}
