// The plaster and the mouldings of a wall. They are flat, but are drawn where the eye would see them if they stood out.

// Relief is the surface that a pixel shows.
struct Relief {
    vec3 albedo;
    vec2 tilt;   // of its normal, across and up
    float shade; // 1 in the open
};

// slide is how far the ray from the eye moves along the wall in each metre that it goes into it.
vec2 slide = vec2(0.0);

// sideTilt is that of the side of a box which the ray meets, at a point beyond the box's front.
vec2 sideTilt(vec2 p, vec2 halfSize) {
    vec2 beyond = abs(p) - halfSize;
    return beyond.x > beyond.y ? vec2(-sign(slide.x), 0.0) : vec2(0.0, -sign(slide.y));
}

// raiseArch adds a block with a front, sides and a soft shadow. Its top is as inArch takes it.
void raiseArch(inout Relief face, vec2 p, vec2 halfSize, vec2 top, float depth, vec3 albedo) {
    vec2 shift = slide * depth;
    float front = inArch(p - shift, halfSize, top.x, top.y);
    float whole = max(front, inArch(p - shift * 0.5, halfSize + abs(shift) * 0.5, top.x, top.y));
    vec2 lowered = vec2(0.0, depth * 0.7 + top.x * 0.5);
    float shadow = inSoftBox(p + lowered, halfSize + vec2(0.03, depth * 0.5 - top.x * 0.5), 1.0 / (blur + depth * 1.5));
    float side = whole - front;
    face.shade = mix(face.shade * (1.0 - 0.5 * shadow), 1.0, whole) * (1.0 - 0.35 * side);
    face.albedo = mix(face.albedo, albedo, whole);
    face.tilt = face.tilt * (1.0 - whole) + sideTilt(p - shift, halfSize) * side;
}

void raise(inout Relief face, vec2 p, vec2 halfSize, float depth, vec3 albedo) {
    raiseArch(face, p, halfSize, vec2(0.0), depth, albedo);
}

// raiseCourse adds a band that runs along the whole wall, at a height in the storey.
void raiseCourse(inout Relief face, Opening opening, float middle, float halfHeight, float depth, vec3 albedo) {
    raise(face, vec2(0.0, opening.inBay.y - middle), vec2(9.0, halfHeight), depth, albedo);
}

// raisePilasters adds an upright band between each two bays.
void raisePilasters(inout Relief face, Opening opening, float halfWidth, float depth, vec3 albedo) {
    float fromEdge = opening.inBay.x - sign(opening.inBay.x) * baySize.x * 0.5;
    raise(face, vec2(fromEdge, 0.0), vec2(halfWidth, 9.0), depth, albedo);
}

// cutJoints makes courses of blocks, each shifted by half a block.
void cutJoints(inout Relief face, vec2 block, float strength) {
    vec2 p = uv * baySize;
    float shift = 0.5 * block.x * mod(floor(p.y / block.y), 2.0);
    float joint = max(inStripes(p.y, block.y, 0.022, sharpness.y), inStripes(p.x + shift, block.x, 0.012, sharpness.x));
    face.shade *= 1.0 - strength * joint;
    face.tilt.y += 0.6 * strength * inStripes(p.y + 0.045, block.y, 0.02, sharpness.y);
}

void addSill(inout Relief face, Opening opening, vec3 albedo) {
    vec2 halfSize = opening.shape.halfSize;
    raise(face, opening.offset + vec2(0.0, halfSize.y + 0.04), vec2(halfSize.x + 0.17, 0.04), 0.13, albedo);
}

void addSurround(inout Relief face, Opening opening, float width, vec3 albedo) {
    Shape shape = opening.shape;
    raiseArch(face, opening.offset, shape.halfSize + width, vec2(shape.arch * 1.2, 0.0), 0.045, albedo);
}

void addKeystone(inout Relief face, Opening opening, vec3 albedo) {
    vec2 p = opening.offset - vec2(0.0, opening.shape.halfSize.y + 0.15);
    raise(face, p, vec2(0.11 + clamp(p.y, -0.2, 0.2) * 0.2, 0.16), 0.1, albedo);
}

void addShutters(inout Relief face, Opening opening) {
    vec2 halfSize = opening.shape.halfSize * vec2(0.47, 1.0);
    vec2 p = opening.offset - vec2(sign(opening.offset.x) * (opening.shape.halfSize.x + halfSize.x + 0.05), 0.0);
    float louvres = inStripes(p.y, 0.085, 0.02, sharpness.y) * inBox(vec2(p.x, abs(p.y) - halfSize.y * 0.5), halfSize * vec2(0.75, 0.42));
    raise(face, p, halfSize, 0.06, shutters.rgb * 1.4 * (1.0 - 0.7 * louvres));
}

