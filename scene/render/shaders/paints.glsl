// Unpacks a vertex's detail. The twins of these paints, in paints.go, pack it and say what each field means.
// A share that runs to 255 there runs to 1 here, unless it says otherwise.

struct SolidPaint {
    float glow; // in 32nds of its colour
    float gloss;
    float metal;
};

SolidPaint solidPaint() {
    return SolidPaint(detail.x, detail.y / 255.0, detail.w / 255.0);
}

// plainSheen is the share of its light that a solid returns whatever its colour, where it is LIT_AT_VERTICES.
float plainSheen(SolidPaint paint) {
    return 0.012 + 0.03 * paint.gloss * paint.gloss;
}

struct GroundPaint {
    float layer;
    float wet;
    float mottle; // up to 255
};

GroundPaint groundPaint() {
    return GroundPaint(detail.x, detail.y / 255.0, detail.w);
}

const float blindFacade = 0.0;
const float villaFacade = 1.0;
const float slabFacade = 2.0;
const float townFacade = 3.0;
const float garageFacade = 4.0;
const float rivieraFacade = 5.0;
const float terraceFacade = 6.0;
const float naveFacade = 7.0;
const float towerFacade = 8.0;
const float atticFacade = 9.0;

const float shopFloor = 1.0;
const float arcadeFloor = 2.0;
const float garageFloor = 3.0;
const float innFloor = 4.0;

struct WallPaint {
    float facade;
    float groundFloor;
    float floodlit; // 1 or 0
    float seed;
    float doorBay;
    float storeys;
};

WallPaint wallPaintOf(vec4 bytes) {
    int fields = int(bytes.x);
    return WallPaint(float(fields & 15), float(fields >> 4 & 7), float(fields >> 7), bytes.y, bytes.w, floor(color.a * 255.0 + 0.5));
}

WallPaint wallPaint() {
    return wallPaintOf(detail);
}

struct CrownPaint {
    float picture;
    float mirrored; // 1 or 0
    float lift;     // in metres
};

CrownPaint crownPaint(vec4 bytes) {
    return CrownPaint(bytes.x, bytes.y, bytes.w * 0.1);
}

float waterWaves() {
    return detail.x / 255.0;
}

float fenceBarWidth() {
    return detail.x / 255.0;
}

// It is 1 or 0.
float signUnglazed() {
    return detail.x;
}

float markSoftness() {
    return detail.x / 255.0;
}

// It is 1 or 0.
float lightMapEven() {
    return detail.x;
}
