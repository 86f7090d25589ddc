// Finds the window or the door that a pixel of a wall belongs to.

// A PACKED_DESIGN is unpacked into these by the pixel itself.
#if PACKED_DESIGN
#define DESIGNED
#else
#define DESIGNED flat in
#endif

DESIGNED vec2 baySize;
// These three are packed Shapes.
DESIGNED vec4 upperShape;
DESIGNED vec4 groundShape;
DESIGNED vec4 doorShape;
DESIGNED vec4 traits;  // four numbers from 0 to 1, which tell houses apart
flat in vec4 trim;     // the colour of mouldings, and 1 if windows have surrounds
flat in vec4 shutters; // the colour of woodwork, and 1 if windows have shutters
in vec3 uplight;       // lamplight from below

struct Opening {
    vec2 inBay;  // from the middle of the bay's foot to this pixel
    vec2 offset; // from the opening's middle to this pixel
    Shape shape;
    float storey;
    bool isDoor;
    bool isShop;
    bool isInn; // which is a shop too
    bool isArcade;
    bool isLit;
    float variety; // from 0 to 1
};

// blur is the size of this pixel on the wall, and sharpness is one over that.
vec2 blur = vec2(1.0);
vec2 sharpness = vec2(1.0);

// inBand is the share of the pixel that lies within a half width of 0. A band that is thinner than a pixel fades, and does not flicker.
float inBand(float p, float halfWidth, float sharp) {
    return max(min((halfWidth - abs(p)) * sharp + 0.5, min(2.0 * halfWidth * sharp, 1.0)), 0.0);
}

float inSoftBox(vec2 p, vec2 halfSize, vec2 sharp) {
    return inBand(p.x, halfSize.x, sharp.x) * inBand(p.y, halfSize.y, sharp.y);
}

float inBox(vec2 p, vec2 halfSize) {
    return inSoftBox(p, halfSize, sharpness);
}

// inStripes repeats a band, and fades to its average where the pixel is too large to show it.
float inStripes(float p, float period, float halfWidth, float sharp) {
    float stripe = inBand((fract(p / period + 0.5) - 0.5) * period, halfWidth, sharp);
    return mix(2.0 * halfWidth / period, stripe, clamp(period * sharp * 0.5 - 0.8, 0.0, 1.0));
}

// inArch is a box whose top falls away to the sides: in a curve at a pointedness of 0, and straight at 1.
float inArch(vec2 p, vec2 halfSize, float arch, float pointedness) {
    float aside = min(abs(p.x) / (halfSize.x + 1e-4), 1.0);
    float halfDrop = 0.5 * arch * mix(1.0 - sqrt(1.0 - aside * aside), aside, pointedness);
    return inBox(p + vec2(0.0, halfDrop), halfSize - vec2(0.0, halfDrop));
}

// throwFor returns two numbers from 0 to 1. The twin of the first is in WallPaint.IsLit.
vec2 throwFor(vec2 bay, float seed) {
    uint mixed = uint(int(bay.x)) * 747796405u + uint(int(bay.y)) * 2891336453u + uint(int(seed)) * 277803737u;
    mixed = (mixed ^ (mixed >> 15u)) * 2246822519u;
    mixed ^= mixed >> 13u;
    return vec2(int(mixed & 0xffffu), int(mixed >> 16u)) / 65536.0;
}

Opening findOpening(WallPaint paint) {
    vec2 bay = floor(uv);
    vec2 thrown = throwFor(bay, paint.seed);
    bool onGroundFloor = bay.y == 0.0;
    bool hasDoor = onGroundFloor && bay.x + 1.0 == paint.doorBay;

    Opening opening;
    opening.storey = bay.y;
    opening.isArcade = onGroundFloor && hasArcade(paint);
    opening.isDoor = hasDoor && !opening.isArcade || onGroundFloor && paint.groundFloor == garageFloor;
    opening.isShop = onGroundFloor && hasShopWindows(paint) && !hasDoor;
    opening.isInn = opening.isShop && paint.groundFloor == innFloor;
    opening.shape = shapeOf(opening.isDoor ? doorShape : onGroundFloor ? groundShape : upperShape);
    if (bay.y < 0.0 || paint.facade == atticFacade && bay != vec2(0.0, 1.0)) {
        opening.shape.halfSize = vec2(0.0);
    }
    opening.inBay = (uv - bay - vec2(0.5, 0.0)) * baySize;
    opening.offset = opening.inBay - vec2(0.0, opening.shape.middle);
    opening.isLit = opening.isShop || opening.isArcade || thrown.x < litWindowShare && paint.facade != garageFacade;
    opening.variety = thrown.y;
    return opening;
}

// A tower's are louvred.
bool shines(WallPaint paint, Opening opening) {
    return opening.isLit && !opening.isDoor && paint.facade != towerFacade;
}

bool showsTelevision(Opening opening) {
    return opening.variety < 0.06 && opening.storey > 0.0 && baySize.y < 4.0;
}

// lampOf is the colour of a lit room, as bright as its window is on average.
vec3 lampOf(Opening opening) {
    // All the windows of a shop have the same lamps.
    float whiteness = opening.isInn || opening.isArcade ? 0.25 : opening.isShop ? 0.4 + 0.8 * traits.y : fract(opening.variety * 7.0);
    vec3 bulb = mix(vec3(1.0, 0.36, 0.07), vec3(1.0, 0.62, 0.27), whiteness);
    float wattage = opening.isInn ? 1.4 : opening.isShop ? 0.95 : opening.isArcade ? 0.4 : 0.4 + 0.9 * fract(opening.variety * 13.0);
    return showsTelevision(opening) ? vec3(0.07, 0.17, 0.48) : bulb * wattage;
}

// inPlinth is 1 in the band at the foot of a wall, and in all that is below the ground floor.
float inPlinth() {
    return clamp((0.6 - uv.y * baySize.y) * sharpness.y + 0.5, 0.0, 1.0);
}