// addHood puts a cornice over a window. On the first floor it may carry a pediment, pointed or round by turns.
void addHood(inout Relief face, Opening opening, vec3 stucco) {
    vec2 halfSize = opening.shape.halfSize;
    vec2 p = opening.offset - vec2(0.0, halfSize.y + 0.34);
    float halfWidth = halfSize.x + 0.3;
    if (opening.storey == 1.0 && traits.x > 0.4) {
        float pointedness = traits.y < 0.4 ? mod(floor(uv.x), 2.0) : step(0.7, traits.y);
        raiseArch(face, p - vec2(0.0, 0.24), vec2(halfWidth, 0.24), vec2(0.42, pointedness), 0.12, stucco);
        face.shade *= 1.0 - 0.42 * inArch(p - vec2(0.0, 0.21) - slide * 0.12, vec2(halfWidth - 0.2, 0.14), 0.28, pointedness);
    }
    raise(face, p, vec2(halfWidth, 0.05), 0.17, stucco);
}

// inBalconet is 1 on the iron railing that stands before the lower part of a window.
float inBalconet(Opening opening) {
    vec2 p = opening.inBay - slide * 0.15 - vec2(0.0, 0.85);
    float halfWidth = opening.shape.halfSize.x + 0.12;
    float rails = inBand(abs(p.y) - 0.45, 0.025, sharpness.y);
    return max(rails, inStripes(p.x, 0.11, 0.012, sharpness.x)) * inBox(p, vec2(halfWidth, 0.48));
}

void dressTownGroundFloor(inout Relief face, Opening opening, vec3 stucco, vec3 stone) {
    if (traits.y > 0.3) {
        face.albedo = mix(face.albedo, stucco * 0.8, step(0.55, traits.w) * 0.7);
        cutJoints(face, vec2(traits.y > 0.65 ? 0.97 : 99.0, 0.41), 0.6);
    }
    raiseCourse(face, opening, baySize.y - 0.14, 0.09, 0.14, stucco);
    if (opening.isShop) {
        return;
    }
    bool isPortal = opening.isDoor || opening.isArcade;
    addSurround(face, opening, isPortal ? 0.22 : 0.13, isPortal ? stone : stucco);
    addKeystone(face, opening, isPortal ? stone : stucco);
    if (!isPortal) {
        addSill(face, opening, stone);
    }
}

void dressTownHouse(inout Relief face, WallPaint paint, Opening opening, vec3 stucco) {
    bool isTopStorey = opening.storey + 1.0 == paint.storeys;
    if (traits.x > 0.68) {
        raisePilasters(face, opening, 0.22, 0.07, stucco);
        if (isTopStorey) {
            float fromEdge = opening.inBay.x - sign(opening.inBay.x) * baySize.x * 0.5;
            raise(face, vec2(fromEdge, opening.inBay.y - 2.75), vec2(0.31, 0.13), 0.13, stucco);
        }
    } else if (traits.w < 0.6 && !isTopStorey) {
        raiseCourse(face, opening, baySize.y - 0.1, 0.06, 0.08, stucco);
    }
    if (paint.facade == rivieraFacade) {
        addSurround(face, opening, 0.1, stucco);
        addShutters(face, opening);
    } else {
        vec2 onApron = opening.inBay - vec2(0.0, 0.44);
        if (traits.z < 0.6) {
            raise(face, onApron, vec2(opening.shape.halfSize.x + 0.1, 0.27), 0.03, stucco);
            face.albedo = mix(face.albedo, color.rgb * 0.8, inBox(onApron, vec2(opening.shape.halfSize.x - 0.04, 0.15)));
        }
        addSurround(face, opening, 0.13 + 0.05 * traits.w, stucco);
    }
    addSill(face, opening, stucco * 0.85);
    if (opening.storey < (traits.x > 0.55 ? 3.0 : 2.0) && traits.x > 0.15 && !isTopStorey) {
        addHood(face, opening, stucco);
    } else if (traits.y > 0.5) {
        addKeystone(face, opening, stucco);
    }
}

void dressVilla(inout Relief face, WallPaint paint, Opening opening, vec3 stucco, vec3 stone) {
    if (traits.z > 0.72 && shutters.a == 0.0 && opening.storey + 1.0 == paint.storeys && opening.storey > 0.0) {
        // A band of bare brick joins the upper windows.
        float band = inBand(opening.offset.y, opening.shape.halfSize.y, sharpness.y);
        Relief bricks = Relief(vec3(0.3, 0.105, 0.06), face.tilt, face.shade);
        cutJoints(bricks, vec2(0.3, 0.12), 0.5);
        face.albedo = mix(face.albedo, bricks.albedo * bricks.shade, band);
    }
    if (traits.w > 0.35 && opening.storey + 1.0 < paint.storeys) {
        raiseCourse(face, opening, baySize.y - 0.1, 0.08, 0.06, stucco);
    }
    addSurround(face, opening, opening.isDoor ? 0.18 : 0.06 + 0.08 * traits.w, opening.isDoor ? stone : stucco);
    if (opening.isDoor || opening.isShop) {
        return;
    }
    if (shutters.a > 0.0) {
        addShutters(face, opening);
    }
    addSill(face, opening, vec3(0.3, 0.29, 0.28));
}

