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
