// What every fragment shader is given, and writes.
in vec3 position;    // in the scene
in float height;     // above the ground or the deck under it
in vec3 normal;
in vec2 uv;          // means what the surface says
in vec3 materialUV;  // where to read the materials' texture arrays
in vec4 color;       // linear
in vec4 air;         // as airHere gives it at the vertices
flat in vec4 detail; // bytes from 0 to 255, which paints.glsl unpacks

// These spare each pixel some work.
in vec3 skyOnFace;      // the ambient light for the normal
in vec2 inLightMap;     // where the light map shows what is just in front of this face
in float sunAtVertices; // 0 in shadow
in vec3 sunAtCorners;   // its light there
in float contourStrength;
in vec3 inWideMap;      // where the two maps of the sun's shadows show it
in vec3 inNearMap;
// These are for small faces, where the frame is LIT_AT_VERTICES.
in vec3 indirectAtVertices;
in vec3 lightAtVertices;
in vec3 solidTinted;
in vec3 solidUntinted;

out vec4 pixel;