// dressSlab has the joints between panels, and on some blocks the stripes of a later coat of paint.
void dressSlab(inout Relief face, Opening opening) {
    bool isPainted = traits.x < 0.3 ? mod(floor(uv.x), 3.0) == 1.0 : traits.x < 0.6 && abs(opening.offset.y) < 0.7;
    if (isPainted || opening.storey == 0.0) {
        face.albedo *= opening.storey == 0.0 ? vec3(0.62) : mix(vec3(0.55), clothOf(traits.w), 0.6);
    }
    float inPanel = inBox(opening.inBay - vec2(0.0, 1.5), vec2(1.475));
    face.shade *= 0.55 + 0.45 * inPanel;
    face.albedo *= 0.93 + 0.14 * traitOf(opening, 89.0);
    if (!opening.isDoor) {
        addSill(face, opening, vec3(0.25));
    }
}

void dressMonument(inout Relief face, WallPaint paint, Opening opening, vec3 stucco) {
    raiseCourse(face, opening, baySize.y - 0.3, 0.16, 0.25, stucco);
    if (paint.facade == naveFacade) {
        raisePilasters(face, opening, 0.5, 0.35, stucco * 0.9);
    }
    Shape shape = opening.shape;
    raiseArch(face, opening.offset, shape.halfSize + 0.3, vec2(shape.arch * 1.25, 0.5), 0.1, stucco);
}

// addShopFront frames a window in painted wood, under the board that the sign hangs on.
void addShopFront(inout Relief face, Opening opening) {
    float scale = baySize.y / 3.7;
    vec3 wood = shutters.rgb * 0.8;
    if (opening.shape.arch > 0.0) {
        addSurround(face, opening, 0.16, trim.rgb * 0.7);
        return;
    }
    raise(face, opening.inBay - vec2(0.0, 1.6 * scale), vec2(1.33, 1.6 * scale), 0.07, wood);
    face.shade *= 1.0 - 0.4 * inBox(opening.inBay - vec2(0.0, 0.26 * scale), vec2(1.0, 0.13));
    raiseCourse(face, opening, 3.08 * scale, 0.27 * scale, 0.05, wood);
}

// weather adds streaks under the sills and the eaves, damp at the foot, and patches. Both noises run from 0 to 1.
void weather(inout Relief face, WallPaint paint, Opening opening, float streaks, vec3 blotches) {
    float neglect = 0.35 + 0.65 * fract(traits.x * 5.0);
    vec2 halfSize = opening.shape.halfSize;
    float belowSill = -opening.offset.y - halfSize.y;
    float underSill = inSoftBox(opening.offset, vec2(halfSize.x + 0.15, 9.0), vec2(5.0)) * step(0.01, halfSize.x);
    underSill *= step(0.0, belowSill) * max(1.0 - belowSill / (0.25 + streaks), 0.0);
    float belowEaves = paint.storeys > 0.0 ? (paint.storeys - uv.y) * baySize.y : 9.0;
    float underEaves = clamp(1.0 - belowEaves / (0.6 + 2.0 * streaks), 0.0, 1.0);
    float damp = 1.0 - smoothstep(0.0, 0.5, height - 2.2 * neglect * blotches.g);
    float mended = smoothstep(0.0, 0.015 + blur.x * 0.2, blotches.r * 0.7 + blotches.b * 0.3 - 0.74 + 0.13 * neglect);

    face.albedo *= 0.8 + 0.4 * streaks;
    face.albedo = mix(face.albedo, face.albedo * 0.62 + 0.085, mended * 0.8);
    face.albedo *= mix(vec3(1.0), vec3(0.5, 0.5, 0.46), max(max(underSill, underEaves) * neglect, damp * 0.7));
    face.shade *= 1.0 - 0.45 * clamp(1.0 - belowEaves * 0.9, 0.0, 1.0);
}

// dressWall adds all that a facade has around its openings. Grain is the material's, which is 1 on average.
void dressWall(inout Relief face, WallPaint paint, Opening opening, vec3 grain) {
    vec3 stucco = trim.rgb * mix(vec3(1.0), grain, 0.5);
    vec3 stone = vec3(0.3, 0.27, 0.22) * grain;
    Relief plinth = Relief(stone * 0.62, face.tilt, face.shade);
    cutJoints(plinth, vec2(0.75, 0.3), 0.6);
    if (isTownHouse(paint) && opening.storey == 0.0) {
        dressTownGroundFloor(face, opening, stucco, stone);
    } else if (isTownHouse(paint)) {
        dressTownHouse(face, paint, opening, stucco);
    } else if (paint.facade == villaFacade) {
        dressVilla(face, paint, opening, stucco, stone);
    } else if (paint.facade == slabFacade) {
        dressSlab(face, opening);
    } else if (isMonument(paint)) {
        dressMonument(face, paint, opening, trim.rgb * grain);
    } else if (paint.facade == atticFacade && opening.shape.halfSize.x > 0.0) {
        addSurround(face, opening, 0.1, stucco);
        addSill(face, opening, stucco * 0.85);
    }
    raise(face, vec2(0.0, uv.y * baySize.y + 8.4), vec2(9.0), 0.05, plinth.albedo * plinth.shade / max(face.shade, 0.5));
    if (opening.isShop) {
        addShopFront(face, opening);
    }
}
